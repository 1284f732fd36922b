import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { untrackedFiles } from '@redproof/base/git'
import {
  exclusionMatcher,
  findSettingsFile,
  guardMatcher,
  listedGuards,
  type LoadedSettings,
  loadSettings,
} from '@redproof/base/settings'
import { isCode } from '@redproof/syntax'
import { addTo, expandGlobs, isFile, workspaceRoot } from '@redproof/base'
import { useConfigInputs } from '@redproof/engine/stock'
import { scanDeclarations } from './declarations/scan.ts'
import { type FileFacts, isNamedLikeTest } from './declarations/types.ts'
import type { Memo } from './memo.ts'
import { readScriptJob, type ScriptJob } from './script-guards.ts'
import { findTestRuns, type TestRun } from './test-runs.ts'
import { readTree, type Tree } from './tree.ts'

export interface FoundGuard {
  file: string
  facts?: FileFacts
  runs: TestRun[]
  jobs: ScriptJob[]
}

export interface FoundGuards extends Tree {
  loaded: LoadedSettings
  guards: FoundGuard[]
  jobs: ScriptJob[]
  /** Paths in the settings at which there is nothing. */
  missing: string[]
}

/** Gathers the project's guards, with what each declares and what runs it. All paths are absolute. */
export async function findGuards(cwd: string, memo: Memo): Promise<FoundGuards> {
  const loaded = await settingsOf(cwd, memo)
  const root = loaded.folder
  const tree = await readTree(root, memo)
  const listed = listedGuards(loaded).map((name) => path.resolve(root, name))
  const listedJobs = (loaded.settings.jobs ?? [])
    .filter((name) => !/[*?{]/.test(name))
    .map((name) => path.resolve(root, name))
  const files = [...new Set([...tree.files, ...listed.filter(isFile)])]

  const jobFiles = expandGlobs(loaded.settings.jobs ?? [], root)
  const jobs = jobFiles.map((file) => readScriptJob(file, root, memo))
  const jobsOf = new Map<string, ScriptJob[]>()
  for (const job of jobs) for (const script of job.scripts) addTo(jobsOf, script, job)

  const facts = scanDeclarations(files.filter(isCode), memo)
  const named = new Set(files.filter(guardMatcher(loaded)))
  for (const file of jobFiles) named.delete(file)
  const isExcluded = exclusionMatcher(loaded)
  const declaring = [...facts]
    .filter(([file, { mutations, problem }]) => (mutations.length > 0 || problem) && !isExcluded(file))
    .map(([file]) => file)
  const candidates = await withoutCompiledCopies([...new Set([...named, ...declaring])], tree)
  const maybeTests = candidates.filter((file) => isCode(file) && (!jobsOf.has(file) || declaring.includes(file)))
  const runs = await findTestRuns(maybeTests, root, tree.files, memo)
  const guardFiles = candidates.filter((file) => named.has(file) || runs.has(file) || isNamedLikeTest(file))
  // In a script that only a job runs, `mustCatch` does nothing.
  const factsOf = (file: string) => (jobsOf.has(file) && !runs.has(file) ? undefined : facts.get(file))
  const guards = [...new Set([...guardFiles, ...jobsOf.keys()])]
    .sort()
    .map((file) => ({ file, facts: factsOf(file), runs: runs.get(file) ?? [], jobs: jobsOf.get(file) ?? [] }))
  return { ...tree, loaded, guards, jobs, missing: [...listed, ...listedJobs].filter((file) => !existsSync(file)) }
}

/** Settings that look at the disk may depend on any folder, so they are evaluated after every change. */
const listing = /\b(readdir|exists|glob|exec|spawn)\w*(\.sync)?\(/i

/** The nearest settings. Without any, the folder is the root of the workspace. */
async function settingsOf(cwd: string, memo: Memo): Promise<LoadedSettings> {
  const file = findSettingsFile(cwd)
  const { loaded } = await memo.rememberAsync(
    `settings ${file}`,
    async (use): Promise<{ loaded: LoadedSettings; listsFiles?: boolean }> => {
      if (!file) return { loaded: { settings: {}, folder: workspaceRoot(cwd, use) } }
      const sources = new Set<string>()
      useConfigInputs(file, use, sources)
      const listsFiles = [...sources].some((source) => listing.test(readFileSync(source, 'utf8')))
      return { loaded: loadSettings(cwd), listsFiles }
    },
    (kept) => !kept.listsFiles,
  )
  return loaded
}

/** An ignored file with the name of one that git keeps is a compiler's copy of it, in a folder such as `lib`. */
async function withoutCompiledCopies(guards: string[], { repository }: Tree) {
  if (!repository || guards.every((file) => repository.tracked.has(file))) return guards
  const unignored = new Set(await untrackedFiles(repository.top))
  const isKept = (file: string) => repository.tracked.has(file) || unignored.has(file)
  const keptNames = new Set(guards.filter(isKept).map((file) => path.parse(file).name))
  return guards.filter((file) => isKept(file) || !keptNames.has(path.parse(file).name))
}
