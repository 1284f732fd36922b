import { stripVTControlCharacters } from 'node:util'
import type { Outcome } from './run.ts'

const shownLines = 12
const longestLine = 200

/** As in "exited with 1". */
export function describeEnding({ ending, code, signal }: Outcome): string {
  if (ending === 'timed out') return 'timed out'
  if (ending === 'could not start') return `could not start${code && code > 0 ? ` (exit code ${code})` : ''}`
  return signal ? `was ended by ${signal}` : `exited with ${code}`
}

/** Both ends of a command's output, without stack frames, to follow a sentence. */
export function quoteOutput({ output }: Outcome): string {
  const lines = stripVTControlCharacters(output)
    .split(/[\r\n]+/)
    .filter((line) => line.trim() && !/^\s+at .*(:\d+\)?|\)|\{)$/.test(line))
  if (lines.length > shownLines) lines.splice(shownLines / 2, lines.length - shownLines, '…')
  return lines.map((line) => `\n  | ${line.slice(0, longestLine)}`).join('')
}

/** Whether it may have failed only because of what ran beside it. */
export function mayHaveCollided({ ending, signal, code, output }: Outcome): boolean {
  const collision = /EADDRINUSE|EBUSY|EEXIST|ENOMEM|EMFILE|already in use|already allocated|is locked|deadlock/i
  return ending === 'failed' && (signal === 'SIGKILL' || code === 137 || collision.test(output))
}
