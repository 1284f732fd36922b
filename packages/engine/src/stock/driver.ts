// Drives a project's own Vitest or Jest in a scratch copy. Paths go in and come out as those of the user's tree.
import { RedproofError } from '@redproof/base'
import type { Mutation } from '../mutation.ts'
import type { Scratch } from '../scratch/scratch.ts'
import { type DriverProcess, startDriverProcess } from './driver-process.ts'
import type { Driver, Launch } from './types.ts'

const longestCloseMs = 10_000

export interface ProjectCopy {
  scratch: Scratch
  /** The project, in the user's tree. */
  folder: string
  /** For logs and caches. */
  temporary: string
}

export function mapStrings<Value>(value: Value, change: (text: string) => string): Value {
  if (typeof value === 'string') return change(value) as Value
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change)) as Value
  if (typeof value !== 'object' || value?.constructor !== Object) return value
  const entries = Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)])
  return Object.fromEntries(entries) as Value
}

/** Starts the runner now. It reads nothing of the project until the first call. */
export function startDriver(launch: Launch, { scratch, folder, temporary }: ProjectCopy): Driver {
  const { pathOf, relocate, unlocate } = scratch
  const { name, args, options, env } = launch
  const runner = { ...launch, ...mapStrings({ args, options }, relocate), env: { ...scratch.env, ...env } }
  const start = () => startDriverProcess(runner, pathOf(folder), temporary)
  let child: DriverProcess | undefined = start()
  let isUsed = false

  const call: DriverProcess['call'] = async (...request) => {
    isUsed = true
    return mapStrings(await (child ??= start()).call(...request), unlocate)
  }

  function valueOf<Value>({ value, log }: { value?: Value; log: string }): Value {
    if (!value) throw new RedproofError('runner-failed', `${name} could not start:\n\n${log}`)
    return value
  }

  async function stop() {
    await child?.kill()
    child = undefined
  }

  const inCopy = (mutation: Mutation): Mutation => ({
    ...mutation,
    changes: mutation.changes.map((change) => ({ ...change, file: pathOf(change.file) })),
  })

  return {
    kill: () => void stop(),
    preload: (what) => child?.preload(what),
    list: async () => valueOf(await call('list', undefined)),
    survey: async (files) => valueOf(await call('survey', files.map(pathOf))),
    async run({ files, ...selection }, timeoutMs) {
      const startedAt = performance.now()
      const { value, log, unfinished, thrown } = await call(
        'run',
        { ...selection, files: files.map(pathOf), changed: selection.changed?.map(pathOf) },
        timeoutMs,
      )
      const { hasOpenHandles, ...run } = value ?? { tests: [], errors: [] }
      if (unfinished || hasOpenHandles) await stop()
      return { ...run, log, unfinished, thrown, durationMs: performance.now() - startedAt }
    },
    async mutate({ files, titles, given }) {
      const { value, log } = await call('mutate', {
        files: files.map(pathOf),
        titles,
        given: given && {
          mutations: given.mutations.map(inCopy),
          auto: given.auto.map((lines) => ({ ...lines, file: pathOf(lines.file) })),
        },
      })
      return value ?? { results: [], problems: [log.trim().split('\n').at(-1)!] }
    },
    async close() {
      // Lets a global set-up stop what it started.
      if (isUsed) await child?.call('close', undefined, longestCloseMs)
      await stop()
    },
  }
}
