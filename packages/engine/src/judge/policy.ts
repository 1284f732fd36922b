// Where a mutant is tried, and when a result stands. The cheapest place comes first, and each doubt leads to a surer one.
import { type Case, type Failed, isOnDisk, runCase, type TrialResult } from './case.ts'
import { confirm, type Doubt, isFlaky } from './confirm.ts'
import { runTraced } from './effect.ts'
import { mayShareProcessState, noteEdit } from './process-state.ts'
import type { TrialPlan } from './run-trial.ts'
import { variantOf } from './variants.ts'

const places = [
  /** A worker as the last trial left it, with the project's own modules evaluated afresh. */
  {},
  /** The same, with new packages and a new environment. */
  { renew: true },
  /** A new process. */
  { renew: true, fresh: true },
  /** The truth: the edit in a copy of the project, and the stock runner. */
  { onDisk: true },
] satisfies TrialPlan[]
const [warm, renewed, newProcess, disk] = [0, 1, 2, 3]
const rareSurvivors = 3

export type Decision = Exclude<TrialResult, { kind: 'unknown' }> | { kind: 'flaky'; doubt: Doubt; index?: number }

export async function decide(given: Case): Promise<Decision> {
  const { judged, mutation } = given
  const variant = variantOf(mutation)
  noteEdit(given)
  let [hasDoubts, wasGreen] = [false, false]
  for (let place = firstPlace(given); ;) {
    const skipsSleeps = place < newProcess || !(hasDoubts || judged.testFile.needsFreshWorker)
    const plan = { ...places[place], tests: given.tests, awaitsLateErrors: true, skipsSleeps }
    const traced = place === renewed && wasGreen ? await runTraced(given, plan) : undefined
    const result = traced ?? (await runCase(given, variant, plan, place === warm && given.isLikelySpin))
    if (result.kind === 'invalid' || result.kind === 'blocked' || result.kind === 'red in a copy') return result
    if (result.kind === 'unknown') {
      place = disk
    } else if (result.kind === 'green') {
      // An earlier run may have done what the mutant no longer does.
      const needed = placeForSurvivor(given)
      if (place === newProcess && given.owner) judged.survivorsInNewProcess.push(judged)
      if (place >= needed || (needed === renewed && !result.observation.sharedState)) return result
      if (!mayShareProcessState(given) && (await given.isReached?.()) === false) return result
      place = needed
      wasGreen = true
    } else {
      const doubt = await confirm(given, variant, result, plan)
      const record = (judged.confirmations[place] ??= { held: 0, fell: 0 })
      record[doubt ? 'fell' : 'held']++
      if (!doubt) return result
      hasDoubts = true
      const index = result.kind === 'red' ? result.test.index : undefined
      if (await isFlaky(given, result, doubt, plan)) {
        if (given.catchers.length === 1 || !given.catchers.includes(index!)) return { kind: 'flaky', doubt, index }
        given.catchers = given.catchers.filter((other) => other !== index)
      } else if (place === newProcess && skipsSleeps) continue
      else if (place === disk || isLastWord(given, result, place)) return { kind: 'flaky', doubt, index }
      else place = Math.max(place + 1, firstPlace(given))
    }
  }
}

function firstPlace(given: Case): number {
  const { judged, isProbablySurvivor } = given
  if (isOnDisk(given)) return disk
  if (judged.testFile.needsFreshWorker) return newProcess
  // Each run of an external guard may cost money, and a likely survivor would only be run again.
  if (judged.isExternal || isProbablySurvivor) return placeForSurvivor(given)
  // A place whose catches keep falling is no longer worth its trials.
  const keepsFalling = ({ held = 0, fell = 0 } = {}) => fell >= 2 && fell > held
  return [warm, renewed].find((place) => !keepsFalling(judged.confirmations[place])) ?? newProcess
}

/** Declared survivors are rare, so a run's first few get a new process. Where a package could hide something, a file's do. */
function placeForSurvivor(given: Case): number {
  const { judged, owner } = given
  const settled = judged.survivorsInNewProcess.filter(
    (file) => file === judged || judged.baseline!.packages.length === 0,
  )
  return (owner && settled.length < rareSurvivors) || mayShareProcessState(given) ? newProcess : renewed
}

/** A service that is down, or a nondeterministic test, would be no steadier on disk. */
function isLastWord({ judged }: Case, result: Failed, place: number): boolean {
  return (
    place === newProcess && (judged.isExternal || (result.kind === 'red' && result.test.isNondeterministic === true))
  )
}
