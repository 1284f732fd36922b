// Vite's compiled modules, as the planner of `load` needs them.
import path from 'node:path'
import type { Resolver } from '@redproof/base'
import { type Graph, type Import, moduleIdOf, type nodeLoader, planGraph } from '@redproof/sdk/runner'
import type { ModuleRunner } from './internals.ts'
import { type Compiled, compiledImportsOf, compiledModule } from './load-internals.ts'

/** Vitest leaves `require` to Node, so a load brings its own. Few modules need it. */
export type LazyRequire = () => ReturnType<ReturnType<typeof nodeLoader>['openRequire']>

export const mayRequire = (code: string, file: string | null) => /\brequire\b/.test(code) && path.isAbsolute(file ?? '')

export async function importOf(runner: ModuleRunner, resolver: Resolver, url: string, importer: string) {
  return { id: await moduleIdOf(resolver, url, importer), compile: () => compiledModule(runner, url, importer) }
}

export async function planLoad(
  runner: ModuleRunner,
  resolver: Resolver,
  entry: Import<Compiled>,
  stubs: ReadonlyMap<string, unknown>,
  required: LazyRequire,
): Promise<Graph<Compiled>> {
  const hasStubs = stubs.size > 0
  return planGraph(
    entry,
    (id) => stubs.has(id),
    async ({ code, file, id }) => {
      const { eager, lazy, hasComputed } = compiledImportsOf(code)
      const known = [...eager, ...(hasStubs ? lazy : [])].map((url) => importOf(runner, resolver, url, file ?? id))
      const mayLoadStub = hasStubs && (hasComputed || (mayRequire(code, file) && required().requiresStub(file!)))
      return { known: await Promise.all(known), mayLoadStub }
    },
  )
}
