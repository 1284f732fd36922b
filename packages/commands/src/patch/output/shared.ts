import { counted } from '@redproof/engine/reports'
import type { CodeNote } from '@redproof/engine/stock'
import { type PatchReport, type ReportedState, type StateName } from '../report.ts'

/** The states that have the patch's tests. */
export const stateNames = ['base', 'patched', 'reverted'] as const
export const allStateNames = [...stateNames, 'old'] as const

export const stateMeanings: Record<StateName, string> = {
  base: "the base with only the patch's tests",
  patched: 'the whole patch',
  reverted: 'the patch with its source put back',
  old: "the base's tests and runner config, on the patched source",
}

const mostLines = 12
const mostRows = 40

export function rangeOf({ base, head }: PatchReport): string {
  return `${base.slice(0, 7)}..${head?.slice(0, 7) ?? 'working tree'}`
}

export function tallyOf({ status, reason, sameAs, tests }: ReportedState): string {
  if (status === 'not run') return `not run: ${reason}`
  const parts = ['failed', 'timed out', 'errored', 'flaky', 'passed', 'skipped'].flatMap((each) => {
    const amount = tests.filter((test) => test.status === each).length
    return amount > 0 ? `${amount} ${each}` : []
  })
  return `${parts.join(', ') || 'no test ran'}${sameAs ? ` (the same files as ${sameAs}, run once)` : ''}`
}

/** The tests worth a line: those that the patch touches, and those that didn't pass everywhere. */
export function testRows({ states }: PatchReport) {
  const rows = states.patched.tests
    .map((test, index) => ({ ...test, results: stateNames.map((name) => states[name].tests[index]?.status ?? '–') }))
    .filter(({ changed, results }) => changed || results.some((result) => /^(failed|flaky)$/.test(result)))
  return { rows: rows.slice(0, mostRows), leftOut: Math.max(0, rows.length - mostRows) }
}

/** `-` for before and `+` for after. */
export function codeLines({ before, after }: CodeNote): string[] {
  return [...signed('-', before), ...signed('+', after)]
}

function signed(sign: string, code: string | undefined): string[] {
  const lines = code ? code.split(/\r?\n/) : []
  const cut = lines.slice(0, mostLines).map((line) => (line.length > 200 ? `${line.slice(0, 200)}…` : line))
  if (lines.length > mostLines) cut.push(`… ${lines.length - mostLines} more lines`)
  return cut.map((line) => `${sign} ${line}`)
}

export function verdictOf({ findings, unjudged }: PatchReport): string {
  if (findings.length === 0 && unjudged.length > 0) return 'Not all of the patch could be judged'
  const kinds = [...new Set(findings.map(({ kind }) => kind))]
  const parts = kinds.map((kind) => `${findings.filter((finding) => finding.kind === kind).length} ${kind}`)
  return findings.length === 0 ? 'No findings' : `${counted(findings.length, 'finding')}: ${parts.join(', ')}`
}

/** A fence that nothing in the text can close. */
export function fenced(text: string, language: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text.replace(/\n$/, '')}\n${fence}`
}
