import { positionAt } from '@redproof/base'
import { isCosmetic, mutatedText } from '../mutation.ts'
import { createPlacer, inReadingOrder, type Place } from '../place.ts'
import { type Result, type RunRecord, verdicts } from '../verdict.ts'
import { adviceOn } from './advice.ts'
import { describeRegression, describeResult, harmOf, headline } from './describe.ts'
import { counted } from './portable.ts'
import { automaticResults, belowThreshold, isAutomatic, isMissed } from './score.ts'

/** One thing for the user to act on. */
export interface Finding {
  result: Result
  /** The other results with the same cause: a red test, a block that never runs, or a file that is never loaded. */
  also: Result[]
  /** An error is one that fails the run. */
  level: 'error' | 'warning'
}

/** Results with the same cause become one finding, in the place of the first. One with no cause stands alone. */
function byCause(results: Result[], level: Finding['level'], causeOf: (result: Result) => unknown[] | undefined) {
  const findings = new Map<string | Result, Finding>()
  for (const result of results) {
    const key = JSON.stringify(causeOf(result)) ?? result
    if (!findings.get(key)?.also.push(result)) findings.set(key, { result, also: [], level })
  }
  return [...findings.values()]
}

/** Declared mutations that failed. Real regressions come first. */
export function failedFindings(results: readonly Result[]): Finding[] {
  const failed = results
    .filter((result) => !isAutomatic(result) && !verdicts[result.verdict].passes)
    .sort((a, b) => Number(!a.regression) - Number(!b.regression) || inReadingOrder(a, b))
  return byCause(failed, 'error', ({ verdict, project, owner, reason }) =>
    verdict === 'already red' ? [project, owner?.file, reason] : undefined,
  )
}

/** By how much a miss tells. A changed result that nobody asserts is surely a gap; no effect may be no gap at all. */
function rankOf({ verdict, effect }: Result): number {
  if (verdict === 'survived') return effect === 'changed' ? 0 : effect === 'none' ? 2 : 1
  return verdict === 'not reached' ? 3 : 4
}

/** Among equals. A comparison that can be moved by one shows a boundary that no test tries. */
const kindRankOf = ({ verdict, mutation }: Result) =>
  verdict !== 'survived' || mutation.operator === 'EqualityOperator' ? 0 : isCosmetic(mutation) ? 2 : 1

const isSameCode = ({ mutation: { changes: a } }: Result, { mutation: { changes: b } }: Result) =>
  a.length === b.length &&
  a.every((change, at) => change.file === b[at]!.file && mutatedText(change) === mutatedText(b[at]!))

/** Automatic mutants that no test caught, the most telling first. One that a test declares has failed that test already. */
export function missedFindings(record: RunRecord): Finding[] {
  const declared = record.results.filter((result) => !isAutomatic(result) && result.verdict === 'survived')
  const missed = automaticResults(record.results)
    .filter((result) => isMissed(result) && !declared.some((other) => isSameCode(result, other)))
    .sort((a, b) => rankOf(a) - rankOf(b) || kindRankOf(a) - kindRankOf(b) || inReadingOrder(a, b))
  return byCause(missed, belowThreshold(record) ? 'error' : 'warning', ({ verdict, mutation, unreached }) => {
    const { file } = mutation.changes[0]!
    return verdict === 'not loaded' ? [file] : unreached && [file, unreached.start]
  })
}

/** What a code host is told. Another shard may have caught what one shard missed. */
export function findingsOf(record: RunRecord): Finding[] {
  return [...failedFindings(record.results), ...(record.shard ? [] : missedFindings(record))]
}

/** A line on the other automatic mutants that a finding stands for, if there are any. */
export function alsoIn({ result: { mutation, unreached }, also }: Finding): string[] {
  if (also.length === 0) return []
  const more = `The same goes for ${counted(also.length, 'more mutant')} in`
  if (!unreached) return [`${more} that file.`]
  const [from, to] = [unreached.start, unreached.end].map((at) => positionAt(mutation.changes[0]!.original, at).line)
  return [`${more} ${from === to ? `line ${from}` : `lines ${from} to ${to}`}.`]
}

export function titleOf({ result, also }: Finding): string {
  return result.regression ? harmOf([result, ...also]) : headline(result)
}

/** The whole message, for a reader who sees nothing else of the run. */
export function describeFinding(finding: Finding, root: string, portable: (text: string) => string): string {
  const { result, also } = finding
  if (result.regression)
    return `${describeRegression([result, ...also], root)}\n\n${portable(result.regression.message)}`
  const description = describeResult({ ...result, reason: portable(result.reason) }, root)
  return [description, ...(isAutomatic(result) ? [...alsoIn(finding), ...adviceOn(result, root)] : [])].join('\n')
}

/** Gives a function that says where a finding is shown. */
export function createFindingPlacer(): (finding: Finding) => Place | undefined {
  const placeOf = createPlacer()
  return ({ result: { mutation, regression, verdict } }) => {
    // A test that is flaky, or whose hook fails, is at fault itself.
    const at = regression ?? (verdict === 'already red' ? mutation.declaredAt : undefined)
    return at ? { file: at.file, start: at, end: at } : placeOf(mutation)
  }
}
