// A baseline's own result, with the failures of its mutations written in.
import type { FileResult, TestFailure } from '@redproof/engine'
import { requireFrom } from '../internals.ts'
import type { AssertionResult, Test, TestResult } from '../jest-types.ts'
import type { Report } from '../messages.ts'
import { annotatedByUs } from './annotations.ts'
import type { Jest } from './test-files.ts'

interface MessageUtil {
  formatResultsErrors(results: AssertionResult[], config: object, options: object, file: string): string | null
}

const statuses = { passed: 'passed', failed: 'failed', skipped: 'pending', filtered: 'pending' }

function assertionOf(titles: string[], status: string, duration = 0, failureMessages: string[] = []): AssertionResult {
  const named = { ancestorTitles: titles.slice(0, -1), title: titles.at(-1)!, fullName: titles.join(' ') }
  const rest = { invocations: 1, location: null, numPassingAsserts: 0, retryReasons: [] }
  return { ...named, status, duration, failureMessages, failureDetails: [], ...rest }
}

function formatErrors(results: AssertionResult[], test: Test, jest: Jest): string | null {
  const { formatResultsErrors } = requireFrom<MessageUtil>(jest.runner, 'jest-message-util')
  return formatResultsErrors(results, test.context.config, jest.globalConfig, test.path)
}

/** What a worker would have recorded of a baseline that ran on disk. Undefined if it had no tests. */
export function reportFromDisk({ baseline }: FileResult, test: Test, jest: Jest): Report | undefined {
  if (baseline.tests.length === 0) return undefined
  const { createEmptyTestResult } = requireFrom<{ createEmptyTestResult(): TestResult }>(
    jest.runner,
    '@jest/test-result',
  )
  const testResults = baseline.tests.map(({ path, state, durationMs, failure }) =>
    assertionOf(path, statuses[state], durationMs, failure && [failure.message]),
  )
  const count = (wanted: string) => testResults.filter(({ status }) => status === wanted).length
  const result = {
    ...createEmptyTestResult(),
    testFilePath: test.path,
    displayName: test.context.config.displayName,
    testResults,
    numFailingTests: count('failed'),
    numPassingTests: count('passed'),
    numPendingTests: count('pending'),
    failureMessage: formatErrors(testResults, test, jest),
  }
  return { result, order: baseline.tests.map(({ index }) => index) }
}

export function resultOf(
  recorded: { result: TestResult; order: number[] },
  { baseline, failures }: FileResult,
  test: Test,
  jest: Jest,
): TestResult {
  // Jest keeps and changes what it is given, and the cache stores the record.
  const result = structuredClone(recorded.result)
  const { testResults } = result
  const byIndex = new Map(recorded.order.map((index, at) => [index, testResults[at]!]))
  const failed: AssertionResult[] = []

  function fail(assertion: AssertionResult, message: string, stack = '') {
    if (assertion.status === 'passed') result.numPassingTests--
    if (assertion.status === 'pending') result.numPendingTests--
    if (assertion.status !== 'failed') result.numFailingTests++
    assertion.status = 'failed'
    assertion.failureMessages.push(`${message}${stack}`)
    assertion.failureDetails.push({ message, stack: `${message}${stack}` })
    failed.push({ ...assertion, failureMessages: [`${message}${stack}`], failureDetails: [] })
    result.skipped = false
  }

  /** No one test is to blame for the mutation of a suite, so the suite gets a test that stands for it. */
  function addTest(ancestorTitles: string[], title: string): AssertionResult {
    testResults.push(assertionOf([...ancestorTitles, title], ''))
    return testResults.at(-1)!
  }

  const ownerOf = ({ owner, title }: TestFailure) =>
    (owner.kind === 'test' && byIndex.get(owner.first)) || addTest(owner.path, title)

  // Unhandled errors are kept from Jest, which would charge them to whichever test is running.
  for (const { index, failure } of baseline.tests) {
    const assertion = byIndex.get(index)
    if (failure && assertion?.status === 'passed') fail(assertion, `An unhandled error: ${failure.message}`)
  }
  if (result.numFailingTests === 0 && !result.testExecError) {
    for (const { where, message } of baseline.crashes) fail(addTest([], where), message)
  }
  let shown: string | null | undefined = result.failureMessage ?? null
  for (const failure of failures) {
    const assertion = ownerOf(failure)
    const [own, ...others] = assertion.failureMessages
    annotatedByUs.add(assertion)
    if (!failure.isLead || own === undefined) {
      fail(assertion, failure.message, failure.stack)
      continue
    }
    const led = own.replace(/^Error: /, '').replace(/\n\s+at |$/, (frame) => failure.stack + frame)
    assertion.failureMessages = [`${failure.message}\n\n${led}`, ...others]
    // Jest has made its text already, so it is made again.
    if (!result.testExecError) shown = undefined
  }
  const unshown = shown === undefined ? testResults.map((each) => ({ ...each, failureDetails: [] })) : failed

  const added = formatErrors(unshown, test, jest)
  result.failureMessage = [shown, added].filter(Boolean).join('\n') || null
  return result
}
