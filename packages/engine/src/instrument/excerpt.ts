import { applyWithin, isComponent, spanOf } from '@redproof/syntax'
import type { Range } from '@redproof/base'
import type { FileChange } from '../mutation.ts'
import { treeOf } from './tree.ts'

/** A part of a file that can be parsed alone, before and after an edit. */
export interface Excerpt extends Range {
  original: string
  mutated: string
}

/** The top-level statements that an edit touches, so that its cost doesn't grow with the file. Else the whole file. */
export function excerptOf({ file, original, splices }: FileChange): Excerpt {
  const { start: from, end: to } = spanOf(splices)
  const statements = isComponent(file) ? [] : (treeOf(original, file)?.program.body ?? [])
  // An edit at the edge of a statement may join it to its neighbour.
  const start = statements.findLast((statement) => statement.start! < from)?.start ?? 0
  const end = statements.find((statement) => statement.end! > to)?.end ?? original.length
  return { start, end, original: original.slice(start, end), mutated: applyWithin(original, { start, end }, splices) }
}
