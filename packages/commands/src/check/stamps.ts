import { statSync } from 'node:fs'
import { crc32 } from 'node:zlib'
import { mayChangeUnseen, stampOf } from '@redproof/base'

/** What a result was made from: absolute paths and `$VARIABLES`, each with its stamp at the time. */
export type Stamps = Record<string, string>

const unsettled = 'unsettled'

/**
 * A text that changes whenever the file, the folder's listing or the variable does. An entry that was written within
 * a tick of the file system's clock before `readSince` could be written again unseen, so it never counts as unchanged.
 */
export function stampInput(input: string, readSince = Infinity): string {
  // Only a checksum is kept, since a variable may hold a secret.
  if (input.startsWith('$')) return String(crc32(JSON.stringify([process.env[input.slice(1)]])))
  try {
    const stats = statSync(input, { throwIfNoEntry: false })
    if (!stats) return 'absent'
    return mayChangeUnseen(stats, readSince) ? unsettled : stampOf(stats)
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code)
  }
}

export function areUnchanged(stamps: Stamps, stampNow: (input: string) => string = stampInput): boolean {
  for (const input in stamps) if (stamps[input] === unsettled || stamps[input] !== stampNow(input)) return false
  return true
}
