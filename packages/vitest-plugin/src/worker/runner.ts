// The project's test runner class, made to tell the recorder what happens and to run only what the trial wants.
import { type Recorder, wrapMethod } from '@redproof/engine/worker'
import type { RunnerTask, RunnerTestCase, RunnerTestFile, RunnerTestSuite, SerializedConfig } from 'vitest'
import { fixturesPrototypeOf, type ModuleRunner } from '../internals.ts'

type Api = typeof import('vitest')

interface BaseRunner {
  config: SerializedConfig
  moduleRunner: ModuleRunner
  onCleanupWorkerContext?(cleanUp: () => unknown): void
  onBeforeCollect?(paths: string[]): unknown
  onBeforeRunFiles?(files: RunnerTestFile[]): unknown
  onBeforeRunSuite?(suite: RunnerTestSuite): unknown
  onBeforeRunTask?(test: RunnerTestCase): unknown
  onBeforeTryTask?(test: RunnerTestCase, options: unknown): unknown
  runTask?(test: RunnerTestCase): unknown
  onAfterRunTask?(test: RunnerTestCase): unknown
  onAfterRunFiles?(files: RunnerTestFile[]): unknown
}

export type RunnerClass = new (config: SerializedConfig) => BaseRunner

export interface RunnerEvents {
  /** Just before the set-up files are imported. */
  onStart(runner: BaseRunner): void
  onEnd(runner: BaseRunner): void
  /** Tears down the fixtures of `scope: 'worker'`. */
  onWorkerCleanUp(cleanUp: () => unknown): void
  /** Whether the runner's filters, rather than the file, may have left out the test with these titles. */
  isFiltered(titles: string[]): boolean
}

export function extendRunner(
  Base: RunnerClass,
  api: Api,
  realm: object,
  recorder: Recorder<RunnerTask>,
  events: RunnerEvents,
): RunnerClass {
  watchFixtures(api, recorder)
  const base = Base.prototype as BaseRunner
  return class extends Base {
    override onCleanupWorkerContext = events.onWorkerCleanUp

    override onBeforeCollect(paths: string[]) {
      events.onStart(this)
      return base.onBeforeCollect?.call(this, paths)
    }

    override onBeforeRunFiles(files: RunnerTestFile[]) {
      recorder.collected(
        files[0]!,
        {
          children: (task) => (task.type === 'suite' ? task.tasks : undefined),
          title: ({ name }) => name,
          mode: ({ mode }) => mode,
        },
        realm,
      )
      return base.onBeforeRunFiles?.call(this, files)
    }

    override onBeforeRunSuite(suite: RunnerTestSuite) {
      if (!recorder.shouldRun(suite)) skip(suite)
      return base.onBeforeRunSuite?.call(this, suite)
    }

    override onBeforeRunTask(test: RunnerTestCase) {
      if (!recorder.shouldRun(test)) skip(test)
      return base.onBeforeRunTask?.call(this, test)
    }

    override onBeforeTryTask(test: RunnerTestCase, options: unknown) {
      recorder.start(test, test.timeout)
      return base.onBeforeTryTask?.call(this, test, options)
    }

    override runTask(test: RunnerTestCase) {
      return recorder.runBody(test, test.timeout, () =>
        base.runTask ? base.runTask.call(this, test) : api.TestRunner.getTestFn(test)(),
      )
    }

    override onAfterRunTask(test: RunnerTestCase) {
      finish(test, recorder, events.isFiltered)
      return base.onAfterRunTask?.call(this, test)
    }

    override onAfterRunFiles(files: RunnerTestFile[]) {
      finish(files[0]!, recorder, events.isFiltered)
      events.onEnd(this)
      return base.onAfterRunFiles?.call(this, files)
    }
  }
}

/** Each test is marked too, or the snapshots of a skipped suite would count as obsolete. */
function skip(task: RunnerTask): void {
  if (task.mode === 'run') task.mode = 'skip'
  if (task.type === 'suite') task.tasks.forEach(skip)
}

const titlesOf = ({ suite, name }: RunnerTask): string[] =>
  suite && !('filepath' in suite) ? [...titlesOf(suite), name] : [name]

function finish(task: RunnerTask, recorder: Recorder<RunnerTask>, isFiltered: (titles: string[]) => boolean): void {
  const [error] = task.result?.errors ?? []
  const message = error && `${error.name ?? 'Error'}: ${error.message}`
  if (task.type === 'suite') {
    const where =
      task === task.file && task.tasks.length === 0
        ? 'An import or the collection of the tests failed'
        : 'A beforeAll or afterAll hook failed'
    if (message) recorder.crash(where, `${message}${originOf(error.stack)}`, task)
    for (const child of task.tasks) finish(child, recorder, isFiltered)
    return
  }
  const { state, retryCount } = task.result ?? {}
  const leftOut = !state && isFiltered(titlesOf(task)) ? 'filtered' : 'skipped'
  recorder.finish(task, state === 'pass' ? 'passed' : state === 'fail' ? 'failed' : leftOut, {
    message,
    retried: state === 'pass' && Boolean(retryCount),
  })
}

function originOf(stack = ''): string {
  const file = /\n\s+at (?:.*\()?((?!.*node_modules)(?:\/|[A-Z]:)[^\n]*?):\d+:\d+\)?$/m.exec(stack)?.[1]
  return file ? ` (in ${file})` : ''
}

let fixtureRecorder: Recorder<RunnerTask>
const watched = new WeakSet<object>()

/** Vitest sets up the fixtures of `test.extend` inside the test's function, where a failure would pass for a catch. */
function watchFixtures(api: Api, recorder: Recorder<RunnerTask>): void {
  fixtureRecorder = recorder
  const prototype = fixturesPrototypeOf(api)
  if (!prototype) return refuseFixtures(api)
  if (watched.has(prototype)) return
  watched.add(prototype)
  wrapMethod(prototype, 'get', (original, args) => {
    const fixtures = original(...args) as Map<string, { value: unknown }>
    for (const fixture of fixtures.values()) {
      if (typeof fixture.value === 'function' && !watched.has(fixture)) wrapMethod(fixture, 'value', setUpFixture)
      watched.add(fixture)
    }
    return fixtures
  })
}

/** Vitest 4.0 keeps them out of reach, so a file that has any is judged on disk. */
function refuseFixtures({ test }: Api): void {
  if (watched.has(test)) return
  watched.add(test)
  wrapMethod(test, 'extend', (original, args) => {
    fixtureRecorder.unexpected("it uses `test.extend`, whose fixtures Redproof's worker can't watch in this Vitest")
    return original(...args)
  })
}

function setUpFixture(setUp: (context: unknown, use: unknown) => unknown, [context, use]: unknown[]): Promise<unknown> {
  return fixtureRecorder.runSetUp((onReady) =>
    setUp(context, (value: unknown) => {
      onReady()
      return (use as (value: unknown) => unknown)(value)
    }),
  )
}
