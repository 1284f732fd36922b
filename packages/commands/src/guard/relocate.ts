// Finds the code of a past commit in the file as it is now.
import { attempt, type Splice } from '@redproof/base'
import { applySplices, applyWithin, isCode, parseCode } from '@redproof/syntax'
import { diffArrays } from 'diff'
import { mergesOf, type Relocated } from './merge.ts'
import { uniqueSplice } from './text-edit.ts'

const mostEdits = 5000

/** The lines of code, each without what a formatter may have changed since. */
function codeLines(text: string) {
  let end = 0
  return text.split(/(?<=\n)/).flatMap((line) => {
    const start = (end += line.length) - line.length
    const key = line.replaceAll(/[\s;]|,\s*$/g, '').replaceAll('"', "'")
    return /^(\/\/|\/\*|\*[/@A-Za-z]|\*?$)/.test(key) ? [] : { start, end, key }
  })
}

/** Returns a function that moves a splice of `then` to the same code of `now`, or to what has become of it. */
export function relocator(then: string, now: string, file = ''): (splice: Splice) => Relocated | undefined {
  if (then === now) return (splice) => splice
  const [old, current] = [codeLines(then), codeLines(now)]
  const keys = (lines: typeof old) => lines.map(({ key }) => key)
  const kept: (number | undefined)[] = []
  let at = 0
  for (const { added, removed, count } of diffArrays(keys(old), keys(current), { maxEditLength: mostEdits }) ?? []) {
    if (added) at += count
    else for (let step = 0; step < count; step++) kept.push(removed ? undefined : at++)
  }

  function merge(splice: Splice, first: number, last: number): Relocated | undefined {
    // What lies between the nearest lines that are as they were.
    const above = kept.findLastIndex((line, index) => index < first && line !== undefined)
    const below = kept.findIndex((line, index) => index > last && index >= first && line !== undefined)
    const was = { start: old[above]?.end ?? 0, end: old[below]?.start ?? then.length }
    const is = { start: current[kept[above]!]?.end ?? 0, end: current[kept[below]!]?.start ?? now.length }
    if (splice.start < was.start || splice.end > was.end) return undefined
    const fixed = then.slice(was.start, was.end)
    const buggy = applyWithin(then, was, [splice])
    return mergesOf(fixed, buggy, now.slice(is.start, is.end))
      .map((each) => ({ ...each, start: each.start + is.start, end: each.end + is.start }))
      .find((each) => !isCode(file) || attempt(() => parseCode(applySplices(now, [each]), file)))
  }

  return (splice) => {
    const first = old.filter(({ end }) => end <= splice.start).length
    const last = old.findLastIndex(({ start }) => start < splice.end)
    // Lines that the fix removed go back between their two neighbours.
    const [from, to] = first <= last ? [first, last] : [Math.max(0, first - 1), Math.min(old.length - 1, first)]
    const target = kept[from]
    if (target !== undefined && old.slice(from, to + 1).every((_, step) => kept[from + step] === target + step)) {
      const [start, end] = [Math.min(old[from]!.start, splice.start), Math.max(old[to]!.end, splice.end)]
      const text = applyWithin(then, { start, end }, [splice])
      return { start: current[target]!.start, end: current[target + to - from]!.end, text }
    }
    const merged = merge(splice, first, last)
    if (merged && !merged.undoesMore) return merged
    // The part that the fix changed may have moved.
    const anchored = uniqueSplice(then, splice, undefined, 2)
    const code = then.slice(anchored.start, anchored.end)
    const start = now.indexOf(code)
    const isUnique = start !== -1 && !now.includes(code, start + 1)
    return isUnique ? { start, end: start + code.length, text: anchored.text } : merged
  }
}
