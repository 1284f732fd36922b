import type { Primitive } from '@redproof/syntax'
import { constant, countIn, denial, derivedFrom, opaque, refusingObject, tagOf, type Value } from './values.ts'

const folded: Record<string, (a: number, b: number) => Primitive> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
}

/** A yes or no that was worked out from these values, and so still tells of what they tell. */
export function booleanFrom(values: Value[], truthy: boolean | undefined): Value {
  if (values.some((value) => tagOf(value) === 'refusal' || tagOf(value) === 'decision'))
    return opaque(truthy, 'decision')
  const derived = derivedFrom(
    values.filter(({ kind }) => kind === 'unknown'),
    truthy,
  )
  return truthy === undefined || tagOf(derived) ? derived : constant(truthy)
}

export function operate(operator: string, a: Value, b: Value): Value {
  if (/^[!=]==?$/.test(operator)) {
    const equal = equality(a, b, operator.length === 3) ?? equality(b, a, operator.length === 3)
    return booleanFrom([a, b], equal === undefined ? undefined : equal === (operator[0] === '='))
  }
  const [left, right] = [numberIn(a), numberIn(b)]
  const fold = folded[operator]
  if (fold && left !== undefined && right !== undefined) {
    const result = fold(left, right)
    return typeof result === 'boolean' ? booleanFrom([a, b], result) : constant(result)
  }
  if (a.kind === 'unknown' && a.least !== undefined && right !== undefined && /^[<>]/.test(operator)) {
    const atLeast = fold?.(a.least, right)
    if (atLeast === fold?.(Infinity, right)) return constant(atLeast)
  }
  const sum = operator === '+' ? (countIn(a) ?? NaN) + (countIn(b) ?? NaN) : NaN
  return sum >= 0 ? opaque(sum > 0 || undefined, undefined, Math.min(sum, 1)) : derivedFrom([a, b])
}

function numberIn(value: Value): number | undefined {
  if (tagOf(value) === 'refusal') return 0
  return value.kind === 'constant' && typeof value.constant === 'number' ? value.constant : undefined
}

function equality(a: Value, b: Value, strict: boolean): boolean | undefined {
  if (a.kind === 'unknown' && a.exactly && b.kind === 'constant') return equality(constant(a.exactly.value), b, strict)
  // Any other refusal equals whatever means "no" in this code, and nothing else.
  if (a.key === refusingObject.key) return b.kind === 'constant' ? false : undefined
  if (a.key === denial.key && b.kind !== 'constant') return undefined
  // Most packages say no by null, which a test for undefined lets by.
  if (tagOf(a) === 'refusal' && a.key !== denial.key && strict && b.kind === 'constant' && b.constant === undefined)
    return undefined
  if (tagOf(a) === 'refusal')
    return a.key === denial.key && b.kind === 'constant' ? b.constant === false : b.truthy === false
  if (b.kind !== 'constant') return undefined
  if (a.kind === 'constant') {
    if (strict || typeof a.constant === typeof b.constant) return a.constant === b.constant
    return a.constant == null || b.constant == null ? a.constant == null && b.constant == null : undefined
  }
  if (tagOf(a) === 'decision' && typeof b.constant === 'boolean' && a.truthy !== undefined)
    return a.truthy === b.constant
  const differs = a.truthy !== undefined && a.truthy !== b.truthy
  return differs && (strict || b.constant == null) ? false : undefined
}
