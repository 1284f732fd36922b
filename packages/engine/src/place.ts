import { applyWithin, spanOf } from '@redproof/syntax'
import { indexLines, type Lines, type Position, type Splice } from '@redproof/base'
import type { FileChange, Mutation } from './mutation.ts'
import type { Result } from './verdict.ts'

export interface Place {
  /** An absolute path. */
  file: string
  start: Position
  /** Exclusive. */
  end: Position
  /** The new text of the whole place. An edit that was not found has none. */
  replacement?: string
}

/** All the splices of a change as one, from the first to the last. */
export function joinSplices({ original, splices }: FileChange): Splice {
  const span = splices.length > 0 ? spanOf(splices) : { start: original.length, end: original.length }
  return { ...span, text: applyWithin(original, span, splices) }
}

/**
 * Gives a function that says where a report shows a mutation: at its edit of its first file. One whose edit was
 * not found is at the top of its file or, if there is no such file, at its declaration.
 */
export function createPlacer(): (mutation: Mutation) => Place | undefined {
  const indexes = new Map<string, Lines>()
  return ({ changes: [change], declaredAt }) => {
    if (!change) {
      const start = declaredAt && { line: declaredAt.line, column: declaredAt.column }
      return start && { file: declaredAt.file, start, end: start }
    }
    const { file, original, splices } = change
    if (splices.length === 0) return { file, start: { line: 1, column: 1 }, end: { line: 1, column: 1 } }
    const lines = indexes.get(original) ?? indexLines(original)
    indexes.set(original, lines)
    const { start, end, text } = joinSplices(change)
    return { file, start: lines.positionAt(start), end: lines.positionAt(end), replacement: text }
  }
}

/** By file and offset, so that the order in which trials finished leaves no trace. */
export function inReadingOrder(a: Pick<Result, 'mutation' | 'project'>, b: typeof a): number {
  return (
    compare(fileOf(a.mutation), fileOf(b.mutation)) ||
    offsetOf(a.mutation) - offsetOf(b.mutation) ||
    compare(a.mutation.id, b.mutation.id) ||
    compare(a.project ?? '', b.project ?? '')
  )
}

const compare = (a: string, b: string) => (a === b ? 0 : a < b ? -1 : 1)
const fileOf = ({ changes, declaredAt }: Mutation) => changes[0]?.file ?? declaredAt?.file ?? ''
const offsetOf = ({ changes }: Mutation) => changes[0]?.splices[0]?.start ?? 0
