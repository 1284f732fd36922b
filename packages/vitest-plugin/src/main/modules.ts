// Serves a project's modules to its workers. A variant goes through the project's own Vite plugins, but never into
// Vite's module graph or Vitest's caches, so a plain run can't be given mutated code.
import { AsyncLocalStorage } from 'node:async_hooks'
import { statSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { addTo, createRecent, isDependency, isFile, isInside, realOrSame, relativePath, slashed } from '@redproof/base'
import type { Variant } from '@redproof/engine'
import { installOverlay, type View, wrapMethod } from '@redproof/engine/worker'
import type { DevEnvironment, Logger } from 'vite'
import type { TestProject } from 'vitest/node'
import { cachedCodeOf, type Fetched, moduleTypeOf } from '../internals.ts'
import { compiledImportsOf } from '../load-internals.ts'
import { isText, type Module } from '../messages.ts'
import { fetchByViteNode } from '../vitest-3/main.ts'
import { isVitest3 } from '../vitest-3/packages.ts'

export type Fetch = (url: string, importer: string | undefined, environment: string) => Promise<Fetched>

export interface Modules {
  original(url: string, importer: string | undefined, environment: string): Promise<Module>
  /** Compiles a script and the scripts that it imports, before a worker asks for them one by one. */
  compileAhead(file: string, environment: string): Promise<void>
  /** The files that a compiled module imports or was made from, also through virtual ones. Undefined if unknown. */
  importsOf(file: string, environment: string): Promise<string[] | undefined>
  /** The code of each known module that the variant changes, by id. Rejects if one doesn't compile. */
  changedBy(variant: Variant, environment: string): Promise<Record<string, string>>
}

// A plugin that reads a file by itself, as for `?raw`, must see the edit too.
const views = new AsyncLocalStorage<View>()
let isOverlaid = false
const quietened = new WeakSet<Logger>()

/** A compiler's warning about a mutant would read as one about the user's own code. */
function quieten(logger: Logger) {
  if (quietened.has(logger)) return
  quietened.add(logger)
  const isEdited = () => Object.keys(views.getStore()?.texts ?? {}).length > 0
  wrapMethod(logger, 'warn', (original, args) => (isEdited() ? undefined : original(...args)))
}

const fileOf = (id: string) => id.replace(/[?#].*$/, '')
/** The clock that dates files runs this far behind at most. */
const clockTickMs = 20

/** A virtual module, such as a helper of the compiler, is under `/@id/` and has no file. */
const isScript = (url: string) => /^\/(?!@id\/)[^?#]*\.[cm]?[jt]sx?$/.test(url)

export function serveModules(project: TestProject, ownFetch: Fetch): Modules {
  const fetch: Fetch = isVitest3(project.vitest.distPath)
    ? (url, _, environment) => fetchByViteNode(project, url, environment)
    : ownFetch
  if (!isOverlaid) installOverlay(() => views.getStore())
  isOverlaid = true
  quieten(project.vite.config.logger)
  const originals = new Map<string, Promise<Module>>()
  /** For each environment and input file, the modules made from it. */
  const madeFrom = new Map<string, Map<string, Fetched>>()
  const inputsById = new Map<string, Set<string>>()
  const compiled = createRecent<Map<string, Promise<Record<string, string>>>>(32)
  let compiling: Promise<unknown> = Promise.resolve()

  async function fetchOriginal(url: string, importer: string | undefined, environment: string): Promise<Module> {
    await compiling
    const inputs = new Set<string>()
    const onRead = (file: string) =>
      void (isDependency(file) || /(package|[tj]sconfig.*)\.json$/.test(file) || inputs.add(file))
    const {
      tmp,
      cached: _,
      ...fetched
    } = await views.run({ texts: {}, onRead }, () => fetch(url, importer, environment))
    if (tmp) Object.assign(fetched, cachedCodeOf(project.vite.environments[environment]!, fetched.id!))
    if (fetched.code === undefined) return { fetched, inputs: [] }
    if (fetched.file) inputs.add(realOrSame(fetched.file))
    // Asked for again under another URL, it comes from Vite's cache, and no plugin reads anything.
    const earlier = `${environment}\0${fetched.id}`
    for (const input of inputsById.get(earlier) ?? []) inputs.add(input)
    inputsById.set(earlier, inputs)
    for (const input of inputs) {
      const key = `${environment}\0${input}`
      madeFrom.set(key, (madeFrom.get(key) ?? new Map()).set(fetched.id!, { id: fetched.id, url: fetched.url }))
    }
    return { fetched: { ...fetched, invalidate: false }, inputs: [...inputs] }
  }

  async function transform(
    environment: DevEnvironment,
    { id, url }: Fetched,
    texts: Record<string, string>,
  ): Promise<string> {
    return views.run({ texts, onRead() {} }, async () => {
      const loaded = await environment.pluginContainer.load(id!)
      const source = (typeof loaded === 'string' ? loaded : loaded?.code) ?? (await readFile(fileOf(id!), 'utf8'))
      const moduleType = (typeof loaded === 'object' && loaded?.moduleType) || moduleTypeOf(id!)
      const inMap = typeof loaded === 'object' ? loaded?.map : undefined
      const { code, map } = await environment.pluginContainer.transform(source, id!, { moduleType, inMap })
      // With a source map, since code may read its own stack, as loggers and inline snapshots do.
      const result = (await project.vite.ssrTransform(code, map, url!, source))!
      return withSourceMap(result.code.replace(/^#!.*/, ''), result.map, fileOf(id!))
    })
  }

  async function compile(modules: Fetched[], { texts, instrumented }: Variant, environment: DevEnvironment) {
    const code: Record<string, string> = {}
    try {
      for (const module of modules) {
        code[module.id!] = await transform(
          environment,
          module,
          isText(module.id!) ? texts : { ...texts, ...instrumented },
        )
      }
      return code
    } finally {
      // Vue's plugin, for one, keeps the last parse of a file for its `?vue` parts.
      for (const module of modules) if (!/\.[cm]?[jt]sx?$|\?/.test(module.id!)) await transform(environment, module, {})
    }
  }

  // Vite has resolved every import by now, except one that only Node can.
  const keyOf = (url: string, importer: string | undefined, environment: string) =>
    `${environment}\0${url}\0${url.startsWith('/') ? '' : importer}`
  /** What was compiled before a worker asked, and when that began. */
  const ahead = new Map<string, { startedAt: number; module: Promise<Module | undefined> }>()

  function fetchAhead(url: string, environment: string): Promise<Module | undefined> {
    const key = keyOf(url, undefined, environment)
    if (originals.has(key)) return originals.get(key)!.catch(() => undefined)
    if (!ahead.has(key))
      ahead.set(key, {
        startedAt: Date.now(),
        module: fetchOriginal(url, undefined, environment).catch(() => undefined),
      })
    return ahead.get(key)!.module
  }

  function urlOf(file: string): string {
    const { root } = project.vite.config
    return isInside(file, path.resolve(root)) ? `/${relativePath(file, root)}` : path.posix.join('/@fs', slashed(file))
  }

  const followed = new Set<string>()

  /** In the order in which a worker will ask. */
  async function compileAhead(url: string, environment: string): Promise<void> {
    const key = keyOf(url, undefined, environment)
    if (!isScript(url) || followed.has(key) || originals.has(key)) return
    followed.add(key)
    for (const other of compiledImportsOf((await fetchAhead(url, environment))?.fetched.code ?? '').eager)
      await compileAhead(other, environment)
  }

  async function importsOf(file: string, environment: string): Promise<string[] | undefined> {
    const files: string[] = []
    const urls = new Set([urlOf(file)])
    for (const url of urls) {
      const module = await fetchAhead(url, environment)
      if (!module) return undefined
      const { eager, lazy } = compiledImportsOf(module.fetched.code ?? '')
      files.push(...module.inputs.filter((input) => path.isAbsolute(input) && isFile(input)))
      for (const other of [...eager, ...lazy].filter((one) => one.startsWith('/'))) {
        const inRoot = path.join(project.vite.config.root, fileOf(other))
        const target = other.startsWith('/@fs/')
          ? path.resolve(fileOf(other).replace(/^\/@fs(\/(?=\w:))?/, ''))
          : inRoot
        if (isFile(target)) files.push(realOrSame(target))
        if (!isFile(target) || other.includes('?')) urls.add(other)
      }
    }
    return files.filter((one) => !isDependency(one))
  }

  /** A set-up file may have written the module since, or one that it failed to find. */
  async function takeAhead(key: string): Promise<Module | undefined> {
    const { startedAt, module } = ahead.get(key) ?? {}
    const file = (await module)?.fetched.file
    if (!file || !path.isAbsolute(file)) return module
    const changedAt = statSync(file, { throwIfNoEntry: false })?.ctimeMs
    if (changedAt && changedAt < startedAt! - clockTickMs) return module
    project.vitest.invalidateFile(file)
    return undefined
  }

  return {
    compileAhead: (file, environment) => compileAhead(urlOf(file), environment),
    importsOf,
    original(url, importer, environment) {
      const key = keyOf(url, importer, environment)
      const fetching = async () => (await takeAhead(key)) ?? fetchOriginal(url, importer, environment)
      if (!originals.has(key)) originals.set(key, fetching())
      return originals.get(key)!
    },
    async changedBy(variant, environment) {
      const files = Object.keys({ ...variant.texts, ...variant.instrumented })
      const byId = new Map(files.flatMap((file) => [...(madeFrom.get(`${environment}\0${file}`) ?? [])]))
      const byFile = new Map<string, Fetched[]>()
      // A file's own module comes before its parts.
      for (const id of [...byId.keys()].sort()) addTo(byFile, fileOf(id), byId.get(id)!)
      const done = compiled(`${variant.key} ${environment}`, () => new Map())
      const parts = [...byFile.values()].map((modules) => {
        const key = modules.map(({ id }) => id).join()
        if (!done.has(key)) {
          done.set(
            key,
            compiling.then(() => compile(modules, variant, project.vite.environments[environment]!)),
          )
          compiling = done.get(key)!.catch(() => {})
        }
        return done.get(key)!
      })
      return Object.assign({}, ...(await Promise.all(parts))) as Record<string, string>
    },
  }
}

function withSourceMap(code: string, map: object | null, file: string): string {
  if (!map || !('sources' in map)) return code
  const sources = (map.sources as string[]).length === 1 ? [path.basename(file)] : map.sources
  const data = Buffer.from(JSON.stringify({ ...map, sources, sourcesContent: undefined })).toString('base64')
  return `${code}\n//# sourceMapping${'URL'}=data:application/json;base64,${data}\n`
}
