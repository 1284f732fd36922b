// The shortest `from` and `to` that say where a splice goes.
import type { Range, Splice } from '@redproof/base'
import { narrowSplice } from '@redproof/syntax'

const token = /[\w$]+|\s+|[=!<>&|+\-*?]+|[^]/gu
const classOf = (sign = '') => [/[\w$]/, /\s/, /[=!<>&|+\-*?]/, /[\uD800-\uDFFF]/].findIndex((kind) => kind.test(sign))
const isOneToken = (a?: string, b?: string) => classOf(a) >= 0 && classOf(a) === classOf(b)

/** How far a token can be from the edit. No name is longer. */
const reach = 400

function occurrences(text: string, literal: string): number {
  let count = 0
  for (let at = text.indexOf(literal); at !== -1 && count < 100; at = text.indexOf(literal, at + 1)) count++
  return count
}

function grow(text: string, { start, end, text: to }: Splice, left: number, right: number): Splice {
  return {
    start: start - left,
    end: end + right,
    text: text.slice(start - left, start) + to + text.slice(end, end + right),
  }
}

/** The length of the first of these tokens, with the space before it. */
const nextLength = ([first = '', second = '']: string[]) => first.length + (first.trim() ? 0 : second.length)

function toWholeTokens(text: string, narrow: Splice): Splice {
  let splice = narrow
  // The edge may cut a token of either version.
  const cutsLeft = ({ start, end, text: to }: Splice) =>
    [text[start], to[0] ?? text[end]].some((next) => next?.trim() && isOneToken(text[start - 1], next))
  const cutsRight = ({ start, end, text: to }: Splice) =>
    [text[end - 1], to.at(-1) ?? text[start - 1]].some((last) => last?.trim() && isOneToken(last, text[end]))
  while (cutsLeft(splice)) splice = grow(text, splice, 1, 0)
  while (cutsRight(splice)) splice = grow(text, splice, 0, 1)
  // Half of a CRLF matches nothing.
  splice = grow(text, splice, text.startsWith('\r\n', splice.start - 1) ? 1 : 0, 0)
  return grow(text, splice, 0, splice.end > 0 && text.startsWith('\r\n', splice.end - 1) ? 1 : 0)
}

/** Whole lines that are removed may leave their indentation and their last line break behind. */
function withoutMargins(text: string, splice: Splice): Splice {
  const { start, end } = splice
  const from = text.slice(start, end)
  const isWholeLines =
    splice.text === '' && from.trim() && from.endsWith('\n') && (start === 0 || text[start - 1] === '\n')
  return isWholeLines ? { start: end - from.trimStart().length, end: start + from.trimEnd().length, text: '' } : splice
}

/** Widens it token by token, until its text has `leastWords` words and occurs once `within`. */
export function uniqueSplice(
  text: string,
  wide: Splice,
  within: Range = { start: 0, end: text.length },
  leastWords = 1,
) {
  const haystack = text.slice(within.start, within.end)
  const fromOf = ({ start, end }: Splice) => text.slice(start, end)
  const matches = (splice: Splice) =>
    (fromOf(splice).match(/[\w$]+/g)?.length ?? 0) < leastWords ? Infinity : occurrences(haystack, fromOf(splice))
  let splice = toWholeTokens(text, withoutMargins(text, narrowSplice(text, wide)))
  while (matches(splice) > 1) {
    const { start, end } = splice
    const left = nextLength(
      text
        .slice(Math.max(within.start, start - reach), start)
        .match(token)
        ?.toReversed() ?? [],
    )
    const right = nextLength(text.slice(end, Math.min(within.end, end + reach)).match(token) ?? [])
    const cost = (wider: Splice) => [matches(wider), fromOf(wider).split('\n').length, wider.end - wider.start]
    const [best] = [right > 0 ? grow(text, splice, 0, right) : [], left > 0 ? grow(text, splice, left, 0) : []]
      .flat()
      .map((wider) => ({ wider, costs: cost(wider) }))
      .toSorted((a, b) => a.costs.map((each, at) => each - b.costs[at]!).find(Boolean) ?? 0)
    if (!best) break
    splice = best.wider
  }
  return splice
}

function joined(text: string, first: Splice, second: Splice): Splice {
  return { start: first.start, end: second.end, text: first.text + text.slice(first.end, second.start) + second.text }
}

/** One edit for each splice, but for those that would touch. */
export function textEdits(text: string, splices: Splice[], within?: Range): Record<string, string>[] {
  const isBlankLines = ({ start, end, text: to }: Splice) =>
    (start === 0 || text[start - 1] === '\n') && [text.slice(start, end), to].every((side) => /^(\s*\n)?$/.test(side))
  // Between comments, a hunk may have blank lines as parts of their own.
  const sorted = (splices.every(isBlankLines) ? splices : splices.filter((splice) => !isBlankLines(splice))).toSorted(
    (a, b) => a.start - b.start || a.end - b.end,
  )
  const unique = sorted.map((splice) => uniqueSplice(text, splice, within))
  const clash = unique.findIndex((splice, at) => at > 0 && splice.start <= unique[at - 1]!.end)
  if (clash > 0)
    return textEdits(text, sorted.toSpliced(clash - 1, 2, joined(text, sorted[clash - 1]!, sorted[clash]!)), within)
  const plain = (code: string) => code.replaceAll('\r\n', '\n')
  return unique.flatMap(({ start, end, text: to }): Record<string, string>[] => {
    const from = plain(text.slice(start, end))
    return from === plain(to) ? [] : [to === '' ? { remove: from } : { from, to: plain(to) }]
  })
}
