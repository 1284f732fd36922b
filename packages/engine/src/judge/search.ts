// Looks for a test that catches a mutation: the cheapest way first, and a surer way after each doubt.
import type { Traced } from '../instrument/trace.ts'
import type { Observation, Variant } from '../trial/protocol.ts'
import { checkFlakiness, confirm, type Doubt } from './confirm.ts'
import { type Case, sight, type Sighting } from './sighting.ts'
import { greenTests, stopHurrying, type TrialPlan } from './suite.ts'
import { instrumentedVariant } from './variants.ts'

/** The last rung is the slow way itself, but for the edit being in memory. */
const ladder = [
  { whole: false, renew: false, fresh: false },
  { whole: false, renew: true, fresh: false },
  { whole: true, renew: true, fresh: false },
  { whole: true, renew: true, fresh: true },
]
type Rung = (typeof ladder)[number]

export interface Strategy {
  /** The selection to try first, with warm packages. */
  likely?(): Promise<number[]> | number[]
  /** The selection that must stay green for the mutation to have survived. */
  complete(): Promise<number[]> | number[]
  /** Code to watch in that last run, if a survivor is to be explained. */
  trace?(): Promise<Traced | undefined>
}

export interface Survival {
  kind: 'green'
  observation: Observation
  tests: number[]
  /** If present, `observation` has the calls of this function. */
  traced?: Traced
}

export type Outcome =
  | Exclude<Sighting, { kind: 'green' }>
  | Survival
  | { kind: 'unsteady'; doubt: Doubt; index?: number }

export async function search(given: Case, variant: Variant, strategy: Strategy): Promise<Outcome> {
  const { suite, lane } = given
  for (let level = firstLevel(given); ;) {
    const rung = ladder[level]!
    const { outcome, plan } = await searchOn(rung, given, variant, strategy)
    if (outcome.kind !== 'red' && outcome.kind !== 'crash') return outcome

    const doubt = await confirm(given, variant, outcome, plan)
    const record = (suite.rungs[level] ??= { held: 0, fell: 0 })
    const test = outcome.kind === 'red' ? suite.tests.get(outcome.test.index) : undefined
    const index = test?.outcome.index
    if (!doubt) {
      record.held++
      if (test) test.catches++
      return outcome
    }

    if (outcome.observation?.skippedMs && doubt === 'green on a repeat') {
      stopHurrying(suite, index)
      continue
    }
    // Shared state is the likely cause, and the next rung renews that.
    const isShared = outcome.observation?.sharedState
    if (!isShared) lane.retire()
    if (test && rung.fresh && doubt === 'red without the mutation' && !suite.isExternal && !given.runsAlone)
      test.isFlaky = true
    if (test && !isShared) await checkFlakiness(given, index!)
    if (test?.isFlaky && given.catchers.length > 1 && given.catchers.includes(index!)) {
      given.catchers = given.catchers.filter((other) => other !== index)
    } else if (test?.isFlaky || rung.fresh) {
      return { kind: 'unsteady', doubt, index }
    } else {
      record.fell++
      level = Math.max(level + 1, firstLevel(given))
    }
  }
}

/** A rung whose catches keep falling is no longer worth its trials. */
function firstLevel({ suite: { isolate, isExternal, rungs, testFile }, sharesNothing }: Case): number {
  if (isolate || testFile.needsFreshWorker) return ladder.length - 1
  return ladder.findIndex(({ renew, fresh }, level) => {
    const { held = 0, fell = 0 } = rungs[level] ?? {}
    return fresh || ((renew || !(isExternal || sharesNothing)) && (fell < 2 || fell <= held))
  })
}

async function searchOn(
  rung: Rung,
  given: Case,
  variant: Variant,
  strategy: Strategy,
): Promise<{ outcome: Outcome; plan: TrialPlan }> {
  let last: Survival | undefined
  const likely = rung.whole ? undefined : await strategy.likely?.()
  if (likely?.some((index) => given.catchers.includes(index))) {
    const plan: TrialPlan = { tests: likely, renew: rung.renew }
    const outcome = await sight(given, variant, plan)
    if (outcome.kind !== 'green') return { outcome, plan }
    last = { ...outcome, tests: likely }
  }

  const tests = rung.whole ? wholeFile(given) : await strategy.complete()
  // A dependency that an earlier trial has warmed can hide a mutation, so a survivor must survive without that.
  const plan: TrialPlan = {
    tests,
    renew: true,
    fresh: rung.fresh,
    lingers: true,
    hurries: !rung.whole,
  }
  const { sharedState, leftWork } = last?.observation ?? {}
  const isSettled = `${last?.tests}` === `${tests}` && !sharedState && !leftWork

  async function traced(): Promise<Outcome | undefined> {
    const code = given.isSlow || given.suite.isExternal ? undefined : await strategy.trace?.()
    const outcome = code && (await sight(given, instrumentedVariant(variant, { [code.file]: code.mutated }), plan))
    return outcome?.kind === 'green' ? { ...outcome, tests, traced: code } : outcome
  }

  // After a green first try a survivor is likely, and the run that explains it can also be the one that settles it.
  const first = last && (await traced())
  if (first?.kind === 'green') return { outcome: first, plan }
  if (isSettled) return { outcome: last!, plan }
  if (first?.kind === 'red') {
    const hinted = { tests: [first.test.index], renew: rung.renew }
    const outcome = await sight(given, variant, hinted)
    if (outcome.kind === 'red') return { outcome, plan: hinted }
    const test = given.suite.tests.get(first.test.index)
    if (test && outcome.kind === 'green') test.wasRedInVain = true
  }
  const outcome = await sight(given, variant, plan)
  if (outcome.kind !== 'green') return { outcome, plan }
  const explained = last ? undefined : await traced()
  return { outcome: explained?.kind === 'green' ? explained : { ...outcome, tests }, plan }
}

/** Every green test up to the last that may catch: those after it can't change what it does. */
export function wholeFile({ suite, catchers }: Case): number[] {
  return greenTests(suite).filter((index) => index <= catchers.at(-1)!)
}
