import path from 'node:path'
import { onExit } from '../command/exit.ts'
import { type Entry, listFolder, removeAll, walk } from './entries.ts'
import { keep } from './kept.ts'
import { lay } from './lay.ts'
import { absent, signatureOf, statsAt } from './signature.ts'
import type { Tree } from './tree.ts'
import { logWrites } from './watch.ts'

/** Keeps the folder `base` equal to a plan. */
export async function createMirror({ top, roots }: Tree, base: string, relocate: (text: string) => string) {
  const log = logWrites(`${base}-marker`)
  const signatures = new Map<string, number>()
  const site = { home: path.dirname(base), roots, relocate, signatures }
  let sawHardLink = false

  async function make(entry: Entry, at: string) {
    const { folders, installs } = await lay(entry, at, site)
    for (const folder of folders) log.watch(folder)
    return installs
  }

  /** Returns the paths that differed. Goes into a folder only if `isDeep`. */
  async function mend(entry: Entry | undefined, at: string, isDeep: boolean): Promise<string[]> {
    if (signatureOf(statsAt(at)) !== (entry ? signatures.get(at) : absent)) {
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

  const installs = await make(top, base)
  const withdraw = onExit(close)
  function close() {
    withdraw()
    log.close()
    keep(site, installs.splice(0))
  }
  await log.take()
  let isProven = false

  return {
    close,
    /** Takes the file as it now is for the planned one. */
    accept: (file: string) => void signatures.set(file, signatureOf(statsAt(file))),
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
    const stats = statsAt(file)
    return stats?.isFile() && stats.nlink > 1
  })
}
