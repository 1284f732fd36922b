import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import path from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { RedproofError } from '@redproof/sdk/errors.ts'
import { type Entry, type File, type Folder, isAbsent, listFolder, walk } from './entries.ts'
import { removeAll } from './home.ts'
import { logWrites } from './watch.ts'

const entriesPerTurn = 256

/** Keeps the folder `base` equal to a plan. */
export async function createMirror(top: Folder, base: string, relocate: (text: string) => string) {
  const log = logWrites(`${base}-marker`)
  /** How each path looked when it was last made. */
  const signatures = new Map<string, string | undefined>()
  let made = 0
  let sawHardLink = false

  async function make(entry: Entry, at: string): Promise<void> {
    if (entry.kind === 'folder') {
      fs.mkdirSync(at)
      for (const [name, child] of entry.children) {
        await make(child, at + path.sep + name)
        // Other workers' commands are waiting to be heard.
        if (++made % entriesPerTurn === 0) await setImmediate()
      }
      log.watch(at)
    } else if (entry.kind === 'link') fs.symlinkSync(entry.target, at, linkType(entry.target, at))
    else copyFile(entry, at, relocate)
    signatures.set(at, signatureOf(at))
  }

  /** Returns the paths that differed. Goes into a folder only if `isDeep`. */
  async function mend(entry: Entry | undefined, at: string, isDeep: boolean): Promise<string[]> {
    if (signatureOf(at) !== (entry && signatures.get(at))) {
      sawHardLink ||= holdsHardLink(at)
      removeAll(at)
      if (entry) await make(entry, at)
      return [at]
    }
    if (entry?.kind !== 'folder' || !isDeep) return []
    const mended: string[] = []
    for (const name of new Set([...entry.children.keys(), ...listFolder(at).map((item) => item.name)])) {
      for (const file of await mend(entry.children.get(name), at + path.sep + name, true)) mended.push(file)
    }
    return mended
  }

  /** Checks each folder on the way, because one that has become a link would lead out of the copy. */
  async function mendPath(file: string): Promise<void> {
    let [entry, at]: [Entry | undefined, string] = [top, base]
    for (const name of file.slice(base.length + 1).split(path.sep)) {
      if ((await mend(entry, at, false)).length > 0 || entry?.kind !== 'folder') return
      entry = entry.children.get(name)
      at += path.sep + name
    }
    await mend(entry, at, true)
  }

  await make(top, base)
  await log.take()
  let isProven = false

  return {
    close: log.close,
    /** Takes the file as it now is for the planned one. */
    accept: (file: string) => void signatures.set(file, signatureOf(file)),
    async restore(): Promise<void> {
      const touched = await log.take()
      for (const file of touched ?? []) await mendPath(file)
      if (touched && isProven && !sawHardLink) return
      // The log is blind to writes through mapped memory, so it must first agree with a full search.
      const missed = await mend(top, base, true)
      if (touched && missed.length > 0) log.close()
      isProven = true
    },
  }
}

/** A write through one name of a file is not logged under its other names. */
function holdsHardLink(start: string): boolean {
  return [...walk([start])].some((file) => {
    const stats = fs.lstatSync(file, { throwIfNoEntry: false })
    return stats?.isFile() && stats.nlink > 1
  })
}

function signatureOf(file: string): string | undefined {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false })
  if (!stats) return undefined
  // A folder that was made anew may get its old inode, but it has lost its watcher.
  if (stats.isDirectory()) return `${stats.mode} ${stats.ino} ${stats.birthtimeMs}`
  return `${stats.mode} ${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`
}

function copyFile({ from, rewrite }: File, to: string, relocate: (text: string) => string): void {
  if (from === undefined) return fs.writeFileSync(to, rewrite?.('', relocate) ?? '')
  try {
    const { atimeMs, mtimeMs, mode } = fs.statSync(from)
    const bytes = rewrite && fs.readFileSync(from)
    if (bytes && isUtf8(bytes)) fs.writeFileSync(to, rewrite(String(bytes), relocate), { mode })
    else fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL)
    // Build tools compare these.
    fs.utimesSync(to, atimeMs / 1000, mtimeMs / 1000)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOSPC') {
      throw new RedproofError('The disk has no room for the copies. Use fewer workers, or set TMPDIR to a larger disk.')
    }
    if (!isAbsent(error)) throw error
  }
}

/** On Windows, only a junction can be made without special rights. */
function linkType(target: string, at: string): 'junction' | undefined {
  if (process.platform !== 'win32') return undefined
  return fs.statSync(path.resolve(at, '..', target), { throwIfNoEntry: false })?.isFile() ? undefined : 'junction'
}
