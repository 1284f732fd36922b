// All that needs the parser, which loads while the first tests run.
import path from 'node:path'
import { isCode } from '@redproof/syntax'
import { counted } from '@redproof/engine/reports'
import { compareTests, countAssertionLines, literalsOf, type PatchFile, type TestChanges } from '@redproof/engine/stock'
import { testLocator } from './outcomes.ts'

export { missingNames, readChanges, specialCases } from '@redproof/engine/stock'
export { judgeSpecialCases } from './old-tests/singled-out.ts'
export { judgeOldTests } from './old-tests/judge.ts'
export { deletedSnapshots } from './old-tests/snapshots.ts'

/** What the patch does to its tests, read without running them. */
export function readTestChanges(root: string, files: PatchFile[]) {
  const compared = compareTests(files.filter(({ file }) => isCode(file)))
  const { changedTests, unread } = compared
  const isOtherLanguage = ({ file }: PatchFile) =>
    /\.(py|rb|go|rs|java|kt|scala|cs|php|swift|exs?|c|cc|cpp|dart|lua|sh|bats)$/.test(file)
  const others = files.filter((each) => isOtherLanguage(each) || unread.some(({ file }) => file === each.file))
  const lines = countAssertionLines(others)
  const notes = unread.map(
    ({ file, reason }) => `${file} could not be parsed (${reason}), so its assertion lines were counted.`,
  )
  if (others.length > 0) notes.push(`${counted(lines.added, 'assertion line')} added, ${lines.removed} removed.`)
  const findings: TestChanges['findings'] = [...compared.findings, ...lines.findings]
  const { assertions, rows } = compared.match
  const edited = <Item extends { printed: string }>({ added, pairs }: { added: Set<Item>; pairs: Map<Item, Item> }) => [
    ...added,
    ...[...pairs].flatMap(([old, now]) => (old.printed === now.printed ? [] : now)),
  ]
  const written = [...edited(assertions).map(({ file, origin }) => ({ file, printed: origin })), ...edited(rows)]
  const newLiterals = (tests: string[]) =>
    new Set(written.flatMap(({ file, printed }) => (tests.includes(path.join(root, file)) ? literalsOf(printed) : [])))
  return { ...compared, findings, notes, newLiterals, locate: testLocator(root, changedTests, others) }
}
