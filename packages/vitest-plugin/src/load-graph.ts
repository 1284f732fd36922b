// Vite's compiled modules, as the planner of `load` needs them.
import type { Resolver } from '@redproof/base'
import { type Graph, type Import, moduleIdOf, planGraph } from '@redproof/sdk/runner'
import { type Compiled, compiledImportsOf, compiledModule, type ModuleRunner } from './internals.ts'

export async function importOf(runner: ModuleRunner, resolver: Resolver, url: string, importer: string) {
  return { id: await moduleIdOf(resolver, url, importer), compile: () => compiledModule(runner, url, importer) }
}

export async function planLoad(
  runner: ModuleRunner,
  resolver: Resolver,
  entry: Import<Compiled>,
  stubs: ReadonlyMap<string, unknown>,
): Promise<Graph<Compiled>> {
  const hasStubs = stubs.size > 0
  return planGraph(
    entry,
    (id) => stubs.has(id),
    async ({ code, file, id }) => {
      const { eager, lazy, hasComputed } = compiledImportsOf(code)
      const known = [...eager, ...(hasStubs ? lazy : [])].map((url) => importOf(runner, resolver, url, file ?? id))
      return { known: await Promise.all(known), mayLoadStub: hasStubs && hasComputed }
    },
  )
}
