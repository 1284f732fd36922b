// The objects that Node brings with it. Any of them can hold a property for as long as the process lives.
import { createRequire } from 'node:module'

const require = createRequire(import.meta.filename)
const { ownKeys, getOwnPropertyDescriptor, getPrototypeOf } = Reflect

export const isObject = (value: unknown): value is object => Object(value) === value

let roots: unknown[] | undefined

/** Node's globals. Call it first before an environment replaces any. */
export function builtInRoots(): unknown[] {
  if (roots) return roots
  // A class is loaded only when it is asked for. Other getters may warn.
  const globals = Object.getOwnPropertyNames(globalThis).map((name): unknown =>
    /^[A-Z]/.test(name) ? Reflect.get(globalThis, name) : getOwnPropertyDescriptor(globalThis, name)!.value,
  )
  // Only a value of their kind leads to these prototypes.
  const iterators = [[].values(), ''[Symbol.iterator](), ''.matchAll(/./g), new Map().keys(), new Set().keys()]
  const unnamed = [...iterators, function* () {}, async function () {}, async function* () {}].map(getPrototypeOf)
  const behindGetters = [process, performance, crypto, crypto.subtle, Reflect.get(globalThis, 'navigator') as unknown]
  return (roots = [...globals, ...unnamed, ...behindGetters, process.stdout])
}

/** The built-in modules that have been loaded, by anyone. */
export function loadedBuiltIns(): string[] {
  const { moduleLoadList } = process as unknown as { moduleLoadList: string[] }
  return moduleLoadList.flatMap((entry) => /^NativeModule ([a-z]\w*)$/.exec(entry)?.[1] ?? [])
}

/** A module may load a member only when it is asked for. */
export function rootsOfModule(name: string): unknown[] {
  // Loading these has side effects, or their exports are globals.
  if (/^(node:)?(process|console|test|sqlite|punycode|sys)\b/.test(name)) return []
  const exported = require(name.replace(/^(node:)?/, 'node:')) as object
  const members = Object.entries(exported).flatMap(([key, member]): unknown[] => (isNodesOwn(key) ? [] : [member]))
  return [exported, ...members.filter((member) => isObject(member) && !isInstance(member))]
}

/** Node keeps its own books in instances of its classes, in private members, and in its list of loaded modules. */
const isNodesOwn = (key: string | symbol) => key === 'moduleLoadList' || (typeof key === 'string' && key[0] === '_')

function isInstance(value: object): boolean {
  const isPlain = typeof value === 'function' || Array.isArray(value) || Object.hasOwn(value, 'constructor')
  return !isPlain && getPrototypeOf(getPrototypeOf(value) ?? Object.prototype) !== null
}

/** These objects, and every function, prototype and plain object that they lead to, up to those that are `known`. */
export function reachableFrom(starts: unknown[], isKnown: (value: object) => boolean): Set<object> {
  const found = new Set<object>()
  const add = (value: unknown) => void (isObject(value) && value !== globalThis && !isKnown(value) && found.add(value))
  starts.forEach(add)
  for (const owner of found) {
    add(getPrototypeOf(owner))
    for (const key of ownKeys(owner)) {
      const value: unknown = isNodesOwn(key) ? undefined : getOwnPropertyDescriptor(owner, key)!.value
      if (isObject(value)) add(key !== 'prototype' && isInstance(value) ? getPrototypeOf(value) : value)
    }
  }
  return found
}
