import path from 'node:path'
import { listFolder } from '@redproof/base'
import { onExit } from '@redproof/base/process'
import { copyFile } from './copy-file.ts'
import { type Entry, type Folder, removeAll, walk } from './entries.ts'
import { storeInCache } from './package-cache.ts'
import { copyTree } from './copy-tree.ts'
import { absent, signatureOf, statsAt } from './signature.ts'
import type { Tree } from './tree.ts'
import { logWrites } from './watch.ts'
import { logInstallWrites } from './watch-installs.ts'

/** Keeps the folder `base` equal to a plan. */
export async function createMirror({ top, roots }: Tree, base: string, relocate: (text: string) => string) {
  const signatures = new Map<string, number>()
  const destination = { home: path.dirname(base), roots, relocate, signatures }
  let sawHardLink = false
  let spared: RegExp | undefined

  const { folders, installs } = await copyTree(top, base, destination)
  const log =
    process.platform === 'linux' ? logWrites(`${base}-marker`) : logInstallWrites(installs.map(({ at }) => at))
  for (const folder of folders) log.watch(folder)

  async function make(entry: Entry, at: string) {
    for (const folder of (await copyTree(entry, at, destination)).folders) log.watch(folder)
  }

  /** Returns the paths that differed. Goes into a folder only if `isDeep`, and never into those of `except`. */
  async function restoreEntry(
    entry: Entry | undefined,
    at: string,
    isDeep: boolean,
    except?: string[],
  ): Promise<string[]> {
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
    if (entry?.kind !== 'folder' || !isDeep || except?.includes(at)) return []
    const restored: string[] = []
    for (const name of new Set([...entry.children.keys(), ...listFolder(at).map((item) => item.name)])) {
      for (const file of await restoreEntry(entry.children.get(name), at + path.sep + name, true, except))
        restored.push(file)
    }
    return restored
  }

  /** Checks each folder on the way, because one that has become a link would lead out of the copy. */
  async function restorePath(file: string): Promise<void> {
    let [entry, at]: [Entry | undefined, string] = [top, base]
    for (const logged of file.slice(base.length + 1).split(path.sep)) {
      if ((await restoreEntry(entry, at, false)).length > 0 || entry?.kind !== 'folder' || spared?.test(at)) return
      const name = nameInPlan(entry, logged)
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
      if (touched && log.only) await restoreEntry(top, base, true, log.only)
      if (touched && isProven && !sawHardLink) return
      if (!touched) return void (await restoreEntry(top, base, true))
      // The log is blind to writes through mapped memory, so it must first agree with a look at every file.
      const missed = sawHardLink ? await restoreEntry(top, base, true) : await restoreChanged()
      if (missed.length > 0) log.close()
      isProven = true
    },
  }
}

/** Where names have no case, a file is logged as the command spelt it. */
function nameInPlan({ children }: Folder, name: string): string {
  if (process.platform === 'linux' || children.has(name)) return name
  const folded = (text: string) => text.normalize().toLowerCase()
  return [...children.keys()].find((other) => folded(other) === folded(name)) ?? name
}

/** A write through one name of a file is not logged under its other names. */
function holdsHardLink(start: string): boolean {
  return [...walk([start])].some((file) => {
    const stats = statsAt(file)
    return stats?.isFile() && stats.nlink > 1
  })
}
