// The project's source files, as the planner of `load` needs them.
import { createRequire } from 'node:module'
import { attempt, isDependency, readAside, type Resolved, slashed, type Stub } from '@redproof/base'
import { isCode, resolveImport, scanImports } from '@redproof/syntax'
import { type Graph, type Import, planGraph } from '../graph.ts'
import { knownIdOf, missingIdOf } from '../ids.ts'

/** Where Node finds a project's CommonJS file, it is right. The rest is found as TypeScript would. */
export function resolve(specifier: string, importer: string): Resolved | undefined {
  const file =
    (/\.c?js$/i.test(importer) && specifier.startsWith('.') && resolveAsNode(specifier, importer)) ||
    resolveImport(specifier, importer)
  return file ? { id: slashed(file), file: isDependency(file) ? undefined : file } : undefined
}

export function resolveAsNode(specifier: string, importer: string): string | undefined {
  return attempt(() => createRequire(importer).resolve(specifier))
}

export interface Target extends Import<string> {
  /** Undefined for a package, a built-in, or what doesn't exist. */
  file: string | undefined
}

export interface Plan {
  stubbed: Set<string>
  targetOf(specifier: string, importer: string): Target
  /** Whether the module is the load's own, because it leads to a stub or back to the loaded file. */
  isFresh(target: Target): boolean
  /** Whether a `require` in this file may lead to a stub. */
  requiresStub(file: string): boolean
}

/** With no `entry`, modules are planned as they are asked about. */
export function planSources(stubs: ReadonlyMap<string, Stub>, entry?: string): Plan {
  // A runner has aliases of its own, and may resolve a package to another of its files.
  const byName = new Map(
    [...stubs].flatMap(([id, { specifier }]) => (specifier.startsWith('.') ? [] : [[specifier, id]])),
  )

  function targetOf(specifier: string, importer: string): Target {
    const builtIn = knownIdOf(specifier)
    const { id = missingIdOf(specifier, importer), file } = builtIn
      ? { id: builtIn }
      : (resolve(specifier, importer) ?? {})
    return { id: byName.get(specifier) ?? id, file, compile: () => (file && isCode(file) ? file : undefined) }
  }

  function importsOf(file: string, kinds = ['static', 'dynamic', 'require']) {
    const imports = scan(file).filter(({ kind }) => kinds.includes(kind))
    return {
      known: imports.flatMap(({ specifier }) => (specifier === undefined ? [] : targetOf(specifier, file))),
      mayLoadStub: stubs.size > 0 && imports.some(({ specifier }) => specifier === undefined),
    }
  }

  const root = { id: slashed(entry ?? ''), compile: () => entry }
  const { stubbed, freshModule } = planGraph(root, (id) => stubs.has(id), importsOf) as Graph<string>
  const isFresh = (target: Target) => freshModule(target) !== undefined
  return {
    stubbed,
    targetOf,
    isFresh,
    requiresStub(file) {
      const { known, mayLoadStub } = importsOf(file, ['require'])
      return mayLoadStub || known.some((target) => stubs.has(target.id) || isFresh(target))
    },
  }
}

/** A broken file fails when it is evaluated, if it ever is. */
const scan = (file: string) => attempt(() => scanImports(readAside(file), file)) ?? []
