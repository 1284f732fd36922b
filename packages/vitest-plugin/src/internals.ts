// Everything that Redproof uses of Vitest beyond its documented API, checked against 4.1 and 5. The hazard tests
// run on both, so a release that changes one of these turns them red.
import fs from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import type { RunnerUseOf } from '@redproof/engine/worker'
import type { DevEnvironment } from 'vite'
import type {
  EvaluatedModuleNode,
  EvaluatedModules,
  ModuleRunner as ViteRunner,
  ModuleRunnerOptions,
} from 'vite/module-runner'
import type { RunnerTestCase, RunnerTestSuite, SerializedConfig } from 'vitest'
import type { PoolOptions, TestSpecification, Vitest } from 'vitest/node'

// ---- The main process

export interface ProcessPool {
  runTests(specifications: TestSpecification[], invalidates?: string[]): Promise<void>
  collectTests(specifications: TestSpecification[], invalidates?: string[]): Promise<void>
}

/** `Vitest.pool` is made on the first run, and again after a restart. Each one is handed to `wrap`. */
export function wrapPool(vitest: Vitest, wrap: (pool: ProcessPool) => ProcessPool): void {
  const wrapped = (pool: ProcessPool | undefined) => pool && wrap(pool)
  let current = wrapped(Reflect.get(vitest, 'pool') as ProcessPool | undefined)
  Object.defineProperty(vitest, 'pool', {
    configurable: true,
    get: () => current,
    set(pool) {
      current = wrapped(pool)
    },
  })
}

/** Later versions pick a shard's files before the pool is asked. To pick again would leave some to no shard. */
export function poolPicksShard(vitest: Vitest): boolean {
  return /^([34]|5\.0)\./.test(vitest.version) && !('_shardSpecifications' in vitest)
}

export function reportersOf(vitest: Vitest): object[] {
  return Reflect.get(vitest, 'reporters') as object[]
}

/** The default reporter and its kin print text for people. The others may print data that must stay clean. */
export function isTextReporter(reporter: object): boolean {
  return 'reportSummary' in reporter
}

/** On a terminal the default reporter redraws a window of running files, which would overwrite our progress. */
export function closeLiveWindow(reporter: object): void {
  ;(reporter as { summary?: { onTestRunEnd?(): void } }).summary?.onTestRunEnd?.()
}

/** The project's own copy, which need not be the one beside Redproof. */
export function importNodeApi(vitest: Vitest): Promise<typeof import('vitest/node')> {
  return import(pathToFileURL(path.join(vitest.distPath, 'node.js')).href)
}

/** What the pool says to a worker: `start` once, `run` for each file, and `stop`. */
export interface PoolRequest {
  type: 'start' | 'run' | 'collect' | 'stop'
  context: {
    files: { filepath: string }[]
    environment: { name: string; options: unknown }
    config: SerializedConfig
    pool: string
  }
}

/** What a worker would have been told. */
export interface PoolNote {
  projectName: string
  options: Pick<PoolOptions, 'env' | 'execArgv'>
  start: PoolRequest
  run: PoolRequest
}

export const poolReplies = { start: 'started', run: 'testfileFinished', collect: 'testfileFinished', stop: 'stopped' }

export const asPoolRequest = (request: object) => ({ __vitest_worker_request__: true, ...request })
export const asPoolReply = (type: string) => ({ __vitest_worker_response__: true, type })
export const isPoolRequest = (message: object): message is PoolRequest => '__vitest_worker_request__' in message
export const isPoolReply = (message: object): message is { error?: { message?: string } } =>
  '__vitest_worker_response__' in message

/** A module as the `fetch` call gives it. Vitest 5 has the source map beside the code, and 4.1 inside it. */
export interface Fetched {
  id?: string
  url?: string
  file?: string | null
  code?: string
  sourceMap?: string
  invalidate?: boolean
  /** With the file module cache, the code is in this file. */
  tmp?: string
  cached?: true
  /** Node loads it, by this name. */
  externalize?: string
}

/** Vitest 5 prints the errors of a test's attempts, if it has any, in place of the test's own. */
export function withoutAttempts<Result extends object>(result: Result): Result {
  return { ...result, attempts: undefined }
}

/** What the vm pools add to Node's options. */
export const vmExecArgv = ['--experimental-vm-modules']

/** What Vite 8 assumes of a file that no plugin has loaded. */
export function moduleTypeOf(id: string): string | undefined {
  const extension = /\.([cm]?ts|[jt]sx|json|css|txt)$/.exec(id)?.[1]
  return extension === 'txt' ? 'text' : extension?.replace(/^[cm](?=ts)/, '')
}

/** Vitest puts a module from its file cache into Vite's graph too, where we need not know the file's format. */
export function cachedCodeOf({ moduleGraph }: DevEnvironment, id: string): Pick<Fetched, 'code' | 'sourceMap'> {
  const result = moduleGraph.getModuleById(id)!.transformResult!
  return { code: result.code, sourceMap: (Reflect.get(result, '__vitestSourceMap') as string | null) ?? undefined }
}

/** Vitest offers this only to a plugin's hook, which the root of several projects doesn't get. */
export function skipFileCache(vitest: Vitest, isSkipped: (environment: DevEnvironment) => boolean): void {
  type Cache = { defineCacheKeyGenerator?(...args: unknown[]): void } | undefined
  const generator = ({ environment }: { environment: DevEnvironment }) => (isSkipped(environment) ? false : undefined)
  const ofVitest4: Cache = Reflect.get(vitest, '_fsCache')
  const ofVitest5: Cache = Reflect.get(vitest.cache, '_modules')
  if (!ofVitest5) ofVitest4?.defineCacheKeyGenerator?.(generator)
  for (const { config } of vitest.projects) ofVitest5?.defineCacheKeyGenerator?.(config, generator)
}

// ---- The worker

/** A call of the worker's RPC, in birpc's format. One with no id wants no answer. */
export interface RpcCall {
  m: string
  a: unknown[]
  i?: string
}

export const asRpcReply = (call: RpcCall, result: { r: unknown } | { e: unknown }) => ({ t: 's', i: call.i, ...result })

/**
 * Loads Vitest's own worker with its channel in our hands. The entry for child processes binds `process.send` and
 * `process.on` as it loads, and differs from the one for threads in nothing else.
 */
export async function importStockWorker(
  distPath: string,
  isVm: boolean,
  post: (message: object) => void,
  listen: (listener: (message: object) => void) => void,
): Promise<void> {
  // Node opens these on first use, which in Vitest 4.0 would pass for a socket that the first trial left open.
  void [process.stdout, process.stderr]
  const { send, on, removeAllListeners } = process
  const isChannel = (event: unknown) => event === 'message' || event === 'disconnect'
  Object.assign(process, {
    send: post,
    on: (event: string, listener: () => void) =>
      event === 'message' ? listen(listener) : isChannel(event) || on.call(process, event, listener),
    removeAllListeners: (event?: string) => isChannel(event) || removeAllListeners.call(process, event),
  })
  try {
    await import(pathToFileURL(path.join(distPath, 'workers', isVm ? 'vmForks.js' : 'forks.js')).href)
  } finally {
    Object.assign(process, { send })
    for (const inherited of ['on', 'removeAllListeners']) Reflect.deleteProperty(process, inherited)
  }
}

/** The module that imports every package that Vitest leaves to Node. */
export const externalImporter = (distPath: string) => pathToFileURL(path.join(distPath, 'module-evaluator.js')).href

/** Vitest's own packages, which the runner and the tests must have one copy of. */
export const sharedPackages = /\/node_modules\/(vitest|@vitest|vite|vite-node|chai|tinyrainbow|expect-type)\//

export interface ModuleRunner {
  evaluatedModules: EvaluatedModules
  evaluator: {
    runInlinedModule(context: object, code: string, module: EvaluatedModuleNode): Promise<void>
    runExternalModule(id: string): Promise<unknown>
  }
  mocker: { getMockerRegistry(): { keys(): Iterable<string>; get(url: string): { id: string; type: string } } }
}

export interface WorkerState {
  config: SerializedConfig
  current?: RunnerTestCase | RunnerTestSuite
  filepath?: string
  providedContext: Record<string, unknown>
  /** The context of the `run` request. */
  ctx: object
  /** Vitest 5 expects a function that withdraws the listener. */
  onCancel(listener: () => void): () => void
}

export const workerStateOf = (realm: object) => Reflect.get(realm, '__vitest_worker__') as WorkerState

/** The exports of `vitest`, as the running worker has them. */
export const vitestApiOf = (realm: object) => Reflect.get(realm, '__vitest_index__') as typeof import('vitest')

/**
 * The code of a custom runner module, in the form that Vite's module runner evaluates. It hands the project's
 * runner class to the `extendRunner` of the `run` request's context, from inside the tests' realm.
 */
export function runnerModuleCode(usersRunner: string | undefined): string {
  const importOf = (name: string) => `(await load(${JSON.stringify(name)}))`
  const base = usersRunner ? `${importOf(usersRunner)}.default` : 'api.TestRunner'
  // What `TestRunner` gathers is in two modules before Vitest 4.1.
  return `const { moduleRunner, executor } = __vitest_mocker__
    const load = (name) => (moduleRunner ? moduleRunner.import(name) : executor.executeId(name))
    let api = ${importOf('vitest')}
    if (!api.TestRunner) {
      const { getFn: getTestFn, getCurrentSuite } = ${importOf('vitest/suite')}
      api = { ...api, TestRunner: Object.assign(${importOf('vitest/runners')}.VitestTestRunner, { getTestFn, getCurrentSuite }) }
    }
    __vite_ssr_exports__.default = __vitest_worker__.ctx.extendRunner(${base}, api, globalThis)`
}

/** A test that has touched its own `expect` is judged by that one's count. */
export function localExpectOf(test: RunnerTestCase | undefined): RunnerTestCase['context']['expect'] | undefined {
  return test?.context && Reflect.get(test.context, '_local') ? test.context.expect : undefined
}

/** Vitest's timeouts for tests and hooks, and its throttle for updates. If this misses one, only speed is lost. */
export const useOfTimer: RunnerUseOf = ({ _onTimeout }) => {
  const code = String(_onTimeout)
  if (/pendingCall|call\.bind\(this\)/.test(code)) return 'throttle'
  return /rejectTimeoutError|makeAroundHookTimeoutError/.test(code) ? 'timeout' : undefined
}

/** Globals that Vitest sets anew for each file. */
export function isVitestKey(key: string | symbol): boolean {
  return typeof key === 'string'
    ? key.startsWith('__vitest') || key.startsWith('__VITEST')
    : /^(vitest:|undici\.)/.test(key.description ?? '')
}

/** Where `expect.extend` and `expect.addEqualityTesters` keep what they are given. */
export function matcherStoresOf(realm: object, { chai, expect }: typeof import('vitest')): unknown[] {
  const store = Reflect.get(realm, Symbol.for('$$jest-matchers-object')) as
    | { matchers?: object; customEqualityTesters?: object }
    | undefined
  return [
    chai.Assertion,
    chai.config,
    expect,
    store?.matchers,
    store?.customEqualityTesters,
    Reflect.get(realm, Symbol.for('asymmetric-matchers-object')),
  ]
}

/** The prototype whose `get(suite)` gives the fixtures of `test.extend`, as a map of `{ value }`. */
export function fixturesPrototypeOf({ test }: typeof import('vitest')): object | undefined {
  const key = Object.getOwnPropertySymbols(test).find(({ description }) => description === 'kChainableContext')
  const fixtures = key && (Reflect.get(test, key) as { getFixtures?(): object | undefined }).getFixtures?.()
  return fixtures && (Object.getPrototypeOf(fixtures) as object)
}

// ---- The module runner, for `load`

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
