import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compareTests } from '../../src/patch/assertions/compare.ts'
import { countAssertionLines } from '../../src/patch/assertions/lines.ts'

const inTest = (body: string) => `import assert from 'node:assert'\ntest('t', async () => {\n${body}\n})`

function kinds(before: string, after: string) {
  const { findings, unread } = compareTests([{ file: 'a.test.ts', before, after }])
  expect(unread).toEqual([])
  return findings.map(({ kind }) => kind)
}

const cases = (text: string) =>
  text
    .trim()
    .split('\n')
    .map((line) => line.split('→').map((side) => side.trim()) as [string, string])

const looser = cases(`
  expect(f(1)).toBe(3) → expect(f(1)).toBeGreaterThanOrEqual(3)
  expect(f(1)).toBe(3) → expect(f(1) >= 3).toBe(true)
  expect(f(1)).toBe(3) → expect(f(1)).toBeCloseTo(3)
  expect(f(1)).toBe(3) → expect(f(1)).not.toBe(0)
  expect(f(1)).toBe(3) → expect(typeof f(1)).toBe('number')
  expect(f(1)).toBe(3) → expect(f(1)).toEqual(expect.any(Number))
  expect(f(1)).toBe(3) → const n = f(1); expect(n).toBeTruthy()
  expect(ok).toBe(true) → expect(ok).toBeTruthy()
  expect(a).toBeNull() → expect(a).toBeFalsy()
  expect(a).toBeTruthy() → expect(a).toBeDefined()
  expect(a).toEqual({ b: 1 }) → expect(a).toMatchObject({ b: 1 })
  expect(a).toEqual({ b: 1 }) → expect(a).toEqual(expect.objectContaining({ b: 1 }))
  expect(a).toEqual({ b: [{ c: 1 }] }) → expect(a).toEqual({ b: [{ c: expect.anything() }] })
  expect(a).toEqual({ b: 1, c: 2 }) → expect(a.b).toBe(1)
  expect(a).toStrictEqual({ b: 1 }) → expect(a).toEqual({ b: 1 })
  expect(a).toMatchObject({ b: 1, c: 2 }) → expect(a).toMatchObject({ b: 1 })
  expect(a).toEqual([1, 2]) → expect(a).toContain(1)
  expect(a).toEqual([1, 2]) → expect(a).toHaveLength(2)
  expect(a).toHaveLength(2) → expect(a.length).toBeGreaterThan(0)
  expect(a).toHaveProperty('b', 1) → expect(a).toHaveProperty('b')
  expect(a.b).toBe('x') → expect(a).toBeDefined()
  expect(a).toBe('not found') → expect(a).toMatch(/found/)
  expect(a).toContain('not found') → expect(a).toContain('found')
  expect(a).toMatchInlineSnapshot('1') → expect(a).toBeDefined()
  expect(a).toBeLessThan(100) → expect(a).toBeLessThan(5 * 100)
  expect(a).toBeGreaterThan(n) → expect(a).toBeGreaterThanOrEqual(n)
  const most = 5; expect(a).toBeLessThan(most) → const most = 50; expect(a).toBeLessThan(most)
  expect(a).not.toBeGreaterThan(1) → expect(a).not.toBeGreaterThan(2)
  expect(a).toBeCloseTo(1, 5) → expect(a).toBeCloseTo(1)
  expect(f).toThrow('no') → expect(f).toThrow()
  expect(f).toThrow(TypeError) → expect(f).toThrowError(Error)
  await expect(p).rejects.toThrow('no') → await expect(p).rejects.toThrow()
  await expect(p).rejects.toEqual({ code: 1 }) → await expect(p).rejects.toBeDefined()
  await expect(p).resolves.toBe(1) → expect(p).resolves.toBe(1)
  return expect(p).rejects.toThrow() → void expect(p).rejects.toThrow()
  await waitFor(() => expect(a).toBe(1)) → waitFor(() => expect(a).toBe(1))
  expect(f).toHaveBeenCalledWith(1) → expect(f).toHaveBeenCalled()
  expect(f).toHaveBeenCalledTimes(2) → expect(f).toHaveBeenCalled()
  expect(f).toHaveBeenCalledWith(1, 2) → expect(f).toHaveBeenCalledWith(1, expect.anything())
  expect.soft(a).toBe(1) → expect.soft(a).toBeTruthy()
  expect(a).toBe(1) → try { expect(a).toBe(1) } catch {}
  expect(a).toBe(1) → return; expect(a).toBe(1)
  expect(a).to.equal(3) → expect(a).to.be.at.least(3)
  expect(a).to.deep.equal({ b: 1 }) → expect(a).to.include({ b: 1 })
  expect(a).to.be.true → expect(a).to.be.ok
  expect(a).to.have.lengthOf(2) → expect(a).to.have.length.above(1)
  expect(a).to.be.closeTo(1, 0.1) → expect(a).to.be.closeTo(1, 0.5)
  expect(a).to.be.within(1, 2) → expect(a).to.be.within(1, 9)
  expect(a).to.have.members([1]) → expect(a).to.include.members([1])
  expect(f).to.throw(TypeError) → expect(f).to.throw()
  f(1).should.equal(3) → f(1).should.be.above(2)
  assert.strictEqual(f(1), 3) → assert.ok(f(1) >= 3)
  assert.equal(f(1), 3) → assert(f(1))
  assert.strictEqual(a, 3) → assert.equal(a, 3)
  assert(2 < a) → assert(a > 1)
  assert.deepStrictEqual(a, { b: 1 }) → assert.partialDeepStrictEqual(a, { b: 1 })
  assert.throws(f, /no/) → assert.throws(f)
  await assert.rejects(p) → assert.rejects(p)
`)

describe('one assertion', () => {
  test.each(looser)('%s → %s is looser, and the reverse is no finding', (before, after) => {
    expect(kinds(inTest(before), inTest(after))).toEqual(['loosened-assertion'])
    expect(kinds(inTest(after), inTest(before))).toEqual([])
  })

  test.each(
    cases(`
      expect(f('a')).toBe(16) → expect( f("a",) as number ) /* c */ .toBe(0x10);
      expect(f(1)).toBe(3) → expect(f(1)).toBe(4)
      expect(f(1)).toBe(3) → expect(g(1)).toBe(3)
      expect(f(1)).toBe(3) → expect(f(1)).toEqual(3)
      expect(f(1)).toBe(3) → assert.strictEqual(f(1), 3, 'why')
      const a = f(); expect(a).toBeTruthy() → const b = f(); expect(b).toBeTruthy()
      expect(a.length).toBe(2) → expect(a).toHaveLength(2)
      expect(a.includes(1)).toBe(true) → expect(a).toContain(1)
      expect(a instanceof B).toBe(true) → expect(a).toBeInstanceOf(B)
      expect(a).toBe(undefined) → expect(a).toBeUndefined()
      expect(a).toBeGreaterThanOrEqual(1) → expect(a).toBeGreaterThan(0)
      expect(await p).toBe(1) → await expect(p).resolves.toBe(1)
      await expect(a).toBe(1) → expect(a).toBe(1)
      await expect(p).resolves.toBe(1) → return expect(p).resolves.toBe(1)
      expect(f).not.toThrow('no') → expect(f).not.toThrow()
      expect(f).toHaveBeenCalledTimes(0) → expect(f).not.toHaveBeenCalled()
      expect(a.b).toBe(1); expect(a.c).toBe(2) → expect(a).toEqual({ b: 1, c: 2 })
      expect(a).toBeGreaterThan(1); expect(a).toBeLessThan(9) → expect(a).toBeLessThan(9); expect(a).toBeGreaterThan(1)
      expect(f(1)).toBe(2); expect(f(3)).toBe(4) → for (const [a, b] of [[1, 2], [3, 4]]) expect(f(a)).toBe(b)
      mustCatch('old words', { file: 'a', remove: 'b' }) → mustCatch('new name', { file: 'a', remove: 'b' })
    `),
  )('%s ↔ %s is no finding', (before, after) => {
    expect(kinds(inTest(before), inTest(after))).toEqual([])
    expect(kinds(inTest(after), inTest(before))).toEqual([])
  })
})

describe('whole files', () => {
  const one = `test('one', () => { expect(f(1)).toBe(2) })`
  const two = `test('two', () => { expect(f(3)).toBe(4) })`
  const table = (rows: string) => `test.each([${rows}])('%s', (a, b) => { expect(f(a)).toBe(b) })`
  const template = (rows: string) => `test.each\`\na | b\n${rows}\`('t', ({ a, b }) => { expect(f(a)).toBe(b) })`
  const helper = 'function check(a, b) { expect(f(a)).toBe(b) }\n'

  test.each([
    ['an assertion', inTest('expect(a).toBe(1); expect(b).toBe(2)'), inTest('expect(a).toBe(1)')],
    ['one replaced by nothing of use', inTest('expect(f(1)).toBe(2)'), inTest('expect(true).toBe(true)')],
    ['one commented out', inTest('expect(a).toBe(1)'), inTest('// expect(a).toBe(1)')],
    ['a test', `${one}\n${two}`, one],
    ['a test, while a like one is added', one, `test('new', () => { expect(f(9)).toBe(2) })`],
    ['a row', table('[1, 2], [3, 4]'), table('[1, 2]')],
    ['a row of a template', template('${1} | ${2}\n${3} | ${4}'), template('${1} | ${2}')],
    ['a row of a named table', `const c = [1, 2]; c.forEach(() => ${one})`, `const c = [1]; c.forEach(() => ${one})`],
    ['a mustCatch', inTest(`mustCatch('a', e); expect(a).toBe(1)`), inTest('expect(a).toBe(1)')],
    ['a call of a helper', helper + inTest('check(1, 2); check(3, 4)'), helper + inTest('check(1, 2)')],
  ])('removing %s is a finding', (_, before, after) => {
    expect(kinds(before, after)).toEqual(['removed-assertion'])
    expect(kinds(before, before)).toEqual([])
  })

  test.each([
    one.replace('test', 'test.skip'),
    one.replace('test', 'xit'),
    one.replace('test', 'it.concurrent.only'),
    one.replace('test', 'test.skipIf(slow)'),
    one.replace('test', 'test.fails'),
    one.replace('() =>', '{ skip: true }, () =>'),
    one.replace('() => {', '(context) => { context.skip();'),
    `describe.skip('all', () => { ${one} })`,
    `${one}\ntest.todo('later')`,
  ])('%s is a disabled test, once', (after) => {
    expect(kinds(one, after)).toEqual(['disabled-test'])
    expect(kinds(after, `\n${after.replace('one', 'renamed')}`)).toEqual([])
    expect(kinds(after, one)).toEqual([])
  })

  test.each([
    ['a table', table('[1, 2], [3, 4]')],
    ['one test', inTest('expect(f(1)).toBe(2); expect(f(3)).toBe(4)')],
    ['calls of a helper', `${helper}test('one', () => { check(1, 2) }); test('two', () => { check(3, 4) })`],
  ])('two tests that become %s, or the reverse, are no finding', (_, after) => {
    expect(kinds(`${one}\n${two}`, after)).toEqual([])
    expect(kinds(after, `${one}\n${two}`)).toEqual([])
  })

  test('a table that moves to another module, or a row that was there twice, is no finding', () => {
    expect(kinds(table('[1, 2], [3, 4]'), `import { rows } from './rows'\n${table('').replace('[]', 'rows')}`)).toEqual(
      [],
    )
    expect(kinds(table('[1, 2], [1, 2]'), table('[1, 2]'))).toEqual([])
  })

  test('a test that moves to another file is still compared', () => {
    const { findings } = compareTests([
      { file: 'old.test.js', before: `${one}\n${two}` },
      { file: 'new.test.js', after: `\uFEFF${one}\r\n${two.replace('toBe(4)', 'toBeTruthy()')}` },
    ])
    expect(findings).toMatchObject([
      {
        kind: 'loosened-assertion',
        file: 'new.test.js',
        line: 2,
        message: 'An exact check became a truthiness check in "two".',
        before: 'expect(f(3)).toBe(4)',
        after: 'expect(f(3)).toBeTruthy()',
      },
    ])
  })

  test('whatever is renamed, reordered or moved, only the one loosened assertion is found', () => {
    const property = fc.property(
      fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 }),
      fc.nat(6),
      (order, split) => {
        const write = (title: string, n: number, matcher: string) =>
          `it("${title} ${n}", () => { const ${title} = f(${n}); expect(${title}).${matcher}(${n % 2}) })\n`
        const after = order.map((n) => write('renamed', n, n === 3 ? 'toBeGreaterThanOrEqual' : 'toBe'))
        const before = [0, 1, 2, 3, 4, 5].map((n) => write('first', n, 'toBe')).join('')
        const { findings } = compareTests([
          { file: 'a.test.js', before, after: after.slice(0, split).join('') },
          { file: 'b.test.js', after: after.slice(split).join('') },
        ])
        expect(findings).toMatchObject([{ kind: 'loosened-assertion', message: expect.stringContaining('renamed 3') }])
      },
    )
    fc.assert(property, { seed: 8, numRuns: 40 })
  })
})

test('in other languages, assertion lines are counted, and moving or respacing one is no change', () => {
  const before = "def test_a():\n    assert f('a') == 1\n    assert f(2) == 2\n    # assert nothing\n"
  const after = '@pytest.mark.skip\ndef test_a():\r\n  assert f(2) >= 2\r\n  assert f("a")==1  # why\r\n'
  expect(countAssertionLines([{ file: 'test_a.py', before, after }])).toMatchObject({
    added: 1,
    removed: 1,
    findings: [
      { kind: 'removed-assertion', line: 3, before: 'assert f(2) == 2' },
      { kind: 'disabled-test', line: 1 },
    ],
  })
})
