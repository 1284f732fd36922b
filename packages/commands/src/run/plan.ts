import { relativePath } from '@redproof/base'
import { type LoadedSettings, pathMatcher, skipMatcher } from '@redproof/base/settings'
import type { Mutation, RunRecord, TestRef } from '@redproof/engine'
import { planDeclaration } from '@redproof/engine/plan'
import type { Job } from '@redproof/engine/command'

/** One command, with the mutations of all the jobs that name it. */
export interface ScriptGuard {
  command: string
  ref: TestRef
  /** The files that the command names. */
  scripts: string[]
  /** It uses a real database or a paid service. */
  isExternal: boolean
  mutations: Mutation[]
}

export function planGuards(
  jobs: readonly Job[],
  root: string,
  loaded: LoadedSettings,
): { guards: ScriptGuard[]; skipped: RunRecord['skipped'] } {
  const { settings, folder } = loaded
  const context = { root, mode: 'script' as const, assertionSettings: settings.assertions ?? {}, texts: new Map() }
  const skipReason = skipMatcher(loaded)
  const external = (settings.external ?? []).map((pattern) => pathMatcher(pattern, folder))
  const guards = new Map<string, ScriptGuard>()
  const skipped: RunRecord['skipped'] = []
  for (const { file, guard: command, scripts, mutations } of jobs) {
    const label = relativePath(file, root)
    const files = [file, ...scripts]
    const reason = files.map(skipReason).find(Boolean)
    if (reason) {
      skipped.push({ what: label, reason })
      continue
    }
    const ref = { id: command, file: scripts[0] ?? file, title: command }
    const guard: ScriptGuard = guards.get(command) ?? { command, ref, scripts, isExternal: false, mutations: [] }
    guards.set(command, guard)
    guard.isExternal ||= external.some((matches) => files.some(matches))
    for (const entry of mutations) guard.mutations.push(...planDeclaration(entry, label, entry.declaredAt, context))
  }
  return { guards: [...guards.values()], skipped }
}
