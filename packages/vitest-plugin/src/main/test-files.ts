import { availableParallelism } from 'node:os'
import path from 'node:path'
import { type TestFile, type Variant } from '@redproof/engine'
import { withoutWorkers } from '@redproof/engine/run'
import { resolveImport } from '@redproof/syntax'
import { distFile, isDependency, isInside, relativePath, whyNotWarm } from '@redproof/base'
import type { TestProject, TestSpecification, Vitest } from 'vitest/node'
import { vmExecArgv } from '../internals.ts'
import type { Question, TrialContext } from '../messages.ts'
import { poolLimitOf } from '../vitest-3/main.ts'
import { isVitest3 } from '../vitest-3/packages.ts'
import { aliasesIn } from './aliases.ts'
import type { Planned } from './launches.ts'
import type { Modules } from './modules.ts'
import { hasOwnPlugin, mayAddImports } from './own-plugins.ts'
import { resolverOf } from './vite.ts'

/** Vitest's end of a project's RPC. */
export type Methods = Record<string, (...args: unknown[]) => unknown>

export interface ProjectServer {
  methods: Methods
  modules: Modules
  /** For each worker key, the Vite environment in which such a worker asks for modules. */
  environments: Map<string, string>
}

/** Vite's paths have forward slashes on Windows too. The engine's are the system's own. */
export const native = (file: string) => path.resolve(file)

export function maxWorkersOf({ config, distPath }: Vitest, project?: TestProject): number {
  const cores = availableParallelism()
  return (
    (project && isVitest3(distPath) && poolLimitOf(project)) ||
    project?.config.maxWorkers ||
    config.maxWorkers ||
    Math.max(1, config.watch ? Math.floor(cores / 2) : cores - 1)
  )
}

export function projectName({ name, vitest, config }: TestProject): string | undefined {
  return name || (vitest.projects.length > 1 ? relativePath(config.root, vitest.config.root) : undefined)
}

export function whyOnlyOnDisk({ project, pool }: TestSpecification): string | undefined {
  if (project.config.browser.enabled) return 'it runs in browser mode'
  if (!/^(vm)?(forks|threads)$/i.test(pool)) return `it uses the custom pool "${pool}"`
  if (!project.vite.environments) return "Redproof's workers need Vite 6 or later"
  return (
    whyNotWarm('vitest', project.vitest.version) ??
    (project.config.experimental?.viteModuleRunner === false ? "Vite's module runner is turned off" : undefined)
  )
}

/** What doesn't depend on a worker of ours. */
function describeFile({ project, moduleId }: TestSpecification, isDom: boolean, environment?: string) {
  const viteConfigs = [project.vite.config, project.vitest.vite.config]
  const globalSetUp = [project, project.vitest.getRootProject()].flatMap(({ config }) => config.globalSetup).map(native)
  const { root, runner, diff, snapshotSerializers = [], snapshotEnvironment } = project.config
  const isPath = environment?.startsWith('.') || path.isAbsolute(environment ?? '')
  const ownEnvironment = isPath && resolveImport(path.resolve(root, environment!), path.join(root, 'any'))
  // A worker loads these before a trial begins, and Vitest keeps what they give it.
  const early = [ownEnvironment, runner, diff, snapshotEnvironment, ...snapshotSerializers]
    .filter((name) => typeof name === 'string')
    .map(native)
    .filter((name) => !isDependency(name))
  return {
    file: native(moduleId),
    root: native(root),
    project: projectName(project),
    maxWorkers: maxWorkersOf(project.vitest, project),
    order: project.config.sequence.groupOrder ?? 0,
    setupFiles: project.config.setupFiles.map(native),
    configuration: {
      files: [
        ...viteConfigs.flatMap(({ configFileDependencies }) => configFileDependencies).map(native),
        ...globalSetUp,
        ...early,
      ],
      modules: [...globalSetUp, ...early].filter((name) => !isInside(name, distFile('.'))),
      values: undefined,
    },
    resolve: resolverOf(project, isDom),
  }
}

export function testFileOnDisk(specification: TestSpecification): TestFile {
  const { name, config } = specification.project
  const workerKey = JSON.stringify([name, config.root])
  return {
    ...describeFile(specification, config.browser.enabled),
    ...withoutWorkers(whyOnlyOnDisk(specification)!),
    inBrowser: config.browser.enabled,
    workerKey,
  }
}

/** The Vite environment in which each of Vitest's own test environments asks for modules. */
const builtInEnvironments: Record<string, string> = { node: 'ssr', jsdom: 'client', 'happy-dom': 'client' }

export function testFileOf(planned: Planned, { methods, modules, environments }: ProjectServer): TestFile {
  const { specification, options, launch } = planned
  const { project, moduleId: file, pool } = specification
  const { environment } = launch.start.context
  const workerKey = JSON.stringify([project.name, project.config.root, environment])
  const described = describeFile(specification, /dom/.test(environment.name), environment.name)

  const hasOwnCompiler = hasOwnPlugin(project.vite.config.plugins)

  const viteEnvironment = () => environments.get(workerKey) ?? builtInEnvironments[environment.name]

  async function warm() {
    const known = viteEnvironment()
    if (known) for (const root of [...described.setupFiles, described.file]) await modules.compileAhead(root, known)
  }

  async function context(variant: Variant): Promise<TrialContext> {
    const known = environments.get(workerKey)
    // If it doesn't compile, the worker asks for it again and hears why.
    return { launchKey: file, modules: known ? await modules.changedBy(variant, known).catch(() => ({})) : {} }
  }

  return {
    ...described,
    workerKey,
    // A vm pool keeps each module's compiled code by its id, whatever the code.
    needsFreshWorker: pool.startsWith('vm'),
    aliases: aliasesIn(project),
    hasOwnCompiler,
    configuration: {
      ...described.configuration,
      values: [
        project.vitest.version,
        {
          ...launch.start.context,
          config: { ...launch.start.context.config, sequence: { ...project.config.sequence, seed: 0 } },
        },
        launch.run.context.files,
        project.getProvidedContext(),
        options.execArgv,
        String([project.config.testNamePattern, specification.testNamePattern]),
      ],
    },
    context,
    command: (slot) => ({
      entry: distFile('vitest-worker.js'),
      env: { ...options.env, VITEST_POOL_ID: String(slot) },
      execArgv: [...options.execArgv, ...(pool.startsWith('vm') ? vmExecArgv : [])],
      inThread: /threads/i.test(pool),
    }),
    warm,
    compiledImports: mayAddImports(project.vite.config.plugins)
      ? (module) => modules.importsOf(module, viteEnvironment() ?? 'ssr')
      : undefined,
    async answer(asked, trial) {
      const question = asked as Question
      if (question.type === 'launch') {
        // The worker has yet to load its runner or its environment.
        setImmediate(warm)
        // The global set-up may have run again since the plan.
        const context = { ...launch.run.context, providedContext: project.getProvidedContext() }
        return { ...launch, run: { ...launch.run, context } }
      }
      if (question.type === 'is-ignored') {
        const { dangerouslyIgnoreUnhandledErrors, onUnhandledError } = project.vitest.config
        return dangerouslyIgnoreUnhandledErrors || onUnhandledError?.(question.error as never) === false
      }
      if (question.type === 'rpc') return methods[question.call.m]!(...question.call.a)
      if (question.type === 'variant')
        return (await modules.changedBy(trial.variant, question.environment))[question.id]
      if (question.environment !== '__vitest__') environments.set(workerKey, question.environment)
      return modules.original(question.url, question.importer, question.environment)
    },
  }
}
