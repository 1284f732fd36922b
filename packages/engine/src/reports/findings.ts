import { type Result, type RunRecord, verdicts } from '../verdict.ts'
import { adviceOn } from './advice.ts'
import { describeResult } from './describe.ts'
import { inReadingOrder } from '../place.ts'
import { automaticResults, belowThreshold, isAutomatic, isMissed } from './score.ts'

export interface Finding {
  result: Result
  /** An error is one that fails the run. */
  level: 'error' | 'warning'
}

/** How many automatic mutants a terminal or a CI log is told of. A report has them all. */
export const mostListed = 100

/** Survivors first, since a test already runs their code. */
export function missedMutants({ results }: RunRecord): Result[] {
  const isUncovered = ({ verdict }: Result) => Number(verdict !== 'survived')
  return automaticResults(results)
    .filter(isMissed)
    .sort((a, b) => isUncovered(a) - isUncovered(b) || inReadingOrder(a, b))
}

/** What the user should act on: declared mutations that failed, then automatic mutants that were missed. */
export function findingsOf(record: RunRecord, mostAutomatic = Infinity): Finding[] {
  const failed = record.results.filter((result) => !isAutomatic(result) && !verdicts[result.verdict].passes)
  const level = belowThreshold(record) ? 'error' : 'warning'
  const missed = missedMutants(record).slice(0, mostAutomatic)
  return [
    ...failed.sort(inReadingOrder).map((result): Finding => ({ result, level: 'error' })),
    ...missed.map((result): Finding => ({ result, level })),
  ]
}

/** The whole message, for a reader who sees nothing else of the run. */
export function describeFinding(result: Result, root: string, portable: (text: string) => string): string {
  const description = describeResult({ ...result, reason: portable(result.reason) }, root)
  return [description, ...(isAutomatic(result) ? adviceOn(result, root) : [])].join('\n')
}
