import { type FileResult, holdExit, releaseExit, requestedFlags, type TestFile } from '@redproof/engine'
import { asSummary, type Caller, runMutations, type RunSummary, startWatch, type Watch } from '@redproof/engine/run'
import { refuseIfTooOld, rootsOf } from '@redproof/base'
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
import { ownTests } from '../shard.ts'
import { shareAnnotations } from './annotations.ts'
import { reportFromDisk, resultOf } from './results.ts'
import { stockOf } from './stock.ts'
import { describeProject, type Jest } from './test-files.ts'

/** What Jest gives a runner that emits no events. */
export type Listeners = [
  onStart: (test: Test) => Promise<void>,
  onResult: (test: Test, result: TestResult) => Promise<void>,
  onFailure: (test: Test, error: object) => Promise<void>,
]

let hasRun = false
/** It lasts as long as the process, which Jest ends itself. */
let watch: Watch | undefined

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
      const recorded =
        (fileResult.baseline.survey!.report as Report | undefined) ?? reportFromDisk(fileResult, test, jest)
      ending.unreported--
      await onStart(test)
      if (recorded && 'result' in recorded) return onResult(test, resultOf(recorded, fileResult, test, jest))
      const [crash] = fileResult.baseline.crashes
      return onFailure(test, recorded?.error ?? { message: `${crash?.where}: ${crash?.message}`, stack: '' })
    }

    const sources = contexts.map((context) => new jest.core.SearchSource(context))
    const setupFiles = new Set([...testOf.keys()].flatMap((testFile) => testFile.setupFiles))
    const isRerun = hasRun
    hasRun = true
    const root = rootsOf(globalConfig.rootDir).at(-1)!
    const own = ownTests(tests)
    const selection = selectionOf(globalConfig, isRerun, own && ((testFile) => own.has(testOf.get(testFile)!)))
    if (selection.isWatching && !caller) watch ??= await startWatch(root)
    return (watch?.run ?? runMutations)({
      root,
      testFiles: [...testOf.keys()],
      isTestFile: (file) =>
        setupFiles.has(file) ||
        /[\\/]__mocks__[\\/]/.test(file) ||
        sources.some((source) => source.isTestFilePath(file)),
      flags: requestedFlags(),
      caller,
      stock: stockOf(globalConfig, tests),
      maxWorkers: globalConfig.maxWorkers,
      ...selection,
      report,
      signal: cancelled.signal,
    })
  }

  ending.summary = await run().catch(asSummary)
  return ending.summary
}

/** Jest starts no runner when it has no test, and whether that proves enough is for the engine to say. */
export async function runWithoutTests(globalConfig: GlobalConfig, isTestFile: (file: string) => boolean) {
  const running = runMutations({
    root: rootsOf(globalConfig.rootDir).at(-1)!,
    testFiles: [],
    isTestFile,
    flags: requestedFlags(),
    stock: stockOf(globalConfig),
    maxWorkers: 1,
    ...selectionOf(globalConfig, false),
    report: async () => {},
    signal: new AbortController().signal,
  })
  print(await running.catch(asSummary), 0)
}

function selectionOf(globalConfig: GlobalConfig, isRerun: boolean, owns?: (testFile: TestFile) => boolean) {
  const { shard, testNamePattern, onlyChanged, onlyFailures, findRelatedTests, watch, watchAll } = globalConfig
  return {
    shard: shard && { index: shard.shardIndex, count: shard.shardCount, testNamePattern, owns },
    isNarrowed: isRerun || onlyChanged || onlyFailures || findRelatedTests === true,
    isWatching: watch || watchAll,
  }
}

function print({ text, problems, tellGithub }: RunSummary, errorsTaken: number, isWatching = false): void {
  const annotations = tellGithub?.(errorsTaken).join('\n')
  for (const part of [text, annotations, ...problems.map((problem) => `● Redproof: ${problem}`)]) {
    if (part) process.stderr.write(`\n${part}\n`)
  }
  // Some of Jest's options, such as --passWithNoTests, would have it exit with 0.
  if (problems.length > 0 && !isWatching) holdExit('')
  else releaseExit()
}

/** Prints the summary after Jest's own, and has its problems fail the run. Files that never ran aren't counted. */
async function concludeAfterReporters(jest: Jest, ending: { summary: RunSummary; unreported: number }): Promise<void> {
  const prototype = await dispatcherPrototypeOf(jest.core, jest.globalConfig)
  const { onRunComplete } = prototype
  const errorsTaken = shareAnnotations()
  prototype.onRunComplete = async function (contexts, totals) {
    prototype.onRunComplete = onRunComplete
    // A report of the baseline's coverage would be empty, and fail its thresholds.
    dropCoverageReporter(this)
    totals.numTotalTestSuites -= ending.unreported
    if (ending.summary.problems.length > 0) this.hasErrors = () => true
    await onRunComplete.call(this, contexts, totals)
    print(ending.summary, errorsTaken(), jest.globalConfig.watch || jest.globalConfig.watchAll)
  }
}
