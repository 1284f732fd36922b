// Runs one trial of a case to its end, and reads the observation for the tests that may catch.
import type { Mutation } from '../mutation.ts'
import type { Slot } from '../trial/slot.ts'
import type { Failure, Observation, Owner, TestOutcome, Variant } from '../trial/protocol.ts'
import type { Ending } from '../trial/worker-process.ts'
import type { JudgedFile } from './judged-file.ts'
import { allTests, endsEarly } from './order.ts'
import { runTrial, type TrialPlan } from './run-trial.ts'
import { isMutated, original, withLoopGuards } from './variants.ts'

const smallestHeapLimitMb = 1024

/** One mutation against one test file. */
export interface Case {
  judged: JudgedFile
  slot: Slot
  mutation: Mutation
  /** The tests that may catch it. */
  catchers: number[]
  /** The tests that a trial runs: those, and all that run before them. */
  tests: number[]
  /** The catchers that run or read the edited code, as far as coverage can tell. */
  covering(): Promise<number[]>
  /** Whether any of `tests`, an import or a hook runs or reads the edited code. */
  isReached?(): Promise<boolean>
  /** What declared it. Without one, any test of the file counts. */
  owner?: Owner
  /** A trial overran, so the next ones wait for the runner's own timeouts. */
  isSlow?: boolean
  /** Every trial is on disk, whatever a worker could do. */
  forcesDisk?: boolean
  /** Edits like this one tend to make a loop endless. */
  isLikelySpin?: boolean
  /** Another test hangs under this mutation, so only the catchers run. */
  runsAlone?: boolean
  /** Nobody will ask why it survives. */
  needsNoReason?: boolean
}

export type TrialResult =
  | { kind: 'green'; observation: Observation }
  | { kind: 'red'; test: TestOutcome; failure: Failure; observation?: Observation }
  | { kind: 'crash'; reason: string; observation?: Observation; lacksStub?: boolean }
  | { kind: 'invalid'; reason: string }
  | { kind: 'blocked'; attempts: string[] }
  /** The stock runner fails in a copy of the project even with no mutation. */
  | { kind: 'red in a copy'; reason: string }
  /** Only the stock runner can say what this comes to. */
  | { kind: 'unknown' }

export type Failed = Extract<TrialResult, { kind: 'red' | 'crash' }>

/** With `expectsSpin`, loops are guarded from the start. That costs a trial if nothing spins, and saves a worker if it does. */
export async function runCase(
  given: Case,
  variant: Variant,
  plan: TrialPlan,
  expectsSpin = false,
): Promise<TrialResult> {
  const { judged, runsAlone } = given
  const whole = { ...plan, tests: allTests(judged) }
  if (runsAlone || !endsEarly(judged, plan.tests)) return runToEnd(given, variant, plan, expectsSpin)
  if (judged.needsAllTests) return runToEnd(given, variant, whole, expectsSpin)
  const result = await runToEnd(given, variant, plan, expectsSpin)
  if (isMutated(variant) || !(plan.renew || plan.fresh) || !failsOutsideTests(result)) return result
  // A tear-down, or work that is still under way, may need the tests that were left out.
  const ofWhole = await runToEnd(given, variant, whole, false)
  if (failsOutsideTests(ofWhole)) return result
  judged.needsAllTests = true
  return ofWhole
}

async function runToEnd(given: Case, variant: Variant, plan: TrialPlan, expectsSpin: boolean): Promise<TrialResult> {
  const { judged, slot, catchers, mutation } = given
  const isControl = !isMutated(variant)
  let hasFullTimeouts = judged.isExternal || plan.onDisk || (given.isSlow && !isControl)
  let neighbourOverruns = 0
  let heapLimitMb: number | undefined
  let current = expectsSpin ? await withLoopGuards(variant, given) : variant
  for (;;) {
    const tests = given.runsAlone ? (plan.tests?.filter((index) => catchers.includes(index)) ?? catchers) : plan.tests
    const ending = await runTrial(judged, slot, current, {
      ...plan,
      tests,
      stopAt: catchers,
      hasFullTimeouts,
      heapLimitMb,
      ...(plan.onDisk && { alone: given.runsAlone, rerunsSetUp: judged.isSeenBySetUp(mutation) }),
    })
    const { blocked = [] } = ending.type === 'observed' ? ending.observation : ending
    if (blocked.length > 0) return { kind: 'blocked', attempts: blocked }
    if (ending.type === 'observed') {
      const result = read(given, ending.observation, plan)
      const { hasSpun = false } = ending.observation
      // All that loop guards may decide is a hang. Whatever else their code does must be seen again without them.
      const hasHung = isHang(result) && (hasFullTimeouts || hasSpun)
      given.isSlow ||= current !== variant && hasHung
      if (current !== variant && !hasHung) current = variant
      // The stock runner doesn't say whose work left an unhandled error.
      else if (plan.onDisk && isUnhandled(result) && given.owner && !given.runsAlone) given.runsAlone = true
      else return result
    } else if (!isControl && !given.runsAlone && ending.running.some((index) => !catchers.includes(index))) {
      given.runsAlone = hasFullTimeouts || ++neighbourOverruns > 1
    } else if (hasFullTimeouts) {
      return readEnd(given, ending)
    } else {
      // Once may be the machine.
      hasFullTimeouts = true
      given.isSlow ||= !isControl
      heapLimitMb = Math.max(smallestHeapLimitMb, Math.ceil((4 * judged.baseline!.memoryBytes) / 2 ** 20))
      if (!isControl) current = await withLoopGuards(variant, given)
    }
  }
}

export const isOnDisk = ({ judged, mutation, forcesDisk }: Case) =>
  forcesDisk === true || judged.whyOnDisk(mutation) !== undefined

const isUnhandled = (result: TrialResult) => result.kind === 'red' && result.failure.kind === 'unhandled'
const failsOutsideTests = (result: TrialResult) => result.kind === 'crash' || isUnhandled(result)

/** A tear-down that fails afterwards says nothing against the test. */
export function hasPassed(result: TrialResult, test: number | undefined): boolean {
  const tests = result.kind === 'crash' ? (result.observation?.tests ?? []) : []
  return result.kind === 'green' || tests.some(({ index, state }) => index === test && state === 'passed')
}

export function isHang(result: TrialResult): boolean {
  if (result.kind === 'crash') return result.observation?.crashes.some((crash) => crash.isHang) ?? true
  return result.kind === 'red' && (result.failure.kind === 'hang' || result.failure.kind === 'timeout')
}

/** The unmutated code under the conditions in which `result` was seen. */
export async function controlVariant(given: Case, result: TrialResult): Promise<Variant> {
  return given.isSlow && isHang(result) ? withLoopGuards(original, given) : original
}

function readEnd({ judged, catchers }: Case, ending: Exclude<Ending, { type: 'observed' }>): TrialResult {
  const index = ending.running.findLast((running) => catchers.includes(running))
  if (ending.type === 'died' && !ending.outOfMemory)
    return { kind: 'crash', reason: `The test's worker died: ${ending.message}.` }
  const message =
    ending.type === 'overran'
      ? `it was still busy after ${(ending.limitMs / 1000).toFixed(1)} s`
      : 'it ran out of memory'
  if (index === undefined) return { kind: 'crash', reason: `An import or a hook never ended: ${message}.` }
  return { kind: 'red', test: judged.tests.get(index)!.outcome, failure: { kind: 'hang', message } }
}

function read(given: Case, observation: Observation, { onDisk }: TrialPlan): TrialResult {
  const { compileError, crashes } = observation
  if (compileError) return { kind: 'invalid', reason: `The result does not compile: ${compileError}` }
  if (observation.escaped && !onDisk && !isOnDisk(given)) return { kind: 'unknown' }
  const tests = observation.tests.filter(ownership(given, observation))
  const red = tests.find(({ failure }) => failure && failure.kind !== 'set-up')
  if (red) return { kind: 'red', test: red, failure: red.failure!, observation }

  const isAffected = ({ first, last }: Owner) => !given.owner || given.catchers.some((at) => first <= at && at <= last)
  const crash = crashes.find(({ owner }) => !owner || isAffected(owner))
  if (crash)
    return { kind: 'crash', reason: `${crash.where}: ${crash.message}`, observation, lacksStub: crash.lacksStub }
  const unstarted = tests.find(({ failure }) => failure)
  if (unstarted) {
    const reason = `A beforeEach hook or a fixture of "${unstarted.path.join(' > ')}" failed: ${unstarted.failure!.message}`
    return { kind: 'crash', reason, observation }
  }
  if (observation.redInCopy) return { kind: 'red in a copy', reason: observation.redInCopy }
  const isAnyPassed = tests.some(({ state }) => state === 'passed')
  const hasOtherTests = observation.shape !== given.judged.baseline!.shape
  if (!onDisk && (hasOtherTests || !isAnyPassed)) return { kind: 'unknown' }
  if (isAnyPassed || !given.owner) return { kind: 'green', observation }
  return { kind: 'crash', reason: 'The test was cancelled or skipped before it ran.', observation }
}

/** An edit can change the list of tests, as when a table is made from the edited code. Then titles must do. */
function ownership(
  { judged, catchers, owner }: Case,
  { shape, testCount }: Observation,
): (test: TestOutcome) => boolean {
  const baseline = judged.baseline!
  const indices = new Set(catchers)
  if (shape === baseline.shape) return ({ index }) => indices.has(index)
  const known = new Map(baseline.tests.map((test) => [JSON.stringify(test.path), test]))
  return ({ path, index }) => {
    const was = known.get(JSON.stringify(path))
    if (!owner) return was === undefined || (was.state !== 'failed' && !judged.tests.get(was.index)!.isFlaky)
    if (was) return indices.has(was.index)
    if (testCount === baseline.testCount) return indices.has(index)
    return owner.kind !== 'test' && owner.path.every((title, depth) => path[depth] === title)
  }
}
