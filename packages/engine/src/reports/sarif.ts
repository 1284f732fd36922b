import { relativePath } from '@redproof/base'
import type { RunRecord, Verdict } from '../verdict.ts'
import { describeFinding, findingsOf } from './findings.ts'
import { createPlacer, type Place } from '../place.ts'
import { checkoutOf, portableText } from './portable.ts'

const rules: Partial<Record<Verdict, string>> = {
  survived: 'The edited code ran, and the tests stayed green.',
  'not reached': 'No test ran the edited code.',
  'not loaded': 'No test loaded the edited file.',
  invalid: 'The declared edit no longer applies, or gives broken code.',
  crashed: 'The edit stopped the test from starting, which proves nothing about its assertions.',
  'already red': 'The test fails without any mutation.',
}
const ruleId = (verdict: string) => verdict.replace(' ', '-')

/** SARIF 2.1.0, with a result for each finding. */
export function sarifReport(record: RunRecord, version?: string): object {
  const checkout = checkoutOf(record.root)
  const portable = portableText(record.root)
  const placeOf = createPlacer()
  const results = findingsOf(record).map(({ result, level }) => {
    const { mutation, verdict, project } = result
    const place = placeOf(mutation)
    return {
      ruleId: ruleId(verdict),
      level,
      message: { text: asPlainText(describeFinding(result, record.root, portable)) },
      locations: place ? [locationOf(place, checkout)] : [],
      partialFingerprints: { 'redproofMutation/v1': project ? `${mutation.id}@${project}` : mutation.id },
      properties: { name: mutation.name, mode: mutation.mode, operator: mutation.operator, project },
    }
  })
  const driver = {
    name: 'Redproof',
    version,
    rules: Object.entries(rules).map(([verdict, text]) => ({ id: ruleId(verdict), shortDescription: { text } })),
  }
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, columnKind: 'utf16CodeUnits', results }],
  }
}

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` a link. */
function asPlainText(text: string): string {
  return text.replace(/[{}]/g, '$&$&').replace(/\\*\[([^[\]]*)\]\(/g, (link) => link.replace(/[\\[\]]/g, '\\$&'))
}

function locationOf({ file, start, end }: Place, checkout: string) {
  const uri = relativePath(file, checkout).split('/').map(encodeURIComponent).join('/')
  const region = { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column }
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } }
}
