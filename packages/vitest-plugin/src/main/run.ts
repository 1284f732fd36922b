import path from 'node:path'
import { asSummary, type Caller, runMutations, type RunOptions, type RunSummary } from '@redproof/engine/run'
import { type FileResult, releaseExit } from '@redproof/engine'
import type { GithubActionsReporter, TestProject, TestSpecification, Vitest } from 'vitest/node'
import { closeLiveWindow, importNodeApi, isTextReporter, type ProcessPool, reportersOf } from '../internals.ts'
import type { Report } from '../messages.ts'
import { isVitest3 } from '../vitest-3/packages.ts'
import { shareAnnotations } from './annotations.ts'
import { reportFromDisk } from './from-disk.ts'
import { planRun } from './launches.ts'
import { type Fetch, serveModules } from './modules.ts'
import { forgetCompiled } from './own-plugins.ts'
import { replay } from './replay.ts'
import { ownFiles } from './shard.ts'
import { stockOf } from './stock.ts'
import {
  maxWorkersOf,
  type Methods,
  native,
  projectName,
  type ProjectServer,
  testFileOf,
  testFileOnDisk,
} from './test-files.ts'
import { rerunOnChange, runWatching } from './watch.ts'

const hasRun = new WeakSet<Vitest>()

/** Takes the place of the pool's `runTests`. */
export async function runInVitest(
  vitest: Vitest,
  pool: ProcessPool | undefined,
  specifications: TestSpecification[],
  flags: string[],
  caller?: Caller,
): Promise<RunSummary> {
  const { createMethodsRPC, parseCLI } = await importNodeApi(vitest)
  const runnable = specifications.filter((specification) => specification.pool !== 'typescript')
  const { planned, onDisk } = await planRun(vitest, pool, runnable)
  const methodsOf = (project: TestProject) => createMethodsRPC(project) as unknown as Methods
  const servers = new Map<TestProject, ProjectServer>()
  for (const project of new Set(planned.map(({ specification }) => specification.project))) {
    if (hasRun.has(vitest)) forgetCompiled(project)
    const methods = methodsOf(project)
    servers.set(project, { methods, modules: serveModules(project, methods.fetch as Fetch), environments: new Map() })
  }
  const warm = planned.map(
    (each) => [testFileOf(each, servers.get(each.specification.project)!), each.specification] as const,
  )
  const specificationOf = new Map([...warm, ...onDisk.map((each) => [testFileOnDisk(each), each] as const)])
  // This process has no record of a file on disk that declares nothing.
  if (onDisk.length > 0) vitest.logger.printNoTestFound = () => {}
  const cancelled = new AbortController()
  vitest.onCancel(() => cancelled.abort())
  for (const reporter of reportersOf(vitest)) closeLiveWindow(reporter)

  async function report(result: FileResult) {
    const { testFile, baseline, targets } = result
    const specification = specificationOf.get(testFile)!
    const { project } = specification
    const recorded = baseline.survey!.report as Report | undefined
    const told = recorded ? { report: recorded, failures: result.failures } : reportFromDisk(specification, result)
    await replay(servers.get(project)?.methods ?? methodsOf(project), told.report, told.failures)
    // Vite 5 has no environments.
    if (vitest.config.watch && project.vite.environments)
      rerunOnChange(project, testFile.file.replaceAll(path.sep, '/'), [
        ...targets,
        ...baseline.read,
        ...baseline.imported,
      ])
  }

  const isRerun = hasRun.has(vitest)
  hasRun.add(vitest)
  const run = vitest.config.watch ? (options: RunOptions) => runWatching(vitest, options) : runMutations
  const running = run({
    root: native(vitest.config.root),
    testFiles: [...specificationOf.keys()],
    isTestFile: (file) =>
      vitest.projects.some(
        (project) =>
          project.config.setupFiles.map(native).includes(file) ||
          project.matchesTestGlob(file.replaceAll(path.sep, '/'), () => ''),
      ),
    flags,
    caller,
    stock: stockOf(vitest, parseCLI),
    maxWorkers: Math.max(maxWorkersOf(vitest, vitest.projects[0]), ...warm.map(([{ maxWorkers }]) => maxWorkers)),
    shard: shardOf(vitest),
    isNarrowed: isRerun || Boolean(vitest.config.changed || vitest.config.related),
    isWatching: vitest.config.watch,
    report,
    signal: cancelled.signal,
  })
  const summary = await running.catch(asSummary)
  // By name, because the class is exported from another entry before Vitest 4.1.
  const annotators = reportersOf(vitest).filter(
    (reporter): reporter is GithubActionsReporter => reporter.constructor.name === 'GithubActionsReporter',
  )
  conclude(vitest, summary, shareAnnotations(annotators, summary))
  return summary
}

function shardOf(vitest: Vitest): RunOptions['shard'] {
  const { config } = vitest
  const own = ownFiles(vitest)
  const keys = new Set(own?.map(({ project, moduleId }) => `${projectName(project)}\0${native(moduleId)}`))
  return (
    config.shard && {
      ...config.shard,
      testNamePattern: config.testNamePattern?.source,
      owns: own && (({ project, file }) => keys.has(`${project}\0${file}`)),
    }
  )
}

function conclude(vitest: Vitest, { text, problems }: RunSummary, annotations: () => string[]): void {
  releaseExit()
  // The engine has judged whether an empty run is a fault.
  vitest.config.passWithNoTests = true
  for (const message of problems) vitest.state.catchError({ name: 'RedproofError', message }, 'Redproof')
  if (problems.length > 0) process.exitCode = 1
  const reporters = reportersOf(vitest)
  const stream = reporters.some(isTextReporter) ? vitest.logger.outputStream : vitest.logger.errorStream
  const last = {
    // The hook in which Vitest prints its own summary.
    [isVitest3(vitest.distPath) ? 'onFinished' : 'onTestRunEnd']() {
      reporters.splice(reporters.indexOf(last), 1)
      if (text) (stream as NodeJS.WritableStream).write(`${[text, ...annotations()].join('\n')}\n\n`)
    },
  }
  reporters.push(last)
}
