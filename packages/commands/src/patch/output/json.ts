import type { CodeNote } from '@redproof/engine/stock'
import type { PatchReport } from '../report.ts'
import { codeLines, allStateNames } from './shared.ts'

function entry(finding: CodeNote) {
  const { kind, file, line, message } = finding
  return { kind, file, line, message: [message, ...codeLines(finding)].join('\n') }
}

export function json({ states, findings, codeNotes, notes }: PatchReport): string {
  const withoutLogs = allStateNames.map((name) => [name, { ...states[name], log: undefined }])
  const document = {
    version: 1,
    states: Object.fromEntries(withoutLogs),
    findings: findings.map(entry),
    notes: [...codeNotes.map(entry), ...notes.map((message) => ({ message }))],
  }
  return JSON.stringify(document, null, 2)
}
