// Finds out why old tests fail, by giving them the patch's new names and expected values, and nothing else of it.
import { groupBy } from '@redproof/base'
import {
  isSnapshotFile,
  type Match,
  newNameOf,
  type Overlay,
  type PatchFile,
  type Rewrite,
  rewritesKeyedBy,
  rewritesOf,
  rewritesShownBy,
  stubsAddedFor,
  type Test,
} from '@redproof/engine/stock'
import type { TestLookup } from '../outcomes.ts'
import type { State, StateTest } from '../state.ts'
import { createEditor } from './editor.ts'
import { type OldTest } from './follow.ts'
import type { OldTestsPlan } from './plan.ts'

export interface Failure {
  test: OldTest
  /** The latest, which no rewrite has explained, and the line that the test had then. */
  error: string
  line?: number
  /** `missing`: it uses what the patch has removed. `stub`: its double lacks a function that the source now calls. */
  cause: 'unknown' | 'missing' | 'rename' | 'expected value' | 'snapshot' | 'stub' | 'moved row'
  rewrites: Rewrite[]
  missing?: string
}

interface Context {
  plan: OldTestsPlan
  match: Match
  /** Tells what a test lacks, given the text that its file has now. */
  missingIn(textOf: (file: string) => string | undefined): TestLookup['missing']
  /** Whether a test of the patch fails without the fix. */
  isNoticing(test: Test): boolean
  /** The results of these tests of the patch, among others, with the source put back. */
  runUnfixed(tests: StateTest[]): Promise<StateTest[]>
  /** The run in which they failed. */
  first: State
  run(overlay: Overlay, files: string[]): Promise<State>
}

/** Each round gets a test past one more new name, or value that only its failure explains. */
const mostRounds = 5

/** Why a test of the base didn't pass in this state: its own failure, or that of its file. */
export function errorIn(state: State, test: StateTest | undefined, file: string): string | undefined {
  if (state.unfinished) return state.unfinished === 'timed out' ? 'the run does not end' : 'the runner crashes'
  if (test && test.status !== 'skipped') return test.isFlaky ? undefined : test.error
  return state.errors.find((error) => error.file === file && !error.isUnhandled)?.message
}

/** Sets the cause of each failure, and returns the overlay under which the explained ones pass. */
export async function explain(failures: Failure[], context: Context): Promise<Overlay> {
  const { plan, match, missingIn, first, run, isNoticing } = context
  const editor = createEditor(plan)
  const assertions = [...match.assertions.pairs.keys(), ...match.assertions.gone]
  const matchers = groupBy(
    assertions.filter(({ form }) => form === 'matcher'),
    ({ file }) => file,
  )
  const isSnapshot = ({ file }: PatchFile) =>
    isSnapshotFile(file) ||
    assertions.some(({ code }) => code.includes('FileSnapshot') && code.includes(file.split('/').at(-1)!))
  const snapshots = plan.files.filter(isSnapshot)
  const helpers = plan.files.filter(
    (file) => !snapshots.includes(file) && !first.tests.some((test) => test.file === file.oldPath),
  )
  const open = () => failures.filter(({ cause }) => cause === 'unknown')
  // Later errors come from edited files, whose lines are no longer the base's.
  const linesOf = ({ error, test }: Failure) =>
    error
      .split(`${test.result.file}:`)
      .slice(1)
      .map((rest) => Number.parseInt(rest))
  const failedAt = new Map(failures.map((failure) => [failure, linesOf(failure)]))
  const spelledOut = (failure: Failure, areSnapshots: boolean) =>
    (failure.test.before ? rewritesOf(failure.test.before, match, failedAt.get(failure)) : []).filter(
      ({ isSnapshot: isOne = false }) => isOne === areSnapshots,
    )

  function rewrite(failure: Failure, rewrites: Rewrite[]): void {
    failure.rewrites.push(...rewrites)
    editor.rewrite(rewrites)
  }

  function propose(failure: Failure, missing: TestLookup['missing']): void {
    const { before, file, result } = failure.test
    const lacks = missing({ file: result.file, error: failure.error, line: failure.line })
    if (!lacks) {
      const homes = [...new Set([file ?? [], helpers].flat())]
      const shown = homes.flatMap((home) => rewritesShownBy(failure.error, home, matchers.get(home.file) ?? []))
      const keyed = homes.flatMap((home) => rewritesKeyedBy(result.titles.at(-1)!, home))
      const stubs = homes.flatMap((home) => stubsAddedFor(failure.error, home))
      return rewrite(failure, [...spelledOut(failure, false), ...shown, ...keyed, ...stubs])
    }
    const name = lacks.replaceAll('`', '')
    const to = before && newNameOf(name, before, match)
    if (to) editor.rename(file!, name, to)
    // Another test of the file may yet show what it is called now.
    failure.missing = lacks
  }

  async function retry(overlay: Overlay, causeOf: (failure: Failure) => Failure['cause']) {
    const state = await run(overlay, [...new Set(open().map(({ test }) => test.result.file))])
    const [was, now] = [first, state].map(({ tests }) => groupBy(tests, ({ file }) => file))
    for (const failure of open()) {
      const { file, id } = failure.test.result
      // A title may hold the expected value, so a test is known by its place.
      const index = was!.get(file)?.findIndex((test) => test.id === id) ?? -1
      const test = index >= 0 ? now!.get(file)?.[index] : now!.get(file)?.find((each) => each.id === id)
      const error = errorIn(state, test, file)
      const unrunnable = failure.rewrites.filter((each) => needsNewName(error, each))
      // The patched state has run those. The rest of the test must still pass, where there is a rest to run.
      for (const each of test ? unrunnable : []) editor.drop(each)
      const isExplained = test ? test.status === 'passed' : unrunnable.length > 0
      if (isExplained) failure.cause = causeOf(failure)
      else if (error && unrunnable.length === 0) Object.assign(failure, { error, line: test?.line, missing: undefined })
    }
  }

  /** A row that goes from one table to another, as from the valid inputs to the invalid ones, expects something else. */
  function hasMoved({ test: { before, result } }: Failure): boolean {
    const rows = [...match.rows.pairs, ...[...match.rows.gone].map((row) => [row, undefined] as const)]
      .filter(([old]) => old.tests.includes(before!))
      .toSorted(([a], [b]) => a.start - b.start)
    const runs = first.tests.filter(({ file, line }) => file === result.file && line === result.line)
    const now = runs.length === rows.length ? rows[runs.findIndex(({ id }) => id === result.id)]?.[1] : undefined
    return now !== undefined && !now.tests.includes(match.tests.pairs.get(before!)!) && now.tests.some(isNoticing)
  }
  for (const failure of failures.filter(hasMoved)) failure.cause = 'moved row'

  for (let round = 0; round <= mostRounds; round++) {
    const missing = missingIn(editor.textOf)
    for (const failure of open()) propose(failure, missing)
    if (round === mostRounds || !editor.takeChanges()) break
    await retry(editor.overlay(), ({ rewrites }) =>
      rewrites.some(({ before }) => before) ? 'expected value' : rewrites.length > 0 ? 'stub' : 'rename',
    )
  }
  for (const failure of open()) if (failure.missing) failure.cause = 'missing'
  // A computed value that holds with and without the patch only follows the code.
  const computed = failures.filter(
    ({ cause, rewrites }) => cause === 'expected value' && rewrites.some((each) => each.isComputed),
  )
  const unfixed = computed.length > 0 ? await context.runUnfixed(computed.flatMap(({ test }) => test.successors)) : []
  const hollow = computed.filter(({ test }) =>
    test.successors.every(({ id }) => unfixed.some((each) => each.id === id && each.status === 'passed')),
  )

  const overlay = editor.overlay()
  for (const failure of open()) rewrite(failure, spelledOut(failure, true))
  if (open().length > 0 && (editor.takeChanges() || snapshots.length > 0)) {
    const asPatched = snapshots.map(
      ({ oldPath, after: text }) => [oldPath, text === undefined ? text : { text }] as const,
    )
    await retry(new Map([...editor.overlay(), ...asPatched]), () => 'snapshot')
  }
  for (const failure of hollow) failure.cause = 'unknown'
  return overlay
}

/** The new expectation names something, such as an error class, that only the patched test file declares. */
function needsNewName(error: string | undefined, { before, after }: Rewrite): boolean {
  const name = /^ReferenceError: ([\w$]+)/.exec(error ?? '')?.[1]
  const uses = (code: string) => code.split(/[^\w$]+/).includes(name!)
  return uses(after) && !uses(before)
}
