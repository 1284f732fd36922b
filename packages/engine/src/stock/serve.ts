// The side of a driver that lives in the runner's process.
import { createRequire } from 'node:module'
import { messageOf } from '@redproof/base'
import type { DriverMethods, Preload, Reply, Request } from './types.ts'

/** Resolves what the project's runner would, and the options that the user gave for it. */
export function driverArguments() {
  const [bin, temporary, ...args] = process.argv.slice(2)
  process.argv = [process.execPath, bin!, ...args]
  return { require: createRequire(bin!), temporary: temporary!, args }
}

/** Calls `open` at the first request, so that a process can load its runner before the tree is ready for it. */
export function serve<Options>(
  open: (options: Options | undefined, onProgress: () => void) => Promise<DriverMethods>,
  preloads: Partial<Record<Preload['preload'], () => Promise<unknown>>>,
): void {
  const send = process.send!.bind(process)
  // Tests that run in this process must not take it for a worker.
  delete process.send
  let driver: Promise<DriverMethods> | undefined
  process.on('disconnect', () => process.exit(1))
  process.on('message', async (message: Request | Preload) => {
    // If something can't be loaded, the run that needs it says so.
    if ('preload' in message) return preloads[message.preload]?.().catch(() => {})
    const { method, argument, cwd, options } = message
    try {
      process.chdir(cwd)
      driver ??= open(options as Options, () => send({ progress: true } satisfies Reply))
      send({ value: (await (await driver)[method](argument as never)) ?? null } satisfies Reply)
    } catch (error) {
      send({ error: [error, ...((error as AggregateError).errors ?? [])].map(messageOf).join('\n') } satisfies Reply)
    }
  })
}

/** Matches the full name of any test that has one of these titles. */
export function titlePattern(titles: string[]): string {
  return `(${titles.map((title) => title.trim().replaceAll(/[^\w ]/g, '\\$&')).join('|')})\\s*$`
}
