import { RedproofError, relativePath } from '@redproof/base'
import type { Lane } from '../trial/lane.ts'
import type { Observation, Variant } from '../trial/protocol.ts'
import { usesProcess } from './process-state.ts'
import { runTrial, type Suite } from './suite.ts'
import { original } from './variants.ts'

export function isAllGreen({ tests, crashes }: Observation): boolean {
  return crashes.length === 0 && tests.every(({ state }) => state !== 'failed')
}

/**
 * Runs the file with no mutation. A red result stands only if it comes from a new worker and the plain code.
 * `probed` is tried first if given, to save a run; the result says whether the baseline is of that variant.
 */
export async function runBaseline(suite: Suite, lane: Lane, probed?: Variant): Promise<boolean> {
  if (suite.testFile.onlyOnDisk)
    return adoptFromDisk(suite, await baselineOnDisk(suite, lane), suite.testFile.onlyOnDisk)
  const plan = { isBaseline: true, renew: true, patient: true, lingers: true }
  const first = await runTrial(suite, lane, probed ?? original, plan)
  const isGreen = first.type === 'observed' && isAllGreen(first.observation)
  const ending =
    isGreen || (first.wasFresh && !probed) ? first : await runTrial(suite, lane, original, { ...plan, fresh: true })
  if (!suite.isExternal && (ending.type !== 'observed' || mayBeOurDoing(ending.observation))) {
    const stock = await baselineOnDisk(suite, lane)
    const isUsable = isAllGreen(stock) && stock.testCount > 0
    if (isUsable) return adoptFromDisk(suite, stock, "it passes with the stock runner, and not in Redproof's worker")
  }
  if (ending.type !== 'observed') {
    const what = ending.type === 'died' ? ending.message : `it was silent for ${ending.limitMs / 1000} s`
    throw new RedproofError(
      'red-baseline',
      `${relativePath(suite.testFile.file, suite.runRoot)} does not finish even with no mutation: ${what}`,
    )
  }
  adoptBaseline(suite, ending.observation)
  await findFlakyReds(suite, lane)
  return probed !== undefined && isGreen
}

const baselineOnDisk = ({ testFile }: Suite, lane: Lane) => lane.onDisk((disk) => disk.baseline(testFile))

function adoptFromDisk(suite: Suite, baseline: Observation, reason: string): false {
  Object.assign(suite, { hasNoWorker: true, hasHiddenInputs: true, needsDisk: reason })
  adoptBaseline(suite, baseline)
  return false
}

/** A failure is plainly the project's own if no wait was cut short, and its code doesn't look into its process. */
function mayBeOurDoing(baseline: Observation): boolean {
  if (isAllGreen(baseline) || baseline.tests.some(({ failure }) => failure?.kind === 'unhandled')) return false
  const hasHung =
    baseline.crashes.some(({ isHang }) => isHang) || baseline.tests.some(({ failure }) => failure?.kind === 'hang')
  const isByChance = baseline.tests.some(({ failure, usesChance }) => failure && usesChance)
  return hasHung || (!isByChance && usesProcess(baseline))
}

/** A red test that draws on chance gets a second run. It stays red, but the user is told if it is flaky. */
async function findFlakyReds(suite: Suite, lane: Lane): Promise<void> {
  const reds = [...suite.tests.values()].filter(
    ({ outcome }) => outcome.failure?.kind === 'assertion' && outcome.usesChance,
  )
  if (reds.length === 0 || suite.isExternal) return
  const again = await runTrial(suite, lane, original, { fresh: true, patient: true })
  const passed = again.type === 'observed' ? again.observation.tests.filter(({ state }) => state === 'passed') : []
  for (const red of reds) red.isFlaky = passed.some(({ index }) => index === red.outcome.index)
}

export function adoptBaseline(suite: Suite, baseline: Observation): void {
  suite.baseline = baseline
  suite.needsDisk ??=
    baseline.unexpected ??
    (baseline.escaped ? 'it uses a program or a database that a worker has no hold on' : undefined)
  for (const outcome of baseline.tests) {
    suite.tests.set(outcome.index, {
      outcome,
      greens: Number(outcome.state === 'passed'),
    })
  }
}

/** Why the tests from `first` to `last` prove nothing, if the baseline of any of them is red. */
export function redReason(suite: Suite, first: number, last: number): string | undefined {
  const { crashes, tests } = suite.baseline!
  const crash = crashes.find(({ owner }) => !owner || (owner.first <= last && first <= owner.last))
  if (crash) return `${crash.where} with no mutation: ${crash.message}`
  const red = tests.find(({ index, state }) => state === 'failed' && first <= index && index <= last)
  const how = suite.tests.get(red?.index ?? -1)?.isFlaky ? 'is flaky, and at times fails' : 'fails'
  return red && `"${red.path.join(' > ')}" ${how} with no mutation: ${red.failure?.message}`
}
