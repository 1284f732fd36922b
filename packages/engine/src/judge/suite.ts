// A test file with its baseline, and what the run has learned about how far its warm trials can be trusted.
import { debuglog } from 'node:util'
import { relativePath } from '@redproof/base'
import { type Effects, mergeEffects } from '../confine/effects.ts'
import { type Mutation, stableId } from '../mutation.ts'
import type { Gates } from './semaphores.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { DiskOptions, Lane, LaneOptions } from '../trial/lane.ts'
import type { Observation, TestOutcome, Trial, Variant } from '../trial/protocol.ts'
import type { Ending } from '../trial/worker-process.ts'
import type { TestRef } from '../verdict.ts'
import { budgetOf } from './budget.ts'
import { isMutated, original, variantOf } from './variants.ts'

/** With `NODE_DEBUG=redproof`, one line for each trial. */
const debug = debuglog('redproof')

export interface Suite {
  testFile: TestFile
  /** The folder that ids and messages are relative to. */
  runRoot: string
  isExternal: boolean
  /** Why no worker can judge this mutation, or any, in this file. */
  whyOnDisk(mutation?: Mutation): string | undefined
  /** Whether the runner's config or its global set-up may see the edit. */
  isSeenBySetUp(mutation: Mutation): boolean
  /** Whether its imports, as far as they can be followed, may lead to this file. */
  mayLoad(file: string): boolean
  /** Even its baseline is the stock runner's. */
  hasNoWorker?: boolean
  /** What its own runs have shown that only the stock runner can do. */
  needsDisk?: string
  gates: Gates
  /** Absent only until the baseline has run. */
  baseline?: Observation
  /** What is known of each test, by its index. */
  tests: Map<number, TestKnowledge>
  /** How often each selection of tests has passed with no mutation. */
  controlRuns: Map<string, number>
  /** For each place of the policy, how often its catches held up. */
  confirmations: { held: number; fell: number }[]
  /** The lanes in which its unmutated effects have been recorded a second time. */
  recordedIn: Set<Lane>
  /** The tests that hurrying has failed, or `undefined` for an import or a hook. They get the real time. */
  unhurried: Set<number | undefined>
  /** Everything that any of its trials loaded, read or looked at. */
  inputs: Set<string>
  /** A trial used a process or a socket, so it has inputs that we can't see. */
  hasHiddenInputs: boolean
}

export interface TestKnowledge {
  outcome: TestOutcome
  /** Its passes with no mutation. */
  greens: number
  /** It went differently when it was run alone. */
  needsOthers?: boolean
  /** It has passed a control run, in order and with no package left from an earlier trial. */
  passesAgain?: boolean
  /** It went red in a trial that gave no catch. */
  wasRedInVain?: boolean
  /** Undefined until there was a reason to find out. */
  isFlaky?: boolean
}

type Given = Pick<Suite, 'testFile' | 'runRoot' | 'isExternal' | 'whyOnDisk' | 'isSeenBySetUp' | 'mayLoad' | 'gates'>

export function createSuite(given: Given): Suite {
  return {
    ...given,
    tests: new Map(),
    controlRuns: new Map(),
    confirmations: [],
    recordedIn: new Set(),
    unhurried: new Set(),
    inputs: new Set(),
    hasHiddenInputs: false,
  }
}

export type TrialPlan = Pick<Trial, 'tests' | 'stopAt' | 'renew' | 'patient' | 'lingers' | 'hurries' | 'isBaseline'> &
  LaneOptions &
  Partial<DiskOptions> & { onDisk?: boolean }

type Ended = Ending & { wasFresh: boolean }

/** A trial is hurried unless `plan` or what is known of its tests says otherwise. */
export async function runTrial(suite: Suite, lane: Lane, variant: Variant, plan: TrialPlan): Promise<Ended> {
  if (plan.onDisk) return runOnDisk(suite, lane, variant, plan)
  const hurries = (plan.hurries ?? !plan.fresh) && mayHurry(suite, plan.tests)
  const ending = await runOnce(suite, lane, variant, { ...plan, hurries })
  if (ending.type !== 'observed' || ending.observation.skippedMs === 0) return ending
  const { hurriedInVain } = ending.observation
  const red = isMutated(variant) ? undefined : firstRed(suite, ending.observation)
  if (!hurriedInVain && !red) return ending
  const real = await runOnce(suite, lane, variant, { ...plan, hurries: false })
  if (hurriedInVain) stopHurrying(suite, hurriedInVain.test)
  else if (real.type === 'observed' && !firstRed(suite, real.observation)) stopHurrying(suite, red!.test)
  return real
}

/** A test that was red in the baseline doesn't count. */
function firstRed(suite: Suite, { tests, crashes }: Observation): { test?: number } | undefined {
  const test = tests.find(({ failure, index }) => failure && !suite.tests.get(index)?.outcome.failure)?.index
  return test === undefined && crashes.length === 0 ? undefined : { test }
}

export function mayHurry({ whyOnDisk, isExternal, unhurried }: Suite, tests: number[] | undefined): boolean {
  if (whyOnDisk() || isExternal || unhurried.has(undefined)) return false
  return unhurried.size === 0 || (tests !== undefined && !tests.some((index) => unhurried.has(index)))
}

/** Chance may be why the test went wrong, so it has to earn its trust again. */
export function stopHurrying({ unhurried, tests }: Suite, index: number | undefined): void {
  unhurried.add(unhurried.has(index) ? undefined : index)
  const test = tests.get(index ?? -1)
  if (test) test.greens = 0
}

/** The unmutated tests may do more than the baseline showed: in a later run, or in a path with the worker's id in it. */
async function runOnce(suite: Suite, lane: Lane, variant: Variant, plan: TrialPlan): Promise<Ended> {
  const { baseline, isExternal, recordedIn } = suite
  const allowed = () => (baseline || isMutated(variant) ? mergeEffects(baseline?.effects) : undefined)
  const ending = await runInWorker(suite, lane, variant, plan, allowed())
  const { blocked = [] } = ending.type === 'observed' ? ending.observation : ending
  if (blocked.length === 0 || !baseline || isExternal || recordedIn.has(lane)) return ending
  recordedIn.add(lane)
  const again = await runInWorker(suite, lane, original, { fresh: true, patient: true })
  if (again.type === 'observed') baseline.effects = mergeEffects(baseline.effects, again.observation.effects)
  return runInWorker(suite, lane, variant, plan, allowed())
}

async function runInWorker(
  suite: Suite,
  lane: Lane,
  variant: Variant,
  plan: TrialPlan,
  allowed?: Effects,
): Promise<Ended> {
  const { testFile, baseline } = suite
  const { fresh, heapLimitMb, ...rest } = plan
  const trial: Trial = {
    ...rest,
    file: testFile.file,
    context: await testFile.context(variant),
    variant,
    shape: baseline?.shape,
    knownErrors: baseline?.survey!.lateErrors,
    allowed,
  }
  const run = () => lane.run(testFile, trial, budgetOf(suite, plan), { fresh, heapLimitMb })
  const ending = await inTurn(suite, exclusiveKey(suite), run)
  log(suite, variant, plan, ending)
  if (ending.type === 'observed') {
    const { imported, read, external, looked, spawned, networked } = ending.observation
    for (const inputs of [imported, read, external, looked]) for (const input of inputs) suite.inputs.add(input)
    suite.hasHiddenInputs ||= spawned || networked
    const { tests, sharedState } = ending.observation
    const isInOrder = tests.every(({ index, rank }) => rank === suite.tests.get(index)?.outcome.rank)
    for (const { index, state } of !isMutated(variant) && !sharedState && isInOrder ? tests : []) {
      const test = suite.tests.get(index)
      if (test && state === 'failed') test.wasRedInVain = true
      else if (test) test.passesAgain = true
    }
  }
  return ending
}

async function runOnDisk(suite: Suite, lane: Lane, variant: Variant, plan: TrialPlan): Promise<Ended> {
  const { testFile, baseline } = suite
  const { alone, rerunsSetUp = false, stopAt = [] } = plan
  // Two global set-ups at once would meet in their ports and databases.
  const key = rerunsSetUp ? 'global set-up' : exclusiveKey(suite)
  const trial = { testFile, baseline: baseline!, texts: variant.texts, catchers: stopAt, alone, rerunsSetUp }
  const ending = { ...(await inTurn(suite, key, () => lane.onDisk((disk) => disk.run(trial)))), wasFresh: true }
  // The stock runner doesn't say what it read.
  suite.hasHiddenInputs = true
  log(suite, variant, plan, ending)
  return ending
}

/** One run of the stock runner for all these files. Gives those that stayed green. */
export async function screenOnDisk(suites: Suite[], lane: Lane, mutation: Mutation): Promise<Set<string>> {
  const rerunsSetUp = suites.some((suite) => suite.isSeenBySetUp(mutation))
  const keys = new Set([
    ...(rerunsSetUp ? ['global set-up'] : []),
    ...suites.flatMap((suite) => exclusiveKey(suite) ?? []),
  ])
  const baselines = new Map(suites.map(({ testFile, baseline }) => [testFile, baseline!]))
  for (const suite of suites) suite.hasHiddenInputs = true
  const run = () => lane.onDisk((disk) => disk.screen(baselines, variantOf(mutation).texts, rerunsSetUp))
  // Always in one order, so that no two lanes wait for each other.
  return [...keys].sort().reduce((inner, key) => () => suites[0]!.gates.pass(key, 1, inner), run)()
}

function inTurn<Value>({ gates, testFile }: Suite, key: string | undefined, run: () => Promise<Value>): Promise<Value> {
  const inProject = () => gates.pass(`project ${testFile.root} ${testFile.project}`, testFile.maxWorkers, run)
  return key ? gates.pass(key, 1, inProject) : inProject()
}

function log({ testFile, runRoot }: Suite, { key }: Variant, plan: TrialPlan, ending: Ended): void {
  if (!debug.enabled) return
  debug(
    '%s %s %j: %s, at %d',
    relativePath(testFile.file, runRoot),
    key,
    plan,
    inBrief(ending),
    Math.round(performance.now()),
  )
}

function inBrief(ending: Ended): string {
  if (ending.type !== 'observed') return JSON.stringify(ending)
  const { tests, crashes, sharedState, spent, durationMs, skippedMs, hurriedInVain } = ending.observation
  const red = tests.filter(({ failure }) => failure).map(({ index, failure }) => [index, failure!.kind])
  return `${(durationMs - skippedMs).toFixed(1)} ms ${JSON.stringify({ red, escaped: ending.observation.escaped, skippedMs, hurriedInVain, crashes, sharedState, spent, wasFresh: ending.wasFresh })}`
}

/** Two trials of a file that uses a port, a process or a file on the disk would disturb each other. */
export function exclusiveKey({ isExternal, baseline, testFile }: Suite): string | undefined {
  if (isExternal) return 'external'
  return baseline && (baseline.written.length > 0 || baseline.networked || baseline.spawned) ? testFile.file : undefined
}

export function greenTests(suite: Suite): number[] {
  return [...suite.tests].filter(([, { outcome }]) => outcome.state === 'passed').map(([index]) => index)
}

export function testRef({ testFile, runRoot }: Suite, path: string[], index: number | string): TestRef {
  const { file, project } = testFile
  const name = relativePath(file, runRoot)
  return { id: stableId(project, name, path, index), file, project, title: path.join(' > ') || name }
}

export function refOf(suite: Suite, index: number): TestRef {
  return testRef(suite, suite.tests.get(index)?.outcome.path ?? [], index)
}
