import colors from 'picocolors'
import type { CodeNote } from '@redproof/engine/stock'
import type { PatchReport } from '../report.ts'
import { allStateNames, codeLines, rangeOf, stateNames, tallyOf, testRows, verdictOf } from './shared.ts'

/** A title or a file must not move the cursor, or start a line that CI would take for a command. */
const plain = (text: string) => text.replaceAll(/[^\P{Cc}\t]/gu, ' ').replaceAll('##[', '## [')

function block(finding: CodeNote, mark: string): string[] {
  const code = codeLines(finding).map(plain)
  return [
    `${mark} ${colors.bold(finding.kind)} ${colors.cyan(plain(`${finding.file}:${finding.line}`))}`,
    `  ${plain(finding.message)}`,
    ...code.map((line) => `    ${line[0] === '-' ? colors.red(line) : colors.green(line)}`),
    '',
  ]
}

export function terminal(report: PatchReport): string {
  const { rows, leftOut } = testRows(report)
  const columns = (cells: readonly string[]) => cells.map((cell) => cell.padEnd(10)).join('')
  const table = [
    colors.dim(`  ${columns(stateNames)}test`),
    ...rows.map(({ results, file, title, changed }) => {
      return `  ${columns(results)}${plain(`${file} > ${title}`)}${changed ? colors.dim(' (new or changed)') : ''}`
    }),
    ...(leftOut > 0 ? [colors.dim(`  and ${leftOut} more, which --format json lists`)] : []),
    '',
  ]
  return [
    colors.bold(`Patch ${rangeOf(report)}`),
    '',
    ...allStateNames.map((name) => `  ${name.padEnd(10)}${tallyOf(report.states[name])}`),
    '',
    ...(rows.length > 0 ? table : []),
    ...report.findings.flatMap((finding) => block(finding, colors.red('×'))),
    ...report.codeNotes.flatMap((finding) => block(finding, colors.yellow('note:'))),
    ...report.notes.map((note) => `${colors.yellow('note:')} ${plain(note)}`),
    ...(report.notes.length > 0 ? [''] : []),
    colors.bold((report.findings.length + report.unjudged.length > 0 ? colors.red : colors.green)(verdictOf(report))),
  ].join('\n')
}
