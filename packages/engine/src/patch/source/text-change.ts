import type { PatchFile } from '../patch.ts'
import type { SourceChange } from './change.ts'
import { type Hunk, hunksBetween } from './hunks.ts'

const comment = /^\s*(#(?![!\w[])|\/\/|--\s|$)/
const definition = /^\s*(@\w|(async )?def |class |(pub )?fn |func |import |from \S+ import |use )/

/** For a file whose syntax we don't know. */
export function textChange(file: PatchFile): SourceChange {
  const { before = '', after = '', status } = file
  const common = { file, exportsBefore: new Set<string>(), exportsAfter: new Set<string>() }
  if (file.isBinary)
    return { ...common, modifies: status === 'modified', additions: [], hunks: [], isPartlyHidden: true }
  if (status === 'deleted') return { ...common, modifies: false, additions: [], hunks: [] }
  const codeOf = (text: string) => text.split('\n').filter((line) => !comment.test(line))
  const real = hunksBetween(before, after, [], []).filter(
    (hunk) => codeOf(hunk.before).join() !== codeOf(hunk.after).join(),
  )
  const isAddition = (hunk: Hunk) =>
    codeOf(hunk.before).length === 0 && (status === 'added' || definition.test(codeOf(hunk.after)[0]!))
  const additions = real
    .filter(isAddition)
    .map(({ line, after: code }) => ({ name: file.file, from: line, to: line + code.split('\n').length - 1 }))
  const hunks = real.filter((hunk) => !isAddition(hunk))
  return { ...common, modifies: hunks.length > 0, additions, hunks }
}
