// Follows each test that ran from the base's files to the tests of the patched state that it has become.
import path from 'node:path'
import { groupBy, relativePath } from '@redproof/base'
import type { Match, PatchFile, Test, TestResult } from '@redproof/engine/stock'
import type { StateTest } from '../state.ts'

export interface OldTest {
  result: StateTest
  /** Absent if the patch leaves its file alone. */
  file?: PatchFile
  /** Its code in the base and in the patch, if its file has changed and spells it out. */
  before?: Test
  after?: Test
  /** The test of the same name. Failing that, those of the same code, or file, that no other old test is. */
  successors: StateTest[]
  isSameName: boolean
  /** Where to report it, in the patched files. */
  at: { file: string; line: number }
}

export const hasRun = ({ status }: TestResult) => status !== 'skipped'

function isAt({ line, titles }: TestResult, test: Test): boolean {
  if (test.titles.length === 0) return false
  return line === undefined ? titles.at(-1) === test.titles.at(-1) : line >= test.line && line <= test.endLine
}

/** The runs of a test that is spelled out in the patched files. */
export const followSpelled = (test: Test, results: StateTest[], root: string) =>
  results.filter((result) => result.file === path.join(root, test.file) && isAt(result, test))

export function followTests(old: StateTest[], patched: StateTest[], files: PatchFile[], match: Match, root: string) {
  const fileOf = new Map(files.map((file) => [file.oldPath, file]))
  const nameOf = (file: string, { titles }: TestResult) => JSON.stringify([file, titles])
  const byName = groupBy(patched, (test) => nameOf(test.file, test))
  const namesakes = old.map((test) => {
    const group = byName.get(nameOf(fileOf.get(test.file)?.path ?? test.file, test)) ?? []
    const index = group.findIndex(({ project }) => project === test.project)
    // A project that is only renamed still runs the test.
    const isRenamed = !patched.some(({ project }) => project === test.project) && group.length > 0
    return index >= 0 || (isRenamed && !old.some(({ project }) => project === group[0]!.project))
      ? group.splice(Math.max(index, 0), 1)[0]
      : undefined
  })
  const unclaimed = [...byName.values()].flat()
  const spelled = groupBy([...match.tests.pairs.keys(), ...match.tests.gone], ({ file }) => file)

  return old.map((result, index): OldTest => {
    const file = fileOf.get(result.file)
    const before = file && spelled.get(file.file)?.find((test) => isAt(result, test))
    const after = before && match.tests.pairs.get(before)
    const home = after ? path.join(root, after.file) : (file?.path ?? result.file)
    const isNear = (test: StateTest) => !before && (test.file === home || `${test.titles}` === `${result.titles}`)
    const namesake = namesakes[index]
    const successors = namesake ? [namesake] : after ? followSpelled(after, unclaimed, root) : unclaimed.filter(isNear)
    const at = { file: relativePath(home, root) || '.', line: after?.line ?? (namesake ?? result).line ?? 1 }
    return { result, file, before, after, successors, isSameName: namesake !== undefined, at }
  })
}
