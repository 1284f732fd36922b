import { type Result, type RunRecord, type Verdict, verdicts } from '../verdict.ts'
import { adviceOn } from './advice.ts'
import { diffLines, placeOf } from './diff.ts'
import { missedMutants, mostListed } from './findings.ts'
import { printable } from './portable.ts'
import { colors, row } from './row.ts'
import { automaticResults, belowThreshold, formatScore, isAutomatic, scoreOf } from './score.ts'

/** As in `1 survived | 4 caught (5)`: failures first, and no zeros. */
export function countVerdicts(results: readonly Result[]): string {
  const counts = (Object.keys(verdicts) as Verdict[]).flatMap((verdict) => {
    const count = results.filter((result) => result.verdict === verdict).length
    return count === 0 ? [] : [(verdicts[verdict].passes ? colors.green : colors.red)(`${count} ${verdict}`)]
  })
  return `${counts.join(colors.dim(' | ')) || 'none'} ${colors.dim(`(${results.length})`)}`
}

/** The text that ends a run: the automatic mutants that were missed, then the counts. */
export function summarize(record: RunRecord): string {
  const { results, skipped, ignored, durationMs } = record
  const declared = results.filter((result) => !isAutomatic(result))
  const automatic = results.filter(isAutomatic)
  const cached = results.filter((result) => result.cached).length
  const switchedOff = ignored.filter(({ mutation }) => mutation.mode === 'automatic').length
  const rows = [
    ...skipped.map(({ what, reason }) => row('Skipped', printable(`${what}: ${reason}`))),
    ...(declared.length > 0 || automatic.length === 0 ? countRows('Mutations', declared, declared) : []),
    ...(automatic.length > 0 ? countRows('Automatic', automaticResults(automatic), automatic) : []),
    ...(switchedOff > 0 ? [row('Ignored', `${switchedOff} by comments`)] : []),
    ...(cached > 0 ? [row('Cached', `${cached} of ${results.length}`)] : []),
    ...(automatic.length > 0 ? [row('Score', describeScore(record))] : []),
    row('Duration', `${(durationMs / 1000).toFixed(2)}s`),
  ]
  return [...listMissed(record), rows.join('\n')].join('\n\n')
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
  if (score === undefined) return 'none: no automatic mutant could be judged'
  if (record.threshold === undefined) return formatScore(score)
  return belowThreshold(record)
    ? colors.red(`${formatScore(score)}, below the threshold of ${record.threshold}%`)
    : `${colors.green(formatScore(score))} (threshold ${record.threshold}%)`
}

function listMissed(record: RunRecord): string[] {
  const missed = missedMutants(record)
  if (missed.length === 0) return []
  const more = missed.length - mostListed
  return [
    `${colors.bold('Automatic mutants that no test caught')} ${colors.dim('(- original, + mutant)')}`,
    ...missed.slice(0, mostListed).map((result) => describeMissed(result, record.root)),
    ...(more > 0
      ? [`… and ${more} more. With --mutate.report=html, reports/redproof/mutation.html has them all.`]
      : []),
  ]
}

function describeMissed(result: Result, root: string): string {
  const { verdict, mutation, reason } = result
  const [change] = mutation.changes
  const heading = `${colors.cyan(printable(placeOf(change!, root)))} ${colors.red(verdict)}: ${printable(mutation.name)}`
  const diff = diffLines(change!).map((line) => (line[0] === '-' ? colors.red : colors.green)(printable(line)))
  const body = [...diff, printable(reason), ...adviceOn(result, root).map(printable)].join('\n')
  return `${heading} ${colors.dim(`[${mutation.operator}]`)}\n${body.replace(/^/gm, '  ')}`
}
