import { relativePath } from '@redproof/base'
import { guardMatcher, skipMatcher } from '@redproof/base/settings'
import type { TestFile } from '../trial/adapter.ts'
import type { Run } from './context.ts'
import { runDeclared } from './declared.ts'
import type { Guard } from './guard.ts'
import { createImportScanner } from './imports.ts'
import { isInShard, recordSelection } from './shard.ts'

/** The automatic mutants that globs name. They are counted, and a bad glob is refused, before any test has run. */
export async function planAutomatic(run: Run) {
  const { options } = run
  const given = options.caller?.given
  recordSelection(run)
  const auto = options.caller
    ? given?.auto.map(({ file, from, to }) => `${file}:${from}-${to}`)
    : run.loaded.settings.auto
  const mutants = auto || given ? await import('./mutants.ts') : undefined
  const globbed =
    Array.isArray(auto) && (auto.length > 0 || !given)
      ? mutants!.mutantsOf(run, mutants!.targetsOfGlobs(auto, run.autoFolder, options.isTestFile))
      : []
  return { auto, mutants, globbed }
}

export type AutomaticPlan = Awaited<ReturnType<typeof planAutomatic>>

/** Chooses the test files, and judges first the declared mutations and then the automatic ones. */
export async function judgeAll(run: Run, { auto, mutants, globbed }: AutomaticPlan): Promise<void> {
  const { options, imports } = run
  const given = options.caller?.given
  const { settings } = run.loaded
  const scan = createImportScanner()
  await Promise.all(options.testFiles.map(async (testFile) => imports.set(testFile, await scan(testFile))))
  const select = createSelector(run, options.testFiles)

  const guards: Guard[] = []
  if (!given) {
    const isGuard = guardMatcher(run.loaded)
    const isEmptyGuard = (testFile: TestFile) => isGuard(testFile.file) && !imports.get(testFile)!.mayDeclare
    const mayDeclare = (testFile: TestFile) =>
      imports.get(testFile)!.mayDeclare || (settings.requireMutations === true && isEmptyGuard(testFile))
    // With no glob, the mutants come from the guards of all shards.
    const declaring = select((testFile) => (auto === true || isInShard(run, testFile)) && mayDeclare(testFile))
    for (const { file } of settings.requireMutations || settings.name || run.changes
      ? []
      : select(isEmptyGuard).filter((each) => isInShard(run, each))) {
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
      : [...(given?.mutations ?? []), ...globbed]
  if (mutations.length === 0) return
  const { runAutomatic } = await import('./automatic.ts')
  // With no glob, the question is what else these guards would miss.
  if (auto === true) return runAutomatic(run, mutations, { chosen: guards.map(({ judged }) => judged.testFile) })
  await runAutomatic(run, mutations, (await import('./test-choice.ts')).chooseTests(run, mutations, select))
}

/** Filters the test files, and takes out those that are skipped by the settings. */
function createSelector(run: Run, testFiles: TestFile[]): (isWanted: (testFile: TestFile) => boolean) => TestFile[] {
  const skipReason = skipMatcher(run.loaded)
  const told = new Set<string>()
  return (isWanted) =>
    testFiles.filter(isWanted).filter(({ file }) => {
      const reason = skipReason(file)
      if (reason && !told.has(file)) run.record.skipped.push({ what: relativePath(file, run.record.root), reason })
      told.add(file)
      return !reason
    })
}
