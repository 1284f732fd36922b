// Decides which modules a load must evaluate afresh, from their compiled code and before any of them runs.
import type { Resolver } from '@redproof/base'
import { moduleIdOf } from '@redproof/sdk/runner'
import { type Compiled, compiledImportsOf, compiledModule, type ModuleRunner } from './internals.ts'

export interface Graph {
  /** The ids of the stubs that something imports. */
  stubbed: Set<string>
  /** The module's code if it is the load's own, or nothing if the test's instance will do. */
  freshModule(id: string, url: string, importer: string): Promise<Compiled | undefined>
}

export async function planGraph(
  runner: ModuleRunner,
  resolver: Resolver,
  entry: { id: string; module: Compiled },
  stubs: Set<string>,
): Promise<Graph> {
  const modules = new Map<string, Compiled>()
  const importers = new Map<string, string[]>([[entry.id, []]])
  const stubbed = new Set<string>()
  const fresh = new Set([entry.id])

  async function visit(id: string, module: Compiled): Promise<void> {
    modules.set(id, module)
    const importer = module.file ?? module.id
    const { eager, lazy, hasComputed } = compiledImportsOf(module.code)
    // It may turn out to import a stub.
    if (hasComputed && stubs.size > 0) fresh.add(id)
    const follow = async (url: string) => {
      const target = await moduleIdOf(resolver, url, importer)
      if (stubs.has(target)) {
        stubbed.add(target)
        fresh.add(id)
      } else {
        await discover(target, url, importer, id)
      }
    }
    await Promise.all([...eager, ...(stubs.size > 0 ? lazy : [])].map(follow))
  }

  async function discover(id: string, url: string, importer: string, ...from: string[]): Promise<void> {
    if (importers.get(id)?.push(...from) !== undefined) return
    importers.set(id, from)
    // A module that can't be fetched fails when it is imported, if it ever is.
    const module = await compiledModule(runner, url, importer).catch(() => undefined)
    if (module) await visit(id, module)
  }

  function spread(): void {
    for (const id of fresh) for (const importer of importers.get(id)!) fresh.add(importer)
  }

  let planning = visit(entry.id, entry.module).then(spread)
  await planning
  return {
    stubbed,
    async freshModule(id, url, importer) {
      // A later import can lead to a module that the plan has not seen.
      if (!importers.has(id)) planning = planning.then(() => discover(id, url, importer)).then(spread)
      await planning
      return fresh.has(id) ? modules.get(id) : undefined
    },
  }
}
