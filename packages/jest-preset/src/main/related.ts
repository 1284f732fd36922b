import { guardsRestingOn } from '@redproof/engine/run'
import type { Test } from '../jest-types.ts'
import type { Search } from '../search.ts'
import { resolverOf } from './test-files.ts'

/** The guards that `--findRelatedTests`, `--onlyChanged` and `--watch` must run beside those that Jest found. */
export async function relatedGuards(search: Search, changed: Set<string>, found: Test[]): Promise<Test[]> {
  const context = search._context
  const known = new Set(found.map(({ path }) => path))
  const project = { root: context.config.rootDir, setupFiles: [], workerKey: '', resolve: resolverOf(context) }
  const others = context.hasteFS.getAllFiles().filter((file) => search.isTestFilePath(file) && !known.has(file))
  const guards = await guardsRestingOn(
    [...changed],
    others.map((file) => ({ ...project, file })),
  )
  return guards.map(({ file }) => ({ path: file, context }))
}
