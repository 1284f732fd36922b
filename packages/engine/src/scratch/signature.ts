import { lstatSync, type Stats } from 'node:fs'

/** The signature of a path where nothing is. */
export const absent = 0

const number = new Float64Array(1)
const halves = new Uint32Array(number.buffer)

/** A hash of 53 bits. Numbers, unlike strings, can be stored at no cost. */
export function digest(...values: number[]): number {
  let low = 0x811c9dc5
  let high = 0x2545f491
  for (const value of values) {
    number[0] = value
    for (let half = 0; half < 2; half++) {
      low = Math.imul(low ^ halves[half]!, 0x9e3779b1)
      low ^= low >>> 15
      high = Math.imul(high ^ halves[half]!, 0x85ebca77)
      high ^= high >>> 13
    }
  }
  return (high >>> 11) * 2 ** 32 + (low >>> 0) || 1
}

/** Changes with any write to a file, since no program can set its ctime. */
export function signatureOf(stats: Stats | undefined): number {
  if (!stats) return absent
  // A folder that was made anew may get its old inode, but it has lost its watcher.
  if (stats.isDirectory()) return digest(stats.mode, stats.ino, process.platform === 'linux' ? stats.birthtimeMs : 0)
  return digest(stats.mode, stats.ino, stats.size, stats.mtimeMs, stats.ctimeMs)
}

const mayBeAbsent = { throwIfNoEntry: false } as const

export const statsAt = (file: string): Stats | undefined => lstatSync(file, mayBeAbsent)
