import { relativePath } from '@redproof/base'
import type { Observation } from '../trial/protocol.ts'
import type { Judgement } from '../verdict.ts'
import { type Case, isOnDisk } from './case.ts'
import { labelled } from './labels.ts'
import { testsUpTo } from './order.ts'
import { decide } from './policy.ts'
import { refOf } from './judged-file.ts'
import { describeSurvivor } from './survivor.ts'
import { hasUnseenReader, wasSeen, whatStoodIn, whyNotLoaded } from './unseen.ts'
import { declaredVerdict, flaky } from './verdicts.ts'

type Owned = Pick<Case, 'judged' | 'slot' | 'mutation' | 'catchers' | 'owner' | 'forcesDisk' | 'needsNoReason'>

/** The catchers that reach the edit. It costs one run of the file, when first asked. */
export type Reach = (owned: Owned) => Promise<number[]>

/** Judges a valid mutation whose owner is green. */
export async function judgeDeclared(owned: Owned, reach: Reach): Promise<Judgement> {
  const { judged } = owned
  const catchers = owned.catchers.filter((index) => !judged.tests.get(index)!.isFlaky)
  if (catchers.length === 0) return flaky(`"${refOf(judged, owned.catchers[0]!).title}"`)
  const tests = testsUpTo(judged, catchers)
  const isReached = async () => judged.isExternal || (await reach({ ...owned, catchers: tests })).length > 0
  const given: Case = { ...owned, catchers, tests, covering: () => reach(given), isReached }
  const outcome = await labelled(given, await decide(given))
  if (outcome.kind !== 'green') return declaredVerdict(outcome, judged)
  const reaching = await given.covering()
  if (reaching.length === 0 && hasUnseenReader(judged) && !isOnDisk(given))
    return judgeDeclared({ ...owned, forcesDisk: true }, reach)
  const [unsteady] = reaching.length === 0 && catchers.length < owned.catchers.length ? await reach(owned) : []
  if (unsteady !== undefined) return flaky(`"${refOf(judged, unsteady).title}"`)
  const isUnknown = judged.needsDisk || judged.isSeenBySetUp(given.mutation)
  return reaching.length > 0 || isUnknown ? describeSurvivor(given, reaching) : unreached(given, outcome.observation)
}

function unreached({ judged, mutation }: Case, trial: Observation): Judgement {
  // A trial on disk doesn't say what it loaded.
  const observation = trial.imported.length > 0 ? trial : judged.baseline!
  const seen = mutation.changes.find((change) => wasSeen(change, observation) || wasSeen(change, judged.baseline!))
  if (!seen) return { verdict: 'not loaded', reason: whyNotLoaded(mutation.changes[0]!, observation, judged.runRoot) }
  const standIn = whatStoodIn(seen, observation, judged.runRoot)
  if (standIn) return { verdict: 'not loaded', reason: standIn }
  return {
    verdict: 'not reached',
    reason: `The test loaded ${relativePath(seen.file, judged.runRoot)}, but never ran the edited code.`,
  }
}
