// The page that GitHub Actions shows for a job. It is Markdown, in which HTML is the surest way to keep text as text.
import { relativePath } from '@redproof/base'
import type { RunRecord } from '../verdict.ts'
import { createFindingPlacer, describeFinding, findingsOf, titleOf } from './findings.ts'
import { checkoutOf, counted, portableText, printable } from './portable.ts'
import { countsOf } from './summary.ts'

/** With no line break in it, since a blank line would end the HTML and start Markdown again. */
const escaped = (text: string) => printable(text).replace(/[&<>\n]/g, (found) => `&#${found.charCodeAt(0)};`)
const sizeOf = (parts: string[]) => parts.reduce((sum, part) => sum + Buffer.byteLength(part) + 1, 0)
const closingBytes = 200

/** The counts and every finding, in at most `room` bytes. Details give way before findings do. */
export function jobSummary(record: RunRecord, room: number): string {
  const checkout = checkoutOf(record.root)
  const portable = portableText(record.root)
  const placeOf = createFindingPlacer()
  const findings = findingsOf(record)
  const head = [
    '\n## Redproof\n',
    `<pre>${escaped([countsOf(record), ...(record.problems ?? []).map(portable)].join('\n'))}</pre>`,
  ]
  const titles = findings.map((finding) => {
    const place = placeOf(finding)
    const where = place ? `<code>${escaped(relativePath(place.file, checkout))}:${place.start.line}</code> ` : ''
    return `${where}${escaped(titleOf(finding))}`
  })
  const entries = titles.map((title) => `<div>${title}</div>`)
  let spare = room - closingBytes - sizeOf([...head, ...entries])
  while (spare < 0 && entries.length > 0) spare += sizeOf([entries.pop()!])
  const more = findings.length - entries.length
  for (let at = 0; at < entries.length && more === 0; at++) {
    const details = escaped(describeFinding(findings[at]!, record.root, portable))
    const entry = `<details><summary>${titles[at]}</summary><pre>${details}</pre></details>`
    if ((spare -= sizeOf([entry]) - sizeOf([entries[at]!])) < 0) break
    entries[at] = entry
  }
  const closing = more > 0 ? [`<p>… and ${counted(more, 'more finding')}. The HTML report has them all.</p>`] : []
  return `${[...head, ...entries, ...closing].join('\n')}\n\n`
}
