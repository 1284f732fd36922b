// Runs one trial of a test file, in a worker or on disk, when its turn comes.
import { debuglog } from 'node:util'
import { relativePath } from '@redproof/base'
import { type Effects, mergeEffects } from '../confine/effects.ts'
import type { Mutation } from '../mutation.ts'
import type { DiskOptions, Slot, SlotOptions } from '../trial/slot.ts'
import type { Observation, Trial, Variant } from '../trial/protocol.ts'
import type { Ending } from '../trial/worker-process.ts'
import { budgetOf } from './budget.ts'
import { exclusiveKey, type JudgedFile, keepRealTime, maySkipSleeps } from './judged-file.ts'
import { isMutated, original, variantOf } from './variants.ts'

/** With `NODE_DEBUG=redproof`, one line for each trial. */
const debug = debuglog('redproof')

export type TrialPlan = Pick<
  Trial,
  'tests' | 'stopAt' | 'renew' | 'hasFullTimeouts' | 'awaitsLateErrors' | 'skipsSleeps' | 'isBaseline'
> &
  SlotOptions &
  Partial<DiskOptions> & { onDisk?: boolean }

type Ended = Ending & { wasFresh: boolean }

/** A trial skips sleeps unless `plan` or what is known of its tests says otherwise. */
export async function runTrial(judged: JudgedFile, slot: Slot, variant: Variant, plan: TrialPlan): Promise<Ended> {
  if (plan.onDisk) return runOnDisk(judged, slot, variant, plan)
  const skipsSleeps = (plan.skipsSleeps ?? !plan.fresh) && maySkipSleeps(judged, plan.tests)
  const ending = await runOnce(judged, slot, variant, { ...plan, skipsSleeps })
  if (ending.type !== 'observed' || ending.observation.skippedMs === 0) return ending
  const { metRealClock, sharedState } = ending.observation
  // Used packages are the likelier cause, and new ones are far quicker to try.
  const red = isMutated(variant) || sharedState ? undefined : firstRed(judged, ending.observation)
  if (!metRealClock && !red) return ending
  const real = await runOnce(judged, slot, variant, { ...plan, skipsSleeps: false })
  if (metRealClock) keepRealTime(judged, metRealClock.test)
  else if (real.type === 'observed' && !firstRed(judged, real.observation)) keepRealTime(judged, red!.test)
  return real
}

/** A test that was red in the baseline doesn't count. */
function firstRed(judged: JudgedFile, { tests, crashes }: Observation): { test?: number } | undefined {
  const test = tests.find(({ failure, index }) => failure && !judged.tests.get(index)?.outcome.failure)?.index
  return test === undefined && crashes.length === 0 ? undefined : { test }
}

/** The unmutated tests may do more than the baseline showed: in a later run, or in a path with the worker's id in it. */
async function runOnce(judged: JudgedFile, slot: Slot, variant: Variant, plan: TrialPlan): Promise<Ended> {
  const { baseline, isExternal, recordedIn } = judged
  const allowed = () => (baseline || isMutated(variant) ? mergeEffects(baseline?.effects) : undefined)
  const ending = await runInWorker(judged, slot, variant, plan, allowed())
  // A worker may find out only in the trial that it can't renew everything.
  if (plan.renew && !ending.wasFresh && ending.type === 'observed' && ending.observation.sharedState)
    return runOnce(judged, slot, variant, { ...plan, fresh: true })
  if (
    baseline &&
    !isMutated(variant) &&
    ending.type === 'observed' &&
    hasOnlyOtherTitles(ending.observation, baseline)
  ) {
    baseline.shape = baseline.outline!
    return runOnce(judged, slot, variant, plan)
  }
  const { blocked = [] } = ending.type === 'observed' ? ending.observation : ending
  if (blocked.length === 0 || !baseline || isExternal || recordedIn.has(slot)) return ending
  recordedIn.add(slot)
  const again = await runInWorker(judged, slot, original, { fresh: true, hasFullTimeouts: true })
  if (again.type === 'observed') baseline.effects = mergeEffects(baseline.effects, again.observation.effects)
  return runInWorker(judged, slot, variant, plan, allowed())
}

/** As when a title holds the time or a random value. */
const hasOnlyOtherTitles = ({ shape, outline }: Observation, baseline: Observation) =>
  outline !== undefined && outline === baseline.outline && shape !== baseline.shape

async function runInWorker(
  judged: JudgedFile,
  slot: Slot,
  variant: Variant,
  plan: TrialPlan,
  allowed?: Effects,
): Promise<Ended> {
  const { testFile, baseline } = judged
  const { fresh, heapLimitMb, ...rest } = plan
  const trial: Trial = {
    ...rest,
    file: testFile.file,
    context: await testFile.context(variant),
    variant,
    shape: baseline?.shape,
    knownErrors: baseline?.survey!.lateErrors,
    allowed,
  }
  const run = () => slot.run(testFile, trial, budgetOf(judged, plan), { fresh, heapLimitMb, baseline })
  const ending = await inTurn(judged, exclusiveKey(judged), run)
  log(judged, variant, plan, ending)
  if (ending.type === 'observed') {
    const { imported, read, external, looked, spawned, networked } = ending.observation
    for (const inputs of [imported, read, external, looked]) for (const input of inputs) judged.inputs.add(input)
    judged.hasHiddenInputs ||= spawned || networked
    const { tests, sharedState } = ending.observation
    const isInOrder = tests.every(({ index, rank }) => rank === judged.tests.get(index)?.outcome.rank)
    for (const { index, state } of !isMutated(variant) && !sharedState && isInOrder ? tests : []) {
      const test = judged.tests.get(index)
      if (test && state === 'failed') test.failedWithoutMutant = true
      else if (test) test.passesAgain = true
    }
  }
  return ending
}

async function runOnDisk(judged: JudgedFile, slot: Slot, variant: Variant, plan: TrialPlan): Promise<Ended> {
  const { testFile, baseline } = judged
  const { alone, rerunsSetUp = false, stopAt = [] } = plan
  // Two global set-ups at once would meet in their ports and databases.
  const key = rerunsSetUp ? 'global set-up' : exclusiveKey(judged)
  const trial = { testFile, baseline: baseline!, texts: variant.texts, catchers: stopAt, alone, rerunsSetUp }
  const ending = { ...(await inTurn(judged, key, () => slot.onDisk((disk) => disk.run(trial)))), wasFresh: true }
  // The stock runner doesn't say what it read.
  judged.hasHiddenInputs = true
  log(judged, variant, plan, ending)
  return ending
}

/** One run of the stock runner for all these files. Gives those that stayed green. */
export async function screenOnDisk(judgedFiles: JudgedFile[], slot: Slot, mutation: Mutation): Promise<Set<string>> {
  const rerunsSetUp = judgedFiles.some((judged) => judged.isSeenBySetUp(mutation))
  const keys = new Set([
    ...(rerunsSetUp ? ['global set-up'] : []),
    ...judgedFiles.flatMap((judged) => exclusiveKey(judged) ?? []),
  ])
  const baselines = new Map(judgedFiles.map(({ testFile, baseline }) => [testFile, baseline!]))
  for (const judged of judgedFiles) judged.hasHiddenInputs = true
  const run = () => slot.onDisk((disk) => disk.screen(baselines, variantOf(mutation).texts, rerunsSetUp))
  // Always in one order, so that no two slots wait for each other.
  return [...keys].sort().reduce((inner, key) => () => judgedFiles[0]!.semaphores.pass(key, 1, inner), run)()
}

function inTurn<Value>(
  { semaphores, testFile }: JudgedFile,
  key: string | undefined,
  run: () => Promise<Value>,
): Promise<Value> {
  const inProject = () => semaphores.pass(`project ${testFile.root} ${testFile.project}`, testFile.maxWorkers, run)
  return key ? semaphores.pass(key, 1, inProject) : inProject()
}

function log({ testFile, runRoot }: JudgedFile, { key }: Variant, plan: TrialPlan, ending: Ended): void {
  if (!debug.enabled) return
  debug(
    '%s %s %j: %s, at %d',
    relativePath(testFile.file, runRoot),
    key,
    plan,
    inBrief(ending),
    Math.round(performance.now()),
  )
}

function inBrief(ending: Ended): string {
  if (ending.type !== 'observed') return JSON.stringify(ending)
  const { tests, crashes, sharedState, mustRetire, durationMs, skippedMs, metRealClock } = ending.observation
  const red = tests.filter(({ failure }) => failure).map(({ index, failure }) => [index, failure!.kind])
  return `${(durationMs - skippedMs).toFixed(1)} ms ${JSON.stringify({ red, escaped: ending.observation.escaped, skippedMs, metRealClock, crashes, sharedState, mustRetire, wasFresh: ending.wasFresh })}`
}
