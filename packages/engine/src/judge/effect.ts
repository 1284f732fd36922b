// Tells a mutation that changed nothing from one whose change no assertion noticed.
import type { Traced } from '../instrument/trace.ts'
import { createRecent } from '@redproof/base'
import type { Call, Variant } from '../trial/protocol.ts'
import { mostCalls } from '../worker/runtime.ts'
import { type Case, runCase } from './case.ts'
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

/** Runs `tests` with the function traced, with the edit and without. Undefined where nothing can be claimed. */
export async function effectOf(given: Case, traced: Traced, tests: number[]): Promise<Effect | undefined> {
  const { judged, catchers, mutation } = given
  async function callsOf(variant: Variant) {
    const result = await runCase({ ...given, catchers: tests }, variant, { tests })
    return result.kind === 'green' ? result.observation.calls : undefined
  }
  const after = await callsOf(instrumentedVariant(variantOf(mutation), { [traced.file]: traced.mutated }))
  if (!after) return undefined
  const variant = instrumentedVariant(original, { [traced.file]: traced.original })
  if (!originalRuns.has(judged)) originalRuns.set(judged, createRecent(4))
  const runOriginal = (round: number) =>
    originalRuns.get(judged)!(`${variant.key} ${tests} ${round}`, () => callsOf(variant))
  const counted = (calls: Call[]) => calls.filter(({ test }) => test === undefined || catchers.includes(test))

  const first = (await runOriginal(1)) ?? []
  const [before, now] = [counted(first), counted(after)]
  if (before.length === 0) return undefined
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
