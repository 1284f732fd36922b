// Hands a baseline's own events to Vitest, with the failures of its mutations written in.
import type { TestFailure } from '@redproof/engine'
import type {
  RunnerTask,
  RunnerTaskEventPack,
  RunnerTaskResultPack,
  RunnerTestCase,
  RunnerTestFile,
  RunnerTestSuite,
} from 'vitest'
import { withoutAttempts } from '../internals.ts'
import type { Report } from '../messages.ts'
import { leaveAnnotatingToUs } from './annotations.ts'
import type { Methods } from './test-files.ts'

export async function replay(methods: Methods, recorded: Report, failures: TestFailure[]): Promise<void> {
  // Vitest keeps and changes what it is given, and the cache stores the record.
  const report = structuredClone(recorded)
  const updates = report
    .filter(({ m }) => m === 'onTaskUpdate')
    .map(({ a }) => a as [RunnerTaskResultPack[], RunnerTaskEventPack[]])
  const packs = new Map(updates.flatMap(([some]) => some).map((pack) => [pack[0], pack]))
  const events = updates.flatMap(([, some]) => some)
  const [file] = (report.find(({ m }) => m === 'onCollected')?.a[0] ?? []) as RunnerTestFile[]
  if (file) for (const [task, failure] of failingTasks(file, failures, events)) fail(task, failure, packs)

  for (const { m, a } of report) if (m !== 'onTaskUpdate') await methods[m]?.(...a)
  await methods.onTaskUpdate!([...packs.values()], events)
}

function testsOf(task: RunnerTask): RunnerTask[] {
  return task.type === 'suite' ? task.tasks.flatMap(testsOf) : [task]
}

/** No one test is to blame for the mutation of a suite, so the suite gets a test that stands for it. */
function failingTasks(
  file: RunnerTestFile,
  failures: TestFailure[],
  events: RunnerTaskEventPack[],
): [RunnerTask, TestFailure][] {
  const tests = testsOf(file)
  return failures.map((failure) => {
    const { kind, first, position } = failure.owner
    if (kind === 'test') return [tests[first]!, failure]
    const suite = position.reduce<RunnerTestSuite>((parent, index) => parent.tasks[index] as RunnerTestSuite, file)
    const test = addTask(suite, failure.title)
    const end = events.findLastIndex(([id]) => id === suite.id)
    events.splice(
      end === -1 ? events.length : end,
      0,
      [test.id, 'test-prepare', undefined],
      [test.id, 'test-finished', undefined],
    )
    return [test, failure]
  })
}

export function addTask(suite: RunnerTestSuite, name: string): RunnerTestCase {
  const { file } = suite
  const named = (parent: string | undefined) => [parent, name].filter(Boolean).join(' > ')
  const test = {
    type: 'test',
    id: `${suite.id}_${suite.tasks.length}`,
    name,
    fullName: named(suite.fullName),
    fullTestName: named(suite.fullTestName),
    mode: 'run',
    suite: suite === file ? undefined : suite,
    file,
    meta: {},
    timeout: 0,
    tags: [],
    annotations: [],
    artifacts: [],
    benchmarks: [],
  } as unknown as RunnerTestCase
  suite.tasks.push(test)
  return test
}

function fail(
  task: RunnerTask,
  { message, stack, isLead }: TestFailure,
  packs: Map<string, RunnerTaskResultPack>,
): void {
  const [, { errors: own = [] } = {}] = packs.get(task.id) ?? []
  const [led] = isLead ? own : []
  const text = led ? `${message}\n\n${led.message}` : message
  const frames = `${stack}${/\n\s+at [^]*/.exec(led?.stack ?? '')?.[0] ?? ''}`
  const error = { ...led, name: 'RedproofError', message: text, stack: `RedproofError: ${text}${frames}` }
  const added = led ? [error, ...own.slice(1)] : [...own, error]
  leaveAnnotatingToUs(led ? added : [error])
  for (
    let failing: RunnerTask | undefined = task;
    failing;
    failing = failing.suite ?? (failing === task.file ? undefined : task.file)
  ) {
    const [, result, meta = {}] = packs.get(failing.id) ?? []
    const errors = failing === task ? added : result?.errors
    const failed = { duration: 0, startTime: Date.now(), ...result, state: 'fail' as const, errors }
    packs.set(failing.id, [failing.id, withoutAttempts(failed), meta])
  }
}
