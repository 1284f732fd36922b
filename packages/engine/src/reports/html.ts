import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import type { RunRecord } from '../verdict.ts'
import { adviceOn } from './advice.ts'
import type { Report } from './json-types.ts'
import { automaticResults, isMissed } from './score.ts'

const start = `
const app = document.querySelector('mutation-test-report-app')
const paint = () => (document.body.style.backgroundColor = app.themeBackgroundColor)
app.addEventListener('theme-changed', paint)
app.report = JSON.parse(document.getElementById('report').textContent)
`

/** One file that needs no network: the viewer of `mutation-testing-elements`, and the report as inert JSON. */
export function htmlReport(report: Report, record: RunRecord): string {
  const bundle = createRequire(import.meta.filename).resolve('mutation-testing-elements/mutation-test-elements.js')
  const viewer = readFileSync(bundle, 'utf8')
    .replace(/<(?=\/script|!--)/gi, '\\x3C')
    .replaceAll('\r\n', '\n')
  const scripts = [viewer, start].map((code) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
  const policy = `default-src 'none'; script-src ${scripts.join(' ')}; style-src 'unsafe-inline'; img-src data:`
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Redproof</title>
</head>
<body style="margin: 0">
<mutation-test-report-app title-postfix="Redproof"></mutation-test-report-app>
<script type="application/json" id="report">${JSON.stringify(forViewer(report, record)).replaceAll('<', '\\u003c')}</script>
<script>${viewer}</script>
<script>${start}</script>
</body>
</html>
`
}

/** The viewer knows only the standard fields, so what else a reader needs goes into the reason. */
function forViewer(report: Report, record: RunRecord) {
  const missed = new Map(
    automaticResults(record.results)
      .filter(isMissed)
      .map((result) => [result.mutation.id, result]),
  )
  const files = Object.entries(report.files).map(([name, file]) => {
    const mutants = file.mutants.map(({ redproof: { id, mode, project, edits }, ...mutant }) => {
      const result = mode === 'automatic' && missed.get(id)
      const otherFiles = edits.slice(1).map((edit) => edit.file)
      const notes = [
        mutant.statusReason,
        project && `Project: ${project}`,
        otherFiles.length > 0 && `It also edits ${otherFiles.join(', ')}.`,
        ...(result ? adviceOn(result, record.root) : []),
      ]
      return { ...mutant, statusReason: notes.filter(Boolean).join('\n') }
    })
    return [name, { ...file, mutants }]
  })
  return { ...report, files: Object.fromEntries(files) }
}
