// A red test may be the mutant's doing, or an earlier trial's, or chance's. Control runs and repeats tell them apart.
import type { Variant } from '../trial/protocol.ts'
import { type Case, controlVariant, type Failed, isHang, runCase } from './case.ts'
import { testsUpTo } from './order.ts'
import { mayShareProcessState } from './process-state.ts'
import { exclusiveKey, keepRealTime, type TestKnowledge } from './judged-file.ts'
import type { TrialPlan } from './run-trial.ts'
import { original } from './variants.ts'

/** A nondeterministic test is trusted after this many passes with no mutation. */
const trustedPasses = 5
/** Further rounds of evidence are gathered while they stay this cheap. A test's first catch gets a second one at more cost. */
const evidenceMs = { secondRound: 5000, more: 200 }
const flakinessRuns = 4
const processStartMs = 1000

export type Doubt =
  | 'red without the mutation'
  | 'red with used packages'
  | 'green on a repeat'
  | 'not known to run the edit'

/** What could have turned a test red, other than the mutant. */
interface Risks {
  mayBeFlaky: boolean
  sharedState: boolean
}

/** `plan` is that of the trial that failed. Undefined means that the failure stands. */
export async function confirm(given: Case, variant: Variant, failed: Failed, plan: TrialPlan) {
  const { judged } = given
  const test = knownTest(given, failed)
  const risks = risksOf(given, failed, plan)
  const awaitsLateErrors = failed.kind === 'crash' || failed.failure.kind === 'unhandled'
  if (!test) {
    const tests = hasSameTests(given, failed) ? plan.tests : undefined
    return compare(given, variant, failed, { ...plan, tests, awaitsLateErrors }, risks)
  }

  const { index } = test.outcome
  // The edited code may be a branch that only a package warmed by an earlier trial leads into.
  if (failed.observation?.sharedState && !(await given.covering()).includes(index)) return 'not known to run the edit'
  if (isAssertion(failed) && !risks.mayBeFlaky && !risks.sharedState && !judged.isExternal) {
    // One control run vouches for all the tests in it. On disk, it has run already.
    if (!test.passesAgain && !plan.onDisk)
      await runCase({ ...given, catchers: [] }, original, { ...plan, awaitsLateErrors, renew: true })
    return test.passesAgain || plan.onDisk ? undefined : 'red without the mutation'
  }

  const narrowed = { ...given, catchers: [index] }
  const inOrder = { ...plan, tests: testsUpTo(judged, [index]), awaitsLateErrors }
  // One more red where nothing is left of any trial does the work of the control runs and the repeat.
  if (isAssertion(failed) && risks.sharedState && isNewProcessCheaper(given, failed, index)) {
    const again = await runCase(narrowed, variant, { ...inOrder, renew: true, fresh: true })
    if (again.kind === 'red' && isAssertion(again)) return undefined
  }
  // The failure was seen in order. That the mutant is its cause can be shown on the test alone, if it stands alone.
  if (!test.needsOthers && !plan.fresh && !plan.onDisk && !judged.isExternal && inOrder.tests.length > 1) {
    if (!(await compare(narrowed, variant, failed, { ...inOrder, tests: [index] }, risks, test))) return undefined
    test.needsOthers = true
  }
  return compare(narrowed, variant, failed, inOrder, risks, test)
}

/** Not for a file that leaves its process: only a control run shows that what it left outside is not the cause. */
function isNewProcessCheaper({ judged }: Case, { observation }: Failed, index: number): boolean {
  if (!observation || exclusiveKey(judged)) return false
  const others = observation.tests.filter((test) => test.index !== index)
  const busyMs = ({ durationMs, skippedMs = 0 }: { durationMs: number; skippedMs?: number }) => durationMs - skippedMs
  const aloneMs = others.reduce((rest, test) => rest - busyMs(test), busyMs(observation))
  return processStartMs + busyMs(judged.baseline!) < 3 * aloneMs
}

const isAssertion = (failed: Failed) => failed.kind === 'red' && failed.failure.kind === 'assertion'

const hasSameTests = ({ judged }: Case, { observation }: Failed) =>
  !observation?.testCount || observation.shape === judged.baseline!.shape

function knownTest(given: Case, failed: Failed): TestKnowledge | undefined {
  return failed.kind === 'red' && hasSameTests(given, failed) ? given.judged.tests.get(failed.test.index) : undefined
}

function risksOf(given: Case, failed: Failed, { fresh, onDisk }: TrialPlan): Risks {
  const { skippedMs = 0, tests = [], sharedState = false } = failed.observation ?? {}
  const isNondeterministic = [knownTest(given, failed)?.outcome, ...tests].some((test) => test?.isNondeterministic)
  return {
    mayBeFlaky: skippedMs > 0 || isNondeterministic,
    sharedState: sharedState || (!fresh && !onDisk && mayShareProcessState(given)),
  }
}

/** Runs `plan` without the mutation and with it, as often as the risks call for. */
async function compare(
  given: Case,
  variant: Variant,
  failed: Failed,
  plan: TrialPlan,
  { mayBeFlaky, sharedState }: Risks,
  test?: TestKnowledge,
): Promise<Doubt | undefined> {
  const { isExternal, controlRuns } = given.judged
  const selection = `${plan.tests} ${plan.onDisk}`
  const isTrusted = () => !test || !mayBeFlaky || test.controlPasses >= trustedPasses
  const isUnproven = plan.onDisk ? mayBeFlaky && !isTrusted() : !isTrusted() || !controlRuns.has(selection)
  const needsControl = isUnproven || sharedState || isExternal || (!isAssertion(failed) && !plan.onDisk)
  // A hang that was waited out has been seen twice already.
  const needsRepeat = !isExternal && !((given.isSlow || plan.onDisk) && isHang(failed))

  const startedAt = performance.now()
  const isFirstCatch = test?.controlPasses === 1
  let rounds = 0
  const isCheap = () =>
    performance.now() - startedAt < evidenceMs[isFirstCatch && ++rounds === 1 ? 'secondRound' : 'more']
  do {
    // A test that toggles shared state is red and green by turns, which would look like the mutant's doing.
    const runs = !needsControl ? 0 : sharedState && (controlRuns.get(selection) ?? 0) < 2 ? 2 : 1
    for (let run = 0; run < runs; run++) {
      const control = await runCase(given, await controlVariant(given, failed), plan)
      const isShared = 'observation' in control && control.observation?.sharedState
      if (control.kind !== 'green') return isShared ? 'red with used packages' : 'red without the mutation'
      controlRuns.set(selection, (controlRuns.get(selection) ?? 0) + 1)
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
  // The next place renews packages, which are then the likely cause.
  if (failed.observation?.sharedState || doubt === 'red with used packages') return false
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
    test.isFlaky = (await runCase({ ...given, catchers: [index], runsAlone: false }, original, plan)).kind !== 'green'
  }
}
