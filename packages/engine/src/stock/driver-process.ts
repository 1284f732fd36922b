// A process that holds a project's own Vitest or Jest, and answers one call at a time.
import { closeSync, openSync, readFileSync, truncateSync } from 'node:fs'
import path from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import { distFile, findRunner, mutateVariable } from '@redproof/base'
import { onExit, startProcess } from '@redproof/base/process'
import type { ServedMethods, Launch, Preload, Reply, Request, Unfinished } from './types.ts'

let started = 0

export type DriverProcess = ReturnType<typeof startDriverProcess>

type Answer<Method extends keyof ServedMethods> = {
  value?: Awaited<ReturnType<ServedMethods[Method]>>
  unfinished?: Unfinished
  thrown?: string
  /** What the process printed during the call. */
  log: string
}

/** `temporary` is a folder for the log and the runner's cache. */
export function startDriverProcess(
  { name, args, env, execArgv = [], options }: Launch,
  cwd: string,
  temporary: string,
) {
  const logFile = path.join(temporary, `runner-${started++}.log`)
  // A file, because unlike a pipe it holds all that was printed by the time that the reply comes.
  const output = openSync(logFile, 'a')
  const { child, isRunning, killTree } = startProcess(
    process.execPath,
    [...execArgv, distFile(`${name}-driver.js`), findRunner(name, cwd).bin, temporary, ...args],
    {
      cwd,
      env: { ...env, [mutateVariable]: undefined },
      stdio: ['ignore', output, output, 'ipc'],
      serialization: 'advanced',
    },
  )
  closeSync(output)
  const withdraw = onExit(killTree)
  const ended = new Promise<'crashed'>((resolve) => child.on('exit', () => resolve('crashed')).on('error', () => {}))

  return {
    preload: (preload: Preload['preload']) => void child.send({ preload } satisfies Preload),
    async call<Method extends keyof ServedMethods>(
      method: Method,
      argument: Parameters<ServedMethods[Method]>[0],
      timeoutMs?: number,
      onNews?: (news: unknown) => void,
    ): Promise<Answer<Method>> {
      let timer: NodeJS.Timeout | undefined
      const answer = new Promise<Exclude<Reply, { progress: true }> | 'timed out'>((resolve) => {
        child.removeAllListeners('message').on('message', (reply: Reply) => {
          if (!('progress' in reply)) return resolve(reply)
          timer?.refresh()
          if (reply.news !== undefined) onNews?.(reply.news)
        })
        if (timeoutMs !== undefined) timer = setTimeout(resolve, timeoutMs, 'timed out')
      })
      child.send({ method, argument, cwd, options } satisfies Request)
      const reply = await Promise.race([answer, ended])
      clearTimeout(timer)
      const log = stripVTControlCharacters(readFileSync(logFile, 'utf8'))
      truncateSync(logFile)
      if (typeof reply === 'string') return { unfinished: reply, log }
      if ('error' in reply) return { unfinished: 'crashed', thrown: reply.error, log: log + reply.error }
      return { value: reply.value as Answer<Method>['value'], log }
    },
    /** Asks the call that is under way to end early. */
    cancel: () => void child.send('cancel'),
    isRunning,
    async kill() {
      withdraw()
      killTree()
      await ended
    },
  }
}
