// Finds the code of a past commit in the file as it is now.
import type { Splice } from '@redproof/base'
import { applySplices } from '@redproof/syntax'
import { diffArrays } from 'diff'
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

/** Returns a function that moves a splice of `then` to the same code of `now`, if that is still there. */
export function relocator(then: string, now: string): (splice: Splice) => Splice | undefined {
  if (then === now) return (splice) => splice
  const [old, current] = [codeLines(then), codeLines(now)]
  const keys = (lines: typeof old) => lines.map(({ key }) => key)
  const kept: (number | undefined)[] = []
  let at = 0
  for (const { added, removed, count } of diffArrays(keys(old), keys(current), { maxEditLength: mostEdits }) ?? []) {
    if (added) at += count
    else for (let step = 0; step < count; step++) kept.push(removed ? undefined : at++)
  }

  return (splice) => {
    const first = old.filter(({ end }) => end <= splice.start).length
    const last = old.findLastIndex(({ start }) => start < splice.end)
    // Lines that the fix removed go back between their two neighbours.
    const [from, to] = first <= last ? [first, last] : [Math.max(0, first - 1), Math.min(old.length - 1, first)]
    const target = kept[from]
    if (target !== undefined && old.slice(from, to + 1).every((_, step) => kept[from + step] === target + step)) {
      const [start, end] = [Math.min(old[from]!.start, splice.start), Math.max(old[to]!.end, splice.end)]
      const text = applySplices(then.slice(start, end), [
        { ...splice, start: splice.start - start, end: splice.end - start },
      ])
      return { start: current[target]!.start, end: current[target + to - from]!.end, text }
    }
    // Its lines have changed since, but perhaps not in the part that the fix did.
    const anchored = uniqueSplice(then, splice, undefined, 2)
    const code = then.slice(anchored.start, anchored.end)
    const start = now.indexOf(code)
    const isUnique = start !== -1 && !now.includes(code, start + 1)
    return isUnique ? { start, end: start + code.length, text: anchored.text } : undefined
  }
}
