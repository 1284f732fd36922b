// Flattens the variables of a loop into primitives, so that two rounds can be compared. It runs none of their code.
import { types } from 'node:util'

/** Past this, waiting for the test's timeout may be cheaper. */
const mostItems = 20_000
/** The language calls these by itself. */
const implicitNames = ['toString', 'valueOf', 'toJSON', Symbol.toPrimitive, Symbol.iterator, Symbol.hasInstance]
/** All their state can be read from outside. */
const openClass = /^function (Object|Array|Map|Set|RegExp|\w*Error|\w+Array)\(\) \{ \[native code\] \}$/

const marks: symbol[] = []

const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect

/**
 * Undefined if something in them could move on and look the same: a function, a getter, a proxy, an iterator, or a
 * method that goes by one of these `names` and is not the language's own.
 */
export function fingerprintOf(values: unknown[], names: string[]): unknown[] | undefined {
  const items: unknown[] = []
  /** A symbol for each place, so that a reference is never taken for a number. */
  const places = new Map<object, symbol>()
  const plainPrototypes = new Set<object | null>([null])

  function isPlain(prototype: object | null): boolean {
    if (plainPrototypes.has(prototype)) return true
    if (types.isProxy(prototype)) return false
    const kind: unknown = getOwnPropertyDescriptor(prototype!, 'constructor')?.value
    const code = typeof kind === 'function' ? Function.prototype.toString.call(kind) : undefined
    const hides = (key: string | symbol) =>
      names.includes(key as string) || implicitNames.includes(key) || getOwnPropertyDescriptor(prototype!, key)!.get
    if (
      code === undefined ||
      (code.endsWith('[native code] }') ? !openClass.test(code) : ownKeys(prototype!).some(hides))
    )
      return false
    plainPrototypes.add(prototype)
    return openClass.test(code) || isPlain(getPrototypeOf(prototype!))
  }

  // The list grows as it is read.
  const waiting = [...values]
  for (const value of waiting) {
    if (typeof value === 'function') return undefined
    if (typeof value !== 'object' || value === null) items.push(value)
    else if (places.has(value)) items.push(places.get(value))
    else {
      if (types.isProxy(value) || !isPlain(getPrototypeOf(value))) return undefined
      if (types.isTypedArray(value) && types.isSharedArrayBuffer(value.buffer)) return undefined
      const isCollection = types.isMap(value) || types.isSet(value)
      const size = isCollection ? value.size : Array.isArray(value) || types.isTypedArray(value) ? value.length : 0
      if (waiting.length + size > mostItems) return undefined
      places.set(value, (marks[places.size] ??= Symbol()))
      items.push(getPrototypeOf(value), size)
      if (isCollection) waiting.push(...value)
      if (types.isRegExp(value)) items.push(value.source, value.flags)
      for (const key of ownKeys(value)) {
        const property = getOwnPropertyDescriptor(value, key)!
        if (!('value' in property) || waiting.push(property.value) > mostItems) return undefined
        // The size stands for the indices of a list.
        items.push(Number(String(key)) < size ? undefined : key)
      }
    }
  }
  return items
}
