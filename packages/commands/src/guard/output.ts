import { relativePath } from '@redproof/base'
import { colors, counted, printable } from '@redproof/engine/reports'
import type { Outcome } from './plan.ts'
import { printDraft } from './render.ts'

const mostLines = 8

const indented = (text: string, prefix: string) =>
  (text ? text.split(/\r?\n/) : []).map((line) => (prefix + printable(line)).trimEnd())

function block({ fix, guard, guardedIn, reason }: Outcome, root: string): string[] {
  const where = colors.cyan(printable(`${fix.file}:${fix.line}`))
  const inTest = (file: string, title = '') => printable([relativePath(file, root), title].filter(Boolean).join(' > '))
  if (guardedIn)
    return [`${colors.green('✓')} ${where} is already guarded in ${inTest(guardedIn.file, guardedIn.title)}`]
  if (guard) {
    const how = guard.assertion ? 'is noticed by no test. A guard for' : 'is noticed by'
    const code = indented(printDraft(guard), '    ')
    return [`${colors.green('✓')} ${where} ${how} ${inTest(guard.target.file, guard.place?.title)}`, ...code]
  }
  const side = (code: string, sign: string) => indented(code, `    ${sign} `).slice(0, mostLines)
  return [
    `${colors.red('×')} ${where} is unguarded. ${printable(reason!.split('\n')[0]!)}`,
    ...side(fix.before, '-').map((line) => colors.red(line)),
    ...side(fix.after, '+').map((line) => colors.green(line)),
  ]
}

export const isUnguarded = ({ guard, guardedIn }: Outcome) => !guard && !guardedIn

export function describeOutcomes(outcomes: Outcome[], root: string, isWritten: boolean): string {
  const [unguarded, offered] = [outcomes.filter(isUnguarded).length, outcomes.filter(({ guard }) => guard).length]
  const known = outcomes.length - unguarded - offered
  const tally = [
    unguarded > 0 && colors.red(`${counted(unguarded, 'change')} unguarded`),
    offered > 0 &&
      colors.green(`${counted(offered, 'guard')} proved${isWritten ? ' and written' : ', which --write adds'}`),
    known > 0 && `${known} already guarded`,
  ]
  return [...outcomes.map((outcome) => block(outcome, root).join('\n')), tally.filter(Boolean).join(', ')].join('\n\n')
}
