import { appendFileSync, statSync } from 'node:fs'
import { messageOf } from '@redproof/base'
import type { RunRecord } from '../verdict.ts'
import { githubAnnotations } from './annotations.ts'
import { jobSummary } from './job-summary.ts'
import { printable } from './portable.ts'

/** GitHub drops a step's whole summary if it is larger than 1 MiB. The runner may still add its own. */
const largestSummary = 1000 * 1000

export const isOnGithub = () => process.env.GITHUB_ACTIONS === 'true'

/** Under GitHub Actions, writes the job summary and returns the annotations to print. Elsewhere it does nothing. */
export function tellGithub(record: RunRecord, errorsTaken = 0): string[] {
  if (!isOnGithub()) return []
  const lines = githubAnnotations(record, errorsTaken)
  const file = process.env.GITHUB_STEP_SUMMARY
  try {
    const room = file ? largestSummary - (statSync(file, { throwIfNoEntry: false })?.size ?? 0) : 0
    if (file && room > 0) appendFileSync(file, jobSummary(record, room))
  } catch (error) {
    // A container that a step starts often has the variable and not the file.
    lines.push(`The job summary could not be written: ${printable(messageOf(error))}`)
  }
  return lines
}
