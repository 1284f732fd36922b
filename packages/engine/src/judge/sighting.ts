// Runs one trial of a case to its end, and reads the observation for the tests that may catch.
import type { Mutation } from '../mutation.ts'
import type { Lane } from '../trial/lane.ts'
import type { Failure, Observation, Owner, TestOutcome, Variant } from '../trial/protocol.ts'
import type { Ending } from '../trial/worker-process.ts'
import { runTrial, type Suite, type TrialPlan } from './suite.ts'
import { isMutated, original, withLoopGuards } from './variants.ts'

const smallestHeapLimitMb = 1024

/** One mutation against one test file. */
export interface Case {
  suite: Suite
  lane: Lane
  mutation: Mutation
  /** The green tests that may catch it, in the file's order. */
  catchers: number[]
  /** What declared it. Without one, any test of the file counts. */
  owner?: Owner
  /** A trial overran, so the next ones wait for the runner's own timeouts. */
  isSlow?: boolean
  /** Its trials may not use packages or an environment that are warm. */
  sharesNothing?: boolean
  /** Another test hangs under this mutation, so only the catchers run. */
  runsAlone?: boolean
}

export type Sighting =
  | { kind: 'green'; observation: Observation }
  | { kind: 'red'; test: TestOutcome; failure: Failure; observation?: Observation }
  | { kind: 'crash'; reason: string; observation?: Observation }
  | { kind: 'invalid'; reason: string }
  | { kind: 'blocked'; attempts: string[] }

export async function sight(given: Case, variant: Variant, plan: TrialPlan): Promise<Sighting> {
  const { suite, lane, catchers, mutation } = given
  const isControl = !isMutated(variant)
  let patient = suite.isExternal || (given.isSlow && !isControl)
  let [neighbourOverruns, emptyRuns] = [0, 0]
  let heapLimitMb: number | undefined
  let current = variant
  for (;;) {
    const tests = given.runsAlone ? (plan.tests?.filter((index) => catchers.includes(index)) ?? catchers) : plan.tests
    const ending = await runTrial(suite, lane, current, {
      ...plan,
      tests,
      stopAt: catchers,
      patient,
      heapLimitMb,
    })
    const { blocked = [] } = ending.type === 'observed' ? ending.observation : ending
    if (blocked.length > 0) return { kind: 'blocked', attempts: blocked }
    if (ending.type === 'observed') {
      const sighting = read(given, ending.observation)
      // All that loop guards may decide is a hang. Whatever else their code does must be seen again without them.
      if (current !== variant && !isHang(sighting)) current = variant
      else if (sighting) return sighting
      else if (++emptyRuns > 1)
        return { kind: 'crash', reason: 'The test was cancelled or skipped before it ran, twice.' }
      else lane.retire()
    } else if (!isControl && !given.runsAlone && ending.running.some((index) => !catchers.includes(index))) {
      given.runsAlone = patient || ++neighbourOverruns > 1
    } else if (patient) {
      return readEnd(given, ending)
    } else {
      // Once may be the machine.
      patient = true
      given.isSlow ||= !isControl
      heapLimitMb = Math.max(smallestHeapLimitMb, Math.ceil((4 * suite.baseline!.memoryBytes) / 2 ** 20))
      if (!isControl) current = await withLoopGuards(variant, mutation)
    }
  }
}

export function isHang(sighting: Sighting | undefined): boolean {
  if (sighting?.kind === 'crash') return sighting.observation?.crashes.some((crash) => crash.isHang) ?? true
  return sighting?.kind === 'red' && (sighting.failure.kind === 'hang' || sighting.failure.kind === 'timeout')
}

/** The unmutated code under the conditions in which `sighting` was seen. */
export async function controlVariant({ mutation, isSlow }: Case, sighting: Sighting): Promise<Variant> {
  return isSlow && isHang(sighting) ? withLoopGuards(original, mutation) : original
}

function readEnd({ suite, catchers }: Case, ending: Exclude<Ending, { type: 'observed' }>): Sighting {
  const index = ending.running.findLast((running) => catchers.includes(running))
  if (ending.type === 'died' && !ending.outOfMemory)
    return { kind: 'crash', reason: `The test's worker died: ${ending.message}.` }
  const message =
    ending.type === 'overran'
      ? `it was still busy after ${(ending.limitMs / 1000).toFixed(1)} s`
      : 'it ran out of memory'
  if (index === undefined) return { kind: 'crash', reason: `An import or a hook never ended: ${message}.` }
  return { kind: 'red', test: suite.tests.get(index)!.outcome, failure: { kind: 'hang', message } }
}

/** Undefined if none of the catchers ran, and nothing says why. */
function read(given: Case, observation: Observation): Sighting | undefined {
  const { compileError, crashes } = observation
  if (compileError) return { kind: 'invalid', reason: `The result does not compile: ${compileError}` }
  const tests = observation.tests.filter(ownership(given, observation))
  const red = tests.find(({ failure }) => failure && failure.kind !== 'set-up')
  if (red) return { kind: 'red', test: red, failure: red.failure!, observation }

  const [first, last] = [given.catchers[0]!, given.catchers.at(-1)!]
  const crash = crashes.find(({ owner }) => !owner || (owner.first <= last && first <= owner.last))
  if (crash) return { kind: 'crash', reason: `${crash.where}: ${crash.message}`, observation }
  const unstarted = tests.find(({ failure }) => failure)
  if (unstarted) {
    const reason = `A beforeEach hook or a fixture of "${unstarted.path.join(' > ')}" failed: ${unstarted.failure!.message}`
    return { kind: 'crash', reason, observation }
  }
  return tests.some(({ state }) => state === 'passed') ? { kind: 'green', observation } : undefined
}

/** An edit can change the list of tests, as when a table is made from the edited code. Then titles must do. */
function ownership(
  { suite, catchers, owner }: Case,
  { shape, testCount }: Observation,
): (test: TestOutcome) => boolean {
  const baseline = suite.baseline!
  const indices = new Set(catchers)
  if (shape === baseline.shape) return ({ index }) => indices.has(index)
  const known = new Map(baseline.tests.map((test) => [JSON.stringify(test.path), indices.has(test.index)]))
  return ({ path, index }) => {
    if (known.has(JSON.stringify(path))) return known.get(JSON.stringify(path))!
    if (testCount === baseline.testCount) return indices.has(index)
    return !owner || (owner.kind !== 'test' && owner.path.every((title, depth) => path[depth] === title))
  }
}
