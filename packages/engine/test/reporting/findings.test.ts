import path from 'node:path'
import { expect, test } from 'vitest'
import { createProject } from '../../../../test/support/project.ts'
import { githubAnnotations } from '../../src/reports/annotations.ts'
import { alsoIn, missedFindings } from '../../src/reports/findings.ts'
import { htmlReport } from '../../src/reports/html.ts'
import { jobSummary } from '../../src/reports/job-summary.ts'
import { jsonReport } from '../../src/reports/json.ts'
import { sarifReport } from '../../src/reports/sarif.ts'
import { markUnreachedBlocks } from '../../src/reports/unreached.ts'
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

/** Survivors on lines of their own, but for the second, which shares the first's. */
function many(count: number, more = {}) {
  const text = Array.from({ length: count }, (_, at) => `x${at} = 1`).join('\n')
  const results = Array.from({ length: count }, (_, at) => {
    const result = automatic(root, `m${String(at).padStart(5, '0')}`, 'survived')
    result.mutation.changes = [change(root, 'a.ts', text, [`x${at === 1 ? 0 : at} = 1`, 'y'])]
    return result
  })
  return record(root, results, more)
}

test('ten annotations of a level are chosen, on separate lines, beside those that the runner printed', () => {
  const lines = (annotations: string[]) => annotations.map((line) => /,line=(\d+)/.exec(line)?.[1] ?? line).join()
  expect(lines(githubAnnotations(many(12), 8))).toBe(
    '1,3,4,5,6,7,8,9,10,11,::notice title=Redproof::The job summary has 2 more findings.',
  )
  expect(lines(githubAnnotations(many(12, { threshold: 50 }), 8))).toMatch(/^1,3,::notice/)
  expect(githubAnnotations(many(12, { shard: { index: 1, count: 2 } }))).toEqual([])
})

test('the job summary keeps within its room, and drops details before findings', () => {
  const count = (text: string, part: string) => text.split(part).length - 1
  for (const room of [1000, 5000, 12_000, 100_000]) {
    const page = jobSummary(many(50), room)
    expect(Buffer.byteLength(page)).toBeLessThanOrEqual(room)
    expect(count(page, '<code>') + Number(/and (\d+) more/.exec(page)?.[1] ?? 0)).toBe(50)
    if (room >= 5000) expect(count(page, '<code>')).toBe(50)
  }
  expect(jobSummary(named('</pre>\n\n# [a](b) <img src=x>'), 10_000)).not.toMatch(/<img|\n# /)
})

test("SARIF keeps within GitHub's limits, with the fingerprint that it reads", () => {
  const [{ results, invocations }] = (sarifReport(many(5001, { problems: ['It was interrupted.'] })) as any).runs
  expect(new Set(results.map((each) => each.partialFingerprints.primaryLocationLineHash)).size).toBe(5000)
  expect(invocations[0]).toMatchObject({ executionSuccessful: false, toolExecutionNotifications: { length: 2 } })
  for (const { locations } of (sarifReport(everyShape(root)) as any).runs[0].results) expect(locations).toHaveLength(1)
})

test('a changed result comes first, and the mutants of one unreached block or unloaded file are one finding', () => {
  const text = `export function used(n) {
    if (n > 1) return n + 2
    if (n < 3) { log(n * 4) }
    return n - 5
  }
  export function idle(n) { return [n / 6, n % 7] }
  export const alsoIdle = (n) => n << 8`
  const at = (from: string, verdict: any, more = {}, file = 'a.ts') => {
    const result = automatic(root, from + file, verdict, more)
    return { ...result, mutation: { ...result.mutation, name: from, changes: [change(root, file, text, [from, '0'])] } }
  }
  const run = record(root, [
    ...['n < 3', 'n * 4', 'n - 5', 'n / 6', 'n % 7', 'n << 8'].map((from) => at(from, 'not reached')),
    ...['n / 6', 'n << 8'].map((from) => at(from, 'not loaded', {}, 'b.ts')),
    at('n > 1', 'survived', { effect: 'none' }),
    at('n + 2', 'survived', { effect: 'changed' }),
  ])
  markUnreachedBlocks(run.results)
  expect(missedFindings(run).map((finding) => [finding.result.mutation.name, ...alsoIn(finding)].join(': '))).toEqual([
    'n + 2',
    'n > 1',
    'n < 3: The same goes for 2 more mutants in lines 3 to 4.',
    'n / 6: The same goes for 1 more mutant in line 6.',
    'n << 8',
    'n / 6: The same goes for 1 more mutant in that file.',
  ])
})

test('among equals a boundary comes first and wording last, and a mutant that a test declares is not told twice', () => {
  const at = (from: string, operator?: string) => {
    const result = automatic(root, `${from}${operator}`, 'survived', { effect: 'none' })
    const changes = [change(root, 'a.ts', "f('text', a + b, c >= d, e - g)", [from, '0'])]
    const mode = operator ? ('automatic' as const) : ('declared' as const)
    return { ...result, mutation: { ...result.mutation, name: from, operator, mode, changes } }
  }
  const run = record(root, [
    at("'text'", 'StringLiteral'),
    at('a + b', 'ArithmeticOperator'),
    at('c >= d', 'EqualityOperator'),
    at('e - g', 'ArithmeticOperator'),
    at('e - g'),
  ])
  expect(missedFindings(run).map(({ result }) => result.mutation.name)).toEqual(['c >= d', 'a + b', "'text'"])
})
