// Everything that Redproof uses of Vitest beyond its documented API, checked against 4.1 and 5. The hazard tests
// run on both, so a release that changes one of these turns them red.
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import type { RunnerUseOf } from '@redproof/engine/worker'
import type { DevEnvironment } from 'vite'
import type { EvaluatedModuleNode, EvaluatedModules } from 'vite/module-runner'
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

/**
 * Vitest 4 keeps every mock in a private set, with all that it refers to, and walks that set whenever mocks are
 * cleared. `clearAllMocks` is the one way to it. Should it come to work otherwise, the mocks merely stay.
 */
export function forgetMocks(vi: { clearAllMocks(): unknown }): void {
  const { forEach, clear } = Set.prototype
  Reflect.set(Set.prototype, 'forEach', clear)
  try {
    vi.clearAllMocks()
  } finally {
    Reflect.set(Set.prototype, 'forEach', forEach)
  }
}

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
