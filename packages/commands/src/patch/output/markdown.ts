import type { CodeNote } from '@redproof/engine/stock'
import type { PatchReport } from '../report.ts'
import {
  allStateNames,
  codeLines,
  fenced,
  rangeOf,
  stateMeanings,
  stateNames,
  tallyOf,
  testRows,
  verdictOf,
} from './shared.ts'

/** GitHub refuses a comment of over 65,536 characters. */
const roomForFindings = 40_000

/** Users' text stays text: no markup, link or HTML, and no mention that would notify someone. */
const text = (raw: string) =>
  raw
    .slice(0, 1000)
    .replaceAll(/\s+/g, ' ')
    .replaceAll(/[&<>]/g, (sign) => ({ '&': '&amp;', '<': '&lt;', '>': '&gt;' })[sign]!)
    .replaceAll(/[\\`*_[\]|~$]/g, '\\$&')
    .replaceAll(/[@#]|:(?=\/\/)|www(?=\.)/g, '$&&#8203;')

function section(finding: CodeNote, label: string): string {
  const code = codeLines(finding).join('\n')
  const head = `**${finding.kind}**${label} at ${text(`${finding.file}:${finding.line}`)}: ${text(finding.message)}`
  return code ? `${head}\n\n${fenced(code, 'diff')}` : head
}

const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

export function markdown(report: PatchReport): string {
  const { rows, leftOut } = testRows(report)
  const all = [
    ...report.findings.map((each) => section(each, '')),
    ...report.codeNotes.map((each) => section(each, ' (a note)')),
  ]
  let room = roomForFindings
  const sections = all.filter(({ length }) => (room -= length) > 0)
  const tests = rows.map(({ file, title, results }) => [text(`${file} > ${title}`.slice(0, 200)), ...results])
  return [
    `### Redproof: ${verdictOf(report)}`,
    `Patch ${rangeOf(report)}`,
    table(
      ['State', 'Files', 'Tests'],
      allStateNames.map((name) => [name, stateMeanings[name], tallyOf(report.states[name])]),
    ),
    tests.length > 0 && table(['Test', ...stateNames], tests),
    leftOut > 0 && `And ${leftOut} more tests.`,
    ...sections,
    all.length > sections.length && `And ${all.length - sections.length} more findings.`,
    report.notes.map((note) => `- ${text(note)}`).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n')
}
