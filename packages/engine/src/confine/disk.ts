// The disk as it really is, whatever has been put over `node:fs` since this module loaded.
import fs from 'node:fs'
import path from 'node:path'
import { attempt } from '@redproof/base'

/** Use only functions that call no other function of `node:fs`. */
export const disk: typeof fs = { ...fs }
const { native: realpath } = fs.realpathSync
const { now } = Date
const mostLinks = 40

export const entryAt = (file: string) => attempt(() => disk.lstatSync(file, { throwIfNoEntry: false }))

/**
 * Where the system would find a path, which need not exist. `follows` says whether a link at its very end is followed.
 * Nothing is normalised first, since `link/..` is the parent of the link's target.
 */
export function locate(given: string, follows: boolean, links = 0): string {
  const name = path.basename(given)
  if (follows || name === '.' || name === '..' || given.endsWith('/') || given.endsWith(path.sep)) {
    try {
      return realpath(given)
    } catch {
      // A part of it is missing.
    }
  }
  const parent = path.dirname(given)
  if (parent === given) return path.resolve(given)
  const file = path.join(locate(parent, true, links), name)
  if (!follows || links > mostLinks || !entryAt(file)?.isSymbolicLink()) return file
  return locate(from(path.dirname(file), disk.readlinkSync(file)), true, links + 1)
}

/** `path.resolve` that leaves `..` for `locate`. */
export const from = (folder: string, file: string) => (path.isAbsolute(file) ? file : folder + path.sep + file)

/** Whether the path, or a folder above it, is one of these. */
export function isWithin(file: string, paths: ReadonlySet<string>): boolean {
  if (paths.size === 0) return false
  const parent = path.dirname(file)
  return paths.has(file) || (parent !== file && isWithin(parent, paths))
}

/** The outermost folder that would have to be made for a missing path, or else the path. */
export function firstMissing(file: string): string {
  const parent = path.dirname(file)
  return parent === file || entryAt(parent) ? file : firstMissing(parent)
}

/** A new folder can hold an old file, so all of it must be new. A file system with no birth times has nothing new. */
export function isBornSince(file: string, time: number): boolean {
  const stats = entryAt(file)
  if (!stats) return true
  // The clock of a file server may be ahead of ours.
  if (stats.birthtimeMs < time || stats.birthtimeMs > now() + 1) return false
  return !stats.isDirectory() || disk.readdirSync(file).every((name) => isBornSince(path.join(file, name), time))
}

/** Copies with modes and times, into whatever of the same kind is there. Sockets and devices are left out. */
export function copyOver(source: string, target: string, isDeep: boolean): void {
  const stats = entryAt(source)
  if (stats?.isSymbolicLink()) return disk.symlinkSync(disk.readlinkSync(source), target)
  if (stats?.isFile()) disk.copyFileSync(source, target, fs.constants.COPYFILE_FICLONE)
  else if (stats?.isDirectory()) disk.mkdirSync(target, { recursive: true })
  else return
  for (const name of isDeep && stats.isDirectory() ? disk.readdirSync(source) : [])
    copyOver(path.join(source, name), path.join(target, name), true)
  disk.chmodSync(target, stats.mode)
  disk.utimesSync(target, stats.atimeMs / 1000, stats.mtimeMs / 1000)
}

export function writeText(file: string, text: string | Buffer, mode?: number): void {
  const descriptor = disk.openSync(file, 'w', mode)
  disk.writeSync(descriptor, Buffer.from(text))
  disk.closeSync(descriptor)
}
