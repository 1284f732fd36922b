// Decides which modules a load must evaluate afresh, from their compiled code and before any of them runs.
import { isMocked } from '../internals.ts'
import type { Compiled, Sandbox } from './sandbox.ts'

export interface Graph {
  /** The ids of the stubs that something imports. */
  stubbed: Set<string>
  /** The module if it is the load's own, or nothing if the test's instance will do. */
  freshModule(specifier: string, importer: Compiled): Compiled | undefined
}

const literalImport =
  /(?:\bfrom|\bimport|(?:\bimport|(?<![.\w$])require)\s*\((?:\s|\/\*[^]*?\*\/)*)\s*(["'`])((?:(?!\1|\$\{).)+)\1/g
const computedImport =
  /(?<![.\w$])(?:import|require)\s*\((?:\s|\/\*[^]*?\*\/)*(?:[^"'`\s)/]|`[^`]*\$\{|(["'])(?:(?!\1).)*\1\s*\+)/

const specifiersOf = ({ code }: Compiled) => new Set(Array.from(code.matchAll(literalImport), (match) => match[2]!))

export async function planGraph(
  sandbox: Sandbox,
  entry: Compiled,
  stubs: ReadonlyMap<string, unknown>,
): Promise<Graph> {
  const modules = new Map([[entry.file, entry]])
  const importers = new Map<string, string[]>([[entry.file, []]])
  const stubbed = new Set<string>()
  const fresh = new Set([entry.file])

  /** The project's own file that an import leads to, unless the test mocks it. */
  function realFile(specifier: string, { file, isEsm }: Compiled): string | undefined {
    const target = sandbox.resolve(specifier, file)?.file
    return target && !target.endsWith('.node') && !isMocked(sandbox.runtime, file, specifier, isEsm)
      ? target
      : undefined
  }

  /** Returns the files that are new to the plan. */
  function visit(module: Compiled): string[] {
    const { file, code } = module
    modules.set(file, module)
    // It may turn out to import a stub.
    if (stubs.size > 0 && computedImport.test(code)) fresh.add(file)
    return [...specifiersOf(module)].flatMap((specifier) => {
      const id = sandbox.idOf(specifier, file)
      if (stubs.has(id)) {
        stubbed.add(id)
        fresh.add(file)
        return []
      }
      const target = realFile(specifier, module)
      if (!target || importers.get(target)?.push(file) !== undefined) return []
      importers.set(target, [file])
      return [target]
    })
  }

  function spread() {
    for (const file of fresh) for (const importer of importers.get(file)!) fresh.add(importer)
  }

  function discoverNow(first: string) {
    importers.set(first, [])
    const files = [first]
    for (const file of files) {
      try {
        files.push(...visit(sandbox.compile(file)))
      } catch {
        // A module that can't be compiled fails when it is imported, if it ever is.
      }
    }
    spread()
  }

  const files = visit(entry)
  for (const file of files) files.push(...(await sandbox.compileAsync(file).then(visit, () => [])))
  spread()

  return {
    stubbed,
    freshModule(specifier, importer) {
      const file = realFile(specifier, importer)
      // A computed import can lead to a module that the plan has not seen.
      if (file && !importers.has(file)) discoverNow(file)
      return file && fresh.has(file) ? modules.get(file) : undefined
    },
  }
}
