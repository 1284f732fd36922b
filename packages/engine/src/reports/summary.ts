import { relativePath } from '@redproof/base'
import { inReadingOrder } from '../place.ts'
import { type Result, type RunRecord, type Verdict, verdicts } from '../verdict.ts'
import { adviceOn } from './advice.ts'
import { ignoreAdvice } from './describe.ts'
import { diffLines, placeOf } from './diff.ts'
import { alsoIn, type Finding, missedFindings } from './findings.ts'
import { counted, printable } from './portable.ts'
import { colors, row } from './row.ts'
import {
  automaticResults,
  belowThreshold,
  formatScore,
  hasAutomatic,
  isAutomatic,
  scoreOf,
  whyNoScore,
} from './score.ts'

/** How many findings of automatic mutants a terminal is told of. A report has them all. */
const mostListed = 100
const mostFilesLeft = 10

/** As in `1 survived | 4 caught (5)`: failures first, and no zeros. */
function countVerdicts(results: readonly Result[]): string {
  const counts = (Object.keys(verdicts) as Verdict[]).flatMap((verdict) => {
    const count = results.filter((result) => result.verdict === verdict).length
    return count === 0 ? [] : [(verdicts[verdict].passes ? colors.green : colors.red)(`${count} ${verdict}`)]
  })
  return `${counts.join(colors.dim(' | ')) || 'none'} ${colors.dim(`(${results.length})`)}`
}

/** The text that ends a run: the automatic mutants that were missed, then the counts. */
export function summarize(record: RunRecord): string {
  return [...listMissed(record), ...listBlocked(record), countsOf(record)].join('\n\n')
}

export function countsOf(record: RunRecord): string {
  const { results, skipped, ignored, durationMs } = record
  const declared = results.filter((result) => !isAutomatic(result))
  const automatic = results.filter(isAutomatic)
  const cached = results.filter((result) => result.cached).length
  const switchedOff = ignored.filter(({ mutation }) => mutation.mode === 'automatic').length
  const rows = [
    ...skipped.map(({ what, reason }) => row('Skipped', printable(`${what}: ${reason}`))),
    // A run that was cut short may not have got as far as its declared mutations.
    ...(declared.length > 0 || !(hasAutomatic(record) || record.problems?.length)
      ? countRows('Mutations', declared, declared)
      : []),
    ...(automatic.length > 0 ? countRows('Automatic', automaticResults(automatic), automatic) : []),
    ...pendingRows(record),
    ...(switchedOff > 0 ? [row('Ignored', `${switchedOff} by comments`)] : []),
    ...(cached > 0 ? [row('Cached', `${cached} of ${results.length}`)] : []),
    ...(hasAutomatic(record) ? [row('Score', describeScore(record))] : []),
    row('Duration', `${(durationMs / 1000).toFixed(2)}s`),
  ]
  return rows.join('\n')
}

function pendingRows({ pending = [], root }: RunRecord): string[] {
  const counts = new Map<string, number>()
  for (const { changes, declaredAt } of pending) {
    const file = changes[0]?.file ?? declaredAt?.file ?? root
    counts.set(file, (counts.get(file) ?? 0) + 1)
  }
  const files = [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([file, count]) => `${count} in ${relativePath(file, root)}`)
  if (files.length > mostFilesLeft) files.push(`and more in ${counted(files.splice(mostFilesLeft).length, 'file')}`)
  const total = files.length > 1 ? `${pending.length}: ` : ''
  return pending.length > 0 ? [row('Not judged', printable(total + files.join(', ')))] : []
}

function countRows(label: string, total: Result[], perProject: Result[]): string[] {
  const projects = [...new Set(perProject.map(({ project }) => project ?? ''))].sort()
  const nameOf = (project: string) => printable(project) || '(no project)'
  const width = Math.max(...projects.map((project) => nameOf(project).length))
  const projectRow = (name: string) => {
    const counts = countVerdicts(perProject.filter(({ project = '' }) => project === name))
    return row('', `${nameOf(name).padEnd(width)}  ${counts}`)
  }
  return [row(label, countVerdicts(total)), ...(projects.length > 1 ? projects.map(projectRow) : [])]
}

function describeScore(record: RunRecord): string {
  const score = scoreOf(record)
  if (score === undefined) return `none: ${whyNoScore(record)}`
  if (record.threshold === undefined) return formatScore(score)
  return belowThreshold(record)
    ? colors.red(`${formatScore(score)}, below the threshold of ${record.threshold}%`)
    : `${colors.green(formatScore(score))} (threshold ${record.threshold}%)`
}

function listMissed(record: RunRecord): string[] {
  const missed = missedFindings(record)
  if (missed.length === 0) return []
  const more = missed.length - mostListed
  return [
    `${colors.bold('Automatic mutants that no test caught')} ${colors.dim('(- original, + mutant)')}`,
    ...missed.slice(0, mostListed).map((finding) => describeMissed(finding, record.root)),
    ...(more > 0
      ? [`… and ${more} more. With --mutate.report=html, reports/redproof/mutation.html has them all.`]
      : []),
    ...(missed.some(({ result }) => result.verdict === 'survived') ? [colors.dim(ignoreAdvice)] : []),
  ]
}

function listBlocked({ results, root }: RunRecord): string[] {
  const blocked = automaticResults(results).filter(({ verdict }) => verdict === 'blocked')
  if (blocked.length === 0) return []
  return [
    `${colors.bold('Automatic mutants that were stopped from doing harm')} ${colors.dim('(outside the score)')}`,
    ...blocked
      .sort(inReadingOrder)
      .slice(0, mostListed)
      .map((result) => describeMutant(result, root)),
  ]
}

function describeMissed(finding: Finding, root: string): string {
  return describeMutant(finding.result, root, [...alsoIn(finding), ...adviceOn(finding.result, root)])
}

function describeMutant(result: Result, root: string, notes: string[] = []): string {
  const { verdict, mutation, reason } = result
  const [change] = mutation.changes
  const heading = `${colors.cyan(printable(placeOf(change!, root)))} ${colors.red(verdict)}: ${printable(mutation.name)}`
  const diff = diffLines(change!).map((line) => (line[0] === '-' ? colors.red : colors.green)(printable(line)))
  const body = [...diff, ...[reason, ...notes].map(printable)].join('\n')
  return `${heading} ${colors.dim(`[${mutation.operator}]`)}\n${body.replace(/^/gm, '  ')}`
}
