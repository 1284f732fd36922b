// Turns what a state's run showed into a result per test.
import path from 'node:path'
import { relativePath } from '@redproof/base'
import type { FileVersions, Test, TestResult } from '@redproof/engine/stock'
import { firstLine, type ReportedState, type ReportedTest, titleOf } from './report.ts'
import type { State, StateTest } from './state.ts'

export interface TestLookup {
  root: string
  /** Whether the patch adds or changes a test, and where it is. */
  locate(test: TestResult): { changed: boolean; line: number }
  /** What the base lacks, if that is why a test failed there. */
  missing(test: Pick<TestResult, 'file' | 'error' | 'line'>): string | undefined
}

/** `others` are changed test files that were not parsed. */
export function testLocator(root: string, changedTests: Test[], others: FileVersions[]): TestLookup['locate'] {
  const placeholder = /%[a-z#$]|\$[\w.#]+|…/
  const patterns = changedTests.map((test) => ({ test, parts: test.titles.at(-1)!.split(placeholder) }))
  return ({ file: absolute, titles, line }) => {
    const [file, title] = [relativePath(absolute, root), titles.at(-1)!]
    const other = others.find((each) => each.file === file)
    if (other) {
      const name = title.replace(/[[(/].*/, '')
      const at = other.after?.split('\n').findIndex((text) => text.includes(name)) ?? -1
      return { changed: !other.before?.includes(name), line: at + 1 || 1 }
    }
    const found = patterns.find(({ test, parts }) => {
      // Some JUnit reports name no file.
      if (test.file !== file && path.extname(file) !== '') return false
      if (line !== undefined) return line >= test.line && line <= test.endLine
      return parts.length === 1 ? title === parts[0] : parts.every((part) => title.includes(part))
    })
    return { changed: found !== undefined, line: line ?? found?.test.line ?? 1 }
  }
}

function reported(
  test: StateTest,
  { root, locate }: Pick<TestLookup, 'root' | 'locate'>,
  rest: Pick<ReportedTest, 'status' | 'reason'>,
): ReportedTest {
  return { file: relativePath(test.file, root) || '.', title: titleOf(test), ...locate(test), ...rest }
}

function summed(state: State, tests: ReportedTest[]): ReportedState {
  const isRed =
    state.unfinished || state.errors.length > 0 || tests.some(({ status }) => !/^(passed|skipped|flaky)$/.test(status))
  return { status: isRed ? 'failed' : 'passed', tests, log: state.log }
}

export function patchedOutcome(state: State, lookup: Pick<TestLookup, 'root' | 'locate'>): ReportedState {
  const resultOf = ({ isFlaky, status, error }: StateTest) => ({
    status: isFlaky ? ('flaky' as const) : status,
    reason: error && firstLine(error),
  })
  return summed(
    state,
    state.tests.map((test) => reported(test, lookup, resultOf(test))),
  )
}

/** The result of each of the patched state's tests, in the same order, on a state without the fix. */
export function unfixedOutcome(state: State, patched: State, lookup: TestLookup): ReportedState {
  const byId = new Map(state.tests.map((test) => [test.id, test]))
  function resultOf(known: StateTest): Pick<ReportedTest, 'status' | 'reason'> {
    const test = byId.get(known.id)
    if (known.status === 'skipped') return { status: 'skipped' }
    if (state.unfinished === 'timed out') return { status: 'timed out', reason: 'the run did not end' }
    if (state.blocked) return { status: 'errored', reason: `the run was stopped when it tried to ${state.blocked[0]}` }
    if (state.unfinished)
      return {
        status: 'errored',
        reason: `the runner gave no results: ${firstLine(state.log.trim().split('\n').at(-1))}`,
      }
    if (!test || test.status === 'skipped') {
      const errors = state.errors.filter(({ isUnhandled }) => !isUnhandled)
      // pytest runs nothing once any file has failed to load.
      const error = errors.find(({ file }) => file === known.file) ?? (state.tests.length === 0 ? errors[0] : undefined)
      return error ? { status: 'errored', reason: `it never ran: ${causeOf(error.message)}` } : { status: 'skipped' }
    }
    if (test.isFlaky) return { status: 'flaky' }
    if (test.status === 'passed') return { status: 'passed' }
    if (test.inHook) return { status: 'errored', reason: `a set-up hook failed: ${firstLine(test.error)}` }
    const missing = lookup.missing(test)
    if (missing)
      return { status: 'errored', reason: `it needs ${missing} that the base lacks`.replace('` that', '`, which') }
    return { status: 'failed', reason: firstLine(test.error) }
  }
  return summed(
    state,
    patched.tests.map((test) => reported(test, lookup, resultOf(test))),
  )
}

/** pytest marks the line that matters with an `E`. */
export const causeOf = (message: string) => firstLine(/^E {3}(.*)/m.exec(message)?.[1] ?? message)
