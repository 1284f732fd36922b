import { type Result, type RunRecord, type Verdict, verdicts } from '../verdict.ts'

/** What one project or shard saw of an automatic mutant, from the most to the least decisive. */
const byWeight: Verdict[] = [
  'caught',
  'timeout',
  'crashed',
  'invalid',
  'already red',
  'survived',
  'not reached',
  'not loaded',
]

export const isAutomatic = ({ mutation }: Result) => mutation.mode === 'automatic'

/** No test noticed, whether or not one ran the code. */
export const isMissed = ({ verdict }: Result) => ['Survived', 'NoCoverage'].includes(verdicts[verdict].status)

/** One result for each automatic mutant. Any test may catch one, so a catch in any project or shard wins. */
export function automaticResults(results: readonly Result[]): Result[] {
  const byMutant = new Map<string, Result>()
  for (const result of results.filter(isAutomatic)) {
    const other = byMutant.get(result.mutation.id)
    const isWeightier = !other || byWeight.indexOf(result.verdict) < byWeight.indexOf(other.verdict)
    if (isWeightier) byMutant.set(result.mutation.id, result)
  }
  return [...byMutant.values()]
}

/** The percentage of automatic mutants that were caught, of those that could be judged. Undefined if none could. */
export function scoreOf({ results }: Pick<RunRecord, 'results'>): number | undefined {
  const automatic = automaticResults(results)
  const caught = automatic.filter(({ verdict }) => verdicts[verdict].passes).length
  const judged = caught + automatic.filter(isMissed).length
  return judged === 0 ? undefined : (100 * caught) / judged
}

export function belowThreshold(record: Pick<RunRecord, 'results' | 'threshold'>): boolean {
  const score = scoreOf(record)
  return score !== undefined && record.threshold !== undefined && score < record.threshold
}

/** Rounded down, so that a failing score never reads as its threshold, nor a miss as 100%. */
export function formatScore(score: number): string {
  return `${Math.floor(score * 100 + 1e-9) / 100}%`
}
