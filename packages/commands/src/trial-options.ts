import { availableParallelism } from 'node:os'
import { parseReportFormats, type RunRecord } from '@redproof/engine'
import { printable, row, summarize, tellGithub, writeReports } from '@redproof/engine/reports'
import { RedproofError, relativePath } from '@redproof/base'
import type { ReportFormat } from '@redproof/base/settings'

const mostWorkers = 256

/** The options that `run` and `gate` share. */
export const trialOptions = {
  workers: { type: 'string' },
  timeout: { type: 'string' },
  report: { type: 'string', multiple: true },
  help: { type: 'boolean', short: 'h' },
} as const

export const trialOptionsHelp = `  --workers <n>         how many commands run at once (default: one per core, up to 8)
  --report <formats>    write reports/redproof/mutation.{json,html,sarif}`

interface Values {
  workers?: string
  timeout?: string
  report?: string[]
}

export function readTrialOptions(values: Values) {
  const seconds = Number(values.timeout)
  if (values.timeout !== undefined && !(seconds > 0)) {
    throw new RedproofError('usage', `--timeout is a number of seconds, not "${values.timeout}".`)
  }
  return {
    workers: countOption('workers', values.workers, mostWorkers) ?? Math.min(8, availableParallelism()),
    timeoutMs: values.timeout === undefined ? undefined : seconds * 1000,
    formats: values.report?.flatMap(parseReportFormats),
  }
}

export function countOption(name: string, value: string | undefined, most = Infinity): number | undefined {
  if (value === undefined) return undefined
  if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most) return Number(value)
  throw new RedproofError(
    'usage',
    `--${name} is a whole number from 1${most < Infinity ? ` to ${most}` : ''}, not "${value}".`,
  )
}

/** Prints the text that ends a run, and writes its reports. It is synchronous, so that a signal can call it. */
export function publish(record: RunRecord, findings: string[], formats: readonly ReportFormat[] = []): void {
  record.durationMs = performance.now()
  console.log([...findings, summarize(record), ...(record.problems ?? []).map(printable)].join('\n\n'))
  for (const line of tellGithub(record)) console.log(line)
  for (const file of writeReports(record, formats)) console.log(row('Report', relativePath(file, record.root)))
}
