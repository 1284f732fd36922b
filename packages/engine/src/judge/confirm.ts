// A red test in a warm worker may be the mutation's doing, or an earlier trial's, a left-out test's or chance's.
import type { Variant } from '../trial/protocol.ts'
import { type Case, controlVariant, isHang, sight, type Sighting } from './sighting.ts'
import { greenTests, type TestKnowledge, type TrialPlan } from './suite.ts'
import { original } from './variants.ts'

/** How many passes with no mutation make a test trusted. */
const neededGreens = { steady: 2, byChance: 5 }
/** More than one round of evidence is gathered only while it stays this cheap. */
const evidenceMs = 200
const flakinessRuns = 4

type Alarm = Extract<Sighting, { kind: 'red' | 'crash' }>

/** What spoke against an alarm. */
export type Doubt = 'red without the mutation' | 'green on a repeat'

export async function confirm(
  given: Case,
  variant: Variant,
  alarm: Alarm,
  seenWith: TrialPlan,
): Promise<Doubt | undefined> {
  const { suite } = given
  const isSameShape = !alarm.observation?.testCount || alarm.observation.shape === suite.baseline!.shape
  const test = alarm.kind === 'red' && isSameShape ? suite.tests.get(alarm.test.index) : undefined
  const plan = {
    ...seenWith,
    lingers: alarm.kind === 'crash' || alarm.failure.kind === 'unhandled',
  }
  if (!test) return weigh(given, variant, alarm, { ...plan, tests: isSameShape ? plan.tests : undefined })

  const { index } = test.outcome
  const narrowed = { ...given, catchers: [index] }
  const seen = { ...plan, tests: plan.tests?.filter((other) => other <= index) }
  if (isBeyondDoubt(given, alarm, test, seen.tests)) return undefined
  const inOrder = await testsInOrder(given, test, seen.tests)
  // Most tests stand alone, which is the cheapest way to run one again.
  if (!test.needsOthers && !plan.fresh && seen.tests?.length !== 1) {
    if (!(await weigh(narrowed, variant, alarm, { ...seen, tests: [index] }, test, inOrder))) return undefined
    test.needsOthers = true
  }
  return weigh(narrowed, variant, alarm, seen, test, inOrder)
}

/** No test was left out, nothing was shared or left to chance, and the test is known to pass in a warm worker. */
function isBeyondDoubt({ suite }: Case, alarm: Alarm, test: TestKnowledge, seen: number[] | undefined): boolean {
  if (alarm.kind !== 'red' || alarm.failure.kind !== 'assertion' || !alarm.observation || suite.isExternal) return false
  const { sharedState, skippedMs, tests } = alarm.observation
  if (
    !test.passesWarm ||
    sharedState ||
    skippedMs > 0 ||
    test.outcome.usesChance ||
    tests.some(({ usesChance }) => usesChance)
  )
    return false
  return seen?.length === greenTests(suite).filter((index) => index <= test.outcome.index).length
}

/** Runs `plan` without the mutation and with it, as far as what is known of `test` leaves room for doubt. */
async function weigh(
  given: Case,
  variant: Variant,
  alarm: Alarm,
  plan: TrialPlan,
  test?: TestKnowledge,
  inOrder?: number[],
): Promise<Doubt | undefined> {
  const { suite } = given
  const selection = `${plan.tests}`
  const isPlainRed = alarm.kind === 'red' && alarm.failure.kind === 'assertion'
  const byChance = Boolean(
    alarm.observation?.skippedMs || test?.outcome.usesChance || (alarm.kind === 'red' && alarm.test.usesChance),
  )
  const isTrusted = () => !test || test.greens >= (byChance ? neededGreens.byChance : neededGreens.steady)
  const isNew = !isTrusted() || !suite.provenSelections.has(selection)
  const isShared = alarm.observation?.sharedState === true
  const needsControl = isNew || !isPlainRed || isShared || suite.isExternal
  // A hang that was waited out has been seen twice already.
  const wasSeenTwice = given.isSlow && isHang(alarm)
  const needsRepeat = !suite.isExternal && !wasSeenTwice && (needsControl || byChance || inOrder !== undefined)

  const startedAt = performance.now()
  let repeated = inOrder ?? plan.tests
  do {
    if (needsControl) {
      const control = await controlVariant(given, alarm)
      // A test that toggles shared state is red and green by turns, which would look like the mutation's doing.
      for (let runs = isShared && !suite.provenSelections.has(`${selection} twice`) ? 2 : 1; runs > 0; runs--) {
        if ((await sight(given, control, plan)).kind !== 'green') return 'red without the mutation'
        if (test) test.greens++
      }
      if (isShared) suite.provenSelections.add(`${selection} twice`)
      suite.provenSelections.add(selection)
    }
    if (needsRepeat && (await sight(given, variant, { ...plan, tests: repeated })).kind !== alarm.kind)
      return 'green on a repeat'
    repeated = plan.tests
  } while (needsControl && needsRepeat && !isTrusted() && performance.now() - startedAt < evidenceMs)
  return undefined
}

/**
 * All tests up to the catcher, if some were left out and could have kept it green. An automatic mutant may have
 * thousands of those, and gets them only if the edited file keeps state.
 */
async function testsInOrder(
  { suite, mutation, owner, runsAlone }: Case,
  test: TestKnowledge,
  selected: number[] | undefined,
) {
  const earlier = greenTests(suite).filter((index) => index <= test.outcome.index)
  if (!selected || runsAlone || suite.isExternal || earlier.length <= selected.length) return undefined
  if (owner) return earlier
  const { holdsModuleState } = await import('../instrument/module-state.ts')
  return mutation.changes.some(({ original: text, file }) => holdsModuleState(text, file)) ? earlier : undefined
}

/** After a doubt about a test that draws on chance: does it ever fail in a new worker, with no mutation? */
export async function checkFlakiness(given: Case, index: number): Promise<void> {
  const test = given.suite.tests.get(index)
  if (!test?.outcome.usesChance || test.isFlaky !== undefined || given.suite.isExternal) return
  test.isFlaky = false
  const plan = { tests: greenTests(given.suite).filter((other) => other <= index), fresh: true }
  for (let run = 0; run < flakinessRuns && !test.isFlaky; run++) {
    test.isFlaky = (await sight({ ...given, catchers: [index], runsAlone: false }, original, plan)).kind !== 'green'
  }
}
