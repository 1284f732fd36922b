import { realpathSync } from 'node:fs'
import { isRedproofError } from '@redproof/base'
import { loadSettings, pathMatcher, type Settings } from '@redproof/base/settings'
import { parseMutateFlags } from '../flags.ts'
import { createJudgedFile, type JudgedFile } from '../judge/judged-file.ts'
import { startProgress } from '../reports/progress.ts'
import type { TestFile } from '../trial/adapter.ts'
import { createSlot } from '../trial/slot.ts'
import { verdicts } from '../verdict.ts'
import { nameMatcher, type Run } from './context.ts'
import { createSemaphores } from '../judge/semaphores.ts'
import { createDisks } from './disks.ts'
import type { Imports } from './imports.ts'
import { currentResidence } from './residence.ts'
import type { RunOptions } from './options.ts'
import { findSetUpInputs } from './outside.ts'

export async function createRun(options: RunOptions): Promise<Run> {
  const { root, caller } = options
  const judgedFiles = new Map<TestFile, JudgedFile>()
  const imports = new Map<TestFile, Imports>()
  const flags = parseMutateFlags(options.flags)
  const stored = loadSettings(root)
  const { name, since, cache, budget, typecheck, audit, ...general } = stored.settings
  const residence = currentResidence()
  const narrowing = caller ? {} : { name, since, cache, budget, typecheck, audit }
  const settings: Settings = { ...general, ...narrowing, ...flags }
  // Unless the user has chosen, the resident engine keeps verdicts in a folder of its own.
  const cacheFolder = settings.cache === undefined ? residence?.cacheFolder : undefined
  if (cacheFolder) settings.cache = true
  if (flags.operators)
    settings.operators = (await import('../auto/select-operators.ts')).operatorsNamed(
      flags.operators,
      general.operators,
    )
  const loaded = { ...stored, settings }
  const isExternal = (settings.external ?? []).map((pattern) => pathMatcher(pattern, loaded.folder))
  const semaphores = createSemaphores()
  const survivorsInNewProcess: JudgedFile[] = []
  const reported = new Set<TestFile>()
  const workerOptions = {
    recordsInputs: settings.cache === true,
  }
  const changes = settings.since
    ? await (await import('./since.ts')).changesSince(settings.since, root, loaded.file)
    : undefined

  const openDisk = createDisks(options, () => !settings.isolate && !run.audit)
  const seenBySetUp = await findSetUpInputs(options.testFiles, root)

  function startJudging(testFile: TestFile): JudgedFile {
    const judged = createJudgedFile({
      testFile,
      runRoot: root,
      semaphores,
      survivorsInNewProcess,
      isExternal: isExternal.some((matches) => matches(testFile.file)),
      isSeenBySetUp: (mutation) => seenBySetUp(testFile, mutation) !== undefined,
      mayLoad: (file) => imports.get(testFile)!.files.has(file) || imports.get(testFile)!.isOpen,
      whyOnDisk(mutation) {
        if (settings.isolate) return '--mutate.isolate asks for it'
        const reason = judged.needsDisk ?? (mutation && seenBySetUp(testFile, mutation))
        if (reason && mutation) run.onDisk.set(reason, (run.onDisk.get(reason) ?? new Set<string>()).add(testFile.file))
        return reason
      },
    })
    return judged
  }

  const run: Run = {
    seenBySetUp,
    onDisk: new Map(),
    options,
    judgedFiles,
    imports,
    loaded,
    autoFolder: Array.isArray(flags.auto) ? await folderOfGlobs(flags.auto, options) : loaded.folder,
    record: {
      root,
      results: [],
      skipped: [],
      ignored: [],
      shard: options.shard?.count === 1 ? undefined : options.shard,
      // Watch mode runs again only the tests that a change affects.
      threshold: options.isWatching && options.isNarrowed ? undefined : settings.threshold,
      durationMs: 0,
    },
    slots: Array.from({ length: options.maxWorkers }, (_, index) =>
      createSlot(index + 1, workerOptions, settings.assertions ?? {}, openDisk, residence?.workers),
    ),
    cache: settings.cache
      ? (await import('./cache.ts')).openCache(
          root,
          loaded,
          (testFile) => imports.get(testFile)!,
          cacheFolder,
          residence?.since,
        )
      : undefined,
    progress: startProgress(),
    changes,
    texts: new Map(),
    pending: new Set(),
    problems: [],
    notes: [],
    isNamed: nameMatcher(settings.name),
    judgedFileOf(testFile) {
      if (!judgedFiles.has(testFile)) {
        judgedFiles.set(testFile, startJudging(testFile))
        run.cache?.restore(judgedFiles.get(testFile)!)
      }
      return judgedFiles.get(testFile)!
    },
    async report(result) {
      if (reported.has(result.testFile) || options.signal.aborted) return
      reported.add(result.testFile)
      residence?.onFile?.(result)
      await options.report(result)
    },
    expect(mutations) {
      for (const mutation of mutations) run.pending.add(mutation)
      run.progress.add(mutations.length)
    },
    retrials: new Map(),
    add(result, retry) {
      if (settings.audit && retry) run.retrials.set(result, retry)
      run.pending.delete(result.mutation)
      run.record.results.push(result)
      residence?.onResult?.(result)
      run.progress.advance(verdicts[result.verdict].passes)
    },
  }
  residence?.onRun(run)
  return run
}

/** Paths on the command line start at the working folder. If they match nothing there, at one of the runner's roots. */
async function folderOfGlobs(globs: string[], { root, testFiles }: RunOptions): Promise<string> {
  const folders = [...new Set([realpathSync.native('.'), root, ...testFiles.map((testFile) => testFile.root)])]
  if (folders.length === 1) return root
  const { resolveAutoTargets } = await import('../auto/targets.ts')
  for (const folder of folders) {
    try {
      resolveAutoTargets(globs, folder)
      return folder
    } catch (error) {
      if (!isRedproofError(error, 'no-match')) throw error
    }
  }
  return folders[0]!
}
