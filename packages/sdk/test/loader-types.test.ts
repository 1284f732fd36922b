import { spawnSync } from 'node:child_process'
import { expect, test } from 'vitest'
import { repository } from '../../../test/support/stage.ts'

test('a row with wrong arguments does not compile, and a right one does', () => {
  const args = ['node_modules/typescript/bin/tsc', '-p', 'packages/sdk/test-types']
  const { status, stdout } = spawnSync(process.execPath, args, { cwd: repository, encoding: 'utf8' })
  expect({ status, stdout }).toEqual({ status: 0, stdout: '' })
})
