// One mutation run, for any runner: from its test files to the verdicts, the summary and the reports.
import { relativePath } from '@redproof/sdk/paths.ts'
import { loadSettings } from '@redproof/sdk/settings/load.ts'
import { onExit } from '../command/exit.ts'
import { parseMutateFlags } from '../flags.ts'
import { createSuite, type Suite } from '../judge/suite.ts'
import { guardMatcher } from '../registry/guards.ts'
import { startProgress } from '../reports/progress.ts'
import { pathMatcher, skipMatcher } from '../skips.ts'
import { readSupplied, type Supplied, writeSuppliedResults } from '../supplied.ts'
import type { FileResult, TestFile } from '../trial/adapter.ts'
import { createLane } from '../trial/lane.ts'
import { verdicts } from '../verdict.ts'
import { nameMatcher, type Run } from './context.ts'
import { runDeclared } from './declared.ts'
import { finishRun, interruptedText } from './finish.ts'
import { createGates } from './gates.ts'
import type { Guard } from './guard.ts'
import { createImportScanner, type Imports } from './imports.ts'
import { filesChangedByTests, rewriteOutputs } from './users-files.ts'

export interface RunOptions {
  /** The runner's root: where the settings are looked for, and the reports written. */
  root: string
  /** What the runner's own filters selected. */
  testFiles: TestFile[]
  /** Whether a file is a test, selected or not. Such a file gets no automatic mutants. */
  isTestFile(file: string): boolean
  flags: string[]
  maxWorkers: number
  /** These see only a part of the tests, so they may rightly find no mutation. */
  part?: 'shard' | 'rerun'
  isWatching: boolean
  /** Shows one file's baseline and failures as the runner's own results. */
  report(result: FileResult): Promise<void>
  /** Ends the run early. What was judged by then is in the summary. */
  signal: AbortSignal
}

export interface RunSummary {
  /** To print after the runner's own summary. */
  text: string
  /** Faults of the run as a whole. Any of them must fail it. */
  problems: string[]
}

export async function runMutations(options: RunOptions): Promise<RunSummary> {
  const { root, signal } = options
  const startedAt = Date.now()
  const supplied = readSupplied()
  const imports = new Map<TestFile, Imports>()
  const suites = new Map<TestFile, Suite>()
  const run = await createRun(options, supplied, suites, imports)
  const stop = () => {
    run.progress.stop()
    run.record.durationMs = Date.now() - startedAt
    for (const lane of run.lanes) lane.close()
  }
  const withdraw = onExit(() => {
    stop()
    process.stderr.write(`${interruptedText(run)}\n`)
  })
  try {
    const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve))
    const judge = () => judgeAll(run, options, supplied, imports).then(() => rewriteOutputs(run, [...suites.values()]))
    if (!signal.aborted) await Promise.race([judge(), aborted])
  } finally {
    stop()
    withdraw()
  }
  if (signal.aborted) return { text: interruptedText(run), problems: [] }

  run.cache?.save()
  const changed = options.isWatching ? [] : await filesChangedByTests(root, [...suites.values()], startedAt)
  if (changed.length > 0) {
    run.problems.push(
      `${changed.join(', ')} changed during the run, perhaps by a mutated test's child process. No verdict after that can be trusted.`,
    )
  }
  if (!supplied) return finishRun(run, options.part)
  writeSuppliedResults(supplied, run.record.results)
  return { text: '', problems: run.problems }
}

async function createRun(
  options: RunOptions,
  supplied: Supplied | undefined,
  suites: Map<TestFile, Suite>,
  imports: Map<TestFile, Imports>,
): Promise<Run> {
  const { root } = options
  const flags = parseMutateFlags(options.flags)
  const stored = loadSettings(root)
  const { name, since, cache, ...general } = stored.settings
  const settings = { ...general, ...(!supplied && { name, since, cache }), ...flags }
  if (flags.operators)
    settings.operators = (await import('../auto/select-operators.ts')).operatorsNamed(
      flags.operators,
      general.operators,
    )
  const loaded = { ...stored, settings }
  const isExternal = (settings.external ?? []).map((pattern) => pathMatcher(pattern, loaded.folder))
  const gates = createGates()
  const reported = new Set<TestFile>()
  const workerOptions = {
    protectedFolder: loaded.file ? loaded.folder : root,
    startedAt: Date.now(),
    recordsInputs: settings.cache === true,
  }
  const changes = settings.since
    ? await (await import('./since.ts')).changesSince(settings.since, root, loaded.file)
    : undefined

  const run: Run = {
    loaded,
    autoFolder: flags.auto || supplied ? root : loaded.folder,
    record: {
      root,
      results: [],
      skipped: [],
      ignored: [],
      threshold: options.part ? undefined : settings.threshold,
      durationMs: 0,
    },
    lanes: Array.from({ length: options.maxWorkers }, (_, index) =>
      createLane(index + 1, workerOptions, settings.assertions ?? {}),
    ),
    cache: settings.cache
      ? (await import('./cache.ts')).openCache(root, loaded, (testFile) => imports.get(testFile)!)
      : undefined,
    progress: startProgress(),
    changes,
    texts: new Map(),
    problems: [],
    notes: [],
    isNamed: nameMatcher(settings.name),
    suiteOf(testFile) {
      if (!suites.has(testFile)) {
        const isolate = settings.isolate === true
        suites.set(
          testFile,
          createSuite({
            testFile,
            runRoot: root,
            gates,
            isolate,
            isExternal: isExternal.some((matches) => matches(testFile.file)),
          }),
        )
        run.cache?.restore(suites.get(testFile)!)
      }
      return suites.get(testFile)!
    },
    async report(result) {
      if (reported.has(result.testFile) || options.signal.aborted) return
      reported.add(result.testFile)
      await options.report(result)
    },
    add(result) {
      run.record.results.push(result)
      run.progress.advance(verdicts[result.verdict].passes)
    },
  }
  return run
}

async function judgeAll(
  run: Run,
  options: RunOptions,
  supplied: Supplied | undefined,
  imports: Map<TestFile, Imports>,
): Promise<void> {
  const { settings } = run.loaded
  const scan = createImportScanner()
  await Promise.all(options.testFiles.map(async (testFile) => imports.set(testFile, await scan(testFile))))
  const select = createSelector(run, options.testFiles)
  const auto = supplied ? supplied.auto : settings.auto
  const mutants = auto || supplied ? await import('./mutants.ts') : undefined
  // A bad glob should be refused before any test has run.
  const globbed = Array.isArray(auto)
    ? mutants!.mutantsOf(run, mutants!.targetsOfGlobs(auto, run.autoFolder, options.isTestFile))
    : []

  const guards: Guard[] = []
  if (!supplied) {
    const isGuard = guardMatcher(run.loaded)
    const isEmptyGuard = (testFile: TestFile) => isGuard(testFile.file) && !imports.get(testFile)!.mayDeclare
    const declaring = select(
      (testFile) => imports.get(testFile)!.mayDeclare || (settings.requireMutations === true && isEmptyGuard(testFile)),
    )
    for (const { file } of settings.requireMutations || settings.name || run.changes ? [] : select(isEmptyGuard)) {
      run.notes.push(`Unproven: ${relativePath(file, options.root)} declares no mutation.`)
    }
    for (const order of [...new Set(declaring.map((testFile) => testFile.order))].sort((a, b) => a - b)) {
      guards.push(
        ...(await runDeclared(
          run,
          declaring.filter((testFile) => testFile.order === order),
          isGuard,
        )),
      )
    }
  }

  const mutations =
    auto === true
      ? mutants!.mutantsOf(run, mutants!.targetsOfGuards(guards))
      : [...(supplied?.mutations ?? []), ...globbed]
  if (mutations.length === 0) return
  const targets = new Set(mutations.flatMap(({ changes }) => changes.map(({ file }) => file)))
  const mayLoad = (testFile: TestFile) => {
    const { isOpen, files } = imports.get(testFile)!
    return isOpen || [...files].some((file) => targets.has(file))
  }
  // With no glob, the question is what else these guards would miss.
  const testFiles = auto === true ? guards.map(({ suite }) => suite.testFile) : select(mayLoad)
  await (await import('./automatic.ts')).runAutomatic(run, mutations, testFiles)
}

/** Filters the test files, and takes out those that are skipped by the settings or that can't be run. */
function createSelector(run: Run, testFiles: TestFile[]): (isWanted: (testFile: TestFile) => boolean) => TestFile[] {
  const skipReason = skipMatcher(run.loaded)
  const told = new Set<string>()
  const isNew = (text: string) => !told.has(text) && told.add(text).size > 0
  return (isWanted) =>
    testFiles.filter(isWanted).filter(({ file, refusal }) => {
      const reason = skipReason(file)
      if (reason && isNew(file)) run.record.skipped.push({ what: relativePath(file, run.record.root), reason })
      if (!reason && refusal && isNew(refusal)) run.problems.push(refusal)
      return !reason && !refusal
    })
}
