// Two global set-ups at once would meet in their ports and databases, and a mutant's tests might reach the unmutated
// server. So the run's own is torn down while a copy runs one, and comes up again when a worker next needs it.
import { once } from 'node:events'
import { messageOf, RedproofError } from '@redproof/base'
import type { GlobalSetUp } from '../stock/types.ts'
import { setUpInputs, type SetUpTraces } from './set-up-watch.ts'

const longestExitMs = 10_000

export function takeTurns(setUp: GlobalSetUp, onStop: () => void) {
  const users = new Set<Promise<unknown>>()
  /** When the set-up or its teardown ran, and may have written files. */
  const spans: [from: number, to: number][] = []
  let queue: Promise<unknown> = Promise.resolve()
  /** The last change between up and down. If it failed, nothing can follow. */
  let change: Promise<void> = Promise.resolve()
  let isUp = true

  async function run(step: () => Promise<void>, what: string) {
    const from = Date.now()
    try {
      await step()
    } catch (error) {
      throw new RedproofError('runner-failed', `The global set-up could not be ${what}: ${messageOf(error)}`)
    }
    spans.push([from, Date.now()])
  }

  async function stop() {
    onStop()
    // A teardown may end with `process.exit`, since nothing else would be left to do.
    const { exit } = process
    process.exit = (() => {}) as never
    await setUp.stop().finally(() => (process.exit = exit))
    await clearUp(setUpInputs()?.traces)
  }

  function bring(up: boolean): Promise<void> {
    if (isUp !== up) change = change.then(() => (up ? run(setUp.start, 'run again') : run(stop, 'torn down')))
    isUp = up
    return change
  }

  return {
    /** For a task that uses the run's own set-up. Any number run at once. */
    shared<Value>(task: () => Promise<Value>): Promise<Value> {
      const done = queue.then(() => bring(true)).then(task)
      const forget = () => users.delete(done)
      users.add(done)
      done.then(forget, forget)
      return done
    },
    /** For a task that runs a set-up of its own. */
    alone<Value>(task: () => Promise<Value>): Promise<Value> {
      const done = Promise.allSettled([queue, ...users])
        .then(() => bring(false))
        .then(task)
      queue = done.catch(() => {})
      return done
    },
    wasBusyAt: (time: number) => spans.some(([from, to]) => from - 20 <= time && time <= to + 1),
  }
}

/** Does what a teardown may leave to the end of the process. */
async function clearUp(traces: SetUpTraces | undefined): Promise<void> {
  if (!traces) return
  for (const server of traces.servers.splice(0)) if (server.listening) server.close()
  const dying = traces.children
    .splice(0)
    .filter((child) => child.killed && (child.exitCode ?? child.signalCode) === null)
  await Promise.allSettled(dying.map((child) => once(child, 'exit', { signal: AbortSignal.timeout(longestExitMs) })))
  for (const name of Object.keys(process.env)) if (!(name in traces.env)) delete process.env[name]
  Object.assign(process.env, traces.env)
}
