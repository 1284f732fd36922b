// Vitest's `github-actions` reporter annotates each error of a test. Those that Redproof annotates are kept from it.
import { isOnGithub } from '@redproof/engine/reports'
import type { RunSummary } from '@redproof/engine/run'
import type { RunnerTask } from 'vitest'
import type { GithubActionsReporter } from 'vitest/node'

const ours = new WeakSet<object>()

export function leaveAnnotatingToUs(errors: object[]): void {
  for (const error of errors) ours.add(error)
}

const tasksIn = (task: RunnerTask): RunnerTask[] => [task, ...('tasks' in task ? task.tasks.flatMap(tasksIn) : [])]

/** Gives a function to call after those reporters, which returns the annotations that there is still room for. */
export function shareAnnotations(reporters: GithubActionsReporter[], { tellGithub }: RunSummary): () => string[] {
  let errorsTaken = 0
  for (const reporter of tellGithub && isOnGithub() ? reporters : []) {
    reporter.onTestRunEnd = (modules, ...more) => {
      Reflect.deleteProperty(reporter, 'onTestRunEnd')
      const results = modules
        .flatMap((module) => tasksIn(Reflect.get(module, 'task') as RunnerTask))
        .flatMap(({ result }) => (result?.state === 'fail' ? [{ result, errors: result.errors }] : []))
      for (const { result, errors } of results) result.errors = errors?.filter((error) => !ours.has(error))
      errorsTaken += results.flatMap(({ result }) => result.errors ?? []).length
      reporter.onTestRunEnd(modules, ...more)
      for (const { result, errors } of results) result.errors = errors
    }
  }
  return () => tellGithub?.(errorsTaken) ?? []
}
