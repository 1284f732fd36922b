// The tests that ran on the base and no longer run, for a reason that the comparison of the test files didn't see.
import { groupBy, relativePath } from '@redproof/base'
import type { PatchFinding, TestChanges } from '@redproof/engine/stock'
import type { TestLookup } from '../outcomes.ts'
import { andMore, titleOf } from '../report.ts'
import type { State, StateTest } from '../state.ts'
import { hasRun, type OldTest } from './follow.ts'

export function lostTests(tests: OldTest[], patched: State, { findings, match }: TestChanges): OldTest[] {
  const isReported = ({ before, successors, at }: OldTest) =>
    findings.some(({ kind, file, test }) =>
      kind === 'disabled-test'
        ? file === at.file && successors.length > 0
        : kind === 'removed-assertion' && (test ? test === before : file === at.file),
    )
  // A file that is red says so itself. The comparison has judged tests that are gone, and rows that are written out.
  const open = tests.filter(
    (test) =>
      hasRun(test.result) &&
      (test.after || !test.before) &&
      !isReported(test) &&
      !patched.errors.some(({ file }) => file === (test.file?.path ?? test.result.file)),
  )
  const tabled = new Set([...match.rows.pairs.keys(), ...match.rows.gone].flatMap((row) => row.tests))
  const renamed = groupBy(
    open.filter(({ isSameName }) => !isSameName),
    ({ before, result }) => before ?? result.file,
  )
  return [
    ...open.filter(({ isSameName, successors }) => isSameName && !hasRun(successors[0]!)),
    ...[...renamed.values()].flatMap((group) => {
      const left = new Set(group.flatMap(({ successors }) => successors.filter(hasRun))).size
      return left > 0 && tabled.has(group[0]!.before!) ? [] : group.slice(left)
    }),
  ]
}

/** Unchanged tests that the source itself switches off, as through a `skipIf` or a table that they import. */
export function lostToSource(reverted: State, patched: State, root: string, { locate }: Pick<TestLookup, 'locate'>) {
  const placeOf = ({ project, file, line }: StateTest) => JSON.stringify([project, file, line])
  const now = groupBy(patched.tests.filter(hasRun), placeOf)
  const ids = new Set(patched.tests.filter(hasRun).map(({ id }) => id))
  const isRed = (test: StateTest) => patched.errors.some(({ file }) => file === test.file)
  const ran = reverted.tests.filter((test) => hasRun(test) && test.line && !isRed(test) && !locate(test).changed)
  return [...groupBy(ran, placeOf)].flatMap(([place, group]) => {
    const left = now.get(place) ?? []
    const gone = left.length < group.length ? group.filter(({ id }) => !ids.has(id)) : []
    return gone.map((result) => ({ result, at: { file: relativePath(result.file, root), line: result.line! } }))
  })
}

/** One for each file. */
export function lostFindings(lost: Pick<OldTest, 'result' | 'at'>[]): PatchFinding[] {
  return [...groupBy(lost, ({ at }) => at.file).values()].map((all) => {
    const titles = [...new Set(all.map(({ result }) => titleOf(result)))]
    const message = `${andMore(titles)} ran on the base, and no longer ${titles.length > 1 ? 'run' : 'runs'}.`
    return { kind: 'disabled-test', ...all[0]!.at, message }
  })
}
