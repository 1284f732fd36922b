// The fourth state: the base's tests, snapshots, set-up and runner config, on the patched source.
import { relativePath } from '@redproof/base'
import {
  type CodeNote,
  missingNames,
  type Overlay,
  type PatchFinding,
  type PatchTree,
  revertOf,
  type Sorting,
  type SourceChange,
  type StateRunner,
  type Test,
  type TestChanges,
} from '@redproof/engine/stock'
import { causeOf, patchedOutcome, type TestLookup } from '../outcomes.ts'
import { notRun, type ReportedState } from '../report.ts'
import { runState, type State, type StateTest } from '../state.ts'
import { type Runs, timeoutAfter } from '../states.ts'
import { describeFailures } from './broken.ts'
import { createEditor } from './editor.ts'
import { errorIn, explain, type Failure } from './explain.ts'
import { followSpelled, followTests, type OldTest } from './follow.ts'
import { hollowedTests } from './hollowed.ts'
import { firstThatLoads } from './lay-out.ts'
import { lostFindings, lostTests, lostToSource } from './lost.ts'
import { type OldTestsPlan, planOldTests } from './plan.ts'

interface Context {
  tree: PatchTree
  sorting: Sorting
  /** Absent if no test is affected. */
  runs: Runs | undefined
  changes: SourceChange[]
  testChanges: TestChanges & Pick<TestLookup, 'locate'>
  acceptsSnapshots?: boolean
  retries?: number
  onStep?(step: string): void
}

interface Verdict {
  state: ReportedState
  findings: PatchFinding[]
  codeNotes: CodeNote[]
  notes: string[]
  /** Why the base's tests could not be judged. */
  unjudged: string[]
  /** The tests that are gone together with what they tested. */
  obsolete: Test[]
}

const noRun: State = { tests: [], errors: [], flakyErrors: [], log: '', durationMs: 0 }

/** For test files that the patched state has not timed. */
const longestRunMs = 600_000

/** The same patch backwards, so that what it removes is what is missing. */
const reversed = ({ file, exportsBefore, exportsAfter, ...rest }: SourceChange): SourceChange => ({
  ...rest,
  file: { ...file, before: file.after, after: file.before },
  exportsBefore: exportsAfter,
  exportsAfter: exportsBefore,
})

export async function judgeOldTests(context: Context): Promise<Verdict> {
  const { tree, sorting, runs, testChanges } = context
  const plan = planOldTests(sorting)
  if (plan) context.onStep?.("Running the base's tests with the patch")
  const { lost = [], ...verdict } = plan ? await runOldTests(plan, context) : skipped('the patch changes no old test')
  const switchedOff = runs?.reverted ? lostToSource(runs.reverted, runs.patched, tree.patch.root, testChanges) : []
  return { ...verdict, findings: [...verdict.findings, ...lostFindings([...lost, ...switchedOff])] }
}

function skipped(reason: string): Verdict & { lost?: OldTest[] } {
  return { state: notRun(reason), findings: [], codeNotes: [], notes: [], unjudged: [], obsolete: [] }
}

async function runOldTests(wanted: OldTestsPlan, context: Context): Promise<Verdict & { lost?: OldTest[] }> {
  const { tree, sorting, runs: { patched = noRun } = {}, changes, testChanges, retries = 1 } = context
  const { root } = tree.patch
  const { match } = testChanges
  const runOn = (runner: StateRunner, files: string[], rounds = 0) =>
    runState(runner, {
      files,
      retries: rounds,
      timeoutMs: timeoutAfter(patched) + (files.every((file) => sorting.affected.includes(file)) ? 0 : longestRunMs),
      isDoubtful: ({ isUnhandled }) => isUnhandled === true,
      toRepeat: (tests) => tests.filter(({ status }) => status === 'failed'),
    })
  const run = async (overlay: Overlay, files: string[]) => runOn(await tree.switchTo(overlay), files)

  const laidOut = await firstThatLoads(wanted, {
    tree,
    patched,
    runOn: (runner, files) => runOn(runner, files, retries),
  })
  const { plan, state, files, notes: configNotes } = laidOut
  if (!state) return { ...skipped(laidOut.reason), unjudged: configNotes }
  let overlay = createEditor(plan).overlay()
  if (state.blocked) {
    const unjudged = [
      `The base's tests were stopped when they tried to ${state.blocked[0]}, which the patch's own don't.`,
    ]
    return { ...skipped("the base's tests were blocked"), unjudged }
  }
  const reported = patchedOutcome(state, { root, locate: ({ line = 1 }) => ({ changed: false, line }) })
  const verdict = { ...skipped(''), state: reported, notes: configNotes }
  const follow = (tests: StateTest[]) => followTests(tests, patched.tests, plan.files, match, root)
  const own = follow(state.tests)
  let passing = own.filter(({ result }) => result.status === 'passed')

  // Only what ran on the base can be broken or lost, and the base runs only if something may be.
  const suspects = [
    ...state.tests.filter(({ status, isFlaky }) => status === 'failed' && !isFlaky),
    ...state.errors,
    ...laidOut.unloadable.map((file) => ({ file })),
    ...lostTests(own, patched, testChanges).map(({ result }) => result),
    ...(state.unfinished ? [{ file: undefined }] : []),
  ]
  if (suspects.length > 0) {
    const base = await run(revertOf(tree.patch.files), [...new Set(suspects.flatMap(({ file }) => file ?? files))])
    const old = follow(base.tests)
    const failures = failuresOf(old, state, patched, testChanges)
    const missingIn = (textOf: (file: string) => string | undefined) =>
      missingNames(changes.map(reversed), (file) => textOf(file) ?? tree.read(file))
    const failsUnfixed = new Set(
      context.runs?.reverted?.tests.flatMap(({ id, status }) => (status === 'failed' ? id : [])),
    )
    const isNoticing = (test: Test) =>
      followSpelled(test, patched.tests, root).some(({ id, status }) => status === 'passed' && failsUnfixed.has(id))
    const runUnfixed = async (tests: StateTest[]) =>
      (
        context.runs?.reverted ??
        (await run(revertOf(changes.map(({ file }) => file)), [...new Set(tests.map(({ file }) => file))]))
      ).tests
    overlay = await explain(failures, { plan, match, missingIn, first: state, run, isNoticing, runUnfixed })

    const having = (cause: RegExp) => failures.filter((each) => cause.test(each.cause)).map(({ test }) => test)
    const obsolete = having(/^missing$/).filter(({ successors }) => successors.length === 0)
    const described = describeFailures(failures, plan.files, context.acceptsSnapshots === true)
    Object.assign(verdict, described, { notes: [...configNotes, ...described.notes] })
    verdict.findings.push(...hiddenErrors(state, [base, patched], root))
    verdict.obsolete = obsolete.flatMap(({ before }) => before ?? [])
    const gone = [...obsolete, ...having(/^moved row$/)]
    verdict.lost = lostTests(old, patched, testChanges).filter((test) => !gone.includes(test))
    // The other rows of a broken test need no second finding.
    const broken = new Set(having(/^unknown$/).flatMap(({ before }) => before ?? []))
    passing = [...passing, ...having(/^(rename|expected value|stub)$/)].filter(({ before }) => !broken.has(before!))
  }
  const alive = passing.filter(({ successors }) => successors.some(({ status }) => status === 'passed'))
  if (tree.runnerName)
    verdict.findings.push(...(await hollowedTests(alive, { ...context, patched, overlay }, verdict.unjudged)))
  return verdict
}

/** The tests that pass on the base and fail in `state`, unless another finding says as much. */
function failuresOf(old: OldTest[], state: State, patched: State, { findings }: TestChanges): Failure[] {
  const byId = new Map(state.tests.map((test) => [test.id, test]))
  return old.flatMap((test): Failure[] => {
    const { id, file, status } = test.result
    const error = status === 'passed' ? errorIn(state, byId.get(id), file) : undefined
    const isStillRed =
      (test.isSameName && test.successors[0]!.status === 'failed') || patched.errors.some((each) => each.file === file)
    // In a file that can't be parsed, each rewritten assertion is a finding.
    const isCounted = findings.some(
      (each) => each.kind === 'removed-assertion' && !each.test && each.file === test.file?.file,
    )
    return error && !isStillRed && !isCounted
      ? [{ test, error, line: test.result.line, cause: 'unknown', rewrites: [] }]
      : []
  })
}

/** Unhandled errors that the old tests leave only with the patched source, and that the patch keeps quiet. */
function hiddenErrors({ errors }: State, others: State[], root: string): PatchFinding[] {
  const isKnown = (file?: string) => others.some((state) => state.errors.some((error) => error.file === file))
  return errors
    .filter(({ isUnhandled, file }) => isUnhandled && !isKnown(file))
    .map(({ file = root, message }) => ({
      kind: 'broken-test',
      file: relativePath(file, root) || '.',
      line: 1,
      message: `With the patched source, the base's tests leave an unhandled error: ${causeOf(message)}`,
    }))
}
