// Results in the form that crosses to the server: each one holds its file's whole text, and these don't.
import { relativePath } from '@redproof/base'
import { pasteableMustCatch } from '../auto/paste.ts'
import type { Mutation } from '../mutation.ts'
import { createPlacer } from '../place.ts'
import { alsoIn, missedFindings } from '../reports/findings.ts'
import { markUnreachedBlocks } from '../reports/unreached.ts'
import type { Result, RunRecord, TestRef } from '../verdict.ts'
import type { Finding, Judged, Mutant } from './protocol.ts'

const top = { line: 1, column: 1 }

export function createDescriber(folder: string) {
  const placeOf = createPlacer()

  function testName({ file, title }: TestRef): string {
    return `${relativePath(file, folder)} > ${title}`
  }

  function mutant(mutation: Mutation): Mutant {
    const { id, name, operator } = mutation
    const { file = folder, start = top, end = top, replacement } = placeOf(mutation) ?? {}
    return { id, name, operator, file: relativePath(file, folder), location: { start, end }, replacement }
  }

  return {
    mutant,
    judged: ({ mutation, verdict, reason, caughtBy, coveredBy }: Result): Judged => ({
      ...mutant(mutation),
      verdict,
      reason,
      caughtBy: caughtBy && testName(caughtBy),
      coveredBy: coveredBy?.map(testName),
    }),
    findings(record: RunRecord): Finding[] {
      markUnreachedBlocks(record.results)
      return missedFindings(record).map((finding) => {
        const { mutation, verdict, reason, coveredBy: [closest] = [], projectRoot } = finding.result
        return {
          verdict,
          line: placeOf(mutation)!.start.line,
          name: mutation.name,
          reason: [reason, ...alsoIn(finding)].join('\n'),
          closestTest: closest && testName(closest),
          mustCatch: pasteableMustCatch(mutation, projectRoot ?? record.root),
        }
      })
    },
  }
}
