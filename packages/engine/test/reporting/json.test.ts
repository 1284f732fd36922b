import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import Ajv from 'ajv'
import { expect, test } from 'vitest'
import { createProject } from '../../../../test/support/project.ts'
import { jsonReport } from '../../src/reports/json.ts'
import { writeReports } from '../../src/reports/write.ts'
import { automatic, everyShape, record } from './records.ts'

const root = path.resolve('/work dir/app')
const mutantsOf = (report) => Object.values<any>(report.files).flatMap(({ mutants }) => mutants)
const find = (id: string) => mutantsOf(jsonReport(everyShape(root))).find((mutant) => mutant.id === id)

test('the written report follows the schema and leaves no other file', async () => {
  const project = createProject({ 'fee.test.ts': 'a\nb\nc\n  mustCatch()\n' })
  const written = writeReports(everyShape(project.root), ['json', 'json'])
  expect(written).toEqual([path.join(project.root, 'reports/redproof/mutation.json')])
  expect(fs.readdirSync(path.dirname(written[0]))).toEqual(['mutation.json'])

  const schema = createRequire(import.meta.url)('mutation-testing-report-schema/mutation-testing-report-schema.json')
  const validate = new Ajv({ validateFormats: false }).compile(schema)
  const text = project.read('reports/redproof/mutation.json')
  validate(JSON.parse(text))
  expect(validate.errors).toBeNull()
  expect(text).not.toContain(project.root)
  expect(JSON.parse(text).files['fee.test.ts'].source).toContain('mustCatch()')
})

test('every result appears once, under an id of its own', () => {
  const statuses = mutantsOf(jsonReport(everyShape(root))).map(({ id, status }) => `${id}: ${status}`)
  expect(statuses.sort()).toEqual([
    'auto: NoCoverage',
    'no file: CompileError',
    'no place: CompileError',
    'nothing: CompileError',
    'off: Ignored',
    'one@a: Killed',
    'one@b: Survived',
    'two edits: Timeout',
    'two files: RuntimeError',
  ])
  const twice = record(root, [automatic(root, 'x', 'caught'), automatic(root, 'x', 'survived')])
  expect(mutantsOf(jsonReport(twice)).map(({ id }) => id)).toEqual(['x', 'x#2'])
})

test('a declared mutation has its name, its place and its tests', () => {
  expect(find('one@a')).toMatchObject({
    description: 'name of one',
    location: { start: { line: 2, column: 3 }, end: { line: 2, column: 9 } },
    replacement: 'n >= 10',
    statusReason: 'Red.',
    killedBy: ['0'],
    coveredBy: ['0'],
  })
  expect(jsonReport(everyShape(root)).testFiles).toMatchObject({
    'fee.test.ts': { tests: [{ id: '0', name: 'fee > doubles' }] },
  })
})

test('several edits of a file are shown as one, and a BOM takes no column', () => {
  expect(find('two edits')).toMatchObject({
    location: { start: { line: 1, column: 20 }, end: { line: 2, column: 17 } },
    replacement: '(n = 1) =>\r\n  n > 10 ? n * 3',
  })
})

test('messages hold no path of the machine', () => {
  expect(find('no file').statusReason).toBe('Paths are relative to <root>. See src/fee.ts.')
})

test('a report that cannot be written gives a message with its path', async () => {
  const project = createProject({ reports: 'a file, not a folder' })
  expect(() => writeReports(record(project.root, []), ['json'])).toThrow(/mutation\.json could not be written/)
})
