// The driver of a project's own Jest: it lists and runs the tests, in a process of its own.
import { createRequire } from 'node:module'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import {
  residentIn,
  driverArguments,
  type DriverMethods,
  preloadRun,
  type Importers,
  type Selection,
  serve,
  type TestRun,
  type TestResult,
  testsThatLoad,
  titlePattern,
} from '@redproof/engine/driver'
import { attempt, distFile } from '@redproof/base'
import { watchSetUp } from '@redproof/engine'
import type Progress from './jest-progress.cjs.ts'
import type RedproofRunner from './jest-runner.cjs.ts'

// The parts of Jest 29 and 30 that are used here.
interface ProjectConfig {
  rootDir: string
  setupFiles: string[]
  setupFilesAfterEnv: string[]
  snapshotSerializers: string[]
  globalSetup?: string
  displayName?: { name: string }
}

interface Context {
  hasteFS: { getAllFiles(): string[] }
  resolver: {
    resolveStubModuleName(from: string, name: string, options: object): string | null
    resolveModule(from: string, name: string, options: object): string
  }
}

interface FileResult {
  testFilePath: string
  displayName?: { name: string }
  testExecError?: { message?: string }
  failureMessage?: string | null
  testResults: {
    ancestorTitles: string[]
    title: string
    status: string
    duration?: number | null
    failureMessages: string[]
    invocations?: number
    location?: { line: number } | null
  }[]
}

const { require, temporary, args } = driverArguments()
process.env.NODE_ENV ??= 'test'
const fromCli = createRequire(require.resolve('jest-cli'))
const fromCore = createRequire(require.resolve('@jest/core'))
const { runCLI, SearchSource } = require('@jest/core')
const { readConfigs } = fromCore('jest-config')
const Runtime = fromCore('jest-runtime').default

const argv = {
  ...(args.length > 0 ? parseArguments() : { _: [] }),
  // Jest's cache is keyed by path, so what it made for a scratch tree would never be used again.
  cacheDirectory: path.join(temporary, 'cache'),
  watchman: false,
  coverage: false,
  collectCoverage: false,
  bail: 0,
  passWithNoTests: true,
  testLocationInResults: true,
  reporters: ['default', distFile('jest-progress.cjs')],
  verbose: true,
}

function parseArguments() {
  const parsed = fromCli('yargs')(args).options(require('jest-cli').yargsOptions).parse()
  return Object.fromEntries(Object.entries(parsed).filter(([name]) => !name.includes('-'))) as { _: string[] }
}

const projectPaths = () => (argv as { projects?: string[] }).projects ?? [process.cwd()]

async function projectOf(config: ProjectConfig): Promise<Importers & { isTest(file: string): boolean }> {
  fromCore('jest-util').createDirectory(argv.cacheDirectory)
  const context: Context = await Runtime.createContext(config, { maxWorkers: 1, watch: false, watchman: false })
  const search = new SearchSource(context)
  const isTest = (file: string) => search.isTestFilePath(file)
  function resolveOne(file: string, specifier: string, condition: string) {
    const options = { conditions: [condition, 'node', 'default'] }
    const { resolver } = context
    // The run itself reports an import that fails.
    return attempt(
      () =>
        resolver.resolveStubModuleName(file, specifier, options) ?? resolver.resolveModule(file, specifier, options),
    )
  }
  return {
    isTest,
    tests: context.hasteFS.getAllFiles().filter(isTest),
    setup: [config.setupFiles, config.setupFilesAfterEnv, config.snapshotSerializers, config.globalSetup ?? []].flat(),
    resolve: async (specifier, file) => resolveOne(file, specifier, 'require') ?? resolveOne(file, specifier, 'import'),
  }
}

function runOf(files: FileResult[]): TestRun {
  const tests = files.flatMap(({ testFilePath, displayName, testResults }) =>
    testResults.map((test): TestResult => {
      const error = test.status === 'failed' ? stripVTControlCharacters(test.failureMessages[0] ?? '') : undefined
      return {
        project: displayName?.name,
        file: testFilePath,
        titles: [...test.ancestorTitles, test.title],
        line: test.location?.line,
        status: test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped',
        durationMs: test.duration ?? 0,
        error,
        inHook: /_callCircusHook|timeout of \d+ ms for a hook/.test(error ?? ''),
        wasRetried: test.status === 'passed' && (test.invocations ?? 1) > 1,
      }
    }),
  )
  const errors = files
    .filter(({ testExecError }) => testExecError)
    .map(({ testFilePath, failureMessage, testExecError }) => ({
      file: testFilePath,
      message: stripVTControlCharacters(failureMessage ?? testExecError!.message ?? '').replace(
        /^\s*● Test suite failed to run\s*/,
        '',
      ),
    }))
  return { tests, errors }
}

/** Tests may run in this very process. A server that one left listening would make its next run fail. */
const openResources = () => process.getActiveResourcesInfo().filter((kind) => /^(TCP|UDP|Process)/.test(kind))

/** What Jest would load only once it has a test to run. */
async function preload() {
  for (const name of ['jest-runner', 'jest-snapshot', '@jest/reporters']) fromCore(name)
  const babel = createRequire(fromCore.resolve('@jest/transform'))('@babel/core')
  babel.transformSync('warm', { configFile: false, babelrc: false, browserslistConfigFile: false })
}

async function runTests({ files, titles, project }: Selection, options?: object): Promise<TestRun> {
  const filter = { _: files, runTestsByPath: true, ...(titles && { testNamePattern: titlePattern(titles) }) }
  const { results } = await runCLI({ ...argv, ...filter, ...options }, projectPaths())
  if (results.runExecError) throw new Error(results.runExecError.message)
  const ofProject = (results.testResults as FileResult[]).filter(
    ({ displayName }) => !project || !displayName || displayName.name === project,
  )
  return runOf(ofProject)
}

async function open(options: object | undefined, onProgress: () => void): Promise<DriverMethods> {
  Object.assign(argv, options)
  ;(require(distFile('jest-progress.cjs')).default as typeof Progress).onProgress = onProgress
  return {
    async list() {
      const listing: [string, string][] = []
      for (const config of (await readConfigs(argv, projectPaths())).configs as ProjectConfig[])
        for (const file of (await projectOf(config)).tests) listing.push([file, config.rootDir])
      return listing
    },
    async survey(files) {
      const { configs, globalConfig } = await readConfigs(argv, projectPaths())
      const projects = []
      for (const config of configs) projects.push(await projectOf(config))
      const wouldBeTests = projects.flatMap(({ isTest }) => files.filter(isTest))
      const configFiles = files.filter((file) => /[\\/]jest\.[\w.-]*config\.\w+$/.test(file))
      for (const project of projects) project.setup.push(...[globalConfig.globalSetup ?? []].flat())
      return {
        tests: [...projects.flatMap(({ tests }) => tests), ...wouldBeTests],
        setup: [...projects.flatMap(({ setup }) => setup), ...configFiles],
        ...(await testsThatLoad(files, projects)),
      }
    },
    async run(selection) {
      const before = openResources().length
      return { ...(await runTests(selection)), hasOpenHandles: openResources().length > before }
    },
    async mutate({ given, ...selection }) {
      const runner = distFile('jest-runner.cjs')
      const Runner = require(runner).default as typeof RedproofRunner
      Runner.request = { given }
      watchSetUp()
      const { errors } = await runTests(selection, { runner })
      return Runner.request.result ?? { problems: errors.map(({ message }) => message) }
    },
    close: async () => {},
  }
}

serve(open, { tests: preload, mutants: preloadRun }, residentIn(temporary))
