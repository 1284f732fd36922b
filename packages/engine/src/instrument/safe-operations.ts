// What a formula is made of. Each operation throws where the real one could run a getter, a proxy or other foreign code.
import { types } from 'node:util'

const { getOwnPropertyDescriptor, getPrototypeOf } = Reflect
const { toString } = Function.prototype
/** The value of a chain after a `?.` that met nothing. */
const skipped = Symbol('skipped')

const isCollection = (value: unknown) => types.isMap(value) || types.isSet(value)
const always = () => true

/** The built-in methods that only read, and of what. So do those of a string, given nothing but primitives. */
export const readingMethods = new Map<string, (receiver: unknown) => boolean>([
  ['has', isCollection],
  ['includes', Array.isArray],
  ['isArray', always],
  ['isFinite', always],
  ['isInteger', always],
  ['isNaN', always],
])

function refuse(): never {
  throw new Error('This may have a side effect')
}

const isPrimitive = (value: unknown) => Object(value) !== value

/** A bound function and a proxy show no name here. */
const isBuiltIn = (value: unknown, name: string) =>
  typeof value === 'function' && toString.call(value) === `function ${name}() { [native code] }`

function* prototypesFrom(value: object | null): Generator<object> {
  for (let at = value; at; at = getPrototypeOf(at)) yield types.isProxy(at) ? refuse() : at
}

function descriptorOf(owner: unknown, key: PropertyKey): PropertyDescriptor | undefined {
  for (const at of prototypesFrom(Object(owner ?? refuse()) as object)) {
    const found = getOwnPropertyDescriptor(at, key)
    if (found) return found
  }
  return undefined
}

function read(owner: unknown, key: PropertyKey): unknown {
  const { get, value } = descriptorOf(owner, key) ?? {}
  if (!get) return value
  return isCollection(owner) && isBuiltIn(get, 'get size') ? get.call(owner) : refuse()
}

export const safeOperations = {
  primitive: (value: unknown) => (isPrimitive(value) ? value : refuse()),
  optional: (value: unknown) => value ?? skipped,
  end: (value: unknown) => (value === skipped ? undefined : value),
  get: (owner: unknown, key: () => PropertyKey) => (owner === skipped ? skipped : read(owner, key())),
  has: (key: PropertyKey, owner: unknown) => (isPrimitive(owner) ? refuse() : descriptorOf(owner, key) !== undefined),

  call(receiver: unknown, key: () => string, given: () => unknown[]) {
    if (receiver === skipped) return skipped
    const [name, args] = [key(), given()]
    const method = read(receiver, name) as (...args: unknown[]) => unknown
    const onlyReads =
      typeof receiver === 'string'
        ? args.every(isPrimitive)
        : args.length === 1 && readingMethods.get(name)?.(receiver) && !types.isProxy(receiver)
    return onlyReads && isBuiltIn(method, name) ? method.apply(receiver, args) : refuse()
  },

  isInstance(value: unknown, kind: unknown) {
    const prototype = read(kind, 'prototype') as object
    if (!isBuiltIn(read(kind, Symbol.hasInstance), '[Symbol.hasInstance]') || isPrimitive(prototype)) refuse()
    return !isPrimitive(value) && [...prototypesFrom(value as object)].includes(prototype, 1)
  },
}
