// How Redproof gets into a Jest project, and how it shows in Jest's own results and selections.
import path from 'node:path'
import { expect, test, vi } from 'vitest'
import { edit, hazard, onEachRunner } from '../../../test/hazards/harness.ts'
import { createProject, type Runner } from '../../../test/support/project.ts'
import { repository, stagedPackage } from '../../../test/support/stage.ts'

const quick = "transform: {}, cacheDirectory: '<rootDir>/node_modules/.cache/jest'"
const fee = "exports.fee = () => (process.env.REGION === 'eu' ? 7 : 5)"
const guard = (from = '7') => `const { mustCatch } = require('redproof')
  test('fee', () => { ${edit('fee', 'fee.js', from, '8')} expect(require('./fee').fee()).toBe(process.env.REGION ? 7 : 5) })`

const simple = (runner: Runner, files: Record<string, string>, options = "preset: 'redproof'") =>
  createProject(
    { 'package.json': '{}', 'jest.config.js': `module.exports = { ${options}, ${quick} }`, 'fee.js': fee, ...files },
    { runner },
  )

hazard('inline and folder projects, and a runner of their own', {
  only: 'jest',
  files: {
    'jest.config.cjs': `module.exports = require('redproof/jest').withRedproof({ projects: [
      { displayName: 'us', testMatch: ['<rootDir>/*.test.js'], ${quick} },
      { displayName: 'eu', testMatch: ['<rootDir>/*.test.js'], runner: '<rootDir>/runner.js', ${quick} },
      '<rootDir>/packages/*',
    ] })`,
    'runner.js': `const from = (file, name) => require.resolve(name, { paths: [file] })
      const { default: Runner } = require(from(from(require.resolve('jest'), '@jest/core'), 'jest-runner'))
      module.exports = class extends Runner {
        runTests(...args) { process.env.REGION = 'eu'; return super.runTests(...args).finally(() => delete process.env.REGION) }
      }`,
    'fee.js': fee,
    'a.test.js': guard(),
    'packages/shop/jest.config.js': `module.exports = { ${quick} }`,
    'packages/shop/fee.js': fee,
    'packages/shop/a.test.js': guard('5'),
  },
  verdicts: { 'fee in us': 'not reached', 'fee in eu': 'caught', 'fee in packages/shop': 'caught' },
  after: (_, { output }) => expect(output.match(/Mutations /g)).toHaveLength(1),
})

onEachRunner("findings and faults are in Jest's own results", 'jest', async (runner) => {
  const project = simple(runner, {
    'a.test.js': `${guard()}\ndescribe('suite', () => { ${edit('of a suite', 'fee.js', '5', '6')} test('empty', () => {}) })`,
    'plain.test.js': "test('plain', () => {})",
  })
  const { stdout, stderr, code } = await project.redproof(['jest', '--json'], { env: { REDPROOF_MUTATE: '1' } })
  const results = JSON.parse(stdout)
  expect([code, results.numTotalTestSuites, results.numFailedTests, results.numPassedTests]).toEqual([1, 1, 2, 1])
  expect(results.testResults[0].assertionResults.map(({ fullName, status }: any) => `${fullName}: ${status}`)).toEqual([
    'fee: failed',
    'suite empty: passed',
    'suite mustCatch: of a suite: failed',
  ])
  expect(stderr).toMatch(/Declared at a\.test\.js:2:[^]*Ran all test suites[^]*Mutations/)

  const empty = await project.redproof(['jest', '--mutate', '--json', 'plain'])
  expect([empty.code, JSON.parse(empty.stdout).success]).toEqual([1, false])
  expect(empty.stderr).toContain('No mutation was selected')
})

test('--mutate without the preset is never a silent pass, and --runner attaches it', async () => {
  const project = simple('jest-30', { 'a.test.js': guard('5') }, 'bail: 0')
  const unattached = await project.redproof(['jest', '--mutate'])
  expect([unattached.code, unattached.output]).toEqual([1, expect.stringContaining('not attached to the project')])

  const runner = path.join(stagedPackage, 'dist/jest-runner.cjs')
  const attached = await project.redproof(['jest', '--mutate', `--runner=${runner}`])
  expect([attached.code, attached.output]).toEqual([0, expect.stringContaining('1 caught')])
})

test('shards, names, automatic mutants and the cache', async () => {
  const project = simple('jest-30', {
    'a.test.js': guard('5'),
    'b.test.js': "test('b', () => {})",
  })
  const run = (args: string[], env = {}) => project.redproof(['jest', ...args], { env })
  const shards = [await run(['--mutate', '--shard=1/2']), await run(['--mutate', '--shard=2/2'])]
  expect(shards.map(({ code }) => code)).toEqual([0, 0])
  expect(shards.filter(({ output }) => output.includes('1 caught'))).toHaveLength(1)
  expect((await run(['--mutate', '-t', 'other'])).output).toContain('No mutation was selected')

  const auto = ['--mutate.auto=fee.js', '--mutate.cache']
  expect((await run(auto)).output).toMatch(/Automatic .*survived.*caught/)
  expect((await run(auto, { UNRELATED: '1' })).output).toMatch(/cache/i)
  expect((await run(auto, { REGION: 'eu' })).output).toContain('not reached: "fee"')
})

test('a guard is related to the files that it reads, and watch mode judges it again', async () => {
  const project = simple('jest-30', {
    'a.test.js': `const { mustCatch, source } = require('redproof')
      test('fee', () => { ${edit('fee', 'fee.js', '7', '8')} expect(source('fee.js').text).toContain('7') })`,
  })
  const related = await project.redproof(['jest', '--listTests', '--findRelatedTests', 'fee.js'])
  expect(related.stdout).toContain('a.test.js')

  const { seen } = project.startRedproof(['jest', '--mutate', '--watchAll', '--no-watchman'])
  const shows = (text: string) => vi.waitFor(() => expect(seen.output).toContain(text), 60_000)
  await shows('1 caught')
  project.write({ 'fee.js': `${fee} // 7` })
  await shows('1 invalid')
})

test('the example passes, and catches all its mutations', async () => {
  const project = createProject({}, { runner: 'jest-30', from: path.join(repository, 'examples/jest') })
  const { code, output } = await project.redproof(['jest', '--mutate', '--cacheDirectory=node_modules/.cache/jest'])
  expect([code, output]).toEqual([0, expect.stringContaining('3 caught')])
})
