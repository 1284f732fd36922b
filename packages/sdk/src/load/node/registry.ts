// Evaluates a load's own modules without a runner. All others are Node's instances, which the script has too.
import nodeModule, { createRequire } from 'node:module'
import path from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import vm from 'node:vm'
import { type Loaded, RedproofError, resolveFile, type Stub } from '@redproof/base'
import { compile, compiler } from './compile.ts'
import { type Plan, planSources, resolve, resolveAsNode } from './graph.ts'

interface Instance {
  module: { exports: object }
  code: string
  /** What the code returned: a promise, if it may wait. */
  result?: unknown
}

type Require = NodeJS.Require

export interface Registry {
  load(file: string, bindings: string | undefined): Promise<Loaded>
  importFile(file: string, importers: string[]): Promise<object>
  requireFile(file: string): object
  /** `native` loads what is not the load's own. */
  requireFor(file: string, native?: Require): Require
  /** `node:module`, with a `createRequire` that knows the stubs. */
  moduleApi: object
}

/** Node refuses TypeScript, aliases and imports with no extension before it runs anything. */
function isRefusedByNode(error: unknown): boolean {
  const { name, code = '' } = (error ?? {}) as NodeJS.ErrnoException
  return (
    name === 'SyntaxError' ||
    /^(ERR_)?(MODULE_NOT_FOUND|UNKNOWN_FILE|UNSUPPORTED_|IMPORT_|REQUIRE_|PACKAGE_|INVALID_MODULE)/.test(code)
  )
}

/** Compiled code tells an ES module by `__esModule`, and takes any name from a CommonJS one. */
function withInterop(namespace: Record<string, unknown>): object {
  const main = Object(namespace.default) as Record<string | symbol, unknown>
  if (main.__esModule) return main
  return new Proxy(
    { ...namespace },
    {
      get: (_, name: string) =>
        name === '__esModule' || (name in namespace || name === 'then' ? namespace[name] : main[name]),
    },
  )
}

/** The modules that Node refuses, evaluated once for all loads. */
let shared: Registry | undefined
const sharedRegistry = () => (shared ??= openRegistry(new Map(), planSources(new Map())))

export function openRegistry(stubs: ReadonlyMap<string, Stub>, { targetOf, isFresh }: Plan): Registry {
  const instances = new Map<string, Instance>()
  const ownRequire = (from: string | URL) => requireFor(resolveFile(from, process.cwd()))
  const api = Object.create(nodeModule, { createRequire: { value: ownRequire, enumerable: true } }) as object
  const moduleApi = { ...nodeModule, createRequire: ownRequire, default: api, __esModule: true }

  /** `importers` are the modules that wait for this one. A module that is required has none, and can't wait. */
  function evaluate(file: string, importers?: string[], bindings?: string): Instance {
    const code = compile(file, importers !== undefined)
    const require = requireFor(file)
    const module = { exports: {}, id: file, filename: file, require }
    const scope = {
      module,
      exports: module.exports,
      require,
      __filename: file,
      __dirname: path.dirname(file),
      jitiImport: (specifier: string) => importFrom(specifier, [...(importers ?? []), file]),
      jitiESMResolve: (specifier: string) => urlOf(specifier, file),
    }
    const body = `${importers ? 'async ' : ''}function () {${code}\n;return ${bindings}}`
    const make = vm.compileFunction(`return ${body}`, Object.keys(scope), { filename: file })
    const instance: Instance = { module, code }
    instances.set(file, instance)
    try {
      instance.result = (make(...Object.values(scope)) as () => unknown).call(module.exports)
    } catch (error) {
      instances.delete(file)
      throw error
    }
    return instance
  }

  async function importFile(file: string, importers: string[]): Promise<object> {
    const instance = instances.get(file) ?? evaluate(file, importers)
    // In a cycle, a module gets what its importer has exported so far.
    if (!importers.includes(file)) await instance.result
    return instance.module.exports
  }

  async function importFrom(specifier: string, importers: string[]): Promise<object> {
    const importer = importers.at(-1)!
    const target = targetOf(specifier.startsWith('file:') ? fileURLToPath(specifier) : specifier, importer)
    const { id, file } = target
    if (stubs.has(id)) return stubs.get(id)!.namespace
    if (id === 'node:module') return moduleApi
    if (file && (instances.has(file) || isFresh(target))) return importFile(file, importers)
    if (file?.endsWith('.json')) return createRequire(importer)(file) as object
    try {
      const url = file ? pathToFileURL(file).href : id.startsWith('node:') ? id : urlOf(specifier, importer)
      return withInterop((await import(url)) as Record<string, unknown>)
    } catch (error) {
      if (!file || !isRefusedByNode(error)) throw error
      return sharedRegistry().importFile(file, importers)
    }
  }

  const requireFile = (file: string) => (instances.get(file) ?? evaluate(file)).module.exports

  function requireFor(importer: string, native = createRequire(importer)): Require {
    function require(specifier: string): unknown {
      const target = targetOf(specifier, importer)
      const { id, file } = target
      if (stubs.has(id)) return stubs.get(id)!.value
      if (id === 'node:module') return api
      if (file && (instances.has(file) || isFresh(target))) return requireFile(file)
      try {
        return native(file && !resolveAsNode(specifier, importer) ? file : specifier)
      } catch (error) {
        if (!file || !isRefusedByNode(error)) throw error
        return sharedRegistry().requireFile(file)
      }
    }
    return Object.assign(require, native)
  }

  return {
    async load(file, bindings) {
      const { module, code, result } = evaluate(file, [], bindings)
      return { bindings: await result, exports: module.exports, code }
    },
    importFile,
    requireFile,
    requireFor,
    moduleApi,
  }
}

/** The file of a package that Node's own `import` would take. */
function urlOf(specifier: string, importer: string): string {
  const found = resolve(specifier, importer)
  if (!found) throw new RedproofError('missing-file', `'${specifier}', which ${importer} imports, can't be found.`)
  const url = found.file
    ? undefined
    : compiler().esmResolve(specifier, { parentURL: pathToFileURL(importer), try: true })
  return url ?? pathToFileURL(found.id).href
}

/** For a runner that leaves `require` to Node. */
export function openRequire(stubs: ReadonlyMap<string, Stub>) {
  const plan = planSources(stubs)
  const { requireFor, moduleApi } = openRegistry(stubs, plan)
  return { requiresStub: plan.requiresStub, requireFor, moduleApi }
}
