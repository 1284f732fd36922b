// A red test may be the mutant's doing, or an earlier trial's, or chance's. Control runs and repeats tell them apart.
import type { Variant } from '../trial/protocol.ts'
import { type Case, controlVariant, type Failed, isHang, runCase } from './case.ts'
import { testsUpTo } from './order.ts'
import { mayShareProcessState } from './process-state.ts'
import { stopHurrying, type TestKnowledge, type TrialPlan } from './suite.ts'
import { original } from './variants.ts'

/** A test that goes by chance is trusted after this many passes with no mutation. */
const trustedPasses = 5
/** More than one round of evidence is gathered only while it stays this cheap. */
const evidenceMs = 200
const flakinessRuns = 4

export type Doubt = 'red without the mutation' | 'green on a repeat' | 'not known to run the edit'

/** What could have turned a test red, other than the mutant. */
interface Risks {
  byChance: boolean
  sharedState: boolean
}

/** `plan` is that of the trial that failed. Undefined means that the failure stands. */
export async function confirm(given: Case, variant: Variant, failed: Failed, plan: TrialPlan) {
  const { suite } = given
  const test = knownTest(given, failed)
  const risks = risksOf(given, failed, plan)
  const lingers = failed.kind === 'crash' || failed.failure.kind === 'unhandled'
  if (!test) {
    const tests = hasSameTests(given, failed) ? plan.tests : undefined
    return compare(given, variant, failed, { ...plan, tests, lingers }, risks)
  }

  const { index } = test.outcome
  // The edited code may be a branch that only a package warmed by an earlier trial leads into.
  if (failed.observation?.sharedState && !(await given.covering()).includes(index)) return 'not known to run the edit'
  if (isAssertion(failed) && !risks.byChance && !risks.sharedState && !suite.isExternal) {
    // One control run vouches for all the tests in it. On disk, it has run already.
    if (!test.passesAgain && !plan.onDisk)
      await runCase({ ...given, catchers: [] }, original, { ...plan, lingers, renew: true })
    return test.passesAgain || plan.onDisk ? undefined : 'red without the mutation'
  }

  const narrowed = { ...given, catchers: [index] }
  const inOrder = { ...plan, tests: testsUpTo(suite, [index]), lingers }
  // The failure was seen in order. That the mutant is its cause can be shown on the test alone, if it stands alone.
  if (!test.needsOthers && !plan.fresh && !plan.onDisk && !suite.isExternal && inOrder.tests.length > 1) {
    if (!(await compare(narrowed, variant, failed, { ...inOrder, tests: [index] }, risks, test))) return undefined
    test.needsOthers = true
  }
  return compare(narrowed, variant, failed, inOrder, risks, test)
}

const isAssertion = (failed: Failed) => failed.kind === 'red' && failed.failure.kind === 'assertion'

const hasSameTests = ({ suite }: Case, { observation }: Failed) =>
  !observation?.testCount || observation.shape === suite.baseline!.shape

function knownTest(given: Case, failed: Failed): TestKnowledge | undefined {
  return failed.kind === 'red' && hasSameTests(given, failed) ? given.suite.tests.get(failed.test.index) : undefined
}

function risksOf(given: Case, failed: Failed, { fresh, onDisk }: TrialPlan): Risks {
  const { skippedMs = 0, tests = [], sharedState = false } = failed.observation ?? {}
  const usesChance = [knownTest(given, failed)?.outcome, ...tests].some((test) => test?.usesChance)
  return {
    byChance: skippedMs > 0 || usesChance,
    sharedState: sharedState || (!fresh && !onDisk && mayShareProcessState(given.suite, given.mutation)),
  }
}

/** Runs `plan` without the mutation and with it, as often as the risks call for. */
async function compare(
  given: Case,
  variant: Variant,
  failed: Failed,
  plan: TrialPlan,
  { byChance, sharedState }: Risks,
  test?: TestKnowledge,
): Promise<Doubt | undefined> {
  const { isExternal, controlRuns } = given.suite
  const selection = `${plan.tests} ${plan.onDisk}`
  const isTrusted = () => !test || !byChance || test.greens >= trustedPasses
  const isUnproven = plan.onDisk ? byChance && !isTrusted() : !isTrusted() || !controlRuns.has(selection)
  const needsControl = isUnproven || sharedState || isExternal || (!isAssertion(failed) && !plan.onDisk)
  // A hang that was waited out has been seen twice already.
  const needsRepeat = !isExternal && !((given.isSlow || plan.onDisk) && isHang(failed))

  const startedAt = performance.now()
  do {
    // A test that toggles shared state is red and green by turns, which would look like the mutant's doing.
    const runs = !needsControl ? 0 : sharedState && (controlRuns.get(selection) ?? 0) < 2 ? 2 : 1
    for (let run = 0; run < runs; run++) {
      const control = await runCase(given, await controlVariant(given, failed), plan)
      if (control.kind !== 'green') return 'red without the mutation'
      controlRuns.set(selection, (controlRuns.get(selection) ?? 0) + 1)
      if (test) test.greens++
    }
    if (needsRepeat && (await runCase(given, variant, plan)).kind !== failed.kind) return 'green on a repeat'
  } while (needsControl && needsRepeat && !isTrusted() && performance.now() - startedAt < evidenceMs)
  return undefined
}

/** After a doubt: whether the test itself is to blame. If not, the worker or a skipped sleep may be, and goes. */
export async function isFlaky(given: Case, failed: Failed, doubt: Doubt, plan: TrialPlan): Promise<boolean> {
  const { suite, lane, runsAlone } = given
  const test = knownTest(given, failed)
  if (failed.observation?.skippedMs && doubt === 'green on a repeat') stopHurrying(suite, test?.outcome.index)
  // The next place renews packages, which are then the likely cause.
  if (failed.observation?.sharedState) return false
  lane.retire()
  if (!test || suite.isExternal) return false
  const isConclusive = plan.onDisk || (plan.fresh && test.outcome.usesChance && !runsAlone)
  if (isConclusive && doubt === 'red without the mutation') test.isFlaky = true
  if (!plan.onDisk) await checkFlakiness(given, test.outcome.index)
  return test.isFlaky === true
}

/** Does a test that goes by chance ever fail in a new worker, with no mutation? */
export async function checkFlakiness(given: Case, index: number): Promise<void> {
  const test = given.suite.tests.get(index)
  if (!test?.outcome.usesChance || test.isFlaky !== undefined || given.suite.isExternal) return
  test.isFlaky = false
  const plan = { tests: testsUpTo(given.suite, [index]), fresh: true }
  for (let run = 0; run < flakinessRuns && !test.isFlaky; run++) {
    test.isFlaky = (await runCase({ ...given, catchers: [index], runsAlone: false }, original, plan)).kind !== 'green'
  }
}
