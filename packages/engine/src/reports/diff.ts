import { applyWithin, spanOf } from '@redproof/syntax'
import { positionAt, relativePath } from '@redproof/base'
import { diffArrays } from 'diff'
import type { FileChange } from '../mutation.ts'

const longestLine = 200
const mostLinesPerSide = 12

/** Where a change begins, as `path:line:column`. */
export function placeOf({ file, original, splices }: FileChange, root: string): string {
  if (splices.length === 0) return relativePath(file, root)
  const { line, column } = positionAt(original, spanOf(splices).start)
  return `${relativePath(file, root)}:${line}:${column}`
}

/** The changed lines, `-` for the original and `+` for the mutation, cut to a size that can be read. */
export function diffLines({ original, splices }: FileChange): string[] {
  if (splices.length === 0) return []
  const span = spanOf(splices)
  const start = span.start === 0 ? 0 : original.lastIndexOf('\n', span.start - 1) + 1
  const lineEnd = original.indexOf('\n', span.end)
  const end = lineEnd === -1 ? original.length : lineEnd
  const [before, after] = [original.slice(start, end), applyWithin(original, { start, end }, splices)]
  const [removed, added] = [linesOf(before), linesOf(after)]
  const parts = diffArrays(removed, added, { maxEditLength: 500 })
  if (!parts) return [...shown('-', removed), ...shown('+', added)]
  return parts.flatMap((part) => (part.added || part.removed ? shown(part.added ? '+' : '-', part.value) : []))
}

function linesOf(text: string): string[] {
  return text === '' ? [] : text.replace(/^\uFEFF|\r$/g, '').split(/\r?\n/)
}

function shown(sign: string, lines: string[]): string[] {
  const cut = lines
    .slice(0, mostLinesPerSide)
    .map((line) => (line.length > longestLine ? `${line.slice(0, longestLine)}…` : line))
  if (lines.length > cut.length) cut.push(`… ${lines.length - cut.length} more lines`)
  return cut.map((line) => `${sign} ${line}`)
}
