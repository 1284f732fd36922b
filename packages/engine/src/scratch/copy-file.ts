import { isUtf8 } from 'node:buffer'
import fs from 'node:fs'
import { isAbsent, mayChangeUnseen, RedproofError } from '@redproof/base'
import { type File, removeAll } from './entries.ts'
import { absent, digest, signatureOf, statsAt } from './signature.ts'

/** Below this, a read and a write are quicker than the system's copy, which on ext4 also flushes the file. */
const buffer = Buffer.allocUnsafe(256 * 1024)

export interface Copied {
  signature: number
  /** Stands for "this very copy equals that very original", and so for nothing once either is written. */
  fingerprint: number
  bytes: number
}

const nothing: Copied = { signature: absent, fingerprint: absent, bytes: 0 }

/** With `fingerprints`, something may be at `to` already. It stays if one of them vouches for it. */
export function copyFile(from: string, to: string, fingerprints?: ReadonlySet<number>): Copied {
  const old = fingerprints && statsAt(to)
  if (old) {
    const signature = signatureOf(old)
    const fingerprint = digest(signature, signatureOf(unlessAbsent(() => statsAt(from))))
    if (fingerprints.has(fingerprint)) return { signature, fingerprint, bytes: old.size }
    removeAll(to)
  }
  return unlessAbsent(() => copyAnew(from, to)) ?? nothing
}

function copyAnew(from: string, to: string): Copied {
  const source = fs.openSync(from, 'r')
  try {
    const original = fs.fstatSync(source)
    const isSettled = !mayChangeUnseen(original, Date.now())
    const signature = signatureOf(
      original.size < buffer.length ? write(source, to, original) : clone(from, to, original),
    )
    return {
      signature,
      fingerprint: isSettled ? digest(signature, signatureOf(original)) : absent,
      bytes: original.size,
    }
  } finally {
    fs.closeSync(source)
  }
}

function write(source: number, to: string, { mode, size, atimeMs, mtimeMs }: fs.Stats): fs.Stats {
  const target = fs.openSync(to, 'wx', mode)
  try {
    for (let done = 0, count = 1; done < size && count > 0; done += count) {
      count = fs.writeSync(target, buffer, 0, fs.readSync(source, buffer, 0, size - done, done))
    }
    fs.fchmodSync(target, mode)
    // Build tools compare these.
    fs.futimesSync(target, atimeMs / 1000, mtimeMs / 1000)
    return fs.fstatSync(target)
  } finally {
    fs.closeSync(target)
  }
}

function clone(from: string, to: string, { atimeMs, mtimeMs }: fs.Stats): fs.Stats {
  fs.copyFileSync(from, to, fs.constants.COPYFILE_FICLONE | fs.constants.COPYFILE_EXCL)
  fs.utimesSync(to, atimeMs / 1000, mtimeMs / 1000)
  return fs.lstatSync(to)
}

/** Makes a file whose text differs from the user's, or that only a copy has. */
export function rewriteFile({ from, rewrite }: File, to: string, relocate: (text: string) => string): void {
  if (from === undefined) return fs.writeFileSync(to, rewrite!('', relocate))
  unlessAbsent(() => {
    const { atimeMs, mtimeMs, mode } = fs.statSync(from)
    const bytes = fs.readFileSync(from)
    fs.writeFileSync(to, isUtf8(bytes) ? rewrite!(String(bytes), relocate) : bytes, { mode })
    fs.utimesSync(to, atimeMs / 1000, mtimeMs / 1000)
  })
}

function unlessAbsent<Value>(task: () => Value): Value | undefined {
  try {
    return task()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOSPC') {
      throw new RedproofError(
        'unwritable',
        'The disk has no room for the copies. Use fewer workers, or set TMPDIR to a larger disk.',
      )
    }
    if (!isAbsent(error)) throw error
    return undefined
  }
}
