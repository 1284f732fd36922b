// Changed tests that no longer catch mutants of the touched code that they caught before.
import { groupBy } from '@redproof/base'
import type { Result } from '@redproof/engine'
import { counted } from '@redproof/engine/reports'
import {
  changesSetUp,
  isMissed,
  isNoticed,
  type Overlay,
  type PatchFinding,
  type PatchTree,
  rewritesOf,
  type SourceChange,
  type Test,
  type TestChanges,
} from '@redproof/engine/stock'
import { isCode } from '@redproof/syntax'
import { baseSettingsOf, newCodeOf } from '../parts.ts'
import { andMore, firstLine, titleOf } from '../report.ts'
import type { State, StateTest } from '../state.ts'
import { codeOfMutant } from '../unobserved.ts'
import { followSpelled, type OldTest } from './follow.ts'

/** Each test costs two mutation runs. Past this many in a file, they are asked together. */
const mostAskedAlone = 4

interface Context {
  tree: PatchTree
  /** The state of the old tests. */
  overlay: Overlay
  patched: State
  changes: SourceChange[]
  testChanges: TestChanges
}

/** Whether more has changed in it than statements added at its end, or its expected values. */
function isReworked(before: Test, after: Test, { match }: TestChanges): boolean {
  const rewritten = new Set(rewritesOf(before, match).map(({ before: code }) => code))
  const body = before.assertions
    .filter(({ code }) => rewritten.has(code))
    .reduce((text, old) => text.replace(old.printed, () => match.assertions.pairs.get(old)!.printed), before.body)
  return !after.body.startsWith(body)
}

function groupsToAsk(tests: OldTest[], testChanges: TestChanges): OldTest[][] {
  const rows = [...testChanges.match.rows.pairs.values(), ...testChanges.match.rows.added]
  return [...groupBy(tests, ({ file }) => file)].flatMap(([file, own]) => {
    if (!file) return []
    const reworked = own.filter(({ before, after }) => before && after && isReworked(before, after, testChanges))
    const alone = [...groupBy(reworked, ({ before }) => before).values()]
    const isTable = (from: number, to: number) =>
      rows.some((row) => row.file === file.file && row.line >= from && row.line <= to)
    const rest = changesSetUp(file, isTable) ? own.filter((test) => !reworked.includes(test)) : []
    return [...(alone.length > mostAskedAlone ? [reworked] : alone), rest].filter(({ length }) => length > 0)
  })
}

/** `tests` pass as the base has them, but for their expected values, and so do their successors. */
export async function hollowedTests(tests: OldTest[], context: Context, unjudged: string[]): Promise<PatchFinding[]> {
  const { tree, overlay, patched, changes, testChanges } = context
  const { findings, match } = testChanges
  const groups = groupsToAsk(
    tests.filter(({ before }) => !before || !findings.some(({ test }) => test === before)),
    testChanges,
  )
  const touched = changes.flatMap(({ file, hunks }) =>
    hunks
      .filter(() => isCode(file.file))
      .map(({ line, after }) => ({ file: file.path, from: line, to: line + after.split('\n').length - 1 })),
  )
  const given = { mutations: [], auto: [...touched, ...newCodeOf(changes)] }
  if (groups.length === 0 || given.auto.length === 0) return []

  async function judge(state: Overlay, selections: StateTest[][]): Promise<Result[][]> {
    const runner = await tree.switchTo(state, baseSettingsOf(tree))
    const all: Result[][] = []
    for (const selected of selections) {
      const files = [...new Set(selected.map(({ file }) => file))]
      const titles = selected.map((test) => test.titles.at(-1)!)
      const { results = [], problems = [] } = files.length > 0 ? await runner.mutate!({ files, titles, given }) : {}
      if (problems[0]) unjudged.push(`Not all mutants of a changed test could be judged: ${firstLine(problems[0])}`)
      all.push(results)
    }
    return all
  }
  /** With the tests that some of its assertions have moved to. */
  const heirsOf = ({ before, after, successors }: OldTest) => {
    const homes = new Set(before?.assertions.map((old) => match.assertions.pairs.get(old)?.test))
    const others = [...homes].filter((home) => home !== undefined && home !== after)
    return [...successors, ...others.flatMap((home) => followSpelled(home!, patched.tests, tree.patch.root))]
  }

  tree.prestart('mutants')
  const caught = (
    await judge(
      overlay,
      groups.map((group) => group.map(({ result }) => result)),
    )
  ).map((results) => results.filter(isNoticed))
  if (caught.flat().length === 0) return []
  const now = await judge(
    new Map(),
    groups.map((group, at) => (caught[at]!.length > 0 ? group.flatMap(heirsOf) : [])),
  )
  const idsOf = (results: Result[]) => new Set(results.map(({ mutation }) => mutation.id))
  const losses = caught.map((results, at) => {
    const missed = idsOf(now[at]!.filter(isMissed))
    return results.filter(({ mutation }) => missed.has(mutation.id))
  })
  // A test that still checks the touched code may have handed a part of its work to a test that the patch writes.
  const isStillChecking = (at: number) => now[at]!.some(isNoticed)
  const written = testChanges.changedTests.flatMap((test) => followSpelled(test, patched.tests, tree.patch.root))
  const mayHaveHanded = losses.some((lost, at) => lost.length > 0 && isStillChecking(at))
  const takenOver = idsOf(mayHaveHanded ? (await judge(new Map(), [written]))[0]!.filter(isNoticed) : [])
  return groups.flatMap((group, at) => {
    const lost = losses[at]!.filter(({ mutation }) => !(isStillChecking(at) && takenOver.has(mutation.id)))
    if (!lost[0]) return []
    const catchers = group.filter(({ result }) =>
      lost.some(({ caughtBy }) => caughtBy?.title === result.titles.join(' > ')),
    )
    const named = catchers.length > 0 ? catchers : group
    const message =
      `As the base has it, ${andMore(named.map(({ result }) => titleOf(result)))} caught ` +
      `${counted(lost.length, 'mutant')} of the touched code that it now misses${lost.length > 1 ? ', such as this one' : ''}.`
    return { kind: 'loosened-assertion' as const, ...named[0]!.at, message, ...codeOfMutant(lost[0]) }
  })
}
