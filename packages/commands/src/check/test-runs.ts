import { realpathSync } from 'node:fs'
import path from 'node:path'
import {
  addTo,
  defaultConfig,
  type Invocation,
  isInside,
  isRedproofError,
  lockfiles,
  type Manifest,
  namedConfig,
  readManifest,
  type RunnerName,
  runnerNames,
  scriptInvocations,
  signsOfRunner,
} from '@redproof/base'
import { stableId } from '@redproof/engine'
import { useConfigInputs } from '@redproof/engine/stock'
import { askRunner } from './ask-runner.ts'
import type { Memo } from './memo.ts'

export interface TestRun {
  runner: RunnerName
  /** The project root, which the paths of its edits are relative to. */
  root: string
}

const configName = /^(package\.json|(.*\.)?(vite|vitest|jest)([.-].*)?\.([cm]?[jt]s|json))$/

/** Which runners run each of the `candidates`. A runner is asked again only after a change that may matter. */
export async function findTestRuns(candidates: string[], root: string, files: string[], memo: Memo) {
  const runs = new Map<string, TestRun[]>()
  if (candidates.length === 0) return runs
  const configs = files.filter((file) => configName.test(path.basename(file)) && !/\.(test|spec|setup)\./.test(file))
  const configsId = stableId(configs)
  const invocations = memo.remember(`invocations ${configsId}`, (use) => {
    use(...configs, ...lockfiles.map((name) => path.join(root, name)))
    return findInvocations(root, configs)
  })

  for (const invocation of invocations) {
    const { runner, folder } = invocation
    const own = candidates.filter((file) => file.startsWith(folder + path.sep))
    if (own.every((file) => runs.has(file))) continue
    const { listing } = await memo.rememberAsync(
      `listing ${configsId} ${JSON.stringify(invocation)}`,
      async (use) => {
        const seen = new Set<string>()
        for (const config of [...configs, namedConfig(invocation) ?? []].flat()) useConfigInputs(config, use, seen)
        use(...lockfiles.map((name) => path.join(root, name)))
        const roots = new Map<string, string[]>()
        for (const [file, at] of await askRunner(invocation)) addTo(roots, file, at)
        return {
          listing: Object.fromEntries(candidates.map((file) => [file, roots.get(realpathSync.native(file)) ?? []])),
        }
      },
      (kept) => own.every((file) => file in kept.listing),
    )
    for (const file of candidates) {
      for (const at of listing[file] ?? []) addTo(runs, file, { runner, root: at })
    }
  }
  return runs
}

/** Outermost first, since a root with `projects` answers for all of its packages at once. */
function findInvocations(root: string, configs: string[]): Invocation[] {
  const folders = [...new Set([root, ...configs.map((file) => path.dirname(file))])].sort((a, b) => a.length - b.length)
  const manifests = new Map(folders.map((folder) => [folder, manifestOf(folder, root)]))
  const bare = (runner: RunnerName, folder: string): Invocation => ({ runner, folder, options: [], env: {} })
  const atRoot = (runner: RunnerName) => signsOfRunner(runner, root, manifests.get(root))
  const found: Invocation[] = []
  for (const runner of runnerNames) {
    const own: Invocation[] = []
    for (const [folder, manifest] of manifests) {
      const scripted = scriptInvocations(runner, folder, manifest)
      const { ownConfig, dependency } = signsOfRunner(runner, folder, manifest)
      const hasConfig = ownConfig || (dependency && defaultConfig(runner, folder, manifest))
      // A config with no script is a project of the runner above it. If that leaves it out, nothing runs it.
      const standsAlone = hasConfig && !own.some((outer) => isInside(folder, outer.folder))
      own.push(...scripted, ...(standsAlone && scripted.every(namedConfig) ? [bare(runner, folder)] : []))
    }
    found.push(...(own.length === 0 && atRoot(runner).dependency ? [bare(runner, root)] : own))
  }
  if (found.length > 0) return found.sort((a, b) => a.folder.length - b.folder.length)
  return runnerNames.filter((runner) => atRoot(runner).installed).map((runner) => bare(runner, root))
}

function manifestOf(folder: string, root: string): Manifest | undefined {
  try {
    return readManifest(folder)
  } catch (error) {
    // Fixtures have broken manifests on purpose.
    if (folder === root || !isRedproofError(error)) throw error
    return undefined
  }
}
