import path from 'node:path'
import { listFolder } from '@redproof/base'
import { onExit } from '@redproof/base/process'
import { copyFile } from './copy-file.ts'
import { type Entry, removeAll, walk } from './entries.ts'
import { storeInCache } from './package-cache.ts'
import { copyTree } from './copy-tree.ts'
import { absent, signatureOf, statsAt } from './signature.ts'
import type { Tree } from './tree.ts'
import { logWrites } from './watch.ts'

/** Keeps the folder `base` equal to a plan. */
export async function createMirror({ top, roots }: Tree, base: string, relocate: (text: string) => string) {
  const log = logWrites(`${base}-marker`)
  const signatures = new Map<string, number>()
  const destination = { home: path.dirname(base), roots, relocate, signatures }
  let sawHardLink = false
  let spared: RegExp | undefined

  async function make(entry: Entry, at: string) {
    const { folders, installs } = await copyTree(entry, at, destination)
    for (const folder of folders) log.watch(folder)
    return installs
  }

  /** Returns the paths that differed. Goes into a folder only if `isDeep`. */
  async function restoreEntry(entry: Entry | undefined, at: string, isDeep: boolean): Promise<string[]> {
    if (spared?.test(at)) return []
    const stats = statsAt(at)
    if (signatureOf(stats) !== (entry ? signatures.get(at) : absent)) {
      sawHardLink ||= stats?.isFile() ? stats.nlink > 1 : holdsHardLink(at)
      removeAll(at)
      // Every trial ends here, for its edit.
      if (entry?.kind === 'file' && !entry.rewrite) signatures.set(at, copyFile(entry.from!, at).signature)
      else if (entry) await make(entry, at)
      return [at]
    }
    if (entry?.kind !== 'folder' || !isDeep) return []
    const restored: string[] = []
    for (const name of new Set([...entry.children.keys(), ...listFolder(at).map((item) => item.name)])) {
      for (const file of await restoreEntry(entry.children.get(name), at + path.sep + name, true)) restored.push(file)
    }
    return restored
  }

  /** Checks each folder on the way, because one that has become a link would lead out of the copy. */
  async function restorePath(file: string): Promise<void> {
    let [entry, at]: [Entry | undefined, string] = [top, base]
    for (const name of file.slice(base.length + 1).split(path.sep)) {
      if ((await restoreEntry(entry, at, false)).length > 0 || entry?.kind !== 'folder' || spared?.test(at)) return
      entry = entry.children.get(name)
      at += path.sep + name
    }
    await restoreEntry(entry, at, true)
  }

  /** Quicker than a search, but it finds no new path. */
  async function restoreChanged(): Promise<string[]> {
    const changed: string[] = []
    signatures.forEach((signature, file) => signatureOf(statsAt(file)) === signature || changed.push(file))
    for (const file of changed) await restorePath(file)
    return changed
  }

  const installs = await make(top, base)
  const withdraw = onExit(close)
  function close() {
    withdraw()
    log.close()
    storeInCache(destination, installs.splice(0))
  }
  await log.take()
  let isProven = false

  return {
    close,
    /** Takes the file as it now is for the planned one. */
    accept: (file: string) => void signatures.set(file, signatureOf(statsAt(file))),
    async restore(spare?: RegExp): Promise<void> {
      const logged = await log.take()
      // What was spared before is in no log.
      const touched = spared && !spare ? undefined : logged
      spared = spare
      for (const file of touched ?? []) await restorePath(file)
      if (touched && isProven && !sawHardLink) return
      if (!touched) return void (await restoreEntry(top, base, true))
      // The log is blind to writes through mapped memory, so it must first agree with a look at every file.
      const missed = sawHardLink ? await restoreEntry(top, base, true) : await restoreChanged()
      if (missed.length > 0) log.close()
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
