// Copies of installed packages wait here between runs. A run moves one out, so no two runs ever share it.
// Nothing here is trusted: the mirror checks every file of a copy that it takes. Any step may fail, since another run
// may be quicker or a folder read-only, and that only costs a new copy.
import fs from 'node:fs'
import { homedir } from 'node:os'
import path from 'node:path'
import { attempt, isInside, listFolder } from '@redproof/base'
import { stableId } from '../mutation.ts'
import { statsAt } from './signature.ts'

const longestIdleMs = 7 * 86_400_000
const mostMebibytes = 4096
const cachedName = /^(\w+)-(\d+)-\w+$/

export interface CopiedInstall {
  /** The user's `node_modules`. */
  install: string
  /** Its copy. */
  at: string
  fingerprints: Float64Array
  bytes: number
}

/** Where one copy is, and what it is a copy of. */
export interface Owner {
  home: string
  roots: readonly string[]
}

/** In the user's cache folder, unless that is in the project, or on a disk to which no copy can be moved. */
function openStore({ home, roots }: Owner): string | undefined {
  const cache = attempt(cacheFolder)
  const isUsable = cache && !roots.some((root) => isInside(cache, root))
  const temporary = path.join(path.dirname(home), `redproof-packages-${process.getuid?.() ?? 0}`)
  return [...(isUsable ? [path.join(cache, 'redproof', 'packages')] : []), temporary].find((store) =>
    attempt(() => {
      fs.mkdirSync(store, { recursive: true, mode: 0o700 })
      const stats = fs.lstatSync(store)
      const isPrivate = !process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0)
      return stats.isDirectory() && isPrivate && stats.dev === fs.statSync(home).dev
    }),
  )
}

function cacheFolder(): string {
  const named = process.env.XDG_CACHE_HOME ?? process.env.LOCALAPPDATA
  return named && path.isAbsolute(named) ? named : path.join(homedir(), '.cache')
}

/** Moves a kept copy of `install` to `at`, if there is one, and returns its fingerprints. */
export function takeCached(owner: Owner, install: string, at: string): Float64Array | undefined {
  const store = openStore(owner)
  const key = stableId(install)
  for (const { name } of store ? listFolder(store) : []) {
    if (cachedName.exec(name)?.[1] !== key) continue
    const fingerprints = attempt(() => {
      const taken = path.join(owner.home, name)
      fs.renameSync(path.join(store!, name), taken)
      const numbers = new Float64Array(new Uint8Array(fs.readFileSync(path.join(taken, 'fingerprints'))).buffer)
      fs.renameSync(path.join(taken, 'files'), at)
      return numbers
    })
    if (fingerprints) return fingerprints
  }
  return undefined
}

/** Moves copies out of their owner's home, for a later run. */
export function storeInCache(owner: Owner, copies: readonly CopiedInstall[]): void {
  const { home } = owner
  const store = copies.length > 0 && openStore(owner)
  if (!store) return
  for (const { install, at, fingerprints, bytes } of copies) {
    attempt(() => {
      // A command may have left a link on the way, and it may lead to the user's own folder.
      if (fs.realpathSync.native(at) !== at) return
      const entry = fs.mkdtempSync(path.join(home, `${stableId(install)}-${Math.ceil(bytes / 2 ** 20)}-`))
      fs.writeFileSync(path.join(entry, 'fingerprints'), fingerprints)
      fs.renameSync(at, path.join(entry, 'files'))
      fs.renameSync(entry, path.join(store, path.basename(entry)))
    })
  }
  evict(store, home)
}

/** Moves the least recently used into `home`, which is about to be removed. */
function evict(store: string, home: string): void {
  const all = listFolder(store).flatMap(({ name }) => {
    const [size, usedAt] = [cachedName.exec(name)?.[2], statsAt(path.join(store, name))?.mtimeMs]
    return size && usedAt ? [{ name, size: Number(size), usedAt }] : []
  })
  let total = 0
  for (const [rank, { name, size, usedAt }] of all.toSorted((a, b) => b.usedAt - a.usedAt).entries()) {
    total += size
    const isWanted = rank === 0 || (total <= mostMebibytes && Date.now() - usedAt < longestIdleMs)
    if (!isWanted) attempt(() => fs.renameSync(path.join(store, name), path.join(home, name)))
  }
}
