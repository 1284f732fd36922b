// Tells a mutation that changed nothing from one whose change no assertion noticed.
import type { Traced } from '../instrument/trace.ts'
import { createRecent } from '@redproof/base'
import type { Call } from '../trial/protocol.ts'
import { mostCalls } from '../worker/runtime.ts'
import { type Case, sight } from './sighting.ts'
import type { Suite } from './suite.ts'
import { instrumentedVariant, original } from './variants.ts'

const shownLength = 160

export interface Effect {
  kind: 'changed' | 'none'
  sentence: string
  /** The test in which the result changed. */
  test?: number
}

const originalRuns = new WeakMap<Suite, ReturnType<typeof createRecent<Promise<Call[] | undefined>>>>()

/** Undefined where nothing can be claimed. `after` are the calls that `tests` made under the mutation. */
export async function effectOf(
  given: Case,
  traced: Traced,
  tests: number[],
  after: Call[],
): Promise<Effect | undefined> {
  const { suite, catchers } = given
  const variant = instrumentedVariant(original, { [traced.file]: traced.original })
  if (!originalRuns.has(suite)) originalRuns.set(suite, createRecent(4))
  const runOriginal = (round: number) =>
    originalRuns.get(suite)!(`${variant.key} ${tests} ${round}`, async () => {
      const sighting = await sight(given, variant, { tests, renew: true })
      return sighting.kind === 'green' ? sighting.observation.calls : undefined
    })
  const counted = (calls: Call[]) => calls.filter(({ test }) => test === undefined || catchers.includes(test))

  const first = (await runOriginal(1)) ?? []
  const [before, now] = [counted(first), counted(after)]
  if (before.length === 0) return undefined
  const isSame = (calls: Call[]) =>
    calls.length === now.length && calls.every(({ outcome }, at) => outcome === now[at]!.outcome)
  // A result with a time or a random id in it differs anyway.
  const again = isSame(before) ? before : counted((await runOriginal(2)) ?? [])
  if (again.length > 0 && isSame(again))
    return { kind: 'none', sentence: sameEveryTime(traced.label, again, first.length >= mostCalls) }

  const differing = before.flatMap((call, at) => (now[at]?.outcome === call.outcome ? [] : [at]))
  if (before.length !== now.length) {
    const sentence = `Unobserved: ${traced.label} was called ${now.length} times, not ${before.length}, and no assertion noticed.`
    return again.length === before.length ? { kind: 'changed', sentence } : undefined
  }
  const at = differing.find((index) => again[index]?.outcome === before[index]!.outcome)
  if (at === undefined) return undefined
  const [was, is] = excerpts(before[at]!.outcome, now[at]!.outcome)
  return {
    kind: 'changed',
    sentence: `Unobserved: the result of ${traced.label} changed, and no assertion noticed.\n  before: ${was}\n  after:  ${is}`,
    test: before[at]!.test,
  }
}

function sameEveryTime(label: string, calls: Call[], isCut: boolean): string {
  const count = isCut
    ? `each of its first ${calls.length} calls`
    : calls.length === 1
      ? 'its one call'
      : `all ${calls.length} calls`
  return (
    `No effect: ${label} returned and threw the same on ${count}. ` +
    'The mutation is weak, the inputs too few, or the code redundant; side effects were not compared.'
  )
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
