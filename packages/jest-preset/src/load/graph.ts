// Jest's compiled modules, as the planner of `load` needs them.
import { type Import, planGraph } from '@redproof/sdk/runner'
import { isMocked } from '../internals.ts'
import { importsOf } from './imports.ts'
import type { Compiled, Sandbox } from './sandbox.ts'

export interface Graph {
  /** The ids of the stubs that something imports. */
  stubbed: Set<string>
  /** The module if it is the load's own, or nothing if the test's instance will do. */
  freshModule(specifier: string, importer: Compiled): Compiled | undefined
}

export async function planLoad(sandbox: Sandbox, entry: Compiled, stubs: ReadonlyMap<string, unknown>): Promise<Graph> {
  let compile: (file: string) => Compiled | Promise<Compiled> = sandbox.compileAsync

  function importOf(specifier: string, { file, isEsm }: Compiled): Import<Compiled> {
    return {
      id: sandbox.idOf(specifier, file),
      compile() {
        const target = sandbox.resolve(specifier, file)?.file
        const isOwn = target && !target.endsWith('.node') && !isMocked(sandbox.runtime, file, specifier, isEsm)
        return isOwn ? compile(target) : undefined
      },
    }
  }

  const { stubbed, freshModule } = await planGraph(
    { id: entry.file, compile: () => entry },
    (id) => stubs.has(id),
    (module) => ({
      known: importsOf(module.code).flatMap(({ specifier }) => (specifier ? importOf(specifier, module) : [])),
      mayLoadStub: stubs.size > 0 && importsOf(module.code).some(({ specifier }) => specifier === undefined),
    }),
  )
  // What is found from here on is found by a `require`, which can't wait.
  compile = sandbox.compile
  return {
    stubbed,
    freshModule: (specifier, importer) => freshModule(importOf(specifier, importer)) as Compiled | undefined,
  }
}
