// Where a mutant is tried, and when a result stands. The cheapest place that no earlier trial has left anything in comes
// first, since a leftover can hide an edit, and can also make it fail. Each doubt leads to a surer place.
import { type Case, type Failed, isOnDisk, runCase, type TrialResult } from './case.ts'
import { confirm, type Doubt, isFlaky } from './confirm.ts'
import { mayShareProcessState, noteEdit } from './process-state.ts'
import type { TrialPlan } from './run-trial.ts'
import { variantOf } from './variants.ts'

const places = [
  /** A warm worker, with new modules, new packages and a new environment. */
  { renew: true },
  /** A new process. */
  { renew: true, fresh: true },
  /** The truth: the edit in a copy of the project, and the stock runner. */
  { onDisk: true },
] satisfies TrialPlan[]
const [renewed, newProcess, disk] = [0, 1, 2]
const rareSurvivors = 3

export type Decision = Exclude<TrialResult, { kind: 'unknown' }> | { kind: 'flaky'; doubt: Doubt; index?: number }

export async function decide(given: Case): Promise<Decision> {
  const { judged, mutation } = given
  const variant = variantOf(mutation)
  noteEdit(given)
  let hasDoubts = false
  for (let place = firstPlace(given), tries = 0; ; tries++) {
    const skipsSleeps = place === renewed || !(hasDoubts || judged.testFile.needsFreshWorker)
    const plan = { ...places[place], tests: given.tests, awaitsLateErrors: true, skipsSleeps }
    const { needsAllTests } = judged
    const result = await runCase(given, variant, plan, tries === 0 && place !== disk && given.isLikelySpin)
    if (result.kind === 'invalid' || result.kind === 'blocked' || result.kind === 'red in a copy') return result
    if (result.kind === 'unknown') {
      place = disk
    } else if (place === renewed && mayShareProcessState(given)) {
      // Only now has the worker shown that this file leaves something.
      place = newProcess
    } else if (result.kind === 'green') {
      if (place === newProcess && given.owner) judged.survivorsInNewProcess.push(judged)
      if (place !== renewed || !isRareSurvivor(given) || (await given.isReached?.()) === false) return result
      place = newProcess
    } else {
      const doubt = await confirm(given, variant, result, plan)
      // The trial may have failed only for the tests that it left out.
      if (judged.needsAllTests && !needsAllTests) continue
      if (place === renewed) judged.warmCatches[doubt ? 'fell' : 'held']++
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
  const { testFile, isExternal, warmCatches } = given.judged
  if (isOnDisk(given)) return disk
  if (testFile.needsFreshWorker || mayShareProcessState(given)) return newProcess
  // Each run of an external guard may cost money, so its first must be able to settle a survivor.
  if (isExternal && isRareSurvivor(given)) return newProcess
  // A warm worker whose catches keep falling is no longer worth its trials.
  return warmCatches.fell >= 2 && warmCatches.fell > warmCatches.held ? newProcess : renewed
}

/** Declared survivors are rare, so a run's first few get a new process. Where a package could hide something, a file's do. */
function isRareSurvivor({ judged, owner }: Case): boolean {
  const settled = judged.survivorsInNewProcess.filter(
    (file) => file === judged || judged.baseline!.packages.length === 0,
  )
  return owner !== undefined && settled.length < rareSurvivors
}

/** A service that is down, or a nondeterministic test, would be no steadier on disk. */
function isLastWord({ judged }: Case, result: Failed, place: number): boolean {
  return (
    place === newProcess && (judged.isExternal || (result.kind === 'red' && result.test.isNondeterministic === true))
  )
}
