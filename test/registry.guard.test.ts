import fs from 'node:fs'
import path from 'node:path'
import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { createProject } from './support/project.ts'
import { scriptInvocations } from '../packages/base/src/project/invocations.ts'
import { areUnchanged, stampInput } from '../packages/commands/src/check/stamps.ts'
import { openStore } from '../packages/commands/src/check/store.ts'

test('a file that was written just before it was read never counts as unchanged', () => {
  mustCatch('an edit within one tick of the clock is hidden by the cache', {
    file: 'packages/commands/src/check/stamps.ts',
    from: 'mayChangeUnseen(stats, readSince)',
    to: 'stats.ctimeMs > readSince',
  })
  const file = path.join(createProject({ 'a.js': '' }).root, 'a.js')
  const { ctimeMs } = fs.statSync(file)
  expect(areUnchanged({ [file]: stampInput(file, ctimeMs + 1) })).toBe(false)
  expect(areUnchanged({ [file]: stampInput(file, ctimeMs + 3000) })).toBe(true)
})

test('a store that is damaged but still valid JSON is discarded', () => {
  mustCatch('a damaged cache passes for a report', {
    file: 'packages/commands/src/check/store.ts',
    from: 'sum === checksum(json)',
    to: 'sum',
  })
  const project = createProject({})
  const store = openStore('test', project.root)
  store.write({ findings: 1 })
  expect(store.read()).toEqual({ findings: 1 })
  const cache = 'node_modules/.cache/redproof'
  const file = `${cache}/${fs.readdirSync(path.join(project.root, cache))[0]}`
  project.write({ [file]: project.read(file).replace(':1', ':0') })
  expect(store.read()).toBeUndefined()
})

test('a script that only names a runner does not start it here', () => {
  mustCatch('a guard that nothing runs is taken to be run at the root', {
    file: 'packages/base/src/project/invocations.ts',
    from: 'notARun.test(word)',
    to: 'false',
  })
  const commands = [
    'turbo run jest',
    'pnpm -r jest',
    'yarn workspace a jest',
    'rm -r tmp/jest',
    'cd app && jest -c b.js --ci',
  ]
  expect(scriptInvocations('jest', path.resolve('/a'), { scripts: Object.fromEntries(commands.entries()) })).toEqual([
    { runner: 'jest', folder: path.resolve('/a/app'), options: [['config', 'b.js']], env: {} },
  ])
})
