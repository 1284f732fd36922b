// An engine that stays: one process of the project's own runner, which is replaced whenever it can't be trusted.
import { existsSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { isInside, RedproofError, type RunnerName } from '@redproof/base'
import { createHome } from '../scratch/home.ts'
import { chooseRunner } from '../stock/choose.ts'
import { startDriverProcess } from '../stock/driver-process.ts'
import type { Answer, Discovery, Judged, Question, Target, Verdicts } from './protocol.ts'

/** How long a runner has to end a cancelled run, and to tear down its global set-up. */
const graceMs = 5000
const keptLog = 4000

interface Listener {
  signal?: AbortSignal
  /** Hears each verdict as it comes. */
  onResult?(result: Judged): void
}

export type Resident = ReturnType<typeof startResident>

/** Questions are answered one at a time, in order. A cancelled one rejects. */
export function startResident(folder: string, runner: RunnerName | undefined, runnerArgs: string[]) {
  const closing = new AbortController()
  let current: ReturnType<typeof start> | undefined
  let queue: Promise<unknown> = Promise.resolve()

  function start() {
    const choice = chooseRunner(folder, runner, runnerArgs)
    const home = createHome()
    const driver = startDriverProcess({ ...choice, env: { ...process.env, ...choice.env } }, folder, home.folder)
    driver.preload('mutants')
    return { name: choice.name, home, driver }
  }

  async function stop(isOpen: boolean) {
    const { driver, home } = current ?? {}
    current = undefined
    if (isOpen) await driver?.call('close', undefined, graceMs)
    await driver?.kill()
    home?.dispose()
  }

  async function askNow(question: Question, signal: AbortSignal, onResult: Listener['onResult']): Promise<Answer> {
    signal.throwIfAborted()
    if (current && !current.driver.isRunning()) await stop(false)
    const { name, driver } = (current ??= start())
    let timer: NodeJS.Timeout | undefined
    function cancel() {
      driver.cancel()
      timer = setTimeout(() => void driver.kill(), graceMs)
    }
    signal.addEventListener('abort', cancel)
    const { value, log } = await driver.call('ask', question, undefined, (news) => onResult?.(news as Judged))
    signal.removeEventListener('abort', cancel)
    clearTimeout(timer)
    const answer = value as Answer | undefined
    if (!answer || answer === 'stale') await stop(true)
    signal.throwIfAborted()
    if (!answer) throw new RedproofError('runner-failed', `${name} failed:\n\n${log.trim().slice(-keptLog)}`)
    if (answer === 'stale') return askNow(question, signal, onResult)
    if ('refusal' in answer) throw new RedproofError(answer.refusal.code, answer.refusal.message)
    return answer
  }

  function ask(question: Question, { signal, onResult }: Listener): Promise<Answer> {
    const either = AbortSignal.any([closing.signal, ...(signal ? [signal] : [])])
    const answer = queue.then(() => askNow(question, either, onResult))
    queue = answer.catch(() => {})
    return answer
  }

  /** The real path of a file that a client names. Refuses one that is not in the project, even by way of a link. */
  function locate(name: string): string {
    const file = path.resolve(folder, name)
    const real = existsSync(file) ? realpathSync.native(file) : undefined
    if (!isInside(real ?? file, folder))
      throw new RedproofError('outside-project', `${name} is outside the project, which is ${folder}.`)
    if (!real) throw new RedproofError('missing-file', `${name} does not exist.`)
    return real
  }

  const located = (targets?: Target[]) => targets?.map((target) => ({ ...target, path: locate(target.path) }))

  return {
    locate,
    /** The runner's test files. */
    tests: async (listener: Listener) => (await ask({ type: 'tests' }, listener)) as string[],
    discover: async (targets: Target[] | undefined, listener: Listener) =>
      (await ask({ type: 'discover', targets: located(targets) }, listener)) as Discovery,
    /** Judges automatic mutants. */
    mutate: async (targets: Target[] | undefined, listener: Listener) =>
      (await ask({ type: 'mutate', targets: located(targets) }, listener)) as Verdicts,
    /** Judges the mutations that these test files declare. */
    prove: async (files: string[] | undefined, listener: Listener) =>
      (await ask({ type: 'prove', files: files?.map(locate) }, listener)) as Verdicts,
    async close() {
      closing.abort()
      await queue
      await stop(true)
    },
  }
}
