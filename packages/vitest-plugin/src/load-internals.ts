// What `load` uses of Vitest's module runner beyond its documented API.
import fs from 'node:fs'
import path from 'node:path'
import type { EvaluatedModuleNode, ModuleRunner as ViteRunner, ModuleRunnerOptions } from 'vite/module-runner'
import { type ModuleRunner, workerStateOf } from './internals.ts'

export interface Compiled {
  id: string
  url: string
  file: string | null
  code: string
}

interface Resolution {
  id: string
  url: string
  file: string
}

interface Internals {
  options: ModuleRunnerOptions
  vitestOptions: { transport: { resolveId(id: string, importer: string): Promise<Resolution | null> } }
  evaluator: { options: { getEnvironmentName?(): string }; createRequire(url: string): NodeJS.Require }
  mocker: { getDependencyMock(id: string): unknown }
  fetchModule(url: string, importer?: string): Promise<EvaluatedModuleNode>
  cachedRequest(url: string, node: EvaluatedModuleNode, callstack: string[]): Promise<unknown>
}

const inside = (runner: ModuleRunner) => runner as ModuleRunner & Internals

export const moduleRunnerOf = (realm: object) =>
  (Reflect.get(realm, '__vitest_mocker__') as { moduleRunner?: ModuleRunner } | undefined)?.moduleRunner

/** Takes a specifier of the source, or the URL that Vite made of it. */
export async function resolveImport(runner: ModuleRunner, specifier: string, importer: string) {
  const unwrapped = specifier
    .replace(/^\/@id\//, '')
    .replace('__x00__', '\0')
    .replace(/\?(import|[tv]=\w+)$|(?<=\?)import&/, '')
  if (unwrapped.startsWith('\0')) return { id: unwrapped, url: specifier, file: unwrapped }
  // Vite throws for a path that a package doesn't export.
  const found = await inside(runner)
    .vitestOptions.transport.resolveId(unwrapped, importer)
    .catch(() => null)
  if (!found) return undefined
  // An alias resolves even if its target is missing, with whatever extension it was written.
  const isMissing = path.isAbsolute(found.file) && !fs.existsSync(found.file)
  const id = found.id.replace(/\?v=\w+$/, '')
  return { ...found, id: isMissing ? id.replace(/\.[cm]?[jt]sx?$/, '') : id }
}

/** Nothing for a module that Node loads, or that the test mocks unless `evenIfMocked`. */
export async function compiledModule(
  runner: ModuleRunner,
  url: string,
  importer: string | undefined,
  evenIfMocked = false,
): Promise<Compiled | undefined> {
  let node = await inside(runner).fetchModule(url, importer)
  if (!evenIfMocked && inside(runner).mocker.getDependencyMock(node.id)) return undefined
  if ('mockedModule' in node.meta!) {
    node = await inside(runner).fetchModule(url.replace(/\?|$/, (mark) => `?_vitest_original${mark && '&'}`))
  }
  return 'code' in node.meta! ? ({ ...node.meta, invalidate: false } as Compiled) : undefined
}

const compiledImport = /__vite_ssr_(dynamic_)?import__\((?:\s|\/\*[^]*?\*\/)*(?:(["'`])((?:(?!\2|\$\{).)*)\2\s*[,)])?/g

export function compiledImportsOf(code: string) {
  const found = { eager: [] as string[], lazy: [] as string[], hasComputed: false }
  for (const [, isLazy, , url] of code.matchAll(compiledImport)) {
    if (url === undefined) found.hasComputed = true
    else found[isLazy ? 'lazy' : 'eager'].push(url)
  }
  return found
}

/** What the test itself would get for this import. */
export async function importShared(runner: ModuleRunner, url: string, importer: string): Promise<unknown> {
  return inside(runner).cachedRequest(url, await inside(runner).fetchModule(url, importer), [])
}

/** Returns the value of `expression`, which follows the code so that the source map holds. */
export async function evaluateInlined(
  runner: ModuleRunner,
  context: object,
  code: string,
  node: EvaluatedModuleNode,
  { expression, wrapRequire }: { expression?: string; wrapRequire?(native: NodeJS.Require): NodeJS.Require },
): Promise<unknown> {
  const own = inside(runner).evaluator
  const createRequire = (url: string) => wrapRequire!(own.createRequire(url))
  const evaluator = wrapRequire ? (Object.create(own, { createRequire: { value: createRequire } }) as typeof own) : own
  if (expression === undefined) return evaluator.runInlinedModule(context, code, node)
  // In a vm pool, Vitest 5 keeps one compiled script for each environment name and module id.
  const getEnvironmentName = () => `${evaluator.options.getEnvironmentName?.()} ${expression}`
  const options = { __proto__: evaluator.options, getEnvironmentName }
  const apart = Object.create(evaluator, { options: { value: options } }) as typeof evaluator
  await apart.runInlinedModule(context, `${code}\n;__vite_ssr_import_meta__.redproof = ${expression}`, node)
  return (context as { __vite_ssr_import_meta__: { redproof?: unknown } }).__vite_ssr_import_meta__.redproof
}

interface SideHooks {
  /** A module to evaluate, or a function that gives its exports. */
  find(url: string, importer: string | undefined): Promise<Compiled | (() => Promise<unknown>)>
  run(context: object, code: string, node: EvaluatedModuleNode): Promise<void>
}

/** An empty runner of Vite's own class, which Vitest's extends. It takes care of cycles and `import.meta`. */
export function createSideRunner(runner: ModuleRunner, { find, run }: SideHooks): ViteRunner {
  const Runner = Object.getPrototypeOf(runner.constructor) as typeof ViteRunner
  const outside = new Map<string, () => Promise<unknown>>()

  async function invoke(payload: unknown) {
    const { name, data } = (payload as { data: { name: string; data: [string, string | undefined] } }).data
    if (name === 'getBuiltins') return { result: [] }
    const found = await find(data[0], data[1])
    if (typeof found !== 'function') return { result: { ...found } }
    const externalize = `redproof:${outside.size}`
    outside.set(externalize, found)
    return { result: { externalize, type: 'builtin' } }
  }

  const { createImportMeta } = inside(runner).options
  return new Runner(
    { transport: { invoke }, hmr: false, sourcemapInterceptor: false, createImportMeta },
    { runInlinedModule: run, runExternalModule: (id) => outside.get(id)?.() ?? runner.evaluator.runExternalModule(id) },
  )
}

/** Makes watch mode rerun the test file when this module changes. */
export function noteDependency(realm: object, id: string): void {
  const { rpc, filepath, dependencies } = workerStateOf(realm) as {
    filepath?: string
    dependencies?: Set<string>
    rpc?: { ensureModuleGraphEntry(id: string, importer: string): Promise<void> }
  }
  dependencies?.add(id)
  if (filepath) rpc?.ensureModuleGraphEntry(id, filepath).catch(() => {})
}
