// The host of a plain run. The process of each test file loads it, so it is built as one module.
import { AsyncLocalStorage } from 'node:async_hooks'
import type { RunnerTestCase } from 'vitest'
import { installVitestHost } from '../host.ts'
import { vitestApiOf } from '../internals.ts'

export function setUpPlainRun(): void {
  const concurrentTests = new AsyncLocalStorage<RunnerTestCase>()
  installVitestHost(globalThis, () => concurrentTests.getStore())

  // Async context slows every promise on older Node, so only concurrent tests pay for it. Vitest has this hook from 4.1.
  vitestApiOf(globalThis).aroundEach?.((run, { task }) =>
    isConcurrent(task) ? concurrentTests.run(task as RunnerTestCase, run) : run(),
  )
}

function isConcurrent(task: { concurrent?: boolean; suite?: { concurrent?: boolean } } | undefined): boolean {
  return task !== undefined && (task.concurrent === true || isConcurrent(task.suite))
}
