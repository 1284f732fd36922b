import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { acceptsAndRejects } from '../../packages/sdk/src/table/accepts-and-rejects.ts'
import { table } from '../../packages/sdk/src/table/table.ts'
import { messageOf, passes, raise } from '../../packages/sdk/test/outcomes.ts'

const file = 'packages/sdk/src/table/table.ts'
const half = async (count: number) => (count % 2 ? raise(new RangeError('odd')) : count / 2)
const samples = { good: [0, 1], bad: [-1, null] }
const isCount = (value: any) => typeof value === 'number' && value >= 0

test('runs every row and reports the failing ones together', async () => {
  mustCatch('a row that should throw passes by returning', {
    file,
    from: 'outcome.threw && matchesThrown',
    to: 'matchesThrown',
  })
  const rows = [
    { args: [2], returns: 1 },
    { name: 'four', args: [4], returns: 3 },
    { args: [3], returns: 1.5 },
    { args: [1], throws: RangeError },
    { name: 'even', args: [0], throws: true },
  ]
  expect(await messageOf(table(half, rows))).toMatchInlineSnapshot(`
    "3 of 5 rows failed: "four", row 3 (3), "even"

      row    | args | expected    | actual
      2 four | 4    | returns 3   | returned 2
      3      | 3    | returns 1.5 | threw RangeError: odd
      5 even | 0    | throws      | returned 0
    "
  `)
})

test('refuses a table that checks nothing', async () => {
  mustCatch('an empty table passes', { file, from: 'rows.length === 0', to: 'false' })
  mustCatch('a row with a misspelt key passes', {
    file,
    from: "'returns' in row ? undefined",
    to: 'true ? undefined',
  })
  const nothing = () => undefined
  expect(await messageOf(table(nothing, []))).toMatch('no rows')
  expect(await messageOf(table(nothing, [{ args: [], return: 1 }]))).toMatch('Row 1 expects nothing')
  expect(await messageOf(table(nothing, [{ args: [], throws: undefined }]))).toMatch('expects nothing')
  expect(await messageOf(table(nothing, [{ args: [], throws: '' }]))).toMatch('names no error')
  expect(await messageOf(table(nothing, [{ args: [], throws: true, returns: 1 }]))).toMatch('both')
  expect(await messageOf(table(nothing, [{ args: 1, returns: 1 }]))).toMatch('needs `args`')
  expect(await messageOf(table(undefined, [{ args: [], throws: true }]))).toMatch('needs a function')
  expect(await passes(table(nothing, [{ args: [], returns: undefined }]))).toBe(true)
})

test('names the inputs, and needs both lists', async () => {
  mustCatch('a check that always says yes passes with an empty list', {
    file: 'packages/sdk/src/table/accepts-and-rejects.ts',
    remove: ' && samples[list].length > 0',
  })
  expect(await messageOf(acceptsAndRejects(Boolean, samples))).toMatch('good[0] (0) rejected, bad[0] (-1) accepted\n')
  expect(await messageOf(acceptsAndRejects(isCount, { good: [1], bad: [] }))).toMatch('needs a `bad` list')
  expect(await messageOf(acceptsAndRejects(isCount, { bad: [-1] }))).toMatch('needs a `good` list')
})
