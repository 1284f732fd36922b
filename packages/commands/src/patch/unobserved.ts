// The findings on parts of a patch that no test notices: single hunks, and mutants of the new code.
import { indexLines } from '@redproof/base'
import { type Result, verdicts } from '@redproof/engine'
import { counted, diffLines } from '@redproof/engine/reports'
import { isCode } from '@redproof/syntax'
import { isMissed, isNoticed, type PatchFinding, type Revert, type SourceChange } from '@redproof/engine/stock'

export { isNoticed, planReverts } from '@redproof/engine/stock'

const isCaught = ({ verdict }: Result) => verdicts[verdict].passes

export function codeOfMutant({ mutation }: Result) {
  const lines = diffLines(mutation.changes[0]!)
  const side = (sign: string) => lines.flatMap((line) => (line[0] === sign ? line.slice(2) : [])).join('\n')
  return { before: side('-'), after: side('+') }
}

export function judgeReverts(reverts: Revert[], results: Result[]) {
  const findings: PatchFinding[] = []
  let noticed = 0
  for (const { change, hunks, mutation } of reverts) {
    const own = results.filter((result) => result.mutation.id === mutation.id)
    if (own.some(isNoticed)) noticed++
    if (own.length === 0 || !own.every(isMissed)) continue
    const how = own.some(({ verdict }) => verdict === 'survived')
      ? 'Every test still passes with it reverted'
      : 'No test runs it'
    findings.push({
      kind: 'unobserved-change',
      file: change.file.file,
      line: hunks[0]!.line,
      message: `No test notices this change. ${how}.`,
      before: hunks.map(({ before }) => before).join('\n…\n'),
      after: hunks.map(({ after }) => after).join('\n…\n'),
    })
  }
  return { findings, noticed }
}

/** Some mutants change no behaviour, so a few survivors are only a note. Code that no test runs is beyond doubt. */
export function judgeAdditions(
  changes: SourceChange[],
  results: Result[],
): { findings: PatchFinding[]; notes: string[] } {
  const [findings, notes]: [PatchFinding[], string[]] = [[], []]
  for (const { file, additions } of changes.filter((change) => isCode(change.file.file))) {
    const lines = indexLines(file.after ?? '')
    const lineOf = ({ mutation }: Result) => lines.positionAt(mutation.changes[0]!.splices[0]!.start).line
    const inFile = results.filter(({ mutation }) => mutation.operator && mutation.changes[0]?.file === file.path)
    const caught = new Set(inFile.filter(isCaught).map(({ mutation }) => mutation.id))
    const judged = [
      ...new Map(
        inFile.filter((result) => isCaught(result) || isMissed(result)).map((result) => [result.mutation.id, result]),
      ).values(),
    ]
    if (judged.length > 0 && judged.every(({ verdict }) => verdict === 'not loaded')) {
      const message = 'No test loads this file, so nothing notices its new code.'
      findings.push({ kind: 'unobserved-change', file: file.file, line: additions[0]!.from, message })
      continue
    }
    for (const { name, from, to } of additions) {
      const own = judged.filter((result) => lineOf(result) >= from && lineOf(result) <= to)
      const missed = own.filter(({ mutation }) => !caught.has(mutation.id))
      const unreached = missed.find(({ verdict }) => verdict !== 'survived')
      const example = unreached ?? missed[0]
      if (own.length === 0) continue
      const tally = `tests catch ${own.length - missed.length} of ${counted(own.length, 'mutant')} of the new \`${name}\``
      const isFunction = /=>|\)[^=;]*\{/.test(file.after!.slice(lines.starts[from - 1], lines.starts[to]))
      const areFew = missed.length * 2 < own.length || (missed.length === 1 && !isFunction)
      if (!example || (!unreached && areFew)) {
        const where = [...new Set(missed.map(lineOf))].join(', ')
        notes.push(`In ${file.file}, ${tally}${example ? `. Survivors: line ${where}` : ''}.`)
        continue
      }
      const message = `The ${tally}. ${unreached ? 'No test runs this part of it' : 'This one survives'}.`
      const code = unreached ? { after: codeOfMutant(example).before } : codeOfMutant(example)
      findings.push({ kind: 'unobserved-change', file: file.file, line: lineOf(example), message, ...code })
    }
  }
  return { findings, notes }
}
