import { relativePath } from '@redproof/base'
import type { RunRecord } from '../verdict.ts'
import { createFindingPlacer, describeFinding, type Finding, findingsOf, titleOf } from './findings.ts'
import { checkoutOf, counted, portableText, printable } from './portable.ts'

/** GitHub shows this many of each level for a step, and drops the rest. */
const mostShown = 10

const escapeMessage = (text: string) => printable(text).replace(/[%\n]/g, encodeURIComponent)
const escapeProperty = (text: string) => text.replace(/[%:,\p{Cc}]/gu, encodeURIComponent)

/**
 * Lines that GitHub Actions, reading them from the log, shows beside the code. `errorsTaken` is how many errors the
 * runner has annotated by itself.
 */
export function githubAnnotations(record: RunRecord, errorsTaken = 0): string[] {
  const checkout = checkoutOf(record.root)
  const portable = portableText(record.root)
  const placeOf = createFindingPlacer()

  /** A second missed mutant on a line says less than the first on another. */
  function choose(findings: Finding[], room: number): Finding[] {
    const lines = new Set<string>()
    const isFirst = (finding: Finding) => {
      const place = placeOf(finding)
      const line = `${place?.start.line} ${place?.file}`
      return finding.result.mutation.mode !== 'automatic' || lines.size < lines.add(line).size
    }
    return [...new Set([...findings.filter(isFirst), ...findings])].slice(0, Math.max(0, room))
  }

  function annotate(finding: Finding): string {
    const place = placeOf(finding)
    // GitHub takes columns only within one line, and counts the last one in.
    const columns = place?.start.line === place?.end.line &&
      place && { col: place.start.column, endColumn: Math.max(place.start.column, place.end.column - 1) }
    const properties = Object.entries({
      ...(place && { file: relativePath(place.file, checkout), line: place.start.line, endLine: place.end.line }),
      ...columns,
      title: `Redproof: ${titleOf(finding)}`,
    }).map(([key, value]) => `${key}=${escapeProperty(String(value))}`)
    const message = escapeMessage(describeFinding(finding, record.root, portable))
    return `::${finding.level} ${properties.join(',')}::${message}`
  }

  const findings = findingsOf(record)
  const ofLevel = (level: Finding['level']) => findings.filter((finding) => finding.level === level)
  const shown = [...choose(ofLevel('error'), mostShown - errorsTaken), ...choose(ofLevel('warning'), mostShown)]
  const more = findings.length - shown.length
  return [
    ...shown.map(annotate),
    ...(more > 0 ? [`::notice title=Redproof::The job summary has ${counted(more, 'more finding')}.`] : []),
  ]
}
