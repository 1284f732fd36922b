// Hands a baseline's own events to Vitest, with the failures of its mutations written in.
import type { Finding } from '@redproof/engine'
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
import type { Methods } from './test-files.ts'

export async function replay(methods: Methods, recorded: Report, findings: Finding[]): Promise<void> {
  // Vitest keeps and changes what it is given, and the cache stores the record.
  const report = structuredClone(recorded)
  const updates = report
    .filter(({ m }) => m === 'onTaskUpdate')
    .map(({ a }) => a as [RunnerTaskResultPack[], RunnerTaskEventPack[]])
  const packs = new Map(updates.flatMap(([some]) => some).map((pack) => [pack[0], pack]))
  const events = updates.flatMap(([, some]) => some)
  const [file] = (report.find(({ m }) => m === 'onCollected')?.a[0] ?? []) as RunnerTestFile[]
  if (file) for (const [task, finding] of failingTasks(file, findings, events)) fail(task, finding, packs)

  for (const { m, a } of report) if (m !== 'onTaskUpdate') await methods[m]!(...a)
  await methods.onTaskUpdate!([...packs.values()], events)
}

function testsOf(task: RunnerTask): RunnerTask[] {
  return task.type === 'suite' ? task.tasks.flatMap(testsOf) : [task]
}

/** No one test is to blame for the mutation of a suite, so the suite gets a test that stands for it. */
function failingTasks(
  file: RunnerTestFile,
  findings: Finding[],
  events: RunnerTaskEventPack[],
): [RunnerTask, Finding][] {
  const tests = testsOf(file)
  return findings.map((finding) => {
    const { kind, first, position } = finding.owner
    if (kind === 'test') return [tests[first]!, finding]
    const suite = position.reduce<RunnerTestSuite>((parent, index) => parent.tasks[index] as RunnerTestSuite, file)
    const test = addTest(suite, finding.title)
    const end = events.findLastIndex(([id]) => id === suite.id)
    events.splice(
      end === -1 ? events.length : end,
      0,
      [test.id, 'test-prepare', undefined],
      [test.id, 'test-finished', undefined],
    )
    return [test, finding]
  })
}

function addTest(suite: RunnerTestSuite, name: string): RunnerTestCase {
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

function fail(task: RunnerTask, { message, stack }: Finding, packs: Map<string, RunnerTaskResultPack>): void {
  const error = { name: 'RedproofError', message, stack: `RedproofError: ${message}${stack}` }
  for (
    let failing: RunnerTask | undefined = task;
    failing;
    failing = failing.suite ?? (failing === task.file ? undefined : task.file)
  ) {
    const [, result, meta = {}] = packs.get(failing.id) ?? []
    const errors = failing === task ? [...(result?.errors ?? []), error] : result?.errors
    const failed = { duration: 0, startTime: Date.now(), ...result, state: 'fail' as const, errors }
    packs.set(failing.id, [failing.id, withoutAttempts(failed), meta])
  }
}
