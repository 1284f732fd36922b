import { expect, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { addPreload, preloadOption } from '../src/init/npmrc.ts'

const probe = `console.log(JSON.stringify({
  args: process.argv.slice(2), flags: process.env.REDPROOF_MUTATE, limit: Error.stackTraceLimit }))`

function projectWith(npmrc: string) {
  const scripts = {
    vitest: 'node node_modules/vitest/vitest.mjs',
    other: 'node other.mjs',
    appends: 'NODE_OPTIONS="$NODE_OPTIONS --stack-trace-limit=44" node node_modules/jest/bin/jest.js',
  }
  const project = createProject({
    '.npmrc': npmrc,
    'package.json': JSON.stringify({ scripts }),
    'other.mjs': probe,
    'sub/folder/empty.txt': '',
    'node_modules/vitest/vitest.mjs': probe,
    'node_modules/jest/bin/jest.js': probe,
  })
  return async (script: string, args: string[], options = {}) =>
    JSON.parse((await project.run('npm', ['run', '-s', script, '--', ...args], options)).stdout)
}

test('moves the flags of a runner, and of no other program, into the environment', async () => {
  const run = projectWith(addPreload('', 'npm'))
  const args = ['run', '--mutate.name', 'a b', '--mutate', 'file', '--mutate.auto=x', '--mutated']
  expect(await run('vitest', args, { cwd: 'sub/folder' })).toEqual({
    args: ['run', 'file', '--mutated'],
    flags: '["--mutate.name=a b","--mutate","--mutate.auto=x"]',
    limit: 10,
  })
  expect(await run('other', args)).toEqual({ args, limit: 10 })
})

test("keeps the caller's NODE_OPTIONS, and those that a script adds", async () => {
  const run = projectWith(addPreload('', 'npm'))
  const env = { NODE_OPTIONS: '--stack-trace-limit=33' }
  expect(await run('vitest', ['--mutate'], { env })).toEqual({ args: [], flags: '["--mutate"]', limit: 33 })
  expect(await run('appends', ['--mutate'])).toEqual({ args: [], flags: '["--mutate"]', limit: 44 })
})

test('keeps the options that the file had', async () => {
  const run = projectWith(addPreload('fund=false\r\nnode-options = "--stack-trace-limit=22"\r\n', 'npm'))
  expect(await run('vitest', ['--mutate'])).toEqual({ args: [], flags: '["--mutate"]', limit: 22 })
})

test.each(['', 'a=b', 'a=b\r\n', 'node-options=', '\uFEFFnode-options=--a ; why\n', '# node-options=--a\n'])(
  'is safe to repeat on %j',
  (npmrc) => {
    const once = addPreload(npmrc, 'pnpm')
    expect(once.split(preloadOption)).toHaveLength(2)
    expect(addPreload(once, 'pnpm')).toBe(once)
  },
)
