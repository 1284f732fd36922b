import { availableParallelism } from 'node:os'
import { parseReportFormats, type RunRecord } from '@redproof/engine'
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

export async function saveReports(record: RunRecord, formats: readonly ReportFormat[] = []): Promise<void> {
  if (formats.length === 0) return
  const { writeReports } = await import('@redproof/engine/reports')
  for (const file of writeReports(record, formats)) {
    console.log(`${'Report'.padStart(11)}  ${relativePath(file, record.root)}`)
  }
}
