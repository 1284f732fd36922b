// A red test may be the mutant's doing, or the worker's, or chance's. Control runs and repeats tell them apart.
import type { Variant } from '../trial/protocol.ts'
import { type Case, controlVariant, type Failed, hasPassed, isHang, runCase } from './case.ts'
import { testsUpTo } from './order.ts'
import { keepRealTime, type TestKnowledge } from './judged-file.ts'
import type { TrialPlan } from './run-trial.ts'
import { original } from './variants.ts'

/** A nondeterministic test is trusted after this many passes with no mutation. */
const trustedPasses = 5
/** Further rounds of evidence are gathered while they stay this cheap. A test's first catch gets a second one at more cost. */
const evidenceMs = { secondRound: 5000, more: 200 }
const flakinessRuns = 4

export type Doubt = 'red without the mutation' | 'green on a repeat'

/** `plan` is that of the trial that failed. Undefined means that the failure stands. */
export async function confirm(given: Case, variant: Variant, failed: Failed, plan: TrialPlan) {
  const { judged } = given
  const test = knownTest(given, failed)
  const awaitsLateErrors = failed.kind === 'crash' || failed.failure.kind === 'unhandled'
  const narrowed = test ? { ...given, catchers: [test.outcome.index] } : given
  const tests = test ? testsUpTo(judged, narrowed.catchers) : hasSameTests(given, failed) ? plan.tests : undefined
  const inOrder = { ...plan, tests, awaitsLateErrors }
  if (judged.isExternal) return compare(narrowed, variant, failed, inOrder)

  // One control run vouches for all the tests in it. On disk, it has run already.
  const isPlain = isAssertion(failed) && !mayBeFlaky(given, failed)
  if (test && !test.passesAgain && !plan.onDisk && (isPlain || plan.tests!.length > 1))
    await runCase({ ...given, catchers: [] }, original, { ...plan, awaitsLateErrors })
  if (test && isPlain) return test.passesAgain || plan.onDisk ? undefined : 'red without the mutation'

  // The failure was seen in order, and clear of leftovers. That it was no accident can be shown at less cost.
  const hasPassedHere = test ? test.passesAgain : judged.controlRuns.has(selectionOf(inOrder))
  const knowledge = test ?? judged
  if (hasPassedHere && !knowledge.needsOwnPlace && !plan.onDisk) {
    const quick = { tests: test ? narrowed.catchers : tests, awaitsLateErrors, skipsSleeps: plan.skipsSleeps }
    if (!(await compare(narrowed, variant, failed, quick))) return undefined
    knowledge.needsOwnPlace = true
  }
  return compare(narrowed, variant, failed, inOrder)
}

const selectionOf = ({ tests, renew, onDisk }: TrialPlan) => `${tests} ${renew} ${onDisk}`

const isAssertion = (failed: Failed) => failed.kind === 'red' && failed.failure.kind === 'assertion'

const hasSameTests = ({ judged }: Case, { observation }: Failed) =>
  !observation?.testCount || observation.shape === judged.baseline!.shape

function knownTest(given: Case, failed: Failed): TestKnowledge | undefined {
  return failed.kind === 'red' && hasSameTests(given, failed) ? given.judged.tests.get(failed.test.index) : undefined
}

function mayBeFlaky(given: Case, failed: Failed): boolean {
  const { skippedMs = 0, tests = [] } = failed.observation ?? {}
  return skippedMs > 0 || [knownTest(given, failed)?.outcome, ...tests].some((test) => test?.isNondeterministic)
}

/** Runs `plan` without the mutation and with it, as often as the test's steadiness calls for. */
async function compare(given: Case, variant: Variant, failed: Failed, plan: TrialPlan): Promise<Doubt | undefined> {
  const { isExternal, controlRuns } = given.judged
  const test = knownTest(given, failed)
  const isTrusted = () => !test || !mayBeFlaky(given, failed) || test.controlPasses >= trustedPasses
  const isUnproven = !isTrusted() || (!plan.onDisk && !controlRuns.has(selectionOf(plan)))
  const needsControl = isUnproven || isExternal || (!isAssertion(failed) && !plan.onDisk)
  // A hang that was waited out has been seen twice already.
  const needsRepeat = !isExternal && !((given.isSlow || plan.onDisk) && isHang(failed))

  const startedAt = performance.now()
  const isFirstCatch = test?.controlPasses === 1
  let rounds = 0
  const isCheap = () =>
    performance.now() - startedAt < evidenceMs[isFirstCatch && ++rounds === 1 ? 'secondRound' : 'more']
  do {
    if (needsControl) {
      const control = await runCase(given, await controlVariant(given, failed), plan)
      if (!hasPassed(control, test?.outcome.index)) return 'red without the mutation'
      controlRuns.add(selectionOf(plan))
      if (test) test.controlPasses++
    }
    if (needsRepeat && (await runCase(given, variant, plan)).kind !== failed.kind) return 'green on a repeat'
  } while (needsControl && needsRepeat && !isTrusted() && isCheap())
  return undefined
}

/** After a doubt: whether the test itself is to blame. If not, the worker or a skipped sleep may be, and goes. */
export async function isFlaky(given: Case, failed: Failed, doubt: Doubt, plan: TrialPlan): Promise<boolean> {
  const { judged, slot, runsAlone } = given
  const test = knownTest(given, failed)
  if (failed.observation?.skippedMs && doubt === 'green on a repeat') keepRealTime(judged, test?.outcome.index)
  slot.retire()
  if (!test || judged.isExternal) return false
  const isConclusive = plan.onDisk || (plan.fresh && test.outcome.isNondeterministic && !runsAlone)
  if (isConclusive && doubt === 'red without the mutation') test.isFlaky = true
  if (!plan.onDisk) await checkFlakiness(given, test.outcome.index)
  return test.isFlaky === true
}

/** Does a nondeterministic test ever fail in a new worker, with no mutation? */
export async function checkFlakiness(given: Case, index: number): Promise<void> {
  const test = given.judged.tests.get(index)
  if (!test?.outcome.isNondeterministic || test.isFlaky !== undefined || given.judged.isExternal) return
  test.isFlaky = false
  const plan = { tests: testsUpTo(given.judged, [index]), fresh: true }
  for (let run = 0; run < flakinessRuns && !test.isFlaky; run++) {
    test.isFlaky = !hasPassed(await runCase({ ...given, catchers: [index], runsAlone: false }, original, plan), index)
  }
}
