import { readFileSync, realpathSync, statSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { parseReportFormats } from '@redproof/engine'
import {
  belowThreshold,
  checkReport,
  describeFinding,
  failedFindings,
  hasAutomatic,
  lacksScore,
  markUnreachedBlocks,
  mergeReports,
  printable,
  row,
  type StoredReport,
  summarize,
  tellGithub,
  writeReports,
} from '@redproof/engine/reports'
import { expandGlobs, findFiles, messageOf, RedproofError, relativePath } from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'

const help = `Usage: redproof merge [options] <report, folder or glob>...

Joins the JSON reports of shards or packages into reports/redproof/mutation.json, and judges the whole.
An automatic mutant is caught if any report caught it. A folder stands for each mutation*.json in it.

  --report <formats>     also write reports/redproof/mutation.{html,sarif}
  --threshold <percent>  the lowest score of automatic mutants (default: the setting, or else the reports')

Exit codes: 0 passed, 1 a declared mutation failed or the score is too low, 2 could not judge.`

const options = {
  report: { type: 'string', multiple: true },
  threshold: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const

export async function run(args: string[]): Promise<number> {
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true })
  if (values.help) {
    console.log(help)
    return 0
  }
  if (positionals.length === 0) throw new RedproofError('usage', `Name the reports to merge.\n\n${help}`)
  const root = realpathSync.native('.')
  const { settings } = loadSettings(root)
  const formats = values.report?.flatMap(parseReportFormats) ?? settings.report ?? []
  const threshold = parseThreshold(values.threshold) ?? settings.threshold
  const reports = [...new Set(positionals.flatMap(findReports))].map(readReport)
  const { record, sources } = mergeReports(reports, root)
  record.threshold = threshold ?? record.threshold
  markUnreachedBlocks(record.results)
  if (values.threshold && !hasAutomatic(record) && !reports.some(({ redproof }) => redproof.isNarrowed))
    record.problems!.push('--threshold is for automatic mutants, and these reports have none. Run with --mutate.auto.')

  const { results, problems = [], pending = [] } = record
  const failed = failedFindings(results).map((finding) => printable(describeFinding(finding, root, (text) => text)))
  for (const line of tellGithub(record)) console.log(line)
  console.log([...failed, ...problems.map(printable), summarize(record)].join('\n\n'))
  for (const file of writeReports(record, ['json', ...formats], sources)) {
    console.log(row('Report', relativePath(file, root)))
  }
  const isUnjudged = results.some(({ verdict }) => verdict === 'already red') || pending.length > 0
  if (isUnjudged || problems.length > 0 || lacksScore(record)) return 2
  return failed.length > 0 || belowThreshold(record) ? 1 : 0
}

function parseThreshold(value: string | undefined): number | undefined {
  if (value === undefined) return undefined
  const percent = Number(/^(\d+(?:\.\d+)?)%?$/.exec(value)?.[1])
  if (percent <= 100) return percent
  throw new RedproofError('usage', `--threshold is a number from 0 to 100, not "${value}".`)
}

function findReports(argument: string): string[] {
  const stats = statSync(argument, { throwIfNoEntry: false })
  if (stats && !stats.isDirectory()) return [argument]
  const found = stats
    ? expandGlobs(['**/mutation*.json'], argument)
    : findFiles(argument, '.', { dot: false, expandDirectories: false })
  if (found.length === 0) throw new RedproofError('missing-file', `There is no report at ${argument}.`)
  return found.map((file) => relativePath(file, '.')).sort()
}

function readReport(file: string): StoredReport {
  let json: unknown
  try {
    json = JSON.parse(new TextDecoder().decode(readFileSync(file)))
  } catch (error) {
    throw new RedproofError('unreadable', `${file} can't be read as JSON in UTF-8: ${printable(messageOf(error))}`)
  }
  return checkReport(json, file)
}
