// The side of a driver that lives in the runner's process.
import { createRequire } from 'node:module'
import { escapeRegExp, messageOf } from '@redproof/base'
import type { Channel, DriverMethods, Preload, Reply, Request } from './types.ts'

/** Resolves what the project's runner would, and the options that the user gave for it. */
export function driverArguments() {
  const [bin, temporary, ...args] = process.argv.slice(2)
  process.argv = [process.execPath, bin!, ...args]
  return { require: createRequire(bin!), temporary: temporary!, args }
}

export type Asker = (question: unknown, channel: Channel, openDriver: () => Promise<DriverMethods>) => Promise<unknown>

/** Calls `open` at the first request, so that a process can load its runner before the tree is ready for it. */
export function serve<Options>(
  open: (options: Options | undefined, onProgress: () => void) => Promise<DriverMethods>,
  preloads: Partial<Record<Preload['preload'], () => Promise<unknown>>>,
  ask: Asker,
): void {
  const send = process.send!.bind(process)
  // Tests that run in this process must not take it for a worker.
  delete process.send
  let driver: Promise<DriverMethods> | undefined
  let cancelled = new AbortController()
  const tell = (news: unknown) => void send({ progress: true, news } satisfies Reply)
  process.on('disconnect', () => process.exit(1))
  process.on('message', async (message: Request | Preload | 'cancel') => {
    if (message === 'cancel') return cancelled.abort()
    // If something can't be loaded, the run that needs it says so.
    if ('preload' in message) return preloads[message.preload]?.().catch(() => {})
    const { method, argument, cwd, options } = message
    try {
      process.chdir(cwd)
      cancelled = new AbortController()
      const opened = () => (driver ??= open(options as Options, () => tell(undefined)))
      const value =
        method === 'ask'
          ? await ask(argument, { signal: cancelled.signal, tell }, opened)
          : await (await opened())[method](argument as never)
      send({ value: value ?? null } satisfies Reply)
    } catch (error) {
      send({ error: [error, ...((error as AggregateError).errors ?? [])].map(messageOf).join('\n') } satisfies Reply)
    }
  })
}

/** Matches the full name of any test that has one of these titles. */
export function titlePattern(titles: string[]): string {
  return `(${titles.map((title) => escapeRegExp(title.trim())).join('|')})\\s*$`
}
