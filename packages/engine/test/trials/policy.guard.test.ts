// The judge's policy, on scripted observations: no runner is started.
import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { nothingSeen } from '../../src/disk/observation.ts'
import { adoptBaseline } from '../../src/judge/baseline.ts'
import { decide } from '../../src/judge/policy.ts'
import { stateUseOf } from '../../src/judge/process-state.ts'
import { createSemaphores } from '../../src/judge/semaphores.ts'
import { createJudgedFile } from '../../src/judge/judged-file.ts'

const policy = 'packages/engine/src/judge/policy.ts'

function seen(state: 'passed' | 'failed', more = {}): any {
  const failure = state === 'failed' ? { kind: 'assertion', message: 'no' } : undefined
  const tests = [{ index: 0, path: ['a'], state, failure, rank: 0, startedByEnd: 1, durationMs: 1 }]
  return { ...nothingSeen(), tests, crashes: [], shape: 'a', testCount: 1, durationMs: 1, survey: {}, ...more }
}
/** Its one module is this file, whose last test has strings that count as keeping state. */
const keepsState = () => seen('passed', { imported: [import.meta.filename] })
const [green, red] = [seen('passed'), seen('failed')]

/** `script` answers each trial, which is named as in `mutant, warm`. Returns the outcome and the trials. */
async function judge(script: (trial: string) => unknown, baseline = green, { times = 1, isReached = true } = {}) {
  const trials: string[] = []
  function answer(texts: object, place: string) {
    trials.push(`${Object.keys(texts).length > 0 ? 'mutant' : 'control'}, ${place}`)
    return { type: 'observed', observation: script(trials.at(-1)!), wasFresh: place === 'new process' }
  }
  const slot: any = {
    run: async (_: unknown, trial: any, __: unknown, { fresh }: any) =>
      answer(trial.variant.texts, fresh ? 'new process' : trial.renew ? 'renewed' : 'warm'),
    onDisk: (use: any) => use({ run: async ({ texts }: any) => answer(texts, 'disk') }),
    retire() {},
    history: () => ({ baselines: [], usedBuiltIns: [] }),
  }
  const judged = createJudgedFile({
    testFile: { file: '/a.test.js', maxWorkers: 1, context: async () => {} } as any,
    runRoot: '/',
    isExternal: false,
    semaphores: createSemaphores(),
    survivorsInNewProcess: [],
    whyOnDisk: () => undefined,
    isSeenBySetUp: () => false,
    mayLoad: () => true,
  })
  adoptBaseline(judged, baseline)
  const mutation: any = { changes: [{ file: '/a.js', original: '1', splices: [{ start: 0, end: 1, text: '2' }] }] }
  const owner: any = { kind: 'test', first: 0, last: 0 }
  const given = { judged, slot, mutation, owner, catchers: [0], tests: [0], covering: async () => [0] }
  for (let earlier = 1; earlier < times; earlier++) await decide({ ...given })
  trials.length = 0
  const { kind } = await decide({ ...given, isReached: async () => isReached })
  return [kind, ...trials]
}

const redIf = (pattern: RegExp) => (trial: string) => (pattern.test(trial) ? red : green)

test('a plain catch takes one trial and one control run', async () => {
  expect(await judge(redIf(/mutant/))).toEqual(['red', 'mutant, renewed', 'control, renewed'])
})

test('a test that is red in a used worker anyway catches nothing', async () => {
  mustCatch('a fault of the worker passes for a catch', {
    file: policy,
    from: 'if (!doubt) return result',
    to: 'return result',
  })
  expect((await judge(redIf(/warm|renewed/))).slice(0, 1)).toEqual(['green'])
})

test('what only used packages turn red is no catch', async () => {
  mustCatch('a leftover in a package passes for a catch', { file: policy, from: '{ renew: true },', to: '{},' })
  expect((await judge(redIf(/mutant, warm/))).slice(0, 1)).toEqual(['green'])
})

test('a worker that could not renew everything decides nothing', async () => {
  mustCatch('what could not be renewed passes for a catch', {
    file: 'packages/engine/src/judge/run-trial.ts',
    from: 'plan.renew && !ending.wasFresh',
    to: 'false',
  })
  const script = (trial: string) => (trial === 'mutant, renewed' ? seen('failed', { sharedState: true }) : green)
  expect((await judge(script)).slice(0, 3)).toEqual(['green', 'mutant, renewed', 'mutant, new process'])
})

test('a later catch by an unsteady test is repeated with used packages, unless those disagree', async () => {
  const unsteady = (one: any) => ({ ...one, tests: [{ ...one.tests[0], isNondeterministic: true }] })
  const later = (pattern: RegExp) => judge(redIf(pattern), unsteady(green), { times: 3 })
  expect(await later(/mutant/)).toEqual(['red', 'mutant, renewed', 'mutant, warm'])
  expect(await later(/mutant|warm/)).toEqual(['red', 'mutant, renewed', 'mutant, renewed'])
})

test('the last doubt is settled on disk', async () => {
  const [kind, ...trials] = await judge(redIf(/warm|renewed|new process/))
  expect([kind, trials.at(-1)]).toEqual(['green', 'mutant, disk'])
})

test("a run's first three declared survivors are settled in a new process, if they are reached", async () => {
  mustCatch('a declared survivor is left to a used worker', {
    file: policy,
    from: '!isRareSurvivor(given) ||',
    to: 'true ||',
  })
  const allGreen = (options: object) => judge(() => green, green, options)
  expect(await allGreen({ times: 3 })).toEqual(['green', 'mutant, renewed', 'mutant, new process'])
  expect(await allGreen({ times: 4 })).toEqual(['green', 'mutant, renewed'])
  expect(await allGreen({ isReached: false })).toEqual(['green', 'mutant, renewed'])
})

test('where the process may hold state, only a new one decides', async () => {
  mustCatch('a trial is wasted on a used process', {
    file: policy,
    from: 'needsFreshWorker || mayShareProcessState(given)',
    to: 'needsFreshWorker',
  })
  expect(await judge(() => green, keepsState(), { times: 4 })).toEqual(['green', 'mutant, new process'])
  expect(await judge(redIf(/mutant/), keepsState(), { times: 2 })).toEqual(['red', 'mutant, new process'])
})

test.each([
  ['starts another program', seen('failed', { escaped: true })],
  ['has other tests', seen('passed', { shape: 'b' })],
])('a trial that %s is left to the stock runner', async (_, first) => {
  expect(await judge((trial) => (trial === 'mutant, renewed' ? first : green))).toEqual([
    'green',
    'mutant, renewed',
    'mutant, disk',
  ])
})

test.each([
  ['process.env.A + process.cwd()', 'none'],
  ["import { join } from 'node:path'; const word = 'http'", 'none'],
  ["vi.spyOn(process, 'exit'); expect.any(Number)", 'none'],
  ['process.exitCode = 1', 'keeps'],
  ['const { exitCode } = process', 'keeps'],
  ["process['title']", 'keeps'],
  ["import dns from 'dns'", 'compared'],
  ["import v8 from 'v8'", 'keeps'],
  ["require('node:a-module-of-next-year')", 'keeps'],
  ['exit(process.exitCode ?? 0); if (process.defaultApp) {}', 'reads'],
  ['process.exitCode ??= 1', 'keeps'],
  ['(process.exitCode) = 1', 'keeps'],
  ['++process.exitCode;', 'keeps'],
  ['const report = process.report;', 'keeps'],
  ["import process from 'node:process'; process.cwd()", 'none'],
  ["import { EventEmitter } from 'events'; class A extends EventEmitter {}", 'none'],
  ["import { EventEmitter } from 'events'; EventEmitter.defaultMaxListeners = 1", 'keeps'],
  ["import { EventEmitter } from 'events'; configure(EventEmitter)", 'keeps'],
  ["const { promisify } = require('util'); promisify(a)", 'none'],
  ["const util = require('util'); util.inspect.defaultOptions.depth = 1", 'keeps'],
  ["import http from 'http'; http.createServer(); await import('http')", 'compared'],
  ["export { inspect } from 'util'", 'keeps'],
  ["globalThis.process?.getBuiltinModule?.('node:async_hooks')", 'none'],
  ["process.getBuiltinModule('node:v8')", 'keeps'],
  ['process.getBuiltinModule(name)', 'keeps'],
  ['const folder = process\n  .cwd()', 'none'],
  ['void process\n  .setMaxListeners(1)', 'keeps'],
  ['run() // It sets process.exitCode', 'none'],
  ["import { isIPv6 } from 'node:net'; isIPv6(a)", 'none'],
  ['console.count()', 'keeps'],
  ['expect.addSnapshotSerializer(a)', 'keeps'],
])('%s and the state of its process: %s', (text, use) => {
  expect(stateUseOf(text, '/a.js')).toBe(use)
})
