import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applySplices, narrowSplice } from '../src/edits/splices.ts'
import { locateTextEdit } from '../src/edits/text-edit.ts'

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
