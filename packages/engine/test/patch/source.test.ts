import { applySplices } from '../../../syntax/src/splices.ts'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { mutatedText } from '../../src/mutation.ts'
import { planReverts } from '../../src/patch/reverts.ts'
import { readChanges } from '../../src/patch/source/change.ts'
import { hunksBetween } from '../../src/patch/source/hunks.ts'
import { missingNames } from '../../src/patch/source/missing.ts'

function fileOf(file: string, before?: string, after?: string): any {
  const status = before === undefined ? 'added' : after === undefined ? 'deleted' : 'modified'
  return { file, path: `/p/${file}`, oldPath: `/p/${file}`, status, before, after }
}

const change = (before: string, after: string) => readChanges([fileOf('a.ts', before, after)])[0]!

const f = 'export function f(a) {\n  return a + 1\n}\n'

test.each([
  ['a comment and layout', '// why\r\nexport function f( a ) { return (a + 1); }'],
  ['types', 'type N = number\nexport function f(a: N): N {\n  return (a as N) + 1\n}\n'],
  ['a new function', `export const g = () => 2\n${f}`],
  ['a removal', ''],
])('%s modifies no behaviour', (_, after) => {
  expect(change(f, after).modifies).toBe(false)
})

test.each([
  [f, f.replace('+', '-')],
  [f, f.replace('  return', '  if (!a) return 0\n  return')],
  ['async function f() {\n  save()\n}', 'async function f() {\n  await save()\n}'],
  ['a?.b', 'a.b'],
  ["import x from './a'\nx()", "import x from './b'\nx()"],
  ["export { x } from './a'", "export { x } from './b'"],
  ['const a = 1, b = 2\nmodule.exports = { x: a }', 'const a = 1, b = 2\nmodule.exports = { x: b }'],
  ['class A {\n  n = 1\n}', 'class A {\n  n = 2\n}'],
  [f, f.replace('f(', 'g(').replace('+', '-')],
])('%j to %j modifies behaviour', (before, after) => {
  expect(change(before, after).modifies).toBe(true)
})

test('a new method is an addition, and is kept when the hunk beside it is reverted', async () => {
  const before = 'class A {\n  a() {\n    return 1\n  }\n}\n'
  const after = 'class A {\n  b() {\n    return 2\n  }\n  a() {\n    return this.b()\n  }\n}\n'
  expect(change(before, after).additions).toEqual([{ name: 'A.b', from: 2, to: 4 }])
  const { reverts } = await planReverts([change(before, after)])
  expect(reverts.map(({ mutation }) => mutatedText(mutation.changes[0]!))).toEqual([after.replace('this.b()', '1')])
})

test('a revert gets back the import that it needs, and both halves of a block go together', async () => {
  const before = "import { old } from './old'\nfunction f(a) {\n  old(a)\n}\nfunction g(a) {\n  a()\n}\n"
  const after = 'function f(a) {\n  a(a)\n}\nfunction g(a) {\n  if (a) {\n  a()\n  }\n}\n'
  const { reverts, inseparable } = await planReverts([change(before, after)])
  const texts = reverts.map(({ mutation }) => mutatedText(mutation.changes[0]!))
  expect(texts).toEqual([
    `import { old } from "./old";\n${after.replace('a(a)', 'old(a)')}`,
    'function f(a) {\n  a(a)\n}\nfunction g(a) {\n  a()\n}\n',
  ])
  expect(inseparable).toBe(0)
})

test('a new function between two documented ones modifies nothing', () => {
  const documented = (name: string) =>
    `/**\n * About ${name}.\n *\n * @group all\n */\n${f.replace('f(', `${name}(`)}\n`
  const [a, b, c] = ['a', 'b', 'c'].map(documented)
  expect(change(a + c, a + b.replace('+', '*') + c)).toMatchObject({ modifies: false, additions: [{ name: 'b' }] })
})

test('a function that moves to another file is not new, and a change on the way is a hunk', () => {
  const moved = (after: string) => readChanges([fileOf('a.ts', f), fileOf('b.ts', undefined, after)])[1]
  expect(moved(f)).toMatchObject({ modifies: false, additions: [] })
  expect(moved(f.replace('+', '-'))).toMatchObject({ modifies: true, additions: [], hunks: [{ before: f.trim() }] })
})

test('reverting every hunk gives the base', () => {
  const text = fc.array(fc.constantFrom('a\n', 'b\n', 'c\n', '\n')).map((lines) => `${lines.join('')}end\n`)
  const property = fc.property(text, text, (before, after) => {
    const splices = hunksBetween(before, after, [], []).flatMap((hunk) => hunk.splices)
    expect(applySplices(after, splices)).toBe(before)
  })
  fc.assert(property, { seed: 8 })
})

test.each([
  ['directly', "import { size } from './a'\ntest('t', () => {\n  expect(size).toBe(5)\n})", '`size`'],
  ['renamed, by an alias', "import { size as n } from '@/index'\ntest('t', () => {\n  expect(n).toBe(5)\n})", '`size`'],
  [
    'in a helper',
    "import * as a from './a'\ntest('t', () => {\n  check()\n})\nfunction check() { a.size() }",
    '`size`',
  ],
  ['in a hook', "import { size } from './a'\ntest('t', () => {\n  x()\n})\nbeforeEach(() => { n = size })", '`size`'],
  [
    'through a maker of tests',
    "import { size } from './a'\n\nfunction make(n) { test('t', () => n()) }\nmake(size)",
    '`size`',
  ],
  ['only after it has failed', "import { f, size } from './a'\ntest('t', () => {\n  expect(f(1)).toBe(0)\n  size\n})"],
  ['in another test', "import { size } from './a'\ntest('t', () => {\n  x()\n})\ntest('u', () => size)"],
])('a test that uses a missing export %s', (_, text, expected?) => {
  const missing = missingNames([change(f, `${f}export const size = 5\n`)], () => text)
  const error = 'AssertionError: expected undefined to be 5\n    at /p/a.test.ts:3:5'
  expect(missing({ file: '/p/a.test.ts', line: 2, error } as any)).toBe(expected)
})

test('a hunk is not reverted to a call of an export that the patch has removed', async () => {
  const caller = (name: string) => `import { ${name} } from './b.js'\nexport function a() {\n  return ${name}(1)\n}\n`
  const changes = readChanges([
    fileOf('a.js', caller('old'), caller('fresh')),
    fileOf('b.js', 'export const old = (n) => n\n', 'export const fresh = (n) => n + 1\n'),
  ])
  expect(await planReverts(changes)).toEqual({ reverts: [], inseparable: 1 })
})
