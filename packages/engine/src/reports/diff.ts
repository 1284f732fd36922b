import { applySplices } from '@redproof/syntax'
import { positionAt, relativePath } from '@redproof/base'
import { diffArrays } from 'diff'
import type { FileChange } from '../mutation.ts'

const longestLine = 200
const mostLinesPerSide = 12

/** Where a change begins, as `path:line:column`. */
export function placeOf({ file, original, splices }: FileChange, root: string): string {
  if (splices.length === 0) return relativePath(file, root)
  const { line, column } = positionAt(original, Math.min(...splices.map(({ start }) => start)))
  return `${relativePath(file, root)}:${line}:${column}`
}

/** The changed lines, `-` for the original and `+` for the mutation, cut to a size that can be read. */
export function diffLines({ original, splices }: FileChange): string[] {
  if (splices.length === 0) return []
  const first = Math.min(...splices.map(({ start }) => start))
  const start = first === 0 ? 0 : original.lastIndexOf('\n', first - 1) + 1
  const lineEnd = original.indexOf('\n', Math.max(...splices.map(({ end }) => end)))
  const before = original.slice(start, lineEnd === -1 ? undefined : lineEnd)
  const after = applySplices(
    before,
    splices.map((splice) => ({ ...splice, start: splice.start - start, end: splice.end - start })),
  )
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
