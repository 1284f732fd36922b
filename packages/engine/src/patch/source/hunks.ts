import type { Comment, Node } from '@babel/types'
import type { Splice } from '@redproof/base'
import { diffArrays } from 'diff'

/** Changed lines with no unchanged line between them. */
export interface Hunk {
  /** In the patched file. */
  line: number
  before: string
  after: string
  /** Turn the patched text back. */
  splices: Splice[]
  /** The same for the hunks of one declaration. */
  group?: number
}

type Span = Node | Comment

interface Line {
  number: number
  start: number
  /** With its line break. */
  text: string
}

const mostEdits = 5000

/** Leaves out the lines of `apart`, unless they hold other code too. */
function linesOf(text: string, apart: Span[]): Line[] {
  let end = 0
  const lines = text
    .split(/(?<=\n)/)
    .map((line, index) => ({ number: index + 1, start: (end += line.length) - line.length, text: line }))
  const left = new Set(lines)
  for (const { loc, start, end: stop } of apart) {
    const own = lines.slice(loc!.start.line - 1, loc!.end.line)
    const [first, last] = [own[0], own.at(-1)]
    if (!first || !last) continue
    const around = text.slice(first.start, start!) + text.slice(stop!, last.start + last.text.length)
    if (/^[\s,;]*(\/\/.*\s*)?$/.test(around)) for (const line of own) left.delete(line)
  }
  return [...left]
}

const joined = (lines: Line[]) => lines.map(({ text }) => text).join('')

export function hunksBetween(before: string, after: string, apartBefore: Span[], apartAfter: Span[]): Hunk[] {
  const [old, now] = [linesOf(before, apartBefore), linesOf(after, apartAfter)]
  const bare = (lines: Line[]) => lines.map(({ text }) => text.replace(/^\uFEFF|\r?\n$/g, ''))
  const parts = diffArrays(bare(old), bare(now), { maxEditLength: mostEdits }) ?? [
    { removed: true, added: false, count: old.length },
    { removed: false, added: true, count: now.length },
  ]
  const hunks: Hunk[] = []
  let [oldAt, nowAt, oldFrom, nowFrom] = [0, 0, 0, 0]
  for (const { added, removed, count } of [...parts, { added: false, removed: false, count: 0 }]) {
    const isCommon = !added && !removed
    if (isCommon && (oldAt > oldFrom || nowAt > nowFrom)) {
      hunks.push(hunkOf(old.slice(oldFrom, oldAt), now.slice(nowFrom, nowAt), now[nowFrom - 1]))
    }
    if (!added) oldAt += count
    if (!removed) nowAt += count
    if (isCommon) [oldFrom, nowFrom] = [oldAt, nowAt]
  }
  return hunks
}

function hunkOf(removed: Line[], added: Line[], previous: Line | undefined): Hunk {
  const start = added[0]?.start ?? (previous ? previous.start + previous.text.length : 0)
  const splices: Splice[] = [{ start, end: start, text: joined(removed) }]
  if (added.length === 0 && previous && !previous.text.endsWith('\n')) splices[0]!.text = `\n${splices[0]!.text}`
  for (const line of added) {
    const end = line.start + line.text.length
    if (splices.at(-1)!.end === line.start) splices.at(-1)!.end = end
    else splices.push({ start: line.start, end, text: '' })
  }
  const line = added[0]?.number ?? Math.max(1, previous?.number ?? 1)
  return { line, before: joined(removed).trimEnd(), after: joined(added).trimEnd(), splices }
}
