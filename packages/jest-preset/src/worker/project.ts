// What a worker keeps of one project from trial to trial, outside any sandbox.
import { attempt } from '@redproof/base'
import { createResolver, createScriptTransformer } from '../internals.ts'
import type { Context, GlobalConfig, RunnerClass, ScriptTransformer, TestResult, Transformed } from '../jest-types.ts'
import type { Launch } from '../messages.ts'
import { createVariantCompiler, type ModuleCompiler, type Request } from '../variants.ts'
import { remoteCompiler } from './remote-compiler.ts'

export interface Project {
  scripts: ScriptTransformer
  compiler: ModuleCompiler
  compilesInMain: boolean
  /** What Jest made of the files as they are, by `formOf`. Its own cache costs a `stat` each time. */
  originals: Map<string, { request: Request; result: Transformed }>
  /** Has the project's own runner run one file, in this process. Rejects if the file fails as a whole. */
  runFile(file: string, isBaseline: boolean): Promise<TestResult | undefined>
}

const watcher = { isInterrupted: () => false, on() {} }

export async function openProject(
  stockRunner: string,
  launch: Launch,
  onBuiltIn: (name: string) => void,
): Promise<Project> {
  const { config, globalConfig, moduleMap, compilesInMain } = launch
  const resolver = await createResolver(stockRunner, config, moduleMap)
  // Jest 30 loads its resolver's addon on first use. In a trial, that would pass for an addon of the tests.
  attempt(() => resolver.resolveModule(config.runner, './package.json', { conditions: [] }))
  const isCoreModule = resolver.isCoreModule.bind(resolver)
  resolver.isCoreModule = (name) => {
    const isCore = isCoreModule(name)
    if (isCore) onBuiltIn(name)
    return isCore
  }
  const scripts = await createScriptTransformer(stockRunner, config)
  const Runner = await scripts.requireAndTranspileModule<RunnerClass>(config.runner)
  const context = { config: config.detectLeaks ? { ...config, detectLeaks: false } : config, resolver } as Context
  const slot = process.env.JEST_WORKER_ID
  const local = createVariantCompiler(scripts)

  return {
    scripts,
    compiler: compilesInMain ? remoteCompiler(scripts, local) : local,
    compilesInMain,
    originals: new Map(),
    async runFile(file, isBaseline) {
      const runner = new Runner(forTrial(globalConfig, isBaseline), {}, config.runnerOptions)
      let ending: { result: TestResult } | { error: unknown } | undefined
      // A run in band takes itself for the first worker.
      runner.on('test-file-start', () => void (process.env.JEST_WORKER_ID = slot))
      runner.on('test-file-success', ([, result]) => void (ending = { result }))
      runner.on('test-file-failure', ([, error]) => void (ending = { error }))
      await runner.runTests([{ path: file, context }], watcher, { serial: true })
      if (ending && 'error' in ending) throw ending.error
      return ending?.result
    },
  }
}

function forTrial(globalConfig: GlobalConfig, isBaseline: boolean): GlobalConfig {
  return {
    ...globalConfig,
    collectCoverage: false,
    // With `--updateSnapshot` every snapshot would match whatever the mutation made of it.
    updateSnapshot: globalConfig.updateSnapshot === 'all' ? 'new' : globalConfig.updateSnapshot,
    ...(!isBaseline && { silent: true, verbose: false, noStackTrace: true }),
  }
}
