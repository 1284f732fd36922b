import { relativePath } from '@redproof/base'
import type { Judgement } from '../verdict.ts'
import { search, type Strategy, type Survival, wholeFile } from './search.ts'
import { cheapTests, union } from './selection.ts'
import type { Case } from './sighting.ts'
import { refOf } from './suite.ts'
import { describeSurvivor, traceOf } from './survivor.ts'
import { wasSeen, whatStoodIn, whyNotLoaded } from './unseen.ts'
import { variantOf } from './variants.ts'
import { declaredVerdict, flaky } from './verdicts.ts'

/** The tests among the candidates that reach the case's edit. It costs one run of the file, when first asked. */
export interface Reach {
  (given: Case, candidates: number[]): Promise<number[]>
  isMeasured(): boolean
}

/** Judges a valid mutation whose owner is green. */
export async function judgeDeclared(owned: Case, reach: Reach, explains = true): Promise<Judgement> {
  const { suite, mutation } = owned
  const catchers = owned.catchers.filter((index) => !suite.tests.get(index)!.isFlaky)
  if (catchers.length === 0) return flaky(`"${refOf(suite, owned.catchers[0]!).title}"`)
  const given = { ...owned, catchers }
  const all = wholeFile(given)
  const cheap = union(cheapTests(suite, all))
  // Until the edited code runs, a trial is the baseline over again. If it never does, the slow tests can add nothing.
  const isUnreached = async () =>
    cheap.some((index) => catchers.includes(index)) &&
    cheap.length < all.length &&
    (await reach(given, all)).length === 0

  // Each run of an external guard may cost money, so its neighbours stay out unless it needs them.
  const complete = async () => (suite.isExternal ? catchers : (await isUnreached()) ? cheap : all)
  const strategy: Strategy = {
    // An earlier test can mask a mutation, so a catch needs them all anyway.
    likely: () => (suite.isExternal || reach.isMeasured() ? complete() : all),
    complete,
    trace: async () => (explains && (await reach(given, catchers)).length > 0 ? traceOf(mutation) : undefined),
  }
  const variant = variantOf(mutation)
  let outcome = await search(given, variant, strategy)
  // The edited code may be a branch that only a package warmed by an earlier trial leads into.
  if (
    outcome.kind === 'red' &&
    outcome.observation?.sharedState &&
    (await reach(given, [outcome.test.index])).length === 0
  ) {
    outcome = await search({ ...given, sharesNothing: true }, variant, strategy)
  }
  return outcome.kind === 'green' ? judgeSurvivor(given, outcome, reach) : declaredVerdict(outcome, suite)
}

async function judgeSurvivor(given: Case, survival: Survival, reach: Reach): Promise<Judgement> {
  const { suite, mutation, catchers } = given
  const { observation } = survival
  const [seen] = mutation.changes.filter((change) => wasSeen(change, observation) || wasSeen(change, suite.baseline!))
  if (!seen) return { verdict: 'not loaded', reason: whyNotLoaded(mutation.changes[0]!, observation, suite.runRoot) }
  const reaching = await reach(given, catchers)
  if (reaching.length > 0) return describeSurvivor(given, survival, reaching)
  const standIn = whatStoodIn(seen, observation, suite.runRoot)
  if (standIn) return { verdict: 'not loaded', reason: standIn }
  return {
    verdict: 'not reached',
    reason: `The test loaded ${relativePath(seen.file, suite.runRoot)}, but never ran the edited code.`,
  }
}
