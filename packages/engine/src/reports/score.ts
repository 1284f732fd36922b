import { type Result, type RunRecord, type Verdict, verdicts } from '../verdict.ts'
import { counted } from './portable.ts'

/** What one project or shard saw of an automatic mutant, from the most to the least decisive. */
const byWeight: Verdict[] = [
  'caught',
  'timeout',
  'crashed',
  'blocked',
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

type Scored = Pick<RunRecord, 'results' | 'threshold' | 'shard' | 'problems' | 'pending'>

export const hasAutomatic = ({ results, pending = [] }: Scored) =>
  results.some(isAutomatic) || pending.some(({ mode }) => mode === 'automatic')

/** Why the run has earned no score. Leaving out what was not judged would raise it, since survivors go first. */
export function whyNoScore({ results, shard, problems = [], pending = [] }: Scored): string | undefined {
  const automatic = automaticResults(results)
  const red = automatic.filter(({ verdict }) => verdict === 'already red').length
  if (problems.length + pending.length > 0) return 'the run is incomplete'
  if (red > 0) return `a test that is already red might have caught ${counted(red, 'mutant')}`
  if (shard) return `this is shard ${shard.index} of ${shard.count}, and \`redproof merge\` scores the whole`
  if (!automatic.some((result) => isMissed(result) || verdicts[result.verdict].passes))
    return 'no automatic mutant could be judged'
  return undefined
}

/** The percentage of automatic mutants that were caught. Undefined if the run has earned none. */
export function scoreOf(record: Scored): number | undefined {
  if (whyNoScore(record)) return undefined
  const automatic = automaticResults(record.results)
  const caught = automatic.filter(({ verdict }) => verdicts[verdict].passes).length
  return (100 * caught) / (caught + automatic.filter(isMissed).length)
}

export function belowThreshold(record: Scored): boolean {
  const score = scoreOf(record)
  return score !== undefined && record.threshold !== undefined && score < record.threshold
}

/** A threshold is set, and there are mutants, but no score to hold against it. A shard leaves that to `merge`. */
export function lacksScore(record: Scored): boolean {
  // What is not working code is nothing that a test could have caught.
  const results = record.results.filter(({ verdict }) => verdict !== 'invalid')
  const isAsked = record.threshold !== undefined && !record.shard && hasAutomatic({ ...record, results })
  return isAsked && scoreOf(record) === undefined
}

/** Rounded down, so that a failing score never reads as its threshold, nor a miss as 100%. */
export function formatScore(score: number): string {
  return `${Math.floor(score * 100 + 1e-9) / 100}%`
}
