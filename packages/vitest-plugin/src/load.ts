// `load` in Vitest: a module runner of the load's own, which takes its code and its shared modules from the tests'.
import path from 'node:path'
import {
  isDependency,
  type Loaded,
  type LoadModule,
  type LoadRequest,
  RedproofError,
  relativePath,
  type Resolved,
  type Resolver,
  slashed,
  type Stub,
} from '@redproof/base'
import { type Graph, moduleIdOf, nodeLoader } from '@redproof/sdk/runner'
import { type ModuleRunner, workerStateOf } from './internals.ts'
import {
  type Compiled,
  compiledModule,
  createSideRunner,
  evaluateInlined,
  importShared,
  moduleRunnerOf,
  noteDependency,
  resolveImport,
} from './load-internals.ts'
import { importOf, mayRequire, planLoad, type LazyRequire } from './load-graph.ts'

/** One for each test file or trial, since a mutation may change what a module imports. */
export function createLoader(realm: object): LoadModule {
  const resolutions = new Map<string, Promise<Resolved | undefined>>()
  const graphs = new Map<string, Promise<Graph<Compiled>>>()

  return async (request) => {
    const runner = moduleRunnerOf(realm)
    if (!runner)
      throw new RedproofError(
        'not-loadable',
        "load needs Vite's module runner: Vitest 4 or later, without `experimental.viteModuleRunner: false`.",
      )
    const { config, filepath } = workerStateOf(realm)
    const resolver: Resolver = {
      resolve: (specifier, importer) =>
        remembered(resolutions, `${importer}\0${specifier}`, () => resolve(runner, specifier, importer)),
      aliasSetting: '`resolve.alias` in the Vitest config',
      testFile: filepath,
    }
    const file = slashed(request.file)
    const id = await moduleIdOf(resolver, file, file)
    const module = await compiledModule(runner, await urlOf(resolver, file), undefined, true)
    const shown = relativePath(file, config.root)
    if (!module) {
      throw new RedproofError(
        'not-loadable',
        `Can't load ${shown}: Vitest leaves it to Node. List it in \`server.deps.inline\`.`,
      )
    }
    const stubs = await request.resolveStubs(resolver)
    const required = once(() => nodeLoader().openRequire(stubs))

    const key = JSON.stringify([id, [...stubs.keys()], [...runner.mocker.getMockerRegistry().keys()]])
    const graph = await remembered(graphs, key, () => {
      noteDependency(realm, module.id)
      return planLoad(runner, resolver, { id, compile: () => module }, stubs, required)
    })
    await request.checkStubs(graph.stubbed)
    return evaluate(runner, resolver, module, graph, stubs, required, request)
  }
}

function once<Value>(compute: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= compute())
}

function remembered<Value>(known: Map<string, Value>, key: string, compute: () => Value): Value {
  if (!known.has(key)) known.set(key, compute())
  return known.get(key)!
}

async function urlOf(resolver: Resolver, file: string): Promise<string> {
  return ((await resolver.resolve(file, file)) as { url?: string } | undefined)?.url ?? file
}

async function resolve(runner: ModuleRunner, specifier: string, importer: string) {
  const found = await resolveImport(runner, specifier, importer)
  if (!found) return undefined
  const isOwn = path.isAbsolute(found.file) && !isDependency(found.file)
  return { id: found.id, url: found.url, file: isOwn ? found.file : undefined }
}

async function evaluate(
  runner: ModuleRunner,
  resolver: Resolver,
  entry: Compiled,
  graph: Graph<Compiled>,
  stubs: Map<string, Stub>,
  required: LazyRequire,
  { bindings }: LoadRequest,
): Promise<Loaded> {
  const loaded: Loaded = { exports: {}, code: entry.code }
  const side = createSideRunner(runner, {
    async find(url, importer) {
      if (importer === undefined) return entry
      const target = await importOf(runner, resolver, url, importer)
      const stub = stubs.get(target.id)
      if (stub) return async () => stub.namespace
      if (target.id === 'node:module' && stubs.size > 0) return async () => required().moduleApi
      return (await graph.freshModule(target)) ?? (() => importShared(runner, url, importer))
    },
    async run(context, code, node) {
      const isEntry = node.meta?.id === entry.id
      const value = await evaluateInlined(runner, context, code, node, {
        expression: isEntry ? bindings : undefined,
        wrapRequire:
          stubs.size > 0 && mayRequire(code, node.file)
            ? (native) => required().requireFor(node.file, native)
            : undefined,
      })
      if (isEntry) loaded.bindings = value
    },
  })
  loaded.exports = await side.import(entry.url)
  return loaded
}
