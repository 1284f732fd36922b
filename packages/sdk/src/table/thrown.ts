import { isRedproofError, messageOf } from '@redproof/base'
import { firstDifference, isMatcher, type Matcher, tagOf } from './difference.ts'

/** A class, a part of the message, a pattern for it, an equal error, some of its properties, or `true` for any. */
export type Thrown = (abstract new (...args: never[]) => unknown) | string | RegExp | Error | Matcher | object | true

/** An empty string or object would match any error, and is more likely a slip than a wish. */
export function isThrown(expected: unknown): boolean {
  if (tagOf(expected) === 'Object') return isMatcher(expected) || Object.keys(expected as object).length > 0
  if (typeof expected === 'string') return expected !== ''
  return expected === true || typeof expected === 'function' || /^(RegExp|Error|DOMException)$/.test(tagOf(expected))
}

export function matchesThrown(expected: Thrown, error: unknown): boolean {
  // A stub that lacks an export is a fault of the guard, whatever the row expects.
  if (isRedproofError(error) && (expected === true || (expected as Error).name === 'Error')) return false
  if (expected === true) return true
  if (typeof expected === 'string') return messageOf(error).includes(expected)
  if (isMatcher(expected)) return expected.asymmetricMatch(error)
  if (typeof expected === 'function') return error instanceof expected || isBuiltInOfOtherRealm(error, expected)
  if (tagOf(expected) === 'RegExp') return messageOf(error).search(expected as RegExp) !== -1
  const { name, message } = expected as Error
  const wanted = tagOf(expected) === 'Object' ? expected : { ...expected, name, message }
  return Object.entries(wanted).every(([key, value]) => !firstDifference(value, Reflect.get(Object(error), key)))
}

/** In a sandbox, the `TypeError` that Node throws is not the test's `TypeError`. */
function isBuiltInOfOtherRealm(error: unknown, expected: { name: string }): boolean {
  if (Reflect.get(globalThis, expected.name) !== expected) return false
  for (let at = Object(error) as object | null; at; at = Object.getPrototypeOf(at) as object | null) {
    if (at.constructor?.name === expected.name) return true
  }
  return false
}
