import { RedproofError, type Range, type Splice } from '@redproof/base'
import MagicString from 'magic-string'

export const insertAt = (at: number, text: string): Splice => ({ start: at, end: at, text })

/** Offsets address the original text. Insertions at one offset keep their order. */
export function applySplices(original: string, splices: readonly Splice[]): string {
  const edited = new MagicString(original)
  let last = 0
  for (const { start, end, text } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < last) throw new RedproofError('bad-edit', 'Two of its edits overlap. Join them into one.')
    if (start === end) edited.appendLeft(start, text)
    else edited.update(start, end, text)
    last = end
  }
  return edited.toString()
}

/** The same change without the text that it leaves as it was at either end. */
export function narrowSplice(original: string, { start, end, text }: Splice): Splice {
  const most = Math.min(end - start, text.length)
  let head = 0
  while (head < most && original[start + head] === text[head]) head++
  let tail = 0
  while (head + tail < most && original[end - 1 - tail] === text[text.length - 1 - tail]) tail++
  return { start: start + head, end: end - tail, text: text.slice(head, text.length - tail) }
}

/** From the start of the first to the end of the last. */
export const spanOf = (ranges: readonly Range[]): Range => ({
  start: ranges.reduce((least, { start }) => Math.min(least, start), Infinity),
  end: ranges.reduce((most, { end }) => Math.max(most, end), 0),
})

/** A range of the text after these splices, which lie within it. */
export function applyWithin(original: string, { start, end }: Range, splices: readonly Splice[]): string {
  const shifted = splices.map((splice) => ({ ...splice, start: splice.start - start, end: splice.end - start }))
  return applySplices(original.slice(start, end), shifted)
}
