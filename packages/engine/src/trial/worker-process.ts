import type { Duplex } from 'node:stream'
import { distFile, mutateVariable } from '@redproof/base'
import { openConfinement } from '../confine/confine.ts'
import type { WorkerCommand } from './adapter.ts'
import { blockingChannelFd, type Reply, serveBlockingChannel } from './blocking-channel.ts'
import { killWithThisProcess, startProcess } from '@redproof/base/process'
import {
  type FromWorker,
  type Observation,
  type ToWorker,
  type Trial,
  type WorkerOptions,
  workerVariable,
} from './protocol.ts'

const keptOutput = 4000
/** Much of a trial's garbage reaches the old heap, which V8 would let grow fourfold. New memory is slow to touch. */
export const modestGrowth = '--heap-growing-percent=100'
const heapOptions = ['--min-semi-space-size=32', '--max-semi-space-size=32', modestGrowth]

/** How a trial ended. After anything but `observed`, the worker is gone. `running` are the tests in progress. */
export type Ending =
  | { type: 'observed'; observation: Observation }
  | { type: 'overran'; running: number[]; limitMs: number; blocked?: string[] }
  | { type: 'died'; running: number[]; outOfMemory: boolean; message: string; blocked?: string[] }

/** How long the worker may be silent, by the real clock. */
export interface Budget {
  setUpMs: number
  testMs(index: number, timeoutMs: number): number
}

export interface WorkerProcess {
  run(trial: Trial, budget: Budget, answer: (question: unknown) => Promise<unknown>): Promise<Ending>
  kill(): void
}

export function startWorker(command: WorkerCommand, options: WorkerOptions, heapLimitMb?: number): WorkerProcess {
  const heapLimit = [...heapOptions, ...(heapLimitMb ? [`--max-old-space-size=${heapLimitMb}`] : [])]
  const [entry, args, execArgv] = command.inThread
    ? [distFile('worker-thread.js'), [command.entry, JSON.stringify(command.execArgv)], heapLimit]
    : [command.entry, [], [...heapLimit, ...command.execArgv]]
  const { child, killGroup } = startProcess(process.execPath, [...execArgv, entry, ...args], {
    // A runner that a test starts is no part of this run.
    env: {
      ...command.env,
      [mutateVariable]: undefined,
      [workerVariable]: JSON.stringify({ ...options, execArgv: command.execArgv }),
    },
    serialization: 'advanced',
    stdio: ['ignore', 'pipe', 'pipe', 'ipc', 'pipe'],
  })
  const withdraw = child.pid ? killWithThisProcess(child.pid) : () => {}
  let isDead = false
  let errorOutput = ''
  let current:
    | {
        trial: Trial
        reply(question: unknown): Promise<Reply>
        onMessage(message: FromWorker): void
        onDeath(message: string): void
      }
    | undefined

  function kill() {
    if (isDead) return
    isDead = true
    killGroup()
    withdraw()
  }

  const send = (message: ToWorker) => void child.send(message, () => {})
  child.stdout!.on('data', (data: Buffer) => current?.trial.isBaseline && process.stdout.write(data))
  child.stderr!.on('data', (data: Buffer) => {
    errorOutput = (errorOutput + data).slice(-keptOutput)
    if (current?.trial.isBaseline) process.stderr.write(data)
  })
  child.on('message', (message: FromWorker) => current?.onMessage(message))
  serveBlockingChannel(
    child.stdio[blockingChannelFd] as Duplex,
    async (question) => current?.reply(question) ?? { error: { message: 'The trial has ended.' } },
  )
  child.on('error', (error) => current?.onDeath(error.message))
  // Its children would hold the pipes open, and with them the `close` event.
  child.on('exit', kill)
  child.on('close', (code, signal) => current?.onDeath(`its process ended with ${signal ?? `code ${code}`}`))

  function run(trial: Trial, budget: Budget, answer: (question: unknown) => Promise<unknown>): Promise<Ending> {
    return new Promise((resolve) => {
      const running = new Map<number, number>()
      let questions = 0
      let timer: NodeJS.Timeout | undefined

      const { confinement, finish } = openConfinement({ allowed: trial.allowed }, kill)

      function end(ending: Exclude<Ending, { type: 'observed' }> | Extract<FromWorker, { type: 'observed' }>) {
        clearTimeout(timer)
        current = undefined
        // Nothing may still be writing while the trial's files are cleared away.
        if (ending.type !== 'observed' || ending.observation.mustRetire) kill()
        const conduct = finish()
        if (ending.type !== 'observed') resolve({ ...ending, blocked: conduct.blocked })
        else resolve({ type: 'observed', observation: { ...ending.observation, ...conduct } })
      }

      function restartClock() {
        clearTimeout(timer)
        timer = undefined
        if (questions > 0 || current !== self) return
        const limitMs = running.size > 0 ? Math.max(...running.values()) : budget.setUpMs
        if (limitMs === Infinity) return
        // Timers run before I/O, so give a message that has already arrived its turn.
        const mine = setTimeout(() => setImmediate(expire), limitMs)
        const expire = () =>
          timer === mine && current === self && end({ type: 'overran', running: [...running.keys()], limitMs })
        timer = mine
      }

      async function reply(question: unknown): Promise<Reply> {
        questions++
        restartClock()
        try {
          return { value: await answer(question) }
        } catch (error) {
          return { error: portableError(error) }
        } finally {
          questions--
          restartClock()
        }
      }

      /** Sending throws on a value that can't be cloned. */
      const sendAnswer = (id: number, question: unknown) =>
        reply(question)
          .then((answered) => send({ type: 'answer', id, ...answered }))
          .catch((error: unknown) => send({ type: 'answer', id, error: portableError(error) }))

      function onDeath(message: string) {
        const outOfMemory = /out of memory|invalid (array|table) (length|size)|invalid size|OUT_OF_MEMORY/i.test(
          errorOutput,
        )
        end({ type: 'died', running: [...running.keys()], outOfMemory, message })
      }

      function onMessage(message: FromWorker) {
        if (message.type === 'observed') return end(message)
        if (message.type === 'broken') return onDeath(message.message)
        if (message.type === 'ask') void sendAnswer(message.id, message.question)
        if (message.type === 'test-end') running.delete(message.index)
        if (message.type === 'test-start') {
          // Only a trial with full timeouts announces the end of a test.
          if (!trial.hasFullTimeouts) running.clear()
          running.set(message.index, budget.testMs(message.index, message.timeoutMs))
        }
        restartClock()
      }

      const self = { trial, reply, onMessage, onDeath }
      current = self
      errorOutput = ''
      if (isDead) return onDeath('its process had ended')
      send({ type: 'trial', trial: { ...trial, confinement } })
      restartClock()
    })
  }

  return { run, kill }
}

/** Cloning an Error drops its own properties, such as `code`, and fails on a function among them. */
function portableError(error: unknown): Record<string, unknown> {
  const { name, message = String(error), stack, ...rest } = Object(error) as Record<string, unknown>
  const plain = Object.entries(rest).filter(([, value]) => typeof value !== 'object' && typeof value !== 'function')
  return { ...Object.fromEntries(plain), name, message, stack }
}
