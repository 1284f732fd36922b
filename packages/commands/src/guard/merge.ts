// Puts a bug back into lines that were edited after its fix: a three-way merge of their tokens.
import type { Splice } from '@redproof/base'
import { diffArrays } from 'diff'

export interface Relocated extends Splice {
  /** It also undoes later edits, so a test may notice it for another reason than the bug. */
  undoesMore?: boolean
}

const token = /[\w$]+|[=!<>&|+\-*?]+|\S/gu
const isName = (text: string) => /^[A-Za-z_$]/.test(text)
const mostEdits = 2000

const tokensOf = (text: string) =>
  [...text.matchAll(token)].map(({ 0: word, index }) => ({
    word: word.replace('"', "'"),
    start: index,
    end: index + word.length,
  }))

const wordsOf = (text: string) => tokensOf(text).map(({ word }) => word)

/** For each of `from`, its index in `to`, if it is kept. */
function follow(from: string[], to: string[]): (number | undefined)[] {
  let at = 0
  return (diffArrays(from, to, { maxEditLength: mostEdits }) ?? []).flatMap(({ added, removed, count }) => {
    if (added) at += count
    return added ? [] : Array.from({ length: count }, () => (removed ? undefined : at++))
  })
}

/** The variables that have another name in `now`. A property or a function may be another thing, and not just named so. */
function renames(fixed: string[], now: string[]): Map<string, string> {
  const kept = follow(fixed, now)
  return new Map(
    fixed.flatMap((word, at): [string, string][] => {
      const place = at === 0 ? 0 : kept[at - 1]! + 1
      const other = now[place]
      const isInPlace =
        other !== undefined && kept[at + 1] === place + 1 && fixed[at - 1] !== '.' && fixed[at + 1] !== '('
      return isInPlace && isName(word) && isName(other) && !now.includes(word) && !fixed.includes(other)
        ? [[word, other]]
        : []
    }),
  )
}

/** The splices of `now` to try, from the least that undoes the fix to all of the lines. None if little is left of them. */
export function mergesOf(fixedThen: string, buggyThen: string, now: string): Relocated[] {
  const names = renames(wordsOf(fixedThen), wordsOf(now))
  const renamed = (text: string) => text.replaceAll(/(?<![\w$]|[^.]\.)[\w$]+/g, (word) => names.get(word) ?? word)
  const buggyText = renamed(buggyThen)
  const [fixed, buggy, current] = [wordsOf(renamed(fixedThen)), tokensOf(buggyText), tokensOf(now)]
  const kept = follow(fixed, wordsOf(now))
  const survivors = fixed.filter((word, at) => kept[at] !== undefined && /\w/.test(word))
  if (fixed.length > 0 && survivors.length * 3 < fixed.filter((word) => /\w/.test(word)).length) return []

  // The tokens at either end that the fix left alone, and of those the innermost that are still there.
  const most = Math.min(fixed.length, buggy.length)
  let [head, tail] = [0, 0]
  while (head < most && fixed[head] === buggy[head]!.word) head++
  while (head + tail < most && fixed.at(-1 - tail) === buggy.at(-1 - tail)!.word) tail++
  const left = kept.findLastIndex((place, at) => at < head && place !== undefined)
  const right = kept.findIndex((place, at) => at >= fixed.length - tail && place !== undefined)
  const [from, to] = [(kept[left] ?? -1) + 1, kept[right] ?? current.length]
  const between = current.slice(from, to).map(({ word }) => word)
  const narrow = {
    start: current[from - 1]?.end ?? 0,
    end: current[to]?.start ?? now.length,
    text: buggyText.slice(
      buggy[left]?.end ?? 0,
      right === -1 ? undefined : buggy[right - fixed.length + buggy.length]!.start,
    ),
    undoesMore: between.join(' ') !== fixed.slice(left + 1, right === -1 ? undefined : right).join(' '),
  }
  return [narrow, { start: 0, end: now.length, text: buggyText, undoesMore: true }]
}
