import { existsSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { stableId, type TestFile } from '@redproof/engine'
import { withoutWorkers } from '@redproof/engine/run'
import { attempt, distFile, isDependency, relativePath, whyNotWarm } from '@redproof/base'
import { currentResidence } from '@redproof/engine/run'
import { attachToProject } from '../config.ts'
import { aliasesIn, resolveOption, wrappedBy } from '../host.ts'
import { type Core, createScriptTransformer, requireDefault } from '../internals.ts'
import type { Context, GlobalConfig, ProjectConfig, RunnerClass } from '../jest-types.ts'
import { type Launch, type Question, setupVariable, type TrialContext, type WorkerSetup } from '../messages.ts'
import { compiledImportsOf } from './added-imports.ts'
import { createMainCompiler } from './compiler.ts'

export interface Jest {
  core: Core
  /** The main file of jest-runner. */
  runner: string
  globalConfig: GlobalConfig
  hasSeveralProjects: boolean
}

/** What decides where an import leads. Each trial has a sandbox of its own, so nothing else keeps projects apart. */
const resolutionOptions = ['moduleNameMapper', 'modulePaths', 'moduleDirectories', 'moduleFileExtensions', 'resolver']
/** The global options that can change what a test does. */
const behaviourOptions = ['testNamePattern', 'testTimeout', 'maxConcurrency', 'randomize', 'waitForUnhandledRejections']
const configName = /^(jest\.config\.|babel\.config\.|\.babelrc|\.swcrc$|[tj]sconfig.*\.json$|\.browserslistrc$)/

/** Gives the `TestFile` of any test file of one project. */
export async function describeProject(jest: Jest, context: Context): Promise<(file: string) => TestFile> {
  const { globalConfig, core, runner } = jest
  const config = plainConfig(context.config, runner)
  const name = config.displayName?.name ?? (jest.hasSeveralProjects ? folderOf(config, globalConfig) : undefined)
  const { isSerial, onlyOnDisk } = await inspectRunner(jest, config)
  // Babel and SWC may have plugins too, but those refuse only what is written for them, such as a macro.
  const hasOwnCompiler = config.transform.some(([, file]) => !/babel-jest|@swc[\\/]jest/.test(file))
  // Several workers would queue for this one process. And a compiler that reads other files would go stale in it.
  const outlivesRun = globalConfig.watch || globalConfig.watchAll || currentResidence() !== undefined
  const compilesInMain = globalConfig.maxWorkers === 1 && !(hasOwnCompiler && outlivesRun)
  const compiler = compilesInMain ? createMainCompiler(runner, config) : undefined
  const shared = {
    root: config.rootDir,
    project: name,
    workerKey: stableId(resolutionOptions.map((option) => config[option])),
    maxWorkers: isSerial ? 1 : globalConfig.maxWorkers,
    order: 0,
    aliases: aliasesIn(config),
    hasOwnCompiler,
    setupFiles: [...config.setupFiles, ...config.setupFilesAfterEnv, ...config.snapshotSerializers].filter(
      (file) => !isDependency(file),
    ),
    configuration: {
      files: configFilesOf(config, globalConfig),
      modules: [
        globalConfig.globalSetup,
        config.globalSetup,
        !isDependency(config.testEnvironment) && config.testEnvironment,
      ].filter((file) => typeof file === 'string'),
      values: [
        core.getVersion(),
        config,
        behaviourOptions.map((option) => globalConfig[option]),
        globalConfig.randomize && globalConfig.seed,
        process.execArgv,
      ],
    },
    context: async (variant): Promise<TrialContext> => ({
      project: config.id,
      compiled: await compiler?.compileAhead(variant),
    }),
    command: (slot, assertionSettings) => ({
      entry: distFile('jest-worker.js'),
      env: {
        ...process.env,
        JEST_WORKER_ID: String(slot),
        [setupVariable]: JSON.stringify({ runner, assertionSettings } satisfies WorkerSetup),
      },
      execArgv: process.execArgv.filter((option) => !/^--(debug|inspect)/.test(option)),
    }),
    resolve: resolverOf(context),
    compiledImports: compiledImportsOf(runner, config, resolverOf(context)),
    async answer(asked, { file, variant }) {
      const question = asked as Question
      if (question.type !== 'launch') return compiler!.answer(question, variant)
      compiler?.warmUp(file)
      // As JSON, which is how Jest's own workers get it.
      return JSON.stringify({
        globalConfig,
        config,
        moduleMap: context.moduleMap.toJSON(),
        compilesInMain,
      } satisfies Launch)
    },
  } satisfies Omit<TestFile, 'file'>
  return (file) => ({ ...shared, ...(onlyOnDisk && withoutWorkers(onlyOnDisk)), file })
}

function folderOf(config: ProjectConfig, globalConfig: GlobalConfig): string {
  return relativePath(config.rootDir, globalConfig.rootDir) || '.'
}

function plainConfig(config: ProjectConfig, stockRunner: string): ProjectConfig {
  const [runner = stockRunner, runnerOptions = config.runnerOptions] = [wrappedBy(config).runner].flat() as [
    string?,
    object?,
  ]
  return { ...attachToProject(config), runner: resolveOption(runner, config.rootDir), runnerOptions }
}

async function inspectRunner(jest: Jest, config: ProjectConfig): Promise<{ isSerial?: boolean; onlyOnDisk?: string }> {
  const onlyOnDisk = whyNotWarm('jest', jest.core.getVersion())
  if (onlyOnDisk) return { onlyOnDisk }
  if (!/jest-circus/.test(config.testRunner)) return { onlyOnDisk: 'its `testRunner` is not jest-circus' }
  if (config.runner === jest.runner) return {}
  const Own = await (
    await createScriptTransformer(jest.runner, config)
  ).requireAndTranspileModule<RunnerClass>(config.runner)
  const runner = new Own(jest.globalConfig, {}, config.runnerOptions)
  const { isSerial } = runner
  const isStock = runner instanceof requireDefault<RunnerClass>(jest.runner) || 'supportsEventEmitters' in runner
  return isStock ? { isSerial } : { isSerial, onlyOnDisk: `it uses the runner ${config.runner}` }
}

export function resolverOf(context: Context): TestFile['resolve'] {
  return async (specifier, importer) =>
    resolve(context, specifier, importer, 'require') ?? resolve(context, specifier, importer, 'import')
}

function resolve({ resolver }: Context, specifier: string, importer: string, kind: string): string | undefined {
  return attempt(() => resolver.resolveModule(importer, specifier, { conditions: [kind, 'default', 'node'] }))
}

/** Jest doesn't say which config files it or a transformer read, so these are all that it may have. */
function configFilesOf(config: ProjectConfig, globalConfig: GlobalConfig): string[] {
  const folders = new Set([config.rootDir, globalConfig.rootDir, process.cwd()].filter((folder) => existsSync(folder)))
  const named = [...folders].flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => configName.test(name) || name === 'package.json')
      .map((name) => path.join(folder, name)),
  )
  const given = process.argv.flatMap((argument, at) => {
    const file = /^(--config|-c)$/.test(argument) ? process.argv[at + 1] : /^(?:--config|-c)=(.*)/.exec(argument)?.[1]
    return file && existsSync(file) ? [path.resolve(file)] : []
  })
  const hooks = [globalConfig.globalSetup as string | undefined, config.globalSetup, config.resolver]
  return [...named, ...given, ...hooks.filter((file) => typeof file === 'string')]
}
