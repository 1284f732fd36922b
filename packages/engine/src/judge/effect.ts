// Tells a mutation that changed nothing from one whose change no assertion noticed.
import type { Traced } from '../instrument/trace.ts'
import { createRecent } from '@redproof/base'
import type { Mutation } from '../mutation.ts'
import type { Call, Variant } from '../trial/protocol.ts'
import { mostCalls } from '../worker/runtime.ts'
import { type Case, isOnDisk, runCase } from './case.ts'
import type { JudgedFile } from './judged-file.ts'
import { instrumentedVariant, original, variantOf } from './variants.ts'

const shownLength = 160

export interface Effect {
  kind: 'changed' | 'none'
  sentence: string
  /** The test in which the result changed. */
  test?: number
}

const originalRuns = new WeakMap<JudgedFile, ReturnType<typeof createRecent<Promise<Call[] | undefined>>>>()

/** The edited function, and the mutation with that function traced. Undefined where the edit lies in no one function. */
async function traceOf(mutation: Mutation): Promise<(Traced & { variant: Variant }) | undefined> {
  const { traceEnclosingFunction } = await import('../instrument/trace.ts')
  const traced = mutation.changes.length === 1 ? traceEnclosingFunction(mutation.changes[0]!) : undefined
  return traced && { ...traced, variant: instrumentedVariant(variantOf(mutation), { [traced.file]: traced.mutated }) }
}

/** Compiles what explaining this mutation would need, while its first trial runs. If that fails, the trial will say why. */
export async function prepareTrace({ testFile }: JudgedFile, mutation: Mutation): Promise<void> {
  const traced = await traceOf(mutation)
  if (traced) await testFile.context(traced.variant).catch(() => {})
}

function isWorthTracing(given: Case): boolean {
  const { judged, isSlow, needsNoReason } = given
  return !needsNoReason && !isSlow && !judged.isExternal && !isOnDisk(given) && !judged.testFile.needsFreshWorker
}

/** Runs `tests` with the function traced, with the edit and without. Undefined where nothing can be claimed. */
export async function effectOf(given: Case, tests: number[]): Promise<Effect | undefined> {
  const { judged, catchers, mutation } = given
  const traced = isWorthTracing(given) ? await traceOf(mutation) : undefined
  if (!traced) return undefined
  const plan = { tests, renew: true }
  async function callsOf(variant: Variant) {
    const result = await runCase({ ...given, catchers: tests }, variant, plan)
    return result.kind === 'green' ? result.observation.calls : undefined
  }
  const variant = instrumentedVariant(original, { [traced.file]: traced.original })
  if (!originalRuns.has(judged)) originalRuns.set(judged, createRecent(4))
  const runOriginal = (round: number) =>
    originalRuns.get(judged)!(`${variant.key} ${tests} ${round}`, () => callsOf(variant))
  const counted = (calls: Call[]) => calls.filter(({ test }) => test === undefined || catchers.includes(test))

  const first = (await runOriginal(1)) ?? []
  const before = counted(first)
  const after = before.length === 0 ? undefined : await callsOf(traced.variant)
  if (!after) return undefined
  const now = counted(after)
  const isSame = (one: Call[], other: Call[]) =>
    one.length === other.length && one.every(({ outcome }, at) => outcome === other[at]!.outcome)
  if (isSame(before, now))
    return {
      kind: 'none',
      sentence: sameEveryTime(traced.label, now, first.length >= mostCalls, mutation.mode === 'automatic'),
    }
  // With a time, an id or a random input in them, the results differ anyway.
  if (!isSame(before, counted((await runOriginal(2)) ?? []))) return undefined

  if (before.length !== now.length) {
    const sentence = `Unobserved: ${traced.label} was called ${now.length} times, not ${before.length}, and no assertion noticed.`
    return { kind: 'changed', sentence }
  }
  const at = before.findIndex((call, index) => now[index]!.outcome !== call.outcome)
  const [was, is] = excerpts(before[at]!.outcome, now[at]!.outcome)
  return {
    kind: 'changed',
    sentence: `Unobserved: the result of ${traced.label} changed, and no assertion noticed.\n  before: ${was}\n  after:  ${is}`,
    test: before[at]!.test,
  }
}

function sameEveryTime(label: string, calls: Call[], isCut: boolean, isAutomatic: boolean): string {
  const count = isCut
    ? `each of its first ${calls.length} calls`
    : calls.length === 1
      ? 'its one call'
      : `all ${calls.length} calls`
  const causes = isAutomatic
    ? 'An input is missing, or the code is redundant'
    : 'The mutation is weak, the inputs too few, or the code redundant'
  return `No effect: ${label} returned and threw the same on ${count}. ${causes}; side effects were not compared.`
}

/** Cuts both texts to the part around their first difference. */
function excerpts(before: string, after: string): string[] {
  let same = 0
  while (same < before.length && before[same] === after[same]) same++
  const start = Math.max(0, same - shownLength / 2)
  return [before, after].map(
    (text) =>
      `${start > 0 ? '…' : ''}${text.slice(start, start + shownLength)}${text.length > start + shownLength ? '…' : ''}`,
  )
}
