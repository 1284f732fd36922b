import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { acceptsAndRejects } from '../src/table/accepts-and-rejects.ts'
import { firstDifference } from '../src/table/difference.ts'
import { table } from '../src/table/table.ts'
import { messageOf, passes, raise } from './outcomes.ts'

describe('table', () => {
  test('points into a large value', async () => {
    const order = (price: number) => ({ note: 'x'.repeat(80), items: [{ price }] })
    const message = await messageOf(table(order, [{ args: [1], returns: order(2) }]))
    expect(message).toContain('.items[0].price is 2 | .items[0].price is 1')
  })

  test.each([
    [RangeError, TypeError],
    ['too big', 'too small'],
    [/^too/g, /^big/],
    [new RangeError('too big'), new RangeError('too')],
    [{ code: 413 }, { code: 400 }],
    [expect.objectContaining({ code: 413 }), expect.any(TypeError)],
  ])('throws: %o', async (right, wrong) => {
    const fn = () => raise(Object.assign(new RangeError('too big'), { code: 413 }))
    const row = { args: [], throws: right }
    expect(await passes(table(fn, [row, row]))).toBe(true)
    expect(await passes(table(fn, [{ args: [], throws: wrong }]))).toBe(false)
  })
})

describe('deep comparison', () => {
  class Money {
    #cents: number
    constructor(cents: number) {
      this.#cents = cents
    }
    get cents() {
      return this.#cents
    }
  }
  const cyclic = (value: number) => {
    const node: any = { value }
    return Object.assign(node, { next: node })
  }

  test.each<(value: number) => unknown>([
    (value) => new Date(value),
    (value) => new RegExp(`${value}`),
    (value) => new URL(`https://example.com/${value}`),
    (value) => new URLSearchParams({ value: `${value}` }),
    (value) => new Headers({ value: `${value}` }),
    (value) => new Error(`${value}`),
    (value) => new Error('same', { cause: value }),
    (value) => new Uint8Array([value]).buffer,
    (value) => Buffer.from([value]),
    (value) => new Map([[{}, new Set([value])]]),
    (value) => new Money(value),
    (value) => Array.from({ length: value }),
    cyclic,
  ])('sees inside %s', (make) => {
    expect(firstDifference(make(1), make(1))).toBeUndefined()
    expect(firstDifference(make(1), make(2))).toBeDefined()
  })

  test('takes nothing that it cannot see for equal', () => {
    expect(firstDifference(new Response('a'), new Response('b'))).toBeDefined()
    expect(firstDifference(Promise.resolve(1), Promise.resolve(2))).toBeDefined()
    expect(firstDifference({}, new Map([[1, 2]]))).toBeDefined()
    expect(firstDifference({}, new Money(1))).toBeDefined()
  })

  test('pairs matchers with the members of a set', () => {
    expect(firstDifference(new Set([expect.any(Number), 1]), new Set([1, 2]))).toBeUndefined()
    expect(firstDifference(new Set([expect.any(Number), 1]), new Set([1, 'a']))).toBeDefined()
  })

  test("agrees with Node's on values that hold no undefined", () => {
    const values = [fc.constantFrom(0, -0, Number.NaN, '', 'a', null)]
    const value = fc.anything({ values, key: fc.constantFrom('a', 'b'), maxKeys: 2, withMap: true, withSet: true })
    const agrees = (one: unknown, other: unknown) => !firstDifference(one, other) === isDeepStrictEqual(one, other)
    fc.assert(
      fc.property(value, value, (one, other) => agrees(one, other) && agrees(one, structuredClone(one))),
      { seed: 1, numRuns: 2000 },
    )
  })
})

describe('acceptsAndRejects', () => {
  const samples = { good: [0, 1], bad: [-1, null] }
  const isCount = (value: any) => typeof value === 'number' && value >= 0

  test.each([
    isCount,
    async (value: any) => isCount(value),
    (value: any) => /^\d$/.exec(value),
    (value: any) => isCount(value) || undefined,
    (value: any) => void (isCount(value) || raise(new TypeError('no count'))),
    async (value: any) => (isCount(value) ? value : raise(new Error('no count'))),
  ])('understands %s', async (check) => {
    expect(await messageOf(acceptsAndRejects(check, samples))).toBeUndefined()
  })

  test.each([
    () => true,
    () => false,
    () => undefined,
    () => raise(new Error('no')),
    (value: any) => (isCount(value) ? undefined : false),
    (value: any) => value.valueOf() >= 0,
  ])('fails %s', async (check) => {
    expect(await messageOf(acceptsAndRejects(check, samples))).toMatch(/^The check got \d of 4 inputs wrong/)
  })
})
