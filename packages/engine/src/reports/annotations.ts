import { relativePath } from '@redproof/base'
import type { RunRecord } from '../verdict.ts'
import { headline } from './describe.ts'
import { describeFinding, findingsOf, mostListed } from './findings.ts'
import { createPlacer } from '../place.ts'
import { checkoutOf, portableText, printable } from './portable.ts'

const escapeMessage = (text: string) => printable(text).replace(/[%\n]/g, encodeURIComponent)
const escapeProperty = (text: string) => text.replace(/[%:,\p{Cc}]/gu, encodeURIComponent)

/** Lines that GitHub Actions, reading them from standard output, shows beside the mutated code. */
export function githubAnnotations(record: RunRecord): string[] {
  const checkout = checkoutOf(record.root)
  const portable = portableText(record.root)
  const placeOf = createPlacer()
  return findingsOf(record, mostListed).map(({ result, level }) => {
    const place = placeOf(result.mutation)
    // GitHub takes columns only within one line, and counts the last one in.
    const columns = place?.start.line === place?.end.line &&
      place && { col: place.start.column, endColumn: Math.max(place.start.column, place.end.column - 1) }
    const properties = Object.entries({
      ...(place && { file: relativePath(place.file, checkout), line: place.start.line, endLine: place.end.line }),
      ...columns,
      title: `Redproof: ${headline(result)}`,
    }).map(([key, value]) => `${key}=${escapeProperty(String(value))}`)
    return `::${level} ${properties.join(',')}::${escapeMessage(describeFinding(result, record.root, portable))}`
  })
}
