// A red test in a warm worker may be the mutation's doing, or an earlier trial's, a left-out test's or chance's.
import type { Variant } from '../trial/protocol.ts'
import { type Case, controlVariant, isHang, sight, type Sighting } from './sighting.ts'
import { greenTests, type TestKnowledge, type TrialPlan } from './suite.ts'
import { original } from './variants.ts'

/** How many passes with no mutation make a test trusted. */
const neededGreens = { steady: 2, byChance: 5 }
/** More than one round of evidence is gathered only while it stays this cheap. */
const evidenceMs = 600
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
  const narrowed = test ? { ...given, catchers: [test.outcome.index] } : given
  const selected = isSameShape ? seenWith.tests?.filter((index) => !test || index <= test.outcome.index) : undefined
  const inOrder = test && selected && (await testsInOrder(given, test, selected))
  const plan = { ...seenWith, tests: inOrder ?? selected }
  const selection = `${plan.tests}`

  const isPlainRed = alarm.kind === 'red' && alarm.failure.kind === 'assertion'
  const byChance = Boolean(test?.outcome.usesChance || (alarm.kind === 'red' && alarm.test.usesChance))
  const isTrusted = () => !test || test.greens >= (byChance ? neededGreens.byChance : neededGreens.steady)
  const isNew = !isTrusted() || !suite.provenSelections.has(selection)
  const needsControl = isNew || !isPlainRed || alarm.observation?.sharedState || suite.isExternal
  // A hang that was waited out has been seen twice already.
  const wasSeenTwice = given.isSlow && isHang(alarm)
  const needsRepeat = !suite.isExternal && !wasSeenTwice && (needsControl || byChance || inOrder !== undefined)

  const startedAt = performance.now()
  do {
    if (needsControl) {
      const control = await sight(narrowed, await controlVariant(given, alarm), plan)
      if (control.kind !== 'green') return 'red without the mutation'
      suite.provenSelections.add(selection)
      for (const { index, state } of isSameShape ? control.observation.tests : []) {
        if (state === 'passed' && suite.tests.has(index)) suite.tests.get(index)!.greens++
      }
    }
    if (needsRepeat && (await sight(narrowed, variant, plan)).kind !== alarm.kind) return 'green on a repeat'
  } while (needsControl && needsRepeat && !isTrusted() && performance.now() - startedAt < evidenceMs)
  if (inOrder) test.isProvenInOrder = true
  return undefined
}

/**
 * All tests up to the catcher, if some were left out and could have kept it green. That is tried once for each
 * test, and every time for an edit to a file that keeps state of its own.
 */
async function testsInOrder({ suite, mutation, owner, runsAlone }: Case, test: TestKnowledge, selected: number[]) {
  const earlier = greenTests(suite).filter((index) => index <= test.outcome.index)
  if (runsAlone || suite.isExternal || earlier.length <= selected.length) return undefined
  if (owner && !test.isProvenInOrder) return earlier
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
