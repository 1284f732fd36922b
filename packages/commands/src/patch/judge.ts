// The findings that the three states give.
import { relativePath } from '@redproof/base'
import { counted } from '@redproof/engine/reports'
import type { PatchFinding, SourceChange } from '@redproof/engine/stock'
import { causeOf } from './outcomes.ts'
import { type PatchStates, type ReportedTest } from './report.ts'
import type { State } from './state.ts'

const at = ({ file, line }: ReportedTest) => ({ file, line })

export function redFindings(states: PatchStates, patched: State, root: string): PatchFinding[] {
  const placeOf = (file = root) => ({ file: relativePath(file, root) || '.', line: 1 })
  const tests = states.patched.tests.flatMap((test, index): PatchFinding[] => {
    const [base, reverted] = [states.base.tests[index]?.status, states.reverted.tests[index]?.status]
    if ([test.status, base, reverted].includes('flaky')) {
      const where = test.status === 'flaky' ? 'with' : 'without'
      const message = `"${test.title}" both passed and failed ${where} the patch, so its result proves nothing.`
      return [{ kind: 'flaky', ...at(test), message }]
    }
    if (test.status !== 'failed') return []
    const also = reverted === 'failed' ? ', as it does without it' : ''
    return [{ kind: 'patch-red', ...at(test), message: `"${test.title}" fails with the patch${also}: ${test.reason}` }]
  })
  const errors = patched.errors.map(({ file, message }): PatchFinding => {
    return {
      kind: 'patch-red',
      ...placeOf(file),
      message: `With the patch, there is an error outside any test: ${causeOf(message)}`,
    }
  })
  const flaky = patched.flakyErrors.map(({ file, message }): PatchFinding => {
    return {
      kind: 'flaky',
      ...placeOf(file),
      message: `An error outside any test came in only some runs: ${causeOf(message)}`,
    }
  })
  return [...tests, ...errors, ...flaky]
}

/** The tests that pass with the fix and fail by themselves without it. */
export function noticingTests({ base, patched, reverted }: PatchStates): ReportedTest[] {
  if (base.status === 'passed') return []
  const isRed = ({ status }: ReportedTest) => status === 'failed' || status === 'timed out'
  return reverted.tests.filter((test, index) => isRed(test) && patched.tests[index]!.status === 'passed')
}

export function firstChange([change]: SourceChange[]) {
  return { file: change!.file.file, line: change!.hunks[0]?.line ?? change!.additions[0]?.from ?? 1 }
}

export function noFailingTest(
  { base, patched, reverted }: PatchStates,
  fixes: SourceChange[],
  { isLoaded, changesTests }: { isLoaded: boolean; changesTests: boolean },
): PatchFinding {
  const changed = patched.tests.filter((test) => test.changed && test.status === 'passed')
  const names = fixes.slice(0, 3).map(({ file }) => file.file)
  const source = `${names.join(', ')}${fixes.length > 3 ? ` and ${fixes.length - 3} more` : ''}`
  const next = 'Add a test that fails without the change, or pass --refactor if no behaviour changes.'
  const kind = 'no-failing-test'
  if (!isLoaded)
    return {
      kind,
      ...firstChange(fixes),
      message: `No test imports ${source}, and none fails without the change. ${next}`,
    }
  if (!changed[0]) {
    // A row that is handed to a helper is a new test too, though the syntax shows none.
    const suite = changesTests
      ? "The suite, with the patch's tests,"
      : 'The patch adds or changes no test that runs, and the suite'
    const message = `${suite} passes with ${source} put back. ${next}`
    return { kind, ...firstChange(fixes), message }
  }
  const others =
    changed.length > 1 ? ` and ${counted(changed.length - 1, 'other new or changed test')} pass` : ' passes'
  const who = `"${changed.at(-1)!.title}"${others}`
  const where = base.status === 'passed' && reverted.status !== 'passed' ? 'on the base' : `with ${source} put back`
  // A new test usually comes after the old ones.
  return { kind, ...at(changed.at(-1)!), message: `${who} ${where}, so nothing notices the fix. ${next}` }
}

/** One for each test file. */
export function wrongFailures(errored: ReportedTest[]): PatchFinding[] {
  const chosen = errored.some(({ changed }) => changed) ? errored.filter(({ changed }) => changed) : errored
  const firstOfFile = new Map(chosen.toReversed().map((test) => [test.file, test]))
  return [...firstOfFile.values()].map((test) => ({
    kind: 'wrong-failure',
    ...at(test),
    message:
      `Without the fix, "${test.title}" fails only because ${test.reason!.replace(/\.$/, '')}. That says nothing of ` +
      'the behaviour that changed: test it through what the base already has.',
  }))
}
