import path from 'node:path'
import { messageOf, RedproofError, version, writeAtomically } from '@redproof/base'
import type { ReportFormat } from '@redproof/base/settings'
import type { RunRecord } from '../verdict.ts'
import { htmlReport } from './html.ts'
import type { Report } from './json-types.ts'
import { jsonReport } from './json.ts'
import { sarifReport } from './sarif.ts'

export const reportFolder = (root: string) => path.join(root, 'reports', 'redproof')

/**
 * Writes `reports/redproof/mutation.<format>` for each format, and returns the absolute paths. It is synchronous,
 * so that a run that is being ended can still do it. `sources` are the texts of a run that happened elsewhere.
 */
export function writeReports(
  record: RunRecord,
  formats: readonly ReportFormat[],
  sources?: ReadonlyMap<string, string>,
): string[] {
  let report: Report | undefined
  const standard = () => (report ??= jsonReport(record, version(), sources))
  const render: Record<ReportFormat, () => string> = {
    json: () => `${JSON.stringify(standard())}\n`,
    html: () => htmlReport(standard(), record),
    sarif: () => `${JSON.stringify(sarifReport(record, version()))}\n`,
  }
  const written: string[] = []
  for (const format of new Set(formats)) {
    const file = path.join(reportFolder(record.root), `mutation.${format}`)
    writeReport(file, render[format]())
    written.push(file)
  }
  return written
}

function writeReport(file: string, text: string): void {
  try {
    writeAtomically(file, text)
  } catch (cause) {
    throw new RedproofError('unwritable', `The report ${file} could not be written: ${messageOf(cause)}`, { cause })
  }
}
