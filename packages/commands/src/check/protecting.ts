// Which guards protect one file, for `check --list <file>`.
import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { isInside, nearestManifestFolder, realOrSame, RedproofError, resolveFile } from '@redproof/base'
import { guardsNaming } from '@redproof/engine/run'
import { resolveImport } from '@redproof/syntax'
import type { StaticMutation } from './declarations/types.ts'
import type { FoundGuards, FoundGuard } from './find-guards.ts'

/**
 * The guards that mutate, read or load one of these files, each with its mutations of them. A mutation whose file only
 * a run can tell is among those. A folder stands for the files in it.
 */
export async function guardsProtecting(names: string[], cwd: string, { guards, loaded, files: all }: FoundGuards) {
  const wanted = names.map((name) => {
    if (!existsSync(path.resolve(cwd, name))) throw new RedproofError('missing-file', `${name} does not exist.`)
    return realpathSync.native(path.resolve(cwd, name))
  })
  const isWanted = (file: string) => wanted.some((one) => isInside(file, one))
  const edits = (root: string) => (mutation: StaticMutation) =>
    mutation.files?.some((file) => isWanted(realOrSame(resolveFile(file, root))))

  const tests = guards.flatMap((guard) => {
    const { file, facts, runs } = guard
    const guess = nearestManifestFolder(path.dirname(file)) ?? loaded.folder
    const roots = runs.length > 0 ? runs.map(({ root }) => root) : facts ? [guess] : []
    const resolve = async (specifier: string, importer: string) => resolveImport(specifier, importer)
    return roots.map((root) => ({ guard, file, root, setupFiles: [], workerKey: '', resolve }))
  })
  const naming = new Set(await guardsNaming([...wanted, ...all.filter(isWanted)], tests))

  const protecting = new Map<FoundGuard, StaticMutation[]>()
  for (const test of tests) {
    const mutations = (test.guard.facts?.mutations ?? []).filter((one) => edits(test.root)(one) ?? naming.has(test))
    if (mutations.length > 0 || (naming.has(test) && !protecting.has(test.guard))) protecting.set(test.guard, mutations)
  }
  for (const guard of guards) {
    const mutations = guard.jobs.flatMap((job) => job.mutations).filter(edits(loaded.folder))
    if (mutations.length > 0) protecting.set(guard, [...(protecting.get(guard) ?? []), ...mutations])
  }
  return protecting
}
