import { RedproofError, relativePath } from '@redproof/base'
import type { Slot } from '../trial/slot.ts'
import type { Observation, Variant } from '../trial/protocol.ts'
import { holdsOwnState, usesProcess } from './process-state.ts'
import type { JudgedFile } from './judged-file.ts'
import { runTrial } from './run-trial.ts'
import { original } from './variants.ts'

export function isAllGreen({ tests, crashes }: Observation): boolean {
  return crashes.length === 0 && tests.every(({ state }) => state !== 'failed')
}

/**
 * Runs the file with no mutation. A red result stands only if it comes from a new worker and the plain code.
 * `probed` is tried first if given, to save a run; the result says whether the baseline is of that variant.
 */
export async function runBaseline(judged: JudgedFile, slot: Slot, probed?: Variant): Promise<boolean> {
  if (judged.testFile.onlyOnDisk)
    return adoptFromDisk(judged, await baselineOnDisk(judged, slot), judged.testFile.onlyOnDisk)
  if (probed && holdsOwnState(slot)) slot.retire()
  const plan = { isBaseline: true, renew: true, hasFullTimeouts: true, awaitsLateErrors: true }
  const first = await runTrial(judged, slot, probed ?? original, plan)
  const isGreen = first.type === 'observed' && isAllGreen(first.observation)
  const ending =
    isGreen || (first.wasFresh && !probed) ? first : await runTrial(judged, slot, original, { ...plan, fresh: true })
  if (!judged.isExternal && (ending.type !== 'observed' || mayBeOurDoing(ending.observation))) {
    const stock = await baselineOnDisk(judged, slot)
    const isUsable = isAllGreen(stock) && stock.testCount > 0
    if (isUsable) return adoptFromDisk(judged, stock, "it passes with the stock runner, and not in Redproof's worker")
  }
  if (ending.type !== 'observed') {
    const what = ending.type === 'died' ? ending.message : `it was silent for ${ending.limitMs / 1000} s`
    throw new RedproofError(
      'red-baseline',
      `${relativePath(judged.testFile.file, judged.runRoot)} does not finish even with no mutation: ${what}`,
    )
  }
  adoptBaseline(judged, ending.observation)
  await findFlakyReds(judged, slot)
  return probed !== undefined && isGreen
}

const baselineOnDisk = ({ testFile }: JudgedFile, slot: Slot) => slot.onDisk((disk) => disk.baseline(testFile))

function adoptFromDisk(judged: JudgedFile, baseline: Observation, reason: string): false {
  Object.assign(judged, { hasNoWorker: true, hasHiddenInputs: true, needsDisk: reason })
  adoptBaseline(judged, baseline)
  return false
}

/** A failure is plainly the project's own if no wait was cut short, and its code doesn't look into its process. */
function mayBeOurDoing(baseline: Observation): boolean {
  if (isAllGreen(baseline) || baseline.tests.some(({ failure }) => failure?.kind === 'unhandled')) return false
  const hasHung =
    baseline.crashes.some(({ isHang }) => isHang) || baseline.tests.some(({ failure }) => failure?.kind === 'hang')
  const mayBeFlaky = baseline.tests.some(({ failure, isNondeterministic }) => failure && isNondeterministic)
  return hasHung || (!mayBeFlaky && usesProcess(baseline))
}

/** A red, nondeterministic test gets a second run. It stays red, but the user is told if it is flaky. */
async function findFlakyReds(judged: JudgedFile, slot: Slot): Promise<void> {
  const reds = [...judged.tests.values()].filter(
    ({ outcome }) => outcome.failure?.kind === 'assertion' && outcome.isNondeterministic,
  )
  if (reds.length === 0 || judged.isExternal) return
  const again = await runTrial(judged, slot, original, { fresh: true, hasFullTimeouts: true })
  const passed = again.type === 'observed' ? again.observation.tests.filter(({ state }) => state === 'passed') : []
  for (const red of reds) red.isFlaky = passed.some(({ index }) => index === red.outcome.index)
}

export function adoptBaseline(judged: JudgedFile, baseline: Observation): void {
  judged.baseline = baseline
  judged.needsDisk ??=
    baseline.unexpected ??
    (baseline.escaped ? 'it uses a program or a database that a worker has no hold on' : undefined)
  for (const outcome of baseline.tests) {
    judged.tests.set(outcome.index, {
      outcome,
      controlPasses: Number(outcome.state === 'passed'),
    })
  }
}

/** Why the tests from `first` to `last` prove nothing, if the baseline of any of them is red. */
export function redReason(judged: JudgedFile, first: number, last: number): string | undefined {
  const { crashes, tests } = judged.baseline!
  const crash = crashes.find(({ owner }) => !owner || (owner.first <= last && first <= owner.last))
  if (crash) return `${crash.where} with no mutation: ${crash.message}`
  const red = tests.find(({ index, state }) => state === 'failed' && first <= index && index <= last)
  const how = judged.tests.get(red?.index ?? -1)?.isFlaky ? 'is flaky, and at times fails' : 'fails'
  return red && `"${red.path.join(' > ')}" ${how} with no mutation: ${red.failure?.message}`
}
