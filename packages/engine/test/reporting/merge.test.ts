import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createRepository } from '../../../../test/support/git.ts'
import { createProject } from '../../../../test/support/project.ts'
import { jsonReport } from '../../src/reports/json.ts'
import { mergeReports } from '../../src/reports/merge.ts'
import { checkReport } from '../../src/reports/read.ts'
import { automatic, everyShape, record, testRef } from './records.ts'

const root = path.resolve('/machine')
const stored = (run) => JSON.stringify(jsonReport(run))
const shard = (verdicts: Record<string, any>, more = {}) =>
  stored(
    record(
      root,
      Object.entries(verdicts).map(([id, verdict]) =>
        automatic(root, id, verdict, { coveredBy: [testRef(root, verdict)] }),
      ),
      more,
    ),
  )
const merged = (...texts: string[]) =>
  mergeReports(
    texts.map((text, at) => checkReport(JSON.parse(text), `r${at}`)),
    root,
  )

test('a report merged with itself is the same report', () => {
  const text = stored(everyShape(root))
  const { record: run, sources } = merged(text, text)
  expect(JSON.parse(JSON.stringify(jsonReport(run, undefined, sources)).replace('"coveredBy":[],', ''))).toEqual(
    JSON.parse(text),
  )
})

test('any catch wins for an automatic mutant, and the threshold applies to the whole', async () => {
  const project = createProject({
    'shards/1/mutation.json': shard({ a: 'caught', b: 'not loaded', c: 'not reached' }, { threshold: 60 }),
    'shards/2/mutation.json': `\uFEFF${shard({ a: 'survived', b: 'timeout', c: 'survived' }, { threshold: 60 })}`,
  })
  const passed = await project.redproof(['merge', 'shards', '--report=html,sarif'])
  expect(passed.output).toContain(
    'Automatic  1 survived | 1 timeout | 1 caught (3)\n      Score  66.66% (threshold 60%)',
  )
  expect(passed.code).toBe(0)
  const { mutants } = JSON.parse(project.read('reports/redproof/mutation.json')).files['src/fee.ts']
  expect(mutants.map(({ status, coveredBy }) => [status, coveredBy.length])).toEqual([
    ['Killed', 2],
    ['Timeout', 2],
    ['Survived', 2],
  ])
  expect(project.exists('reports/redproof/mutation.html') && project.exists('reports/redproof/mutation.sarif')).toBe(
    true,
  )

  const failed = await project.redproof(['merge', 'shards/*/*.json', '--threshold=70'], {
    env: { GITHUB_ACTIONS: 'true' },
  })
  expect(failed.output).toMatch(/^::error file=src\/fee\.ts,line=2,[^]*below the threshold of 70%/)
  expect(failed.code).toBe(1)
})

test('a declared mutation that failed in either report fails the merge', async () => {
  const [caught] = everyShape(root).results
  const project = createProject({
    'a.json': stored(record(root, [caught])),
    'b.json': stored(record(root, [{ ...caught, verdict: 'survived' }])),
  })
  const { code, output } = await project.redproof(['merge', 'a.json', 'b.json'])
  expect(output).toMatch(/^survived: "name of one"[^]*Mutations {2}1 survived \(1\)/)
  expect(code).toBe(1)
  expect((await project.redproof(['merge', 'a.json', '--threshold=1'])).code).toBe(2)
})

test('the packages of a repository stay apart, though their paths and ids are alike', () => {
  const inFolder = (folder: string, verdict: string) =>
    shard({ a: verdict }).replace('"folder":""', `"folder":"${folder}"`)
  const { results } = merged(inFolder('packages/api', 'caught'), inFolder('packages/web', 'survived')).record
  expect(
    results.map(({ project, verdict, mutation }) => [project, verdict, path.relative(root, mutation.changes[0].file)]),
  ).toEqual([
    ['packages/api', 'caught', 'packages/api/src/fee.ts'],
    ['packages/web', 'survived', 'packages/web/src/fee.ts'],
  ])
})

test.each([
  [
    'another commit',
    (text) => text.replace('n > 10', 'n > 11'),
    /a\.json and b\.json hold different versions of src\/fee\.ts/,
  ],
  ['half a file', (text) => text.slice(0, 99), /b\.json can't be read as JSON/],
  ["another tool's report", () => '{"schemaVersion":"2","files":{}}', /b\.json is not a report of Redproof/],
  ['a later version', (text) => text.replace('"version":1', '"version":2'), /newer Redproof/],
  ['a lost field', (text) => text.replace('"verdict"', '"x"'), /b\.json is damaged at files\.src\/fee\.ts\.mutants\.0/],
])('%s is refused', async (_, spoil, message) => {
  const project = createProject({ 'a.json': shard({ a: 'caught' }), 'b.json': spoil(shard({ a: 'caught' })) })
  const { code, output } = await project.redproof(['merge', 'a.json', 'b.json'])
  expect(output).toMatch(message)
  expect([code, project.exists('reports')]).toEqual([2, false])
})

test('reports of another commit are refused, unless their package is as it was', async () => {
  const project = createProject({ '.gitignore': 'node_modules\nreports\n*.json', 'app/a.test.js': 'a', 'notes.md': '' })
  const { git } = createRepository(project.root)
  const store = (name: string, more = {}) => {
    const [app, inputs] = [path.join(project.root, 'app'), [path.join(project.root, 'app/a.test.js')]]
    project.write({ [name]: stored(record(app, [automatic(app, 'a', 'caught')], { inputs, ...more })) })
  }
  const merge = (...names: string[]) =>
    project.redproof(['merge', ...names.map((name) => `../${name}`)], { cwd: 'app' })
  const commit = (file: string) => (project.write({ [file]: 'new' }), git('add', '.'), git('commit', '-m', file))
  store('cached.json')
  store('1.json', { shard: { index: 1, count: 2 } })
  commit('notes.md')
  store('2.json', { shard: { index: 2, count: 2 } })
  expect((await merge('cached.json')).code).toBe(0)
  expect(await merge('1.json', '2.json')).toMatchObject({
    code: 2,
    output: expect.stringMatching(/1.json is of commit/),
  })
  commit('app/new.test.js')
  expect(await merge('cached.json')).toMatchObject({ code: 2, output: expect.stringMatching(/cached.json is stale/) })
})

test('a report that Redproof 0.1.0 stored still merges, whole', () => {
  const text = fs.readFileSync(path.join(import.meta.dirname, 'fixtures/version-1.json'), 'utf8')
  const { record: run, sources } = merged(text)
  expect(JSON.parse(JSON.stringify(jsonReport(run, '0.1.0', sources)))).toMatchObject(JSON.parse(text))
})

test('a mutant that one shard never judged is settled only by a catch in another', () => {
  const pending = ['a', 'b'].map((id) => automatic(root, id, 'survived').mutation)
  const { record: run } = merged(shard({ a: 'caught', b: 'survived' }), shard({}, { pending }))
  expect([run.results.map(({ mutation }) => mutation.id), run.pending!.map(({ id }) => id)]).toEqual([['a'], ['b']])
})

test('a mutant that was not judged fails the merge, with no threshold too', async () => {
  const project = createProject({
    'a.json': shard({ a: 'caught' }, { pending: [automatic(root, 'b', 'caught').mutation] }),
  })
  expect((await project.redproof(['merge', 'a.json'])).code).toBe(2)
})

test('shards that all judged nothing are a problem, unless they kept to a change', () => {
  const empty = (more = {}) => [1, 2].map((index) => shard({}, { shard: { index, count: 2 }, ...more }))
  expect(merged(...empty()).record.problems).toHaveLength(1)
  expect(merged(...empty({ isNarrowed: true })).record.problems).toEqual([])
})
