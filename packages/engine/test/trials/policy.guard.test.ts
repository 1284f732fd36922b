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
    return { type: 'observed', observation: script(trials.at(-1)!) }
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
  expect(await judge(redIf(/mutant/))).toEqual(['red', 'mutant, warm', 'control, renewed'])
})

test('a slow catch is confirmed by one trial in a new process, unless its file leaves the process', async () => {
  const slow = { durationMs: 2000, sharedState: true }
  const script = (trial: string) => seen(trial.startsWith('mutant') ? 'failed' : 'passed', slow)
  expect(await judge(script, seen('passed', slow))).toEqual(['red', 'mutant, warm', 'mutant, new process'])
  expect(await judge(script, seen('passed', { ...slow, networked: true }))).toContain('control, warm')
})

test('a test that is red in a used worker anyway catches nothing', async () => {
  mustCatch('a leftover of an earlier trial passes for a catch', {
    file: policy,
    from: 'if (!doubt) return result',
    to: 'return result',
  })
  expect((await judge(redIf(/warm|renewed/))).slice(0, 1)).toEqual(['green'])
})

test('a control run that fails only with used packages costs no new process', async () => {
  const [random] = green.tests.map((one: any) => ({ ...one, isNondeterministic: true }))
  const script = (trial: string) =>
    trial === 'control, warm' ? seen('failed', { sharedState: true }) : redIf(/mutant/)(trial)
  const [kind, ...trials] = await judge(script, seen('passed', { tests: [random] }))
  expect([kind, trials.filter((trial) => trial.endsWith('new process'))]).toEqual(['red', []])
})

test('the last doubt is settled on disk', async () => {
  const [kind, ...trials] = await judge(redIf(/warm|renewed|new process/))
  expect([kind, trials.at(-1)]).toEqual(['green', 'mutant, disk'])
})

test('a survivor that a package could hide is settled in a new process', async () => {
  mustCatch('a warm package hides a catch', { file: policy, from: 'place = needed', to: 'return result' })
  const baseline = seen('passed', { packages: ['/node_modules/a/index.js'] })
  expect(await judge(redIf(/mutant, new process/), baseline)).toEqual([
    'red',
    'mutant, warm',
    'mutant, new process',
    'control, new process',
  ])
})

test("after a file's third declared survivor, new packages will do, unless the process may hold state", async () => {
  mustCatch('state in the process hides a later catch', {
    file: policy,
    from: 'rareSurvivors) || mayShareProcessState(given)',
    to: 'rareSurvivors)',
  })
  const script = (trial: string) => seen('passed', { sharedState: trial.endsWith('warm') })
  const baseline = seen('passed', { packages: ['/node_modules/a/index.js'] })
  expect(await judge(script, baseline, { times: 3 })).toEqual(['green', 'mutant, warm', 'mutant, new process'])
  expect(await judge(script, baseline, { times: 4 })).toEqual(['green', 'mutant, warm', 'mutant, renewed'])
  expect(await judge(script, keepsState(), { times: 4 })).toEqual(['green', 'mutant, warm', 'mutant, new process'])
})

test('an edit that no test reaches needs no new process, unless the process may hold state', async () => {
  mustCatch('state in the process hides that the edit is reached', {
    file: policy,
    remove: '!mayShareProcessState(given) && ',
  })
  const baseline = seen('passed', { packages: ['/node_modules/a/index.js'] })
  expect(await judge(() => green, baseline, { isReached: false })).toEqual(['green', 'mutant, warm'])
  expect(await judge(() => green, keepsState(), { isReached: false })).toContain('mutant, new process')
})

test("a survivor that nothing could hide takes one trial, after a run's first three", async () => {
  expect(await judge(() => green)).toEqual(['green', 'mutant, warm', 'mutant, new process'])
  expect(await judge(() => green, undefined, { times: 4 })).toEqual(['green', 'mutant, warm'])
})

test.each([
  ['starts another program', seen('failed', { escaped: true })],
  ['has other tests', seen('passed', { shape: 'b' })],
])('a trial that %s is left to the stock runner', async (_, first) => {
  expect(await judge((trial) => (trial === 'mutant, warm' ? first : green))).toEqual([
    'green',
    'mutant, warm',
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
