import { describe, expect, test } from 'vitest'
import { ownOperators, strykerOperators } from '../../src/auto/operators/index.ts'
import { mutantsOf } from './support.ts'

/** Each row is the code, then all of its mutants. */
const cases: Record<string, string[][]> = {
  ArithmeticOperator: [
    ['a + b', 'a - b'],
    ['a % b', 'a * b'],
    ['(a) /* - */ - (b)', '(a) /* - */ + (b)'],
    ['a+-b', 'a- -b'],
    ['a*/x/.y', 'a/ /x/.y'],
    ['a + "b" + c'],
    ['`a` + b'],
  ],
  ArrayDeclaration: [
    ['x = [1]', 'x = []'],
    ['x = []', 'x = ["not empty"]'],
    ['x = new Array(3)', 'x = new Array()'],
    ['x = Array()', 'x = Array([])'],
    ['[a] = b'],
  ],
  ArrowFunction: [['f(async (a) => a.b)', 'f(() => undefined)'], ['f(() => undefined)'], ['f(() => { a })']],
  AssignmentOperator: [['a += 1', 'a -= 1'], ['a >>>= 1', 'a >>= 1'], ['a ??= "x"', 'a &&= "x"'], ['a += "x"']],
  BitwiseOperator: [
    ['a << b', 'a >> b'],
    ['a | b | c', '(a | b) & c', 'a & b | c'],
    ['a & b & c', 'a & b | c', '(a | b) & c'],
  ],
  BlockStatement: [
    ['function f() { a }', 'function f() {}'],
    ['function f() {}'],
    ['class A extends B { x = 1; constructor() { super() } }'],
    ['class A extends B { constructor(private x) { super() } }'],
  ],
  BooleanLiteral: [
    ['x = true', 'x = false'],
    ['if (!(a || b)) c', 'if (a || b) c'],
    ['!(a || b) && c', '(a || b) && c'],
    ['a\n!(b || c) && d', 'a\n;(b || c) && d'],
    ['function f() { return!a }', 'function f() { return a }'],
    ['!function () {}()', '(function () {}())'],
    ['f(() => !{ a }.a)', 'f(() => ({ a }.a))'],
    ['for (x = !(a in b); ; );', 'for (x = (a in b); ; );'],
    ['x = y satisfies true'],
  ],
  CallExpression: [
    ['save(a);', ';'],
    ['if (a) save(a); else b', 'if (a) {} else b'],
    ['throw new Error(a)', ';'],
    ['throw a'],
    ['class A extends B { constructor() { super() } }'],
  ],
  ConditionalExpression: [
    ['if (a) b', 'if (true) b', 'if (false) b'],
    ['while (a) b', 'while (false) b'],
    ['do a; while (false)'],
    ['for (let a = ";"; ; ) b', 'for (let a = ";"; false ; ) b'],
    ['x = a < b || c', 'x = true', 'x = false', 'x = false || c'],
    [
      'switch (a) { case b ? c : d: e; case 2: default: f }',
      'switch (a) { case b ? c : d: case 2: default: f }',
      'switch (a) { case b ? c : d: e; case 2: default: }',
    ],
    ['x = a < b++\n[c] = d', 'x = true;\n[c] = d', 'x = false;\n[c] = d'],
  ],
  EqualityOperator: [
    ['a < b', 'a <= b', 'a >= b'],
    ['a !== b', 'a === b'],
    [
      'f(a >= b, c + d > (e))',
      'f(a > b, c + d > (e))',
      'f((a < b), c + d > (e))',
      'f(a >= b, c + d >= (e))',
      'f(a >= b, c + d <= (e))',
    ],
  ],
  LogicalOperator: [
    ['a && b', 'a || b'],
    ['a ?? b ?? c', '(a ?? b) && c', '(a && b) ?? c'],
    ['a && b && c', 'a && b || c', '(a || b) && c'],
    ['a ||\r\n  b || c', '(a ||\r\n  b) && c', 'a &&\r\n  b || c'],
  ],
  MethodExpression: [
    ['a.trim().length', 'a.length'],
    ['a?.some<T>(b)', 'a?.every<T>(b)'],
    ['(a + b).trim().length', '(a + b).length'],
    ['x = (a?.b).trim().c', 'x = (a?.b).c'],
    ['class A extends B { f() { super.sort() } }'],
  ],
  ObjectLiteral: [['f(() => ({ a }))', 'f(() => ({}))'], ['x = {}'], ['const { a } = b']],
  OptionalChaining: [
    ['a?.b.c', 'a.b.c'],
    ['a?.[0]', 'a[0]'],
    ['a?.()', 'a()'],
    ['1?.b', '1 .b'],
  ],
  Regex: [
    ['/^a+$/i', '/a+$/i', '/^a$/i', '/^a+/i'],
    ['/[^\\d](?<=a)/', '/[\\d](?<=a)/', '/[^\\D](?<=a)/', '/[^\\d](?<!a)/'],
    ['/\\p{L}{2,}?/u', '/\\p{L}/u', '/\\P{L}{2,}?/u'],
    ['new RegExp("\\\\s")', 'new RegExp("\\\\S")'],
    ['/(^|a|$)/', '/(a|$)/', '/(^|a)/'],
    ['/^/'],
    ['new RegExp("(+")'],
  ],
  StringLiteral: [
    ["x = 'a'", 'x = ""'],
    ["x = ''", 'x = "not empty"'],
    ['x = `a${b}`', 'x = ``'],
    ["'use strict'; import a from 'a'; export * from 'b'; export { c as 'd' } from 'c'; import('e'); require('f')"],
    ["x = { 'a': Symbol('b') }; let y: 'c'; enum E { A = 'a' } declare const z = 'z'"],
  ],
  UnaryOperator: [
    ['-a', '+a'],
    ['a+-b', 'a+ +b'],
    ['~(a | b) & c', '(a | b) & c'],
  ],
  UpdateOperator: [
    ['a++', 'a--'],
    ['b+--a', 'b+ ++a'],
  ],

  DropAwait: [
    ['x = await a', 'x = a'],
    ['export let a\nawait (b || c)()', 'export let a\n;(b || c)()'],
    ['async () => { return await a }'],
    ['async () => { try { return await a } finally {} }', 'async () => { try { return a } finally {} }'],
  ],
  FireAndForget: [['await save()', 'void Promise.resolve(save()).catch(() => {})'], ['x = await save()']],
  SwallowError: [['x = await a?.b()', 'x = await Promise.resolve(a?.b()).catch(() => {})'], ['await a']],
  DropRethrow: [
    ['try {} catch (e) { log(e); throw e }', 'try {} catch (e) { log(e); ; }'],
    ['p.catch((e) => { if (a) throw e })', 'p.catch((e) => { if (a) {} })'],
    ['try { throw a } catch { f(() => { throw b }) }'],
    ['p.then(() => { throw a })'],
  ],
  SwapAwaits: [
    ['await a()\r\nconst x = await b()', 'const x = await b()\r\nawait a()'],
    ['{ await a(); await b() }', '{ await b(); await a(); }'],
    ['await a()\nawait b()\n;[c] = d', 'await b()\n;\nawait a();[c] = d'],
    ['const { id } = await a(); await b(id)'],
    ['await a(); await a()'],
    ['await a(); b(); await c()'],
  ],
  DropEarlyExit: [
    ['for (;;) { if (a) { log(); continue } b }', 'for (;;) { ; b }'],
    ['if (a) throw b; else c'],
    ['if (a) b'],
  ],
  MisspellEnv: [
    ['process.env.DSN', 'process.env.DSN_TYPO'],
    ["import.meta.env?.['mode']", "import.meta.env?.['mode_TYPO']"],
    ["Deno.env.get('KEY')", "Deno.env.get('KEY_TYPO')"],
    [
      'const { A = 1, B: b } = process.env',
      'const { A_TYPO: A = 1, B: b } = process.env',
      'const { A = 1, B_TYPO: b } = process.env',
    ],
    ['c.env.DB', 'c.env.DB_TYPO'],
    ['process.env[name]; env.parse(); process.env.hasOwnProperty(a)'],
  ],
}

test('every operator has cases', () => {
  expect(Object.keys(cases).sort()).toEqual([...strykerOperators, ...ownOperators].map(({ name }) => name).sort())
})

describe.each(Object.entries(cases))('%s', (operator, rows) => {
  test.each(rows)('%j', (code, ...expected) => {
    expect(mutantsOf(code, [operator])).toEqual(expected)
  })
})

test("only the name `stryker` gives Stryker's filler", () => {
  expect(mutantsOf("f('', [], ``)", ['stryker']).join()).toContain(
    'f("Stryker was here!", [], ``),f(\'\', ["Stryker was here"]',
  )
  expect(mutantsOf("f('', [], ``)").join()).not.toContain('Stryker')
})
