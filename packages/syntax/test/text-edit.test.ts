import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applySplices, narrowSplice } from '../src/splices.ts'
import { locateTextEdit } from '../src/text-edit.ts'

const edited = (text: string, edit: object) =>
  applySplices(text, [locateTextEdit({ file: 'a.ts', ...edit } as any, text, 'a.ts')])

test('`from` and `to` are literal', () => {
  expect(edited('price(a.b) + 1', { from: '(a.b)', to: '($&)' })).toBe('price($&) + 1')
})

test('a `from` typed with LF matches a CRLF file, and the file keeps its line breaks', () => {
  expect(edited('\uFEFFa\r\nb\r\nc\r\n', { from: 'a\nb', to: 'x\ny' })).toBe('\uFEFFx\r\ny\r\nc\r\n')
  expect(edited('a\nb\nc', { remove: '\r\nb' })).toBe('a\nc')
  expect(edited('a\r\nb\r\nc', { remove: '\nb' })).toBe('a\r\nc')
})

test.each([
  [{ from: 'x', to: 'y' }, /matches nothing in a\.ts/],
  [{ from: 'aa', to: 'y' }, /matches 2 times in a\.ts \(lines 1, 1\)/],
  [{ from: 'b', to: '' }, /write `\{ file, remove \}`/],
  [{ from: 'b', to: 'b' }, /nothing changes/],
  [{ from: 'b+c', to: 'b' }, /but for spaces/],
  [{ from: 'b', to: 'c', remove: 'b' }, /not both/],
])('refuses %j', (edit, message) => {
  expect(() => edited('aaa\nb + c', edit)).toThrow(message)
})

test('narrowing a splice never changes its result', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '\n'), maxLength: 6 })
  fc.assert(
    fc.property(text, text, text, text, (before, old, after, replacement) => {
      const original = before + old + after
      const splice = { start: before.length, end: before.length + old.length, text: replacement }
      expect(applySplices(original, [narrowSplice(original, splice)])).toBe(before + replacement + after)
    }),
    { seed: 1 },
  )
})

test('a scope narrows the search to what lies wholly in it', () => {
  const find = (from: string, start: number, end: number) =>
    locateTextEdit({ file: 'a.ts', from, to: 'x' }, 'ab\nab\nc', 'a.ts', { start, end })
  expect(find('ab', 3, 5)).toEqual({ start: 3, end: 5, text: 'x' })
  expect(() => find('ab', 3, 4)).toThrow('outside the scope given by `in`, on line 1')
  expect(() => find('d', 3, 5)).toThrow('If the code has changed')
})

test.each([
  ['a\nb', 'a\nx\ny'],
  ['a\r\nb', 'a\r\nx\r\ny'],
  ['a\r\nb\nc', 'a\r\nx\ny\nc'],
])('the new lines in %j end as their neighbours do', (text, expected) => {
  expect(edited(text, { from: 'b', to: 'x\ny' })).toBe(expected)
})

test.each([
  [{ from: 'a\nb', to: 'x' }, /but for spaces/],
  [{ from: '', to: 'x' }, /`from` must be a non-empty string/],
  [{ remove: 1 }, /`remove` must be a non-empty string/],
  [{ from: 'a' }, /`to` must be a non-empty string/],
  [{ remove: 'a', to: 'x' }, /not both/],
  [{ remove: 'a', from: 'a' }, /not both/],
])('refuses %j, where the file has a space', (edit, message) => {
  expect(() => edited('a b', edit)).toThrow(message)
})

test('splices apply in any order, and narrow to what differs', () => {
  const splices = [
    { start: 2, end: 3, text: 'C' },
    { start: 2, end: 2, text: '+' },
    { start: 0, end: 1, text: 'A' },
  ]
  expect(applySplices('abcd', splices)).toBe('Ab+Cd')
  expect(narrowSplice('if (a < b) go', { start: 3, end: 10, text: '(a >= b)' })).toEqual({
    start: 6,
    end: 7,
    text: '>=',
  })
})
