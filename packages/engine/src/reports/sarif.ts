import { relativePath } from '@redproof/base'
import type { RunRecord, Verdict } from '../verdict.ts'
import { stableId } from '../mutation.ts'
import type { Place } from '../place.ts'
import { nextSteps } from './describe.ts'
import { createFindingPlacer, describeFinding, findingsOf } from './findings.ts'
import { checkoutOf, portableText } from './portable.ts'

const rules: Partial<Record<Verdict, string>> = {
  survived: 'The edited code ran, and the tests stayed green.',
  'not reached': 'No test ran the edited code.',
  'not loaded': 'No test loaded the edited file.',
  invalid: 'The declared edit no longer applies, or gives broken code.',
  crashed: 'The edit stopped the test from starting, which proves nothing about its assertions.',
  blocked: 'The edit was stopped from touching a file or a service that the unmutated tests leave alone.',
  'already red': 'The guard fails with no mutation: what it guards against may have happened.',
}
const top = { line: 1, column: 1 }
const ruleId = (verdict: string) => verdict.replace(' ', '-')

/** GitHub shows this many results of a run. With these two limits, a file stays below its 10 MB too. */
const mostResults = 5000
const longestMessage = 1500

/** SARIF 2.1.0, with a result for each finding, the most telling first. */
export function sarifReport(record: RunRecord, version?: string): object {
  const checkout = checkoutOf(record.root)
  const portable = portableText(record.root)
  const placeOf = createFindingPlacer()
  const findings = findingsOf(record)
  const uses = new Map<string, number>()
  const results = findings.slice(0, mostResults).map((finding) => {
    const { mutation, verdict, project } = finding.result
    const id = project ? `${mutation.id}@${project}` : mutation.id
    uses.set(id, (uses.get(id) ?? 0) + 1)
    const text = describeFinding(finding, record.root, portable)
    return {
      ruleId: ruleId(verdict),
      level: finding.level,
      message: { text: asPlainText(text.length > longestMessage ? `${text.slice(0, longestMessage)}…` : text) },
      // GitHub refuses the whole file for one result without a location.
      locations: [
        locationOf(
          placeOf(finding) ?? { file: finding.result.owner?.file ?? record.root, start: top, end: top },
          checkout,
        ),
      ],
      // GitHub follows an alert from commit to commit by the first of these alone.
      partialFingerprints: { primaryLocationLineHash: `${stableId(id)}:${uses.get(id)}`, 'redproofMutation/v1': id },
      properties: { name: mutation.name, mode: mutation.mode, operator: mutation.operator, project },
    }
  })
  const driver = {
    name: 'Redproof',
    version,
    rules: Object.entries(rules).map(([verdict, text]) => ({
      id: ruleId(verdict),
      shortDescription: { text },
      fullDescription: { text },
      help: { text: nextSteps[verdict as Verdict] ?? text },
    })),
  }
  const { problems = [], pending = [] } = record
  const cut =
    findings.length > mostResults ? [`Only the first ${mostResults} of ${findings.length} findings are here.`] : []
  const invocation = {
    executionSuccessful: problems.length + pending.length === 0,
    toolExecutionNotifications: [...problems, ...cut].map((text) => ({
      message: { text: asPlainText(portable(text)) },
    })),
  }
  return {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [{ tool: { driver }, invocations: [invocation], columnKind: 'utf16CodeUnits', results }],
  }
}

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` a link. */
function asPlainText(text: string): string {
  return text.replace(/[{}]/g, '$&$&').replace(/\\*\[([^[\]]*)\]\(/g, (link) => link.replace(/[\\[\]]/g, '\\$&'))
}

function locationOf({ file, start, end }: Place, checkout: string) {
  const uri = relativePath(file, checkout).split('/').map(encodeURIComponent).join('/') || '.'
  const region = { startLine: start.line, startColumn: start.column, endLine: end.line, endColumn: end.column }
  return { physicalLocation: { artifactLocation: { uri, uriBaseId: '%SRCROOT%' }, region } }
}
