// The driver of a project's own Vitest: it lists and runs the tests, in a process of its own.
import { appendFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import {
  residentIn,
  driverArguments,
  type DriverMethods,
  preloadRun,
  type Importers,
  type MutateResult,
  type Selection,
  serve,
  type TestRun,
  type TestResult,
  testsThatLoad,
  titlePattern,
} from '@redproof/engine/driver'
import { declarationsVariable, distFile, type HeardDeclaration, isDependency, isInside, slashed } from '@redproof/base'
import { watchSetUp } from '@redproof/engine'
import type { RunnerTestCase } from 'vitest'
import type { TestCase, TestModule, TestProject, TestRunResult, TestSuite, Vitest } from 'vitest/node'
import { wrapPool } from '../internals.ts'
import { letBrowserKeepRunner } from '../main/browser-cache.ts'
import { neverCacheOwnPlugins } from '../main/own-plugins.ts'
import { addSetupFile, copySetupFile, removeSetupFile } from '../main/setup-files.ts'
import { projectName } from '../main/test-files.ts'
import type { DriverOptions } from '../messages.ts'
import { invalidateGraphs, resolverOf } from '../main/vite.ts'

const { require, temporary, args } = driverArguments()
Object.assign(process.env, { TEST: 'true', VITEST: 'true', NODE_ENV: process.env.NODE_ENV ?? 'test' })
const { createVitest, parseCLI }: typeof import('vitest/node') = await import(
  pathToFileURL(require.resolve('vitest/node')).href
)

function importersOf(project: TestProject, tests: string[]): Importers {
  const { setupFiles, globalSetup, snapshotSerializers } = project.config
  return {
    tests,
    setup: [setupFiles, globalSetup, snapshotSerializers].flat().map((file) => path.resolve(file)),
    resolve: resolverOf(project),
  }
}

interface Failure {
  name?: string
  message: string
  stacks?: { file: string; line: number }[]
  actual?: string
  cause?: { message?: string }
}

/** Chai shortens the error that a matcher met, and its end may be what tells of a missing name. Vitest wraps a browser's. */
const unshortened = ({ message, actual, cause }: Failure) =>
  [cause?.message ?? (message.includes('…') ? String(actual ?? '').slice(0, 500) : '')].filter(Boolean)

const describe = (error: Failure) =>
  [
    `${error.name ?? 'Error'}: ${error.message}`,
    ...unshortened(error),
    ...(error.stacks ?? []).map(({ file, line }) => `    at ${file}:${line}`),
  ].join('\n')

const titlesOf = (node: TestCase | TestSuite | TestModule): string[] =>
  node.type === 'module' ? [] : [...titlesOf(node.parent), node.name]

function resultOf(test: TestCase): TestResult {
  const { state, errors } = test.result()
  return {
    project: test.project.name || undefined,
    file: path.resolve(test.module.moduleId),
    titles: titlesOf(test),
    line: test.location?.line,
    status: state === 'pending' ? 'skipped' : state,
    durationMs: test.diagnostic()?.duration ?? 0,
    error: state === 'failed' ? describe(errors[0]!) : undefined,
    inHook: (test as unknown as { task: RunnerTestCase }).task.result?.hooks?.beforeEach === 'run',
    wasRetried: test.diagnostic()?.flaky,
  }
}

function runOf({ testModules, unhandledErrors }: TestRunResult, files: string[]): TestRun {
  // Vitest also returns the files of earlier runs.
  const modules = testModules.filter(({ moduleId }) => files.includes(path.resolve(moduleId)))
  const errors = modules.flatMap((module) =>
    [module, ...module.children.allSuites()].flatMap((suite) => {
      const [error] = suite.errors()
      return error ? { file: path.resolve(module.moduleId), message: describe(error), suite: titlesOf(suite) } : []
    }),
  )
  const unhandled = (unhandledErrors as (Failure & { VITEST_TEST_PATH?: string })[]).map((error) => ({
    file: error.VITEST_TEST_PATH && path.resolve(error.VITEST_TEST_PATH),
    message: describe(error),
    isUnhandled: true,
  }))
  return {
    tests: modules.flatMap((module) => [...module.children.allTests()].map(resultOf)),
    errors: [...errors, ...unhandled],
  }
}

function filesServedBy({ browser }: TestProject): string[] {
  const modules = [...(browser?.vite.moduleGraph.idToModuleMap.values() ?? [])]
  return modules.flatMap(({ file, transformResult }) =>
    file && transformResult && !isDependency(file) ? path.resolve(file) : [],
  )
}

function declarationsOf(module: TestModule): HeardDeclaration[] {
  const { browser } = module.project
  // A browser's frames are URLs of compiled code.
  const mapped = (stack: string) =>
    browser
      ?.parseStacktrace(stack)
      .map(({ file, line, column }) => `    at ${file}:${line}:${column}`)
      .join('\n') ?? stack
  const { redproof = [] } = module.meta() as { redproof?: HeardDeclaration[] }
  return redproof.map((heard) => ({ ...heard, stack: mapped(heard.stack) }))
}

async function open(given: DriverOptions | undefined, onProgress: () => void): Promise<DriverMethods> {
  const { options, filter } = parseCLI(['vitest', 'run', ...args])
  const { exclude, ...rest } = { ...options, ...given?.cli }
  const ours = { watch: false, bail: 0, api: false, ui: false, includeTaskLocation: true, passWithNoTests: true }
  const vitest = await createVitest('test', {
    ...rest,
    cliExclude: exclude === undefined ? undefined : [exclude].flat(),
    ...ours,
    reporters: ['verbose', { onTestCaseResult: onProgress }],
    coverage: { enabled: false },
  })
  neverCacheOwnPlugins(vitest)
  for (const project of given?.provided ? new Set([vitest.getRootProject(), ...vitest.projects]) : []) {
    project.config.globalSetup = [project.config.globalSetup].flat().filter((file) => isInside(file, distFile('.')))
    for (const [key, value] of Object.entries(given!.provided![project.name] ?? {}))
      project.provide(key as never, value as never)
  }
  const heardFile = process.env[declarationsVariable]
  const inBrowser = vitest.projects.filter(({ config }) => config.browser.enabled)
  for (const { config } of inBrowser) config.browser.screenshotFailures = false
  for (const project of heardFile ? vitest.projects : [])
    (inBrowser.includes(project) ? copySetupFile : addSetupFile)(project, 'vitest-declarations.js')
  const specifications = await vitest.globTestSpecifications(filter)
  const ownPattern = vitest.config.testNamePattern
  const testsOf = (project: TestProject) =>
    specifications.filter((each) => each.project === project).map(({ moduleId }) => path.resolve(moduleId))
  let started: Promise<void> | undefined
  /** The latest call of `mutate`. */
  let request: (Parameters<DriverMethods['mutate']>[0] & { result?: MutateResult }) | undefined

  async function runTests({ files, titles, project: name, changed }: Selection) {
    for (const project of changed ? inBrowser : []) copySetupFile(project, 'vitest-empty-storage.js')
    for (const file of changed ?? []) vitest.invalidateFile(slashed(file))
    const isFirst = !started
    await (started ??= 'standalone' in vitest ? vitest.standalone() : (vitest as Vitest).init())
    if (isFirst && changed) inBrowser.forEach(letBrowserKeepRunner)
    if (titles ?? ownPattern) vitest.setGlobalTestNamePattern(titles ? titlePattern(titles) : ownPattern!)
    else vitest.resetGlobalTestNamePattern()
    const selected = specifications.filter(
      ({ moduleId, project }) => files.includes(path.resolve(moduleId)) && (!name || projectName(project) === name),
    )
    const result = await vitest.runTestSpecifications(selected)
    if (heardFile)
      for (const heard of result.testModules.flatMap(declarationsOf))
        appendFileSync(heardFile, `${JSON.stringify(heard)}\n`)
    return { ...runOf(result, files), served: changed && inBrowser.flatMap(filesServedBy) }
  }

  return {
    // A file that is only type-checked runs no test.
    list: async () =>
      specifications
        .filter(({ pool }) => pool !== 'typescript')
        .map(({ moduleId, project }) => [realpathSync(moduleId), path.resolve(project.config.root)]),
    async survey(files) {
      const projects = vitest.projects.map((project) => importersOf(project, testsOf(project)))
      const isTest = (file: string) => vitest.projects.some((project) => project.matchesTestGlob(file, () => ''))
      const configs = [vitest, ...vitest.projects].flatMap(({ vite }) => vite.config.configFile ?? [])
      return {
        tests: [...projects.flatMap(({ tests }) => tests), ...files.filter(isTest)],
        setup: [...projects.flatMap(({ setup }) => setup), ...configs.map((file) => path.resolve(file))],
        ...(await testsThatLoad(files, projects)),
      }
    },
    async run(selection) {
      const run = await runTests(selection)
      if (!vitest.config.dangerouslyIgnoreUnhandledErrors) return run
      return { ...run, errors: run.errors.filter(({ isUnhandled }) => !isUnhandled) }
    },
    async mutate(selection) {
      const { attach } = await import('../main/attach.ts')
      const { runInVitest } = await import('../main/run.ts')
      watchSetUp()
      attach(vitest)
      vitest.projects.forEach(removeSetupFile)
      const isFirst = !request
      request = selection
      if (isFirst) {
        wrapPool(vitest, (pool) => ({
          ...pool,
          runTests: async (selected) => void (request!.result = await runInVitest(vitest, pool, selected, [], request)),
        }))
      }
      const { errors } = await runTests(selection)
      return request.result ?? { problems: errors.map(({ message }) => message) }
    },
    forget(edited) {
      const ids = edited.map(slashed)
      // Vitest 5 keeps docblocks and compiled code outside of Vite's graph.
      for (const id of ids) vitest.invalidateFile(id)
      const servers = [vitest, ...vitest.projects]
      servers.forEach(invalidateGraphs)
      // What the global set-up and custom environments have loaded stays loaded.
      return !servers.some(({ vite }) =>
        ids.some((id) => vite.environments?.['__vitest__']?.moduleGraph.getModulesByFile(id)),
      )
    },
    close: () => vitest.close(),
  }
}

serve(open, { mutants: preloadRun }, residentIn(temporary))
