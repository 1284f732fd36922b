import { defineOperator, textOf } from '../../../base/src/operator.ts'
import { describe, expect, test } from 'vitest'
import { pasteableMustCatch } from '../../src/auto/paste.ts'
import { operatorsNamed } from '../../src/auto/select-operators.ts'
import { generate, mutantsOf } from './support.ts'

const operatorsOf = (text: string, operators?: any[]) =>
  generate(text, { operators }).mutations.map(({ operator }) => operator)

describe('reach', () => {
  test('decorators and `as` expressions are mutated, except under the name stryker', () => {
    for (const code of ["@Role('admin') export class A {}", "export @Role('admin') class A {}", "x = 'admin' as T"]) {
      expect(mutantsOf(code)).toEqual([code.replace("'admin'", '""')])
      expect(mutantsOf(code, ['stryker'])).toEqual([])
    }
  })

  test('only the scripts of a component are mutated', () => {
    const vue = '<template>{{ 1 + 2 }}</template>\n<script setup lang="ts">\nconst a: number = 1 + 2\n</script>'
    expect(mutantsOf(vue, undefined, 'a.vue')).toEqual([vue.replace('= 1 + 2', '= 1 - 2')])
    const svelte = '<script module>let a = true</script>\n<script>let b = a++</script><p>{a as any}</p>'
    expect(mutantsOf(svelte, undefined, 'a.svelte')).toEqual([
      svelte.replace('true', 'false'),
      svelte.replace('++', '--'),
    ])
  })

  test('a mutant lies wholly within a range', () => {
    const { mutations } = generate('x = a + b - c', { ranges: [{ start: 4, end: 12 }] })
    expect(mutations.map(({ name }) => name)).toEqual(['`a + b` becomes `a - b`'])
  })

  test("a long expression's name shows the change", () => {
    const { mutations } = generate('x = storage.records.get(someLongKey).timeToBlockExpire + 1')
    expect(mutations.map(({ name }) => name)).toEqual(['`…timeToBlockExpire + 1` becomes `…timeToBlockExpire - 1`'])
  })

  test('as in Stryker, a call is removed if it has no other mutant, or holds a type', () => {
    expect(operatorsOf('save<T>("a")')).toEqual(['CallExpression', 'StringLiteral'])
    expect(operatorsOf('save(a); save("a")')).toEqual(['CallExpression', 'StringLiteral'])
  })

  test('our operators repeat no mutant', () => {
    expect(operatorsOf('try {} catch (e) { throw new Failure(e) }')).toEqual(['BlockStatement', 'CallExpression'])
  })

  test('a file that does not parse is named', () => {
    expect(() => generate('x = (')).toThrow(/^a\.ts can't be mutated, because it does not parse: .*\(1:5\)/)
  })
})

describe('ids', () => {
  const a = 'function a(x) {\n  if (x > 1 && x > 1) return true\n  return true\n}\n'
  const b = 'function b(x) {\n  return true\n}\n'
  const idsOf = (text: string, options?: object) => generate(text, options).mutations.map(({ id }) => id)

  test('are distinct for mutants that look alike, and across files', () => {
    const ids = [...idsOf(`${a}${b}while (true) [true, true]`), ...idsOf(a, { file: 'b.ts' })]
    expect(new Set(ids).size).toBe(ids.length)
  })

  test('stay when other code moves, is added or is saved another way', () => {
    const moved = `\uFEFF// note\n${b}x = true\n${a.replace('  if', '  y = true\n      if')}`.replaceAll('\n', '\r\n')
    expect(idsOf(moved)).toEqual(expect.arrayContaining(idsOf(a + b)))
  })

  test('do not depend on the ranges or on the other operators', () => {
    const text = 'x = [true, true]'
    const options = { ranges: [{ start: 10, end: 16 }], operators: ['BooleanLiteral'] }
    expect(idsOf(text, options)).toEqual([idsOf(text).at(-1)])
  })
})

describe('ignore comments', () => {
  const ignoredIn = (...lines: string[]) =>
    generate(lines.join('\r\n')).ignored.map(({ mutation, reason }) => `${mutation.name.split('`')[1]}: ${reason}`)

  test.each([
    [['// redproof-ignore: logs', '', 'a++', 'b++'], ['a++: logs']],
    [['a++ // redproof-ignore -- logs', 'b++'], ['a++: logs']],
    [['/* redproof-ignore-next-line stringliteral, Regex: text */', 'f(a++, "b")'], ['"b": text']],
    [
      ['a++', '// redproof-ignore-start: old', 'b++', 'c++', '// redproof-ignore-end', 'd++'],
      ['b++: old', 'c++: old'],
    ],
    [['x = a', '  // redproof-ignore: speed', '  .filter(b)'], ['filter: speed']],
    [['// Stryker disable next-line all: why', 'a++', 'b++'], ['a++: why']],
    [
      ['// Stryker disable all', 'f(a++)', '// Stryker restore UpdateOperator,CallExpression', 'b++', 'c = !d'],
      ['f(a++)', 'a++', '!d'].map((code) => `${code}: A Stryker comment disables it.`),
    ],
    [['x = "// redproof-ignore"', '// see redproof-ignore', 'a++'], []],
  ])('%j', (lines, expected) => {
    expect(ignoredIn(...lines)).toEqual(expected)
  })

  test('ours need a reason', () => {
    expect(() => ignoredIn('a', '  // redproof-ignore StringLiteral:', 'b')).toThrow(/^a\.ts:2:3: .* needs a reason/)
    expect(() => ignoredIn('// redproof-ignore-file: all of it')).toThrow(/redproof-ignore-file is unknown/)
  })
})

describe('choosing operators', () => {
  const code = 'await f(a++, "b")'
  const plusOne = defineOperator({
    name: 'PlusOne',
    visit: { NumericLiteral: (node, site) => `${textOf(node, site)} + 1` },
  })

  test('by set, by name in any case, or by leaving out', () => {
    expect(operatorsOf(code, ['stryker'])).toEqual(['UpdateOperator', 'StringLiteral'])
    expect(operatorsOf(code, ['dropawait'])).toEqual(['DropAwait'])
    expect(operatorsOf('f(a++, "b")', ['!StringLiteral'])).toEqual(['UpdateOperator'])
    expect(() => operatorsOf(code, ['Strings'])).toThrow(/no operator "Strings"\. Choose from all, stryker, /)
  })

  test("a user's operator runs beside names, and its code gets parentheses where it needs them", () => {
    expect(mutantsOf('f(2, a * 3)', ['all', plusOne])).toEqual(['f(2 + 1, a * 3)', 'f(2, a / 3)', 'f(2, a * (3 + 1))'])
    expect(operatorsNamed(['plusone', 'Regex'], ['all', plusOne])).toEqual([plusOne, 'Regex'])
  })

  test("a user's operator that gives broken code gives an invalid mutant, and one that throws is named", () => {
    const broken = defineOperator({ name: 'Broken', visit: { NumericLiteral: () => '1 +' } })
    expect(generate('x = 1', { operators: [broken] }).mutations[0].invalid).toMatch(/does not parse/)
    const wrong = { name: 'Wrong', visit: { NumericLiteral: () => 2 } }
    expect(() => mutantsOf('x = 1', [wrong])).toThrow(/^The operator Wrong failed at a\.ts:1:5: a replacement is/)
    expect(() => mutantsOf('', [{ ...plusOne, name: 'regex' }])).toThrow(/Two operators are named/)
  })
})

test('an id outlives new layout, and changes to the body of what it is in', () => {
  const idOf = (text: string) => generate(text, { operators: ['BooleanLiteral'] }).mutations.at(-1)!.id
  const id = idOf('function pay(a, b) { if (a) { return true } }')
  expect(
    idOf('function pay(a,\r\n    b) {\r\n  log()\r\n  if (a) {\r\n    log()\r\n    return   true\r\n  }\r\n}'),
  ).toBe(id)
  expect(idOf('function refund(a, b) { if (a) { return true } }')).not.toBe(id)
  expect(idOf('function pay(a, b) { if (b) { return true } }')).not.toBe(id)
})

test('a mutant that only deletes is pasted as `remove`, since an empty `to` is refused', () => {
  const original = 'first(); remember(this); last()'
  const start = original.indexOf('remember')
  const changes = [{ file: '/a.ts', original, splices: [{ start, end: start + 15, text: '' }] }]
  expect(pasteableMustCatch({ name: 'n', changes } as any, '/')).toContain("remove: 'remember(this);'")
})
