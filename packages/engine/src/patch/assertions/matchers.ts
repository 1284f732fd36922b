// The matchers of `expect`, chai and `node:assert`, each as a claim.
import type { Claim } from './claim.ts'
import { constant, numberOf, type Value } from './value.ts'

export interface Meaning {
  claim: Claim
  /** The part of the subject that the claim is about, such as `.length`. */
  part?: string
}

type Reader = (args: Value[]) => Claim | Meaning

const exactly = (text: string) => (): Claim => ({ kind: 'exact', value: { text } })
const equal =
  (looseness?: number): Reader =>
  ([value]) => ({ kind: 'exact', value, looseness })
const bound =
  (side: 'low' | 'high', inclusive: boolean): Reader =>
  ([value]) => ({ kind: 'bound', [side]: { value, inclusive } })
const list = (args: Value[]): Value => ({
  text: args.map(({ text }) => text).join(','),
  parts: new Map(args.map((arg, index) => [`${index}`, arg])),
})

function property([key, value]: Value[]): Meaning {
  const part = `.${key?.literal ?? key?.text}`
  return { part, claim: value ? { kind: 'exact', value } : { kind: 'defined' } }
}

function throws(args: Value[]): Claim {
  // chai takes a class and a message.
  const value = args.findLast(({ text, literal }) => !/^(Error|undefined)$/.test(text) && literal !== '')
  return { kind: 'throws', value }
}

const readers: [RegExp, Reader][] = [
  [/^(toBe|equals?|eq|eqls?|toMatch(Inline|File)?Snapshot)$/, equal()],
  [/^(toStrictEqual|strictEqual|deepStrictEqual|===)$/, equal(0)],
  [/^(toEqual|deepEqual)$/, equal(1)],
  [/^==$/, equal(2)],
  [/^(toBeNull|null|isNull)$/, exactly('null')],
  [/^(toBeUndefined|undefined|isUndefined)$/, exactly('undefined')],
  [/^(toBeNaN|NaN|isNaN)$/, exactly('NaN')],
  [/^(true|isTrue|toBeTrue)$/, () => ({ kind: 'exact', value: constant(true) })],
  [/^(false|isFalse|toBeFalse)$/, () => ({ kind: 'exact', value: constant(false) })],
  [/^(empty|isEmpty)$/, () => ({ part: '.length', claim: { kind: 'exact', value: constant(0) } })],
  [/^(toHaveLength|length|lengthOf)$/, ([value]) => ({ part: '.length', claim: { kind: 'exact', value } })],
  [/^(toHaveProperty|property|ownProperty|propertyVal|deepPropertyVal)$/, property],
  [/^toBeCloseTo$/, ([value, digits]) => ({ kind: 'near', value, tolerance: toleranceOf(digits) })],
  [/^(closeTo|approximately)$/, ([value, delta]) => ({ kind: 'near', value, tolerance: numberOf(delta) })],
  [/^(toBeGreaterThan|above|gt|greaterThan|isAbove|>)$/, bound('low', false)],
  [/^(toBeGreaterThanOrEqual|least|gte|greaterThanOrEqual|isAtLeast|>=)$/, bound('low', true)],
  [/^(toBeLessThan|below|lt|lessThan|isBelow|<)$/, bound('high', false)],
  [/^(toBeLessThanOrEqual|most|lte|lessThanOrEqual|isAtMost|<=)$/, bound('high', true)],
  [
    /^within$/,
    ([low, high]) => ({ kind: 'bound', low: { value: low, inclusive: true }, high: { value: high, inclusive: true } }),
  ],
  [
    /^(toMatchObject|toContain(Equal)?|toMatch|(deepI|i)ncludes?|contains?|containSubset|match(es)?|string|members|includeMembers|keys?|partialDeepStrictEqual|(start|end)sWith)$/,
    ([value]) => ({ kind: 'subset', value }),
  ],
  [/^(toBeOneOf|oneOf)$/, ([value]) => ({ kind: 'choice', value })],
  [
    /^(toBeInstanceOf|toBeTypeOf|an?|instance[oO]f|typeOf|is(Array|Object|String|Number|Boolean|Function))$/,
    () => ({ kind: 'type' }),
  ],
  [/^(toBeTruthy|ok|isOk)$/, () => ({ kind: 'truthy' })],
  [/^toBeFalsy$/, () => ({ kind: 'falsy' })],
  [/^(toBeDefined|exists?|isDefined)$/, () => ({ kind: 'defined' })],
  [/^(toThrow(Error)?|[tT]hrows?|rejects|rejected(With)?|isRejected)$/, throws],
  [/^toThrowErrorMatching/, ([value]) => ({ kind: 'throws', value: { text: value?.text ?? 'snapshot' } })],
  [/^(toHaveBeenCalled|toBeCalled|called)$/, () => ({ kind: 'called' })],
  [/^(toHaveBeen|toBe|)(Last|Nth|last|nth)?[cC]alled\w*With/, (args) => ({ kind: 'called', value: list(args) })],
  [/^(toHaveBeenCalledTimes|toBeCalledTimes|callCount)$/, ([value]) => callCount(value)],
  [/^(toHaveBeenCalledOnce|calledOnce)$/, () => callCount(constant(1))],
]

function toleranceOf(digits: Value | undefined): number | undefined {
  const count = digits ? numberOf(digits) : 2
  return count === undefined ? undefined : 10 ** -count / 2
}

function callCount(value: Value | undefined): Meaning {
  return { part: '.mock.calls.length', claim: { kind: 'exact', value } }
}

export function meaningOf(matcher: string, args: Value[]): Meaning {
  const read = readers.find(([pattern]) => pattern.test(matcher))?.[1]
  const meaning = read?.(args) ?? { kind: 'other', name: matcher, value: list(args) }
  return 'claim' in meaning ? meaning : { claim: meaning }
}
