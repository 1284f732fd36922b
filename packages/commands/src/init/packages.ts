import { existsSync } from 'node:fs'
import path from 'node:path'
import {
  defaultConfig,
  dependsOn,
  findFiles,
  foldersUpFrom,
  type Manifest,
  memberGlobs,
  namedConfig,
  readManifest,
  RedproofError,
  type RunnerName,
  runnerNames,
  scriptInvocations,
  signsOfRunner,
  workspaceMembers,
} from '@redproof/base'
import type { PackageManager } from './npmrc.ts'

/** One package's use of one runner. */
export interface RunnerUse {
  runner: RunnerName
  folder: string
  manifest: Manifest
  hasScript: boolean
  /** The config that the bare command reads, if there is one. */
  config: string | undefined
  /** Those that scripts name with `--config`. */
  namedConfigs: string[]
  /** Whether anything starts the runner with no `--config`. */
  runsBare: boolean
}

export function nearestPackage(cwd: string): string {
  const found = foldersUpFrom(cwd).find((folder) => readManifest(folder) || memberGlobs(folder).length > 0)
  if (!found)
    throw new RedproofError(
      'missing-file',
      `There is no package.json in or above ${cwd}. Run \`redproof init\` in your project.`,
    )
  return found
}

/** The uses in the package at `root` and, if it is a workspace, in its members. */
export function findRunnerUses(root: string): RunnerUse[] {
  const folders = new Set([root, ...workspaceMembers(root)])
  const all = [...folders].flatMap((folder) => runnerNames.map((runner) => useOf(runner, folder)))
  const signsOf = ({ runner, folder, manifest }: RunnerUse) => signsOfRunner(runner, folder, manifest)
  const declared = all.filter((use) => {
    const { anyScript, ownConfig, dependency } = signsOf(use)
    return anyScript || ownConfig || dependency
  })
  const uses = declared.length > 0 ? declared : all.filter((use) => use.folder === root && signsOf(use).installed)
  const isAlone = (use: RunnerUse) => uses.every((other) => other === use || other.runner !== use.runner)
  return uses.flatMap((use) => [use, ...(isAlone(use) && !use.config && !use.hasScript ? usesBelow(use) : [])])
}

/** A package may only hold the runner for configs further down, as in Angular's `projects/`, and be no workspace. */
function usesBelow({ runner, folder }: RunnerUse): RunnerUse[] {
  const folders = findFiles(`*/**/${runner}.config.*`, folder, { dot: false }).map((file) =>
    path.join(folder, file, '..'),
  )
  const uses = [...new Set(folders.sort())].map((below) => useOf(runner, below))
  // One with a runner of its own is a project apart, such as an example.
  return uses.filter(({ config, manifest }) => config && !dependsOn(manifest, runner))
}

function useOf(runner: RunnerName, folder: string): RunnerUse {
  const manifest = readManifest(folder) ?? {}
  const named = scriptInvocations(runner, folder, manifest).map(namedConfig)
  return {
    runner,
    folder,
    manifest,
    hasScript: named.length > 0,
    config: defaultConfig(runner, folder, manifest),
    namedConfigs: named.filter((file) => file !== undefined).filter(existsSync),
    runsBare: named.length === 0 || named.includes(undefined),
  }
}

export function packageManagerOf(workspace: string): PackageManager {
  const has = (name: string) => existsSync(path.join(workspace, name))
  const named = (text = '') => /^(npm|pnpm|yarn)\b/.exec(text)?.[1] as PackageManager | undefined
  const byFile = has('pnpm-lock.yaml') || has('pnpm-workspace.yaml') ? 'pnpm' : has('yarn.lock') ? 'yarn' : undefined
  const byAgent = has('package-lock.json') ? undefined : named(process.env.npm_config_user_agent)
  return named(readManifest(workspace)?.packageManager) ?? byFile ?? byAgent ?? 'npm'
}
