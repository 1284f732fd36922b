import { indexLines, type Lines, relativePath } from '@redproof/base'
import { counted, printable } from '@redproof/engine/reports'
import colors from 'picocolors'
import { ranks } from './damage.ts'
import type { GateResults, GateFindings } from './findings.ts'
import type { GateChange } from './plan.ts'

/** The findings for a terminal, most telling first. */
export function describeFindings(findings: GateFindings, { judgements }: GateResults, root: string, showsAll: boolean) {
  const indexes = new Map<string, Lines>()
  function line({ file, mutation, node }: GateChange): string {
    const { original, splices } = mutation.changes[0]!
    if (!indexes.has(file)) indexes.set(file, indexLines(original))
    const isText = !node || /line|section|reference|id$/.test(mutation.operator!)
    const place = `${relativePath(file, root)}:${indexes.get(file)!.positionAt(isText ? splices[0]!.start : node.entryStart).line}`
    return `  ${printable(`${place}  ${mutation.name}`)}  ${colors.dim(mutation.id)}`
  }
  const section = (title: string, lines: string[]) =>
    lines.length > 0 ? [[colors.bold(title), ...lines].join('\n')] : []
  const { survivors, folded, undecided, switches, extras, reviewed, stale } = findings

  const [first = [], ...others] = Object.entries(ranks).map(([rank, title]) => {
    const lines = survivors
      .filter(({ change }) => change.rank === rank)
      .flatMap(({ change, also }) => [
        line(change),
        ...also.map(({ mutation }) => colors.dim(`    also: ${printable(mutation.name)}`)),
      ])
    return section(title, rank === 'wording' && showsAll ? folded.map(line) : lines)
  })
  const uncounted = [...judgements.values()].filter(({ verdict, isUndecided }) => verdict === 'invalid' && !isUndecided)
  const notes = [
    !showsAll &&
      folded.length > 0 &&
      `Folded away: ${counted(folded.length, 'change')} of wording. --all lists those that survive.`,
    uncounted.length > 0 &&
      `Not counted: ${counted(uncounted.length, 'change')} broke the syntax or were refused by the gate, which proves nothing.`,
    reviewed > 0 && `Accepted by review: ${counted(reviewed, 'survivor')}.`,
    survivors.length + switches.length > 0 &&
      'Next: Add a sample or check for each rule that matters. Accept any other with --review <id> --reason <text>.',
  ]
  return [
    ...first,
    ...section('Rules that the checked party can switch off, by leaving a field out', switches.map(line)),
    ...others.flat(),
    ...section(
      'The gate gave no answer',
      undecided.map((change) => `${line(change)}\n    ${printable(judgements.get(change)!.reason)}`),
    ),
    ...section('No finding: the removed field was one that the rules forbid', extras.map(line)),
    ...section(
      'Stale reviews: remove these entries',
      stale.map(({ review, why }) => printable(`  ${relativePath(review.file, root)}  ${review.change}: ${why}`)),
    ),
    notes.filter(Boolean).join('\n'),
  ].filter(Boolean)
}
