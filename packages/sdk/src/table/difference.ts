// Deep equality that honours asymmetric matchers. Node's own has no place for them, and tells Jest's realms apart.

export interface Difference {
  /** As in `.items[2].price`. */
  path: string
  expected: unknown
  actual: unknown
}

export interface Matcher {
  asymmetricMatch(actual: unknown): boolean
}

type Bag = Record<PropertyKey, unknown>
/** The pairs that are being compared further up, so that cycles end. */
interface Open {
  expected: object
  actual: object
  outer: Open | undefined
}

export const isMatcher = (value: unknown): value is Matcher =>
  typeof (value as Partial<Matcher> | undefined)?.asymmetricMatch === 'function'

const isObject = (value: unknown): value is Bag => typeof value === 'object' && value !== null
export const tagOf = (value: unknown) => Object.prototype.toString.call(value).slice(8, -1)

function classOf(value: object): string | undefined {
  const prototype = Object.getPrototypeOf(value) as object | null
  if (prototype === Object.prototype) return undefined
  if (prototype === Array.prototype) return 'Array'
  return prototype && Object.getPrototypeOf(prototype) ? (prototype.constructor?.name ?? '') : undefined
}

/** As `toEqual`, an undefined property is as good as none. An expected instance also needs its class. */
export function firstDifference(expected: unknown, actual: unknown, open?: Open): Difference | undefined {
  if (Object.is(expected, actual)) return undefined
  const here = { path: '', expected, actual }
  if (isMatcher(expected)) return expected.asymmetricMatch(actual) ? undefined : here
  if (!isObject(expected) || !isObject(actual)) return here
  for (let pair = open; pair; pair = pair.outer) {
    if (pair.expected === expected && pair.actual === actual) return undefined
  }

  const inner = { expected, actual, outer: open }
  if (Array.isArray(expected)) {
    if (!Array.isArray(actual) || expected.length !== actual.length) return here
  } else if (classOf(expected) !== undefined) {
    if (!isSameInstance(expected, actual, inner)) return here
    if (ArrayBuffer.isView(expected)) return undefined
  } else if (classOf(actual) !== undefined && (tagOf(actual) !== 'Object' || keysOf(expected).length === 0)) {
    return here
  }
  return differenceInProperties(expected, actual, inner)
}

function isSameInstance(expected: Bag, actual: Bag, open: Open): boolean {
  const tag = tagOf(expected)
  if (tag !== tagOf(actual)) return false
  if ((tag === 'Object' || tag === 'Error') && classOf(expected) !== classOf(actual)) return false
  return hasSameContents(tag, expected, actual, open)
}

function keysOf(value: object): PropertyKey[] {
  const keys = Object.keys(value)
  // Node keeps the state of a URL and its like under symbols.
  const symbols = classOf(value) === undefined ? Object.getOwnPropertySymbols(value) : undefined
  if (!symbols?.length) return keys
  return [...keys, ...symbols.filter((key) => Object.prototype.propertyIsEnumerable.call(value, key))]
}

function differenceInProperties(expected: Bag, actual: Bag, open: Open): Difference | undefined {
  for (const key of keysOf(expected)) {
    const found = firstDifference(expected[key], actual[key], open)
    if (found) return { ...found, path: stepTo(key) + found.path }
  }
  for (const key of keysOf(actual)) {
    if (Object.hasOwn(expected, key) || actual[key] === undefined) continue
    return { path: stepTo(key), expected: undefined, actual: actual[key] }
  }
  return undefined
}

const stepTo = (key: PropertyKey) => (/^\d+$/.test(String(key)) ? `[${String(key)}]` : `.${String(key)}`)

function hasSameContents(tag: string, expected: Bag, actual: Bag, open: Open): boolean {
  const isSame = (one: unknown, other: unknown) => !firstDifference(one, other, open)
  if (tag === 'Set' || tag === 'Map') return canPair(contentsOf(tag, expected), contentsOf(tag, actual), isSame)
  const contents = contentsOf(tag, expected)
  // Nothing can be seen of a promise or a response, and two of them must not pass as equal.
  if (contents.length === 0 && tag !== 'Object' && keysOf(expected).length === 0) return false
  return isSame(contents, contentsOf(tag, actual))
}

/** What an object holds beside its properties. */
function contentsOf(tag: string, value: Bag): unknown[] {
  if (tag === 'Set' || tag === 'Map') return [...(value as unknown as Iterable<unknown>)]
  if (tag === 'Error' || tag === 'DOMException') return [value.name, value.message, value.cause]
  if (/^(Date|Number|String|Boolean|BigInt)$/.test(tag)) return [value.valueOf()]
  if (/^(RegExp|URL|Temporal\..*)$/.test(tag)) return [String(value)]
  if (tag.endsWith('ArrayBuffer')) return [[...new Uint8Array(value as unknown as ArrayBuffer)]]
  if (tag === 'DataView') {
    const { buffer, byteOffset, byteLength } = value as unknown as DataView
    return [[...new Uint8Array(buffer, byteOffset, byteLength)]]
  }
  if (Symbol.iterator in value) return [[...(value as unknown as Iterable<unknown>)]]
  return tag === 'Object' && keysOf(value).length === 0 ? privateStateOf(value) : []
}

/** A class with only private fields shows them through its getters, or as text. */
function privateStateOf(value: Bag): unknown[] {
  const members = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(value)))
  const json = typeof value.toJSON === 'function' ? (value.toJSON() as unknown) : undefined
  return [String(value), json, ...members.filter(([, { get }]) => get).map(([name]) => value[name])]
}

/** Whether each expected item has an actual one of its own. A matcher may have to give its first choice up. */
function canPair(expected: unknown[], actual: unknown[], isSame: (one: unknown, other: unknown) => boolean): boolean {
  if (expected.length !== actual.length) return false
  const partners = new Map<number, number>()
  const place = (wanted: number, tried: Set<number>): boolean => {
    for (let step = 0; step < actual.length; step++) {
      // From the same position on, since the order is usually the same.
      const at = (wanted + step) % actual.length
      if (tried.has(at) || !isSame(expected[wanted], actual[at])) continue
      tried.add(at)
      if (partners.has(at) && !place(partners.get(at)!, tried)) continue
      partners.set(at, wanted)
      return true
    }
    return false
  }
  return expected.every((_, wanted) => place(wanted, new Set()))
}
