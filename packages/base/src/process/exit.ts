import { constants } from 'node:os'

const signals = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const
const tasks = new Set<() => void>()
let listening = false

/**
 * Runs a synchronous task when this process ends, by itself or by a signal. The latest task runs first.
 * Returns a function that withdraws it.
 */
export function onExit(task: () => void): () => void {
  if (!listening) {
    listening = true
    // First, since a listener that calls `process.exit`, as Vitest 3's does, is the last to run.
    process.prependListener('exit', runTasks)
    for (const signal of signals) process.on(signal, () => process.exit(128 + constants.signals[signal]))
  }
  tasks.add(task)
  return () => void tasks.delete(task)
}

function runTasks(): void {
  for (const task of [...tasks].toReversed()) {
    try {
      task()
    } catch (error) {
      console.error(error)
    }
  }
}
