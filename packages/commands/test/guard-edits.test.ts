import fc from 'fast-check'
import { expect, test } from 'vitest'
import { applySplices } from '../../syntax/src/splices.ts'
import { locateTextEdit } from '../../syntax/src/text-edit.ts'
import { quoted } from '../src/guard/code.ts'
import { relocator } from '../src/guard/relocate.ts'
import { textEdits } from '../src/guard/text-edit.ts'

const whole = (text: string, to: string) => [{ start: 0, end: text.length, text: to }]

test.each([
  ['return Math.ceil(a / b)', 'return Math.floor(a / b)', { from: 'ceil', to: 'floor' }],
  ['if (a >= 100) free()', 'if (a > 100) free()', { from: 'a >=', to: 'a >' }],
  ['paid - refunded', 'paid', { remove: ' - refunded' }],
  ['f(items, itemCount)', 'f(items, itemTotal)', { from: 'itemCount', to: 'itemTotal' }],
  ['save(a); save(b)', 'save(a); load(b)', { from: '; save', to: '; load' }],
])('%s goes back to %s by whole tokens, and no more than make it unique', (text, to, edit) => {
  expect(textEdits(text, whole(text, to))).toEqual([edit])
})

test('any splices become edits that each match once, and make the same code', () => {
  const code = fc
    .array(fc.constantFrom('a', 'ab', ' ', '(', ')', '=', '>', '\n', '😀'), { maxLength: 6 })
    .map((all) => all.join(''))
  const parts = fc.array(fc.tuple(code, code, code), { minLength: 1, maxLength: 3 })
  const property = fc.property(parts, fc.constantFrom('\n', '\r\n'), (all, lineBreak) => {
    let text = `start${lineBreak}`
    const splices = all.map((sides) => {
      const [kept, from, to] = sides.map((side) => side.replaceAll('\n', lineBreak))
      text += kept + from
      return { start: text.length - from.length, end: text.length, text: to }
    })
    const located = textEdits(text, splices).map((edit: any) => locateTextEdit(edit, text, 'a.js'))
    const bare = (result: string) => result.replaceAll(/\s/g, '')
    expect(bare(applySplices(text, located))).toBe(bare(applySplices(text, splices)))
  })
  fc.assert(property, { seed: 1, numRuns: 2000 })
})

test('any text stays text in a string literal', () => {
  const text = fc.string({ unit: fc.constantFrom("'", '"', '\\', '\n', 'n', '${', '`') })
  const property = fc.property(text, fc.constantFrom("'", '"'), (value, quote) => {
    expect(new Function(`return ${quoted(value, quote)}`)()).toBe(value)
  })
  fc.assert(property, { seed: 1, numRuns: 500 })
})

test('a fix is found again through reformatting, and not once it is rewritten', () => {
  const then = "open('a')\nconst size = ceil(total)\nclose()\n"
  const splice = { start: 10, end: 35, text: 'const size = floor(total)\n' }
  const reverted = (now: string) => {
    const moved = relocator(then, now)(splice)
    return moved && applySplices(now, [moved])
  }
  expect(reverted('log()\nopen("a");\n  const size = ceil(total);\n')).toBe(
    'log()\nopen("a");\nconst size = floor(total)\n',
  )
  expect(reverted('const pages = ceil(total) + 1\n')).toBe('const pages = floor(total) + 1\n')
  expect(reverted('return measure(price)\n')).toBeUndefined()
})

test('a fix is followed through later edits of its lines', () => {
  const fixed = 'if (total < 0) throw new Error(total)\n'
  const then = `open()\n${fixed}close()\n`
  const reverted = (bug: string, line: string) => {
    const now = `open()\n${line}\nclose()\n`
    const moved = relocator(then, now, 'a.js')({ start: 7, end: 7 + fixed.length, text: bug })!
    return [applySplices(now, [moved]).slice(7, -8).trim(), moved.undoesMore]
  }
  expect(
    reverted('if (total < total.least) throw new Error(total)\n', 'if (count < 0) throw new RangeError(count)'),
  ).toEqual(['if (count < count.least) throw new RangeError(count)', false])
  expect(reverted('', 'if (total < 0 || isNaN(total)) throw new Error(total)')).toEqual(['', true])
})

test('a blank line beside the fix is no edit', () => {
  const splices = [
    { start: 0, end: 1, text: '' },
    { start: 8, end: 16, text: '' },
  ]
  expect(textEdits('\n// Why\ncheck()\n', splices)).toEqual([{ remove: 'check()' }])
})
