// A mutated path can make a test overwrite or delete the user's own files. Such a write is refused and reported.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { isDependency, isInside } from '@redproof/base'
import { isTrackedSync } from '@redproof/base/git'
import type { WorkerOptions } from '../trial/protocol.ts'
import { opensForWriting, pathOf, wrapMethod } from './fs-patch.ts'

export interface WriteWatcher {
  /** The user's files that may be changed. Without it, all may. */
  writable: readonly string[] | undefined
  onWrite(file: string): void
  onRefusal(file: string): void
}

/** Which arguments of each function name something that it changes. */
const changedArguments = {
  writeFile: [0],
  appendFile: [0],
  truncate: [0],
  unlink: [0],
  rm: [0],
  rmdir: [0],
  rename: [0, 1],
  copyFile: [1],
  cp: [1],
  open: [0],
}

const { statSync } = fs
const { nextTick } = process
const sourceCode = /\.([cm]?[jt]sx?|vue|svelte|snap)$/i

export function installWriteGuard(
  { protectedFolder: folder, startedAt }: WorkerOptions,
  currentWatcher: () => WriteWatcher | undefined,
): void {
  const isTracked = new Map<string, boolean | undefined>()

  /** What git tracks. Outside a repository, and for new source that is not yet added, what was there before. */
  function isUsers(file: string): boolean {
    const stats = isDependency(file) ? undefined : statSync(file, { throwIfNoEntry: false })
    if (!stats || stats.birthtimeMs >= startedAt || !(stats.isFile() || stats.isDirectory())) return false
    if (!isTracked.has(file)) isTracked.set(file, isTrackedSync(file, folder))
    const tracked = isTracked.get(file)
    return tracked || (isInside(file, folder) && (tracked === undefined || sourceCode.test(file)))
  }

  function refusal(name: string, args: unknown[]): Error | undefined {
    const watcher = currentWatcher()
    if (!watcher || (name === 'open' && !opensForWriting(args[1]))) return undefined
    for (const at of changedArguments[name as keyof typeof changedArguments]) {
      const file = pathOf(args[at])
      if (file === undefined) continue
      if (watcher.writable && !watcher.writable.includes(file) && isUsers(file)) {
        watcher.onRefusal(file)
        return Object.assign(new Error(`EACCES: Redproof keeps a mutation from changing ${file}`), {
          code: 'EACCES',
          path: file,
        })
      }
      watcher.onWrite(file)
    }
    return undefined
  }

  for (const name of Object.keys(changedArguments)) {
    wrapMethod(fs, `${name}Sync`, (original, args) => {
      const error = refusal(name, args)
      if (error) throw error
      return original(...args)
    })
    wrapMethod(fs, name, (original, args) => {
      const error = refusal(name, args)
      return error ? nextTick(args.at(-1) as (error: Error) => void, error) : original(...args)
    })
    wrapMethod(fs.promises, name, (original, args) => {
      const error = refusal(name, args)
      return error ? Promise.reject(error) : original(...args)
    })
  }
  syncBuiltinESMExports()
}
