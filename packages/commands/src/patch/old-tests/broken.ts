// What is said of old tests that fail on the patched source.
import { groupBy } from '@redproof/base'
import { type CodeNote, hunksBetween, type PatchFile, type PatchFinding } from '@redproof/engine/stock'
import { causeOf } from '../outcomes.ts'
import { andMore, titleOf } from '../report.ts'
import type { Failure } from './explain.ts'
import { type OldTest } from './follow.ts'
import { acceptHint, changedSnapshot } from './snapshots.ts'

export function describeFailures(failures: Failure[], files: PatchFile[], acceptsSnapshots: boolean) {
  const [findings, codeNotes, notes]: [PatchFinding[], CodeNote[], string[]] = [[], [], []]
  const groups = groupBy(failures, ({ cause, missing, test: { at, successors } }) =>
    JSON.stringify(cause === 'missing' ? [missing, at.file, successors.length > 0] : [cause, at]),
  )
  for (const group of groups.values()) {
    const [{ test, cause, error, missing }] = group as [Failure]
    const who = andMore(group.map((each) => titleOf(each.test.result)))
    const rewrites = [
      ...new Map(group.flatMap((each) => each.rewrites).map((each) => [each.before || each.after, each])).values(),
    ]
    const code = rewrites.length > 0 && {
      before: rewrites.map(({ before }) => before).join('\n'),
      after: rewrites.map(({ after }) => after).join('\n'),
    }
    const changed = (message: string, shown?: object | false) =>
      codeNotes.push({ kind: 'changed-behaviour', ...test.at, message, ...shown })

    if (cause === 'expected value') changed(`The patch changes what is expected by ${who}.`, code)
    else if (cause === 'moved row')
      changed(`The patch moves the input of ${who} to a table that expects something else.`)
    else if (cause === 'stub') changed(`The patched source calls a function that the double in ${who} lacked.`, code)
    else if (cause === 'snapshot') {
      const shown = changedSnapshot(files, test.result.file, test.result.titles) ?? code
      const message = `The patch breaks ${who}, and rewrites or deletes the snapshot that would show it.`
      if (acceptsSnapshots) changed(`The patch changes the snapshot of ${who}.`, shown)
      else findings.push({ kind: 'broken-test', ...test.at, message: `${message} ${acceptHint}`, ...shown })
    } else if (cause === 'missing' && test.successors.length === 0)
      changed(`The patch removes ${missing}, and with it ${who}.`, { before: test.before?.code })
    else if (cause === 'missing') notes.push(`The base's ${who} could not be run without ${missing}, which has gone.`)
    else if (cause === 'unknown') {
      const message = `The patch breaks ${who}, as the base has it, and no new expected value accounts for that: ${causeOf(error)}`
      findings.push({ kind: 'broken-test', ...test.at, message, ...editOf(test) })
    }
  }
  return { findings, codeNotes, notes }
}

/** The lines of a test that the patch changes. */
function editOf({ before, after }: OldTest): Pick<PatchFinding, 'before' | 'after'> {
  if (!before || !after) return { before: before?.code }
  const hunks = hunksBetween(before.code, after.code, [], [])
  const side = (name: 'before' | 'after') => hunks.flatMap((hunk) => hunk[name] || []).join('\n')
  return { before: side('before'), after: side('after') }
}
