import { type FileResult, requestedFlags, type TestFile } from '@redproof/engine'
import { type Caller, runMutations, type RunSummary } from '@redproof/engine/run'
import { isRedproofError, refuseIfTooOld } from '@redproof/base'
import {
  type Core,
  dispatcherPrototypeOf,
  dropCoverageReporter,
  loadedFileOf,
  requireFrom,
  resolveFrom,
} from '../internals.ts'
import type { GlobalConfig, Test, TestResult, Watcher } from '../jest-types.ts'
import type { Report } from '../messages.ts'
import { resultOf } from './results.ts'
import { describeProject, type Jest } from './test-files.ts'

/** What Jest gives a runner that emits no events. */
export type Listeners = [
  onStart: (test: Test) => Promise<void>,
  onResult: (test: Test, result: TestResult) => Promise<void>,
  onFailure: (test: Test, error: object) => Promise<void>,
]

let hasRun = false

/** Takes the place of jest-runner's `runTests`, for all projects at once. */
export async function runInJest(
  globalConfig: GlobalConfig,
  tests: Test[],
  watcher: Watcher,
  [onStart, onResult, onFailure]: Listeners,
  caller?: Caller,
): Promise<RunSummary> {
  const coreFile = loadedFileOf('@jest/core')
  const contexts = [...new Set(tests.map(({ context }) => context))]
  const jest: Jest = {
    core: requireFrom<Core>(coreFile),
    runner: resolveFrom(coreFile, 'jest-runner'),
    globalConfig,
    hasSeveralProjects: contexts.length > 1 || (globalConfig.projects as unknown[] | undefined)?.[1] !== undefined,
  }
  const cancelled = new AbortController()
  watcher.on('change', ({ interrupted }) => interrupted && cancelled.abort())
  const ending = { summary: { text: '', problems: [] } as RunSummary, unreported: tests.length }
  await concludeAfterReporters(jest, ending)

  async function run(): Promise<RunSummary> {
    refuseIfTooOld('jest', jest.core.getVersion())
    const testOf = new Map<TestFile, Test>()
    for (const context of contexts) {
      const describe = await describeProject(jest, context)
      for (const test of tests) if (test.context === context) testOf.set(describe(test.path), test)
    }

    async function report(fileResult: FileResult) {
      const test = testOf.get(fileResult.testFile)!
      const recorded = fileResult.baseline.survey!.report as Report | undefined
      ending.unreported--
      await onStart(test)
      if (recorded && 'result' in recorded) return onResult(test, resultOf(recorded, fileResult, test, jest))
      const [crash] = fileResult.baseline.crashes
      return onFailure(test, recorded?.error ?? { message: `${crash?.where}: ${crash?.message}`, stack: '' })
    }

    const sources = contexts.map((context) => new jest.core.SearchSource(context))
    const setupFiles = new Set([...testOf.keys()].flatMap((testFile) => testFile.setupFiles))
    const isRerun = hasRun || globalConfig.onlyChanged || globalConfig.onlyFailures
    hasRun = true
    return runMutations({
      root: globalConfig.rootDir,
      testFiles: [...testOf.keys()],
      isTestFile: (file) =>
        setupFiles.has(file) ||
        /[\\/]__mocks__[\\/]/.test(file) ||
        sources.some((source) => source.isTestFilePath(file)),
      flags: requestedFlags(),
      caller,
      maxWorkers: globalConfig.maxWorkers,
      part: globalConfig.shard ? 'shard' : isRerun ? 'rerun' : undefined,
      isWatching: globalConfig.watch || globalConfig.watchAll,
      report,
      signal: cancelled.signal,
    })
  }

  ending.summary = await run().catch((error: unknown) => {
    if (!isRedproofError(error)) throw error
    return { text: '', problems: [error.message] }
  })
  return ending.summary
}

/** Prints the summary after Jest's own, and has its problems fail the run. Files that never ran aren't counted. */
async function concludeAfterReporters(jest: Jest, ending: { summary: RunSummary; unreported: number }): Promise<void> {
  const prototype = await dispatcherPrototypeOf(jest.core, jest.globalConfig)
  const { onRunComplete } = prototype
  prototype.onRunComplete = async function (contexts, totals) {
    prototype.onRunComplete = onRunComplete
    const { text, problems } = ending.summary
    // A report of the baseline's coverage would be empty, and fail its thresholds.
    dropCoverageReporter(this)
    totals.numTotalTestSuites -= ending.unreported
    if (problems.length > 0) this.hasErrors = () => true
    await onRunComplete.call(this, contexts, totals)
    for (const part of [text, ...problems.map((problem) => `● Redproof: ${problem}`)]) {
      if (part) process.stderr.write(`\n${part}\n`)
    }
  }
}
