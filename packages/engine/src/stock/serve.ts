// The side of a driver that lives in the runner's process.
import { createRequire } from 'node:module'
import { messageOf } from '@redproof/base'
import type { DriverMethods, Preload, Reply, Request } from './types.ts'

/** Resolves what the project's runner would, and the options that the user gave for it. */
export function driverArguments() {
  const [bin, temporary, ...args] = process.argv.splice(2)
  return { require: createRequire(bin!), temporary: temporary!, args }
}

/** Calls `open` at the first request, so that a process can load its runner before the tree is ready for it. */
export function serve(open: () => Promise<DriverMethods>, preloadRunner?: () => void): void {
  const send = process.send!.bind(process)
  // Tests that run in this process must not take it for a worker.
  delete process.send
  let driver: Promise<DriverMethods> | undefined
  process.on('disconnect', () => process.exit(1))
  process.on('message', async (message: Request | Preload) => {
    // If something can't be loaded, the run that needs it says so.
    if ('preload' in message) return preload(message, preloadRunner).catch(() => {})
    const { method, argument, cwd } = message
    try {
      process.chdir(cwd)
      driver ??= open()
      send({ value: (await (await driver)[method](argument as never)) ?? null } satisfies Reply)
    } catch (error) {
      send({ error: [error, ...((error as AggregateError).errors ?? [])].map(messageOf).join('\n') } satisfies Reply)
    }
  })
}

async function preload({ preload: what }: Preload, preloadRunner?: () => void): Promise<unknown> {
  if (what === 'tests') return preloadRunner?.()
  return Promise.all([
    import('../run/run.ts'),
    import('../run/mutants.ts'),
    import('../run/automatic.ts'),
    import('../plan/code-validity.ts'),
  ])
}

/** Matches the full name of any test that has one of these titles. */
export function titlePattern(titles: string[]): string {
  return `(${titles.map((title) => title.trim().replaceAll(/[^\w ]/g, '\\$&')).join('|')})\\s*$`
}
