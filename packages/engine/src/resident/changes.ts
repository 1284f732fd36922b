// Finds what has changed by looking, at each question. A watcher's event could come after the question, or never.
import { readdirSync, statSync } from 'node:fs'
import path from 'node:path'
import { findFiles, foldersUpFrom, isInside, isRedproofError, listFolder, stampOf } from '@redproof/base'
import { trackedFiles, untrackedFiles } from '@redproof/base/git'
import { projectTop } from '../scratch/top.ts'

interface Stamp {
  /** Equal for as long as a file has not been written, or a folder holds the same names. */
  key: string
  /** Of a file. */
  times?: { modifiedMs: number; changedMs: number }
}

export interface Change {
  file: string
  /** It was a file and is one, with a later date. Jest tells versions apart by that alone. */
  isEdit: boolean
}

export interface ChangeTracker {
  /** The files of the project, but for those that git ignores. */
  files(): string[]
  /** What has changed since `accept`. */
  look(): Promise<Change[]>
  /** Takes what the last `look` saw for the known state. */
  accept(): void
  /** Also watches these inputs of a run that began at `since`, and their folders. */
  add(inputs: Iterable<string>, since: number): void
}

const missing: Stamp = { key: 'missing' }

function lookAt(file: string): Stamp {
  try {
    const stats = statSync(file, { throwIfNoEntry: false })
    if (!stats) return missing
    if (stats.isDirectory()) return { key: JSON.stringify(readdirSync(file).sort()) }
    return { key: stampOf(stats), times: { modifiedMs: stats.mtimeMs, changedMs: stats.ctimeMs } }
  } catch {
    return missing
  }
}

async function listProject(top: string): Promise<string[]> {
  try {
    return (await Promise.all([trackedFiles(top), untrackedFiles(top)])).flat()
  } catch (error) {
    if (!isRedproofError(error)) throw error
    return findFiles('**', top, { followSymbolicLinks: false }).map((name) => path.join(top, name))
  }
}

/** Runners read `.env` files by themselves, and an install leaves its record at the top of node_modules. */
function filesBeside(folder: string): string[] {
  return [folder, path.join(folder, 'node_modules')].flatMap((each) =>
    listFolder(each)
      .map(({ name }) => path.join(each, name))
      .filter((file) => lookAt(file).times),
  )
}

export async function trackChanges(folder: string): Promise<ChangeTracker> {
  const top = projectTop(folder)
  let known = new Map<string, Stamp>()
  let seen = known
  let listed: string[] = []

  const tracker: ChangeTracker = {
    files: () => listed,
    async look() {
      listed = await listProject(top)
      const packages = listed.filter((file) => path.basename(file) === 'package.json').map((file) => path.dirname(file))
      const roots = new Set([...foldersUpFrom(folder).filter((each) => isInside(each, top)), ...packages])
      const all = new Set([...known.keys(), ...listed, ...[...roots].flatMap(filesBeside)])
      seen = new Map([...all].map((file) => [file, lookAt(file)]))
      return [...seen].flatMap(([file, { key, times }]) => {
        const before = known.get(file) ?? missing
        const isEdit = times && before.times && times.modifiedMs >= before.times.modifiedMs + 1
        return key === before.key ? [] : [{ file, isEdit: isEdit === true }]
      })
    },
    accept: () => void (known = seen),
    add(inputs, since) {
      for (const input of inputs) {
        for (const file of isInside(input, top) && input !== top ? [input, path.dirname(input)] : [input]) {
          if (known.has(file)) continue
          const stamp = lookAt(file)
          // The run may have seen it in either state.
          known.set(file, stamp.times && stamp.times.changedMs >= since ? { key: 'unknown' } : stamp)
        }
      }
    },
  }
  await tracker.look()
  tracker.accept()
  return tracker
}
