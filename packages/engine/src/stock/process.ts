import { fork } from 'node:child_process'

import { closeSync, openSync, readFileSync, truncateSync } from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { distFile, findRunner, RedproofError } from '@redproof/base'
import { killTree, markVariable, onExit } from '@redproof/base/process'
import type { Scratch } from '../scratch/scratch.ts'
import type { RunnerChoice } from './choose.ts'
import type { Driver, LoggedRun, Preload, Reply, Request, Suite, Survey } from './types.ts'

const longestCloseMs = 10_000
let started = 0

export interface Place {
  scratch: Scratch
  /** The project, in the user's tree. */
  folder: string
  /** For logs and caches. */
  temporary: string
}

function startDriver({ name, args, env }: RunnerChoice, { scratch, folder, temporary }: Place) {
  const mark = `${process.pid}-runner-${started++}`
  const logFile = path.join(temporary, `${mark}.log`)
  // A file, because unlike a pipe it holds all that was printed by the time that the reply comes.
  const output = openSync(logFile, 'a')
  const cwd = scratch.pathOf(folder)
  const child = fork(distFile(`patch-${name}.js`), [findRunner(name, cwd).bin, ...args.map(scratch.relocate)], {
    cwd,
    env: { ...scratch.env, ...env, [markVariable]: mark, REDPROOF_PATCH_CACHE: path.join(temporary, 'cache') },
    execArgv: [],
    stdio: ['ignore', output, output, 'ipc'],
    detached: process.platform !== 'win32',
  })
  closeSync(output)
  const isRunning = () => child.exitCode === null && child.signalCode === null
  const killAll = () => killTree(child.pid!, mark, isRunning())
  const withdraw = onExit(killAll)
  const ended = new Promise<'crashed'>((resolve) => child.on('exit', () => resolve('crashed')).on('error', () => {}))

  return {
    preload: (preload: Preload['preload']) => void child.send({ preload } satisfies Preload),
    async ask(method: keyof Driver, argument?: unknown, timeoutMs?: number, variables?: Request['env']) {
      let timer: NodeJS.Timeout | undefined
      const answer = new Promise<Reply | 'timed out'>((resolve) => {
        child.once('message', (reply) => resolve(reply as Reply))
        if (timeoutMs !== undefined) timer = setTimeout(resolve, timeoutMs, 'timed out')
      })
      child.send({ method, argument, cwd, env: variables } satisfies Request)
      const reply = await Promise.race([answer, ended])
      clearTimeout(timer)
      const log = scratch.unlocate(stripVTControlCharacters(readFileSync(logFile, 'utf8')))
      truncateSync(logFile)
      if (typeof reply === 'string') return { broke: reply, log }
      if ('error' in reply) return { broke: 'crashed' as const, log: `${log}${scratch.unlocate(reply.error)}` }
      return { value: mapStrings(reply.value, scratch.unlocate), log }
    },
    async kill() {
      withdraw()
      killAll()
      await ended
    },
  }
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === 'string') return change(value)
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change))
  if (typeof value !== 'object' || !value) return value
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]))
}

/** Starts Vitest or Jest now. It reads nothing of the project until the first call. */
export function runnerSuite(runner: RunnerChoice, place: Place): Suite {
  let driver: ReturnType<typeof startDriver> | undefined = startDriver(runner, place)
  let isUsed = false
  const { pathOf } = place.scratch

  async function stop() {
    await driver?.kill()
    driver = undefined
  }

  return {
    preload: (what) => driver?.preload(what),
    async survey(files) {
      isUsed = true
      const { value, log } = await driver!.ask('survey', files.map(pathOf))
      if (!value)
        throw new RedproofError('runner-failed', `${runner.name} could not start on the patched tree:\n\n${log}`)
      return value as Survey
    },
    async run({ files, titles, env }, timeoutMs): Promise<LoggedRun> {
      isUsed = true
      driver ??= startDriver(runner, place)
      const startedAt = performance.now()
      const { value, log, broke } = await driver.ask('run', { files: files.map(pathOf), titles }, timeoutMs, env)
      const { isSpent, ...run } = (value ?? { tests: [], errors: [] }) as Awaited<ReturnType<Driver['run']>>
      if (broke || isSpent) await stop()
      return { ...run, log, broke, durationMs: performance.now() - startedAt }
    },
    async close() {
      // Lets a global set-up stop what it started.
      if (isUsed) await driver?.ask('close', undefined, longestCloseMs)
      await stop()
    },
  }
}
