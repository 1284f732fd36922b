import type { PatchFinding } from '@redproof/engine/stock'
import type { PatchReport } from '../report.ts'
import { codeLines, stateNames } from './shared.ts'

function entry(finding: PatchFinding) {
  const { kind, file, line, message } = finding
  return { kind, file, line, message: [message, ...codeLines(finding)].join('\n') }
}

export function json({ states, findings, demoted, notes }: PatchReport): string {
  const withoutLogs = stateNames.map((name) => [name, { ...states[name], log: undefined }])
  const document = {
    version: 1,
    states: Object.fromEntries(withoutLogs),
    findings: findings.map(entry),
    notes: [...demoted.map(entry), ...notes.map((message) => ({ message }))],
  }
  return JSON.stringify(document, null, 2)
}
