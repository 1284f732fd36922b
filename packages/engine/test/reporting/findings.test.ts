import path from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from '../../../../test/support/project.ts'
import { githubAnnotations } from '../../src/reports/annotations.ts'
import { htmlReport } from '../../src/reports/html.ts'
import { jsonReport } from '../../src/reports/json.ts'
import { sarifReport } from '../../src/reports/sarif.ts'
import { automatic, change, everyShape, record } from './records.ts'

const root = path.resolve('/app')

function named(name: string, file = 'a.ts', folder = root) {
  const result = automatic(folder, 'm', 'survived', { reason: name })
  result.mutation = { ...result.mutation, name, changes: [change(folder, file, `x = 1 // ${name}`, ['1', '2'])] }
  return record(folder, [result])
}

test('SARIF has the findings only, and a miss is an error only below the threshold', () => {
  const levels = (run) =>
    (sarifReport(run) as any).runs[0].results.map(({ ruleId, level }) => `${ruleId} ${level}`).sort()
  const declared = ['crashed error', 'invalid error', 'invalid error', 'invalid error']
  expect(levels(everyShape(root))).toEqual([...declared, 'not-reached error', 'survived error'])
  expect(levels({ ...everyShape(root), threshold: undefined })).toContain('not-reached warning')
  expect(JSON.stringify(sarifReport(everyShape(root)))).not.toContain(root)
})

test('SARIF and annotations take paths from the top of the repository', () => {
  const project = createProject({ '.git/HEAD': '' })
  const run = named('n', 'app/[id] #1,é.ts', path.join(project.root, 'web'))
  expect((sarifReport(run) as any).runs[0].results[0].locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: 'web/app/%5Bid%5D%20%231%2C%C3%A9.ts' },
    region: { startLine: 1, startColumn: 5, endLine: 1, endColumn: 6 },
  })
  expect(githubAnnotations(run)[0]).toMatch(
    /^::warning file=web\/app\/\[id\] #1%2Cé\.ts,line=1,endLine=1,col=5,endColumn=5,/,
  )
})

test("users' text stays text in SARIF", () => {
  const [{ message }] = (sarifReport(named('{0} [a](b)')) as any).runs[0].results
  expect(message.text).toContain('"{{0}} \\[a\\](b)"')
})

test("users' text stays text in an annotation", () => {
  const [line, ...others] = githubAnnotations(named('100%, a::b\r\n::error::x'))
  expect(others).toEqual([])
  expect(line).not.toMatch(/[\r\n]/)
  expect(line).toContain(
    'title=Redproof%3A survived%3A "100%25%2C a%3A%3Ab %3A%3Aerror%3A%3Ax"::survived: "100%25, a::b ::error::x"%0A',
  )
})

test("users' text stays text in the page, which loads nothing", () => {
  const name = '</script><!--<script>$& <img src=x>'
  const run = named(name)
  const page = htmlReport(jsonReport(run), run)
  expect(page.match(/<\/script|<!--/gi)).toHaveLength(3)
  expect(page).toContain("default-src 'none'")
  const [mutant] = JSON.parse(/id="report">(.*?)<\/script>/.exec(page)![1]).files['a.ts'].mutants
  expect(mutant).toMatchObject({ description: name, statusReason: expect.stringContaining('mustCatch(') })
})
