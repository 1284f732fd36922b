import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { afterAll, expect, test } from 'vitest'
import { mutatedText } from '../src/mutation.ts'
import { planDeclaration } from '../src/plan/declared.ts'
import { whyInvalid } from '../src/plan/validity.ts'

const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'redproof-plan-')))
afterAll(() => fs.rmSync(root, { recursive: true }))

const files = {
  'a.ts':
    "import { db } from './db'\nconst rate = 2\nexport function fee(n: number) {\n  return n * rate + injected\n}\nexport const save = () => db.save()\n",
  'b.json': '{ "most": 3 }',
  'comments.json': '{ /* fine here */ "most": 3 }',
  'view.tsx': 'const Row = () => <li />\nexport const list = <ul id="a"><Row /></ul>',
  'odd.js': 'a |> b(1)',
}
for (const [name, text] of Object.entries(files)) fs.writeFileSync(path.join(root, name), text)
fs.writeFileSync(path.join(root, 'latin1.txt'), Buffer.from([0x61, 0xe9]))

const plan = (edits, name: any = 'harm') =>
  planDeclaration({ name, edits }, 'owner', undefined, {
    root,
    mode: 'declared',
    assertionSettings: {},
    texts: new Map(),
  })[0]
const a = (from: string, to: string) => ({ file: 'a.ts', from, to })

test('several edits are one mutation, with one change for each file', () => {
  const { changes, invalid } = plan([
    a('= 2', '= 3'),
    { file: pathToFileURL(path.join(root, 'b.json')), from: '3', to: '4' },
    a(' + ', ' - '),
  ])
  expect(invalid).toBeUndefined()
  expect(changes.map(mutatedText)).toEqual([files['a.ts'].replace('= 2', '= 3').replace(' + ', ' - '), '{ "most": 4 }'])
})

test.each([
  [[a('n * rate', 'n'), a('* rate +', '+')], /overlap/],
  [[], /no edit/],
  [[null], /An edit is/],
  [[{ file: 'gone.ts', remove: 'a' }], /gone\.ts does not exist/],
  [[{ file: 'latin1.txt', remove: 'a' }], /latin1\.txt can't be edited/],
  [[a('n * rate', 'n * rat')], /`rat`/],
  [[{ file: 'a.ts', remove: 'const rate = 2' }], /`rate`/],
  [[a('{ db }', '{ db as store }')], /`db`/],
  [[a('(n: number)', '()')], /`n`/],
  [[a('export const save', 'export const rate')], /does not parse/],
  [[a('n * rate', 'n * (')], /does not parse/],
  [[a('n * rate', 'document.title')], /`document`/],
  [[{ file: 'view.tsx', from: '<Row />', to: '<Gone />' }], /`Gone`/],
  [[{ file: 'view.tsx', from: '<Row />', to: '<gone.Row />' }], /`gone`/],
  [[{ file: 'b.json', from: '3', to: '}' }], /not valid JSON/],
])('%j is invalid', async (edits, reason) => {
  expect(await whyInvalid(plan(edits), new Set(['Math']))).toMatch(reason)
})

test.each([
  [a('n * rate', 'Math.abs(n) * injected')],
  [a('n * rate', 'save() + db + __dirname')],
  [a('const rate = 2', 'const rate = 2, more = rate')],
  [{ file: 'comments.json', from: '3', to: '4' }],
  [{ file: 'view.tsx', from: '<Row />', to: '<my-Row Size={1}><Row /></my-Row>' }],
  [a('n * rate', '({ key: n } as Unknown<typeof rate>).key')],
  [{ file: 'odd.js', from: '1', to: '2' }],
])('%j is valid', async (edit) => {
  expect(await whyInvalid(plan([edit]), new Set(['Math']))).toBeUndefined()
})

test("code that is only read may use any platform's names, and a mutation needs a name", async () => {
  expect(await whyInvalid(plan([a('n * rate', 'document.title')]))).toBeUndefined()
  expect(plan([a('= 2', '= 3')], ' ').invalid).toMatch(/needs a name/)
})

test('a mutation keeps its name, a BOM, and the file in which its place was not found', async () => {
  fs.writeFileSync(path.join(root, 'bom.json'), '\uFEFF{ "most": 3 }')
  const marked = plan([{ file: 'bom.json', from: '3', to: '4' }])
  expect([marked.name, marked.mode, mutatedText(marked.changes[0])]).toEqual([
    'harm',
    'declared',
    '\uFEFF{ "most": 4 }',
  ])
  expect(await whyInvalid(marked)).toBeUndefined()
  expect(await whyInvalid(plan([{ file: 'bom.json', from: '3', to: '}' }]))).toMatch('not valid JSON')

  const lost = plan([a('= 2', '= 3'), { file: 'b.json', remove: 'least' }])
  expect(lost.changes).toEqual([{ file: path.join(root, 'b.json'), original: files['b.json'], splices: [] }])
})

test('edits that undo each other, a scope of another file and a later bad edit are refused', async () => {
  expect(plan([{ file: 'a.ts', remove: 'rate =' }, a(' 2', 'rate = 2')]).invalid).toMatch('nothing changes')
  expect(plan([{ ...a('= 2', '= 3'), in: { file: path.join(root, 'b.json'), steps: [] } }]).invalid).toMatch(
    'another file',
  )
  expect(await whyInvalid(plan([{ file: 'b.json', from: '3', to: '4' }, a('n * rate', 'n * (')]))).toMatch(
    'does not parse',
  )
})

test.each([
  ['strict.mjs', 'import "b"\na()\nb()\nc(1)'],
  ['strict.cjs', '"use strict"\na()\nb()\nc(1)'],
])('an edit far down in %s is read as strictly as the whole file', async (file, text) => {
  fs.writeFileSync(path.join(root, file), text)
  expect(await whyInvalid(plan([{ file, from: '1', to: '10' }]))).toBeUndefined()
  expect(await whyInvalid(plan([{ file, from: '1', to: '010' }]))).toMatch('does not parse')
})
