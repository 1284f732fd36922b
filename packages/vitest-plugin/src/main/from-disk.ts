// For a file whose baseline ran on disk: the calls with which a worker would have reported it.
import { relativePath } from '@redproof/base'
import type { FileResult } from '@redproof/engine'
import type { RunnerTask, RunnerTaskEventPack, RunnerTaskResultPack, RunnerTestFile, RunnerTestSuite } from 'vitest'
import type { TestSpecification } from 'vitest/node'
import type { Report } from '../messages.ts'
import { addTask } from './replay.ts'

const states = { passed: 'pass', failed: 'fail', skipped: 'skip', filtered: 'skip' } as const

function errorOf(text: string) {
  const [, name = 'Error', message = text] = /^(\w+): ([^]*?)(?:\n {4}at |$)/.exec(text) ?? []
  return { name, message, stack: text.replace(/^( {4}at .*:\d+)$/gm, '$1:1') }
}

const positionOf = (task: RunnerTask): number[] => {
  const parent = task === task.file ? undefined : (task.suite ?? task.file)
  return parent ? [...positionOf(parent), parent.tasks.indexOf(task)] : []
}

/** The stock runner gives only titles, so the tree is made of those, and each failure's owner is found in it. */
export function reportFromDisk(specification: TestSpecification, { baseline, failures }: FileResult) {
  const { taskId: id, moduleId: filepath, project } = specification
  const name = relativePath(filepath, project.config.root)
  const known = { type: 'suite', id, name, fullName: name, filepath, projectName: project.name, pool: 'redproof' }
  const file = { ...known, mode: 'run', meta: {}, tasks: [] } as unknown as RunnerTestFile
  file.file = file

  function suiteAt(titles: string[]): RunnerTestSuite {
    if (titles.length === 0) return file
    const parent = suiteAt(titles.slice(0, -1))
    const last = parent.tasks.at(-1)
    if (last?.type === 'suite' && last.name === titles.at(-1)) return last
    return Object.assign(addTask(parent, titles.at(-1)!), { type: 'suite', tasks: [] }) as unknown as RunnerTestSuite
  }
  const outcomes = new Map(
    baseline.tests.map((test) => [addTask(suiteAt(test.path.slice(0, -1)), test.path.at(-1)!), test]),
  )

  const [packs, events]: [RunnerTaskResultPack[], RunnerTaskEventPack[]] = [[], []]
  /** Returns whether it failed. */
  function tell(task: RunnerTask): boolean {
    const outcome = task.type === 'test' ? outcomes.get(task) : undefined
    events.push([task.id, outcome ? 'test-prepare' : 'suite-prepare', undefined])
    const faults = outcome ? [outcome.failure ?? []].flat() : task === file ? baseline.crashes : []
    const hasFailed = (task.type === 'suite' && task.tasks.map(tell).includes(true)) || faults.length > 0
    const state = hasFailed ? 'fail' : states[outcome?.state ?? 'passed']
    if (state === 'skip') task.mode = 'skip'
    const errors = faults.length > 0 ? faults.map(({ message }) => errorOf(message)) : undefined
    packs.push([task.id, { state, errors, duration: (outcome ?? baseline).durationMs, startTime: Date.now() }, {}])
    events.push([task.id, outcome ? 'test-finished' : 'suite-finished', undefined])
    return hasFailed
  }
  tell(file)

  const tests = [...outcomes.keys()]
  const report: Report = [
    { m: 'onQueued', a: [file] },
    { m: 'onCollected', a: [[file]] },
    { m: 'onTaskUpdate', a: [packs, events] },
  ]
  return {
    report,
    failures: failures.map(({ owner, ...failure }) => {
      const position = owner.kind === 'file' ? [] : positionOf(tests[owner.first]!).slice(0, owner.path.length)
      return { ...failure, owner: { ...owner, position } }
    }),
  }
}
