import { type Case, hasPassed, isOnDisk, runCase } from './case.ts'
import type { Decision } from './policy.ts'
import { variantOf } from './variants.ts'

/**
 * The stock runner says that a run failed, but not always that it was the compiler, a fixture or a missing stub. A worker can
 * tell, and is asked only so that such a failure is not taken for a catch.
 */
export async function labelled(given: Case, outcome: Decision): Promise<Decision> {
  const { judged, mutation, owner, tests } = given
  // Tests that need a copy are not run again outside of one.
  const mayProveNothing = outcome.kind === 'crash' || (outcome.kind === 'red' && owner && !judged.needsDisk)
  if (!mayProveNothing || !isOnDisk(given) || judged.hasNoWorker) return outcome
  const seen = await runCase(given, variantOf(mutation), { tests: outcome.kind === 'crash' ? [] : tests, renew: true })
  const neverStarted = seen.kind === 'crash' && outcome.kind === 'red' && !hasPassed(seen, outcome.test.index)
  return seen.kind === 'invalid' || neverStarted ? seen : outcome
}
