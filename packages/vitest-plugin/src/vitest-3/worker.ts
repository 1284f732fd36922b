// Makes the worker of Vitest 3.2 take the requests and make the calls of a later one. All of it is internal to Vitest.
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import type { EvaluatedModuleNode } from 'vite/module-runner'
import type { Fetched, ModuleRunner, PoolRequest, RpcCall } from '../internals.ts'
import { mapStacks } from './stacks.ts'

interface Environment {
  setup(realm: object, options: unknown): Promise<{ teardown(realm: object): unknown }>
}

interface State {
  environment: Environment
  moduleCache: Map<string, { code?: string }>
}

interface PoolWorker {
  getRpcOptions(): object
  runTests(state: State): Promise<void>
}

interface Executor {
  mocker: ModuleRunner['mocker']
  directRequest(url: string, file: string, callstack: string[]): Promise<unknown>
  runModule(context: object, code: string): Promise<void>
  importExternalModule(id: string): Promise<unknown>
}

type RunnerClass = new (...args: never[]) => { __vitest_executor: Executor }
type Context = PoolRequest['context'] & { extendRunner?(Base: RunnerClass, ...more: unknown[]): unknown }

/** `post` and `listen` are the two directions of the RPC. */
export async function startWorker(
  distPath: string,
  isVm: boolean,
  post: (call: RpcCall) => void,
  listen: (listener: (reply: object) => void) => void,
): Promise<(request: object) => Promise<void>> {
  const urlOf = (file: string) => pathToFileURL(path.join(distPath, file)).href
  const worker = urlOf(`workers/${isVm ? 'vmForks' : 'forks'}.js`)
  // Node opens these on first use, which would pass for a socket that the first trial left open.
  void [process.stdout, process.stderr]
  Object.assign(process, { __tinypool_state__: { workerId: process.env.VITEST_POOL_ID } })
  const { run } = (await import(urlOf('worker.js'))) as { run(context: object): Promise<void> }
  const { default: stock } = (await import(worker)) as { default: PoolWorker }
  const runTests = stock.runTests.bind(stock)
  let started: Context
  let current: State
  let environment: ReturnType<Environment['setup']> | undefined
  let forgetMaps: (() => void) | undefined

  stock.getRpcOptions = () => ({ post, on: listen, timeout: -1 })
  stock.runTests = (state) => {
    current = state
    // Here it is a promise, which no trial settles.
    Object.defineProperty(state, 'onCancel', { get: () => new Promise(() => {}), set() {} })
    // The environment lasts from `start` to `stop`, since the packages that stay loaded hold on to it.
    const own = state.environment
    const setup: Environment['setup'] = async (...args) => (
      await (environment ??= own.setup(...args)),
      { teardown() {} }
    )
    state.environment = { ...own, setup }
    return runTests(state)
  }

  async function start(context: Context) {
    // Only with these does Vitest evaluate the modules afresh for each file.
    const isolated = isVm ? {} : { pool: 'forks', poolOptions: { forks: { isolate: true } } }
    started = { ...context, config: { ...context.config, ...isolated } }
    if (isVm) return
    await run({ ...started, worker, config: { ...started.config, runner: undefined } })
    forgetMaps ??= mapStacks(distPath, (file) => current.moduleCache.get(file)?.code)
  }

  return async (request) => {
    const { type, context } = request as PoolRequest & { context: Context }
    if (type === 'start') return start(context)
    if (type === 'stop') {
      await (await environment)?.teardown(globalThis)
      return void (environment = undefined)
    }
    forgetMaps?.()
    const extendRunner: Context['extendRunner'] = (Base, ...more) =>
      context.extendRunner!(withModuleRunner(Base), ...more)
    return run({ ...started, ...context, worker, extendRunner })
  }
}

/** The id of each module that has been fetched, by its URL. */
const ids = new Map<string, string>()

/** `answer` takes the calls of a later version. */
export async function answerCall(call: RpcCall, answer: (call: RpcCall) => unknown): Promise<unknown> {
  if (call.m !== 'fetch') return answer(call)
  const [url, mode] = call.a as [string, string]
  const environment = mode === 'web' ? 'client' : 'ssr'
  const { id, code, externalize } = (await answer({ ...call, a: [url, undefined, environment] })) as Fetched
  if (id) ids.set(url, id)
  return { code, externalize }
}

function withModuleRunner(Base: RunnerClass): RunnerClass {
  return class extends Base {
    get moduleRunner() {
      const executor = this.__vitest_executor
      return runners.get(executor) ?? runners.set(executor, asModuleRunner(executor)).get(executor)
    }
  }
}

const runners = new WeakMap<Executor, ModuleRunner>()

/** Leads the executor's work through an evaluator, where it can be watched. */
function asModuleRunner(executor: Executor): ModuleRunner {
  const { directRequest, runModule, importExternalModule } = executor
  const evaluator: ModuleRunner['evaluator'] = {
    runInlinedModule: (context, code) => runModule.call(executor, context, code),
    runExternalModule: (id) => importExternalModule.call(executor, id),
  }
  executor.importExternalModule = (id) => evaluator.runExternalModule(id)
  executor.directRequest = (url, ...more) => {
    // `runModule` isn't told which module it runs.
    const value: Executor['runModule'] = (context, code) =>
      evaluator.runInlinedModule(context, code, { id: ids.get(url) ?? url } as EvaluatedModuleNode)
    return directRequest.call(Object.create(executor, { runModule: { value } }) as Executor, url, ...more)
  }
  // vite-node keeps no code: it fetches a module each time that it evaluates one.
  const evaluatedModules = { idToModuleMap: new Map() } as ModuleRunner['evaluatedModules']
  return { evaluator, evaluatedModules, mocker: executor.mocker }
}
