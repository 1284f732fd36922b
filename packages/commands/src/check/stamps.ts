import { statSync } from 'node:fs'
import { crc32 } from 'node:zlib'

/** What a result was made from: absolute paths and `$VARIABLES`, each with its stamp at the time. */
export type Stamps = Record<string, string>

const unsettled = 'unsettled'

/**
 * A text that changes whenever the file, the folder's listing or the variable does. An entry that was written within
 * a tick of the file system's clock before `readSince` could be written again unseen, so it never counts as unchanged.
 */
export function stampOf(input: string, readSince = Infinity): string {
  // Only a checksum is kept, since a variable may hold a secret.
  if (input.startsWith('$')) return String(crc32(JSON.stringify([process.env[input.slice(1)]])))
  try {
    const stats = statSync(input, { throwIfNoEntry: false })
    if (!stats) return 'absent'
    const tickMs = stats.ctimeMs % 1000 === 0 ? 2000 : 20
    return stats.ctimeMs > readSince - tickMs
      ? unsettled
      : `${stats.ino} ${stats.size} ${stats.ctimeMs} ${stats.mtimeMs}`
  } catch (error) {
    return String((error as NodeJS.ErrnoException).code)
  }
}

export function areUnchanged(stamps: Stamps, stampNow: (input: string) => string = stampOf): boolean {
  for (const input in stamps) if (stamps[input] === unsettled || stamps[input] !== stampNow(input)) return false
  return true
}
