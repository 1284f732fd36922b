// What a trial changes outside its own modules: globals, prototypes, built-in modules, the process. It is undone.
import { EventEmitter } from 'node:events'
import { syncBuiltinESMExports } from 'node:module'
import { builtInRoots, isObject, reachableFrom, rootsOfModule } from './built-in-objects.ts'

const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, getPrototypeOf, isExtensible } = Reflect
const { is, getOwnPropertyNames, getOwnPropertySymbols } = Object

type Key = string | symbol

interface Watched {
  target: object
  descriptors: Map<Key, PropertyDescriptor>
  /** Most of what is watched are functions with only a name and a length, for which counting the keys will do. */
  isBare: boolean
  prototype: object | null
  wasExtensible: boolean
}

interface Change {
  target: object
  key: Key
  /** Undefined if the property is new. */
  was: PropertyDescriptor | undefined
}

export interface Snapshot {
  /** Also watches these objects and their prototypes, as they are now. */
  watch(...targets: unknown[]): void
  /** Adds one of Node's modules to what `restoreBuiltIns` covers. */
  watchBuiltIn(name: string): void
  /** What `load` changes belongs to a dependency that stays loaded, and stays too until `restore(true)`. */
  whileLoadingDependency<Value>(load: () => Promise<Value>): Promise<Value>
  /** The same for a load that doesn't wait. Call the result at its end. */
  startDependency(): () => void
  /** The new globals that can't be deleted, as `Object.defineProperty` makes them. */
  undeletable(): Key[]
  /** Returns false if something could not be undone. The globals in `residue` are only emptied. */
  restore(evenDependencies: boolean, residue?: Set<Key>): boolean
  /**
   * The same for the thousands of objects below the surface, whoever changed them. It takes milliseconds, so it is
   * for the start of a trial that must share no state.
   */
  restoreBuiltIns(): boolean
}

/** Their setters keep the value out of sight, so the descriptor doesn't show a change. */
const replaceableGlobals = ['process', 'Buffer', 'performance', 'crypto']

/** Node's own objects outlive every environment, and so every snapshot. */
const below = new Map<object, Watched>()
const builtIns = new Set<string>()

function watchBelow(roots: unknown[]) {
  for (const target of reachableFrom(roots, (value) => below.has(value))) below.set(target, describe(target))
}

function describe(target: object): Watched {
  const descriptors = new Map(ownKeys(target).map((key) => [key, getOwnPropertyDescriptor(target, key)!]))
  const isBare = typeof target === 'function' && descriptors.size === 2 && descriptors.has('name')
  return { target, descriptors, isBare, prototype: getPrototypeOf(target), wasExtensible: isExtensible(target) }
}

/** `isRunners` names the properties that the runner and Node keep up by themselves. `only` replaces this realm. */
export function takeSnapshot(isRunners: (key: Key) => boolean, only?: unknown[]): Snapshot {
  const pristine = new Map<object, Watched>()
  const dependencies: Change[] = []
  const globals = replaceableGlobals.map((name) => [name, Reflect.get(globalThis, name) as unknown] as const)
  const host = process
  const folder = host.cwd()
  const listenersNow = () =>
    (host as EventEmitter)
      .eventNames()
      .flatMap((event) =>
        (host as EventEmitter).listeners(event).map((listener) => ({ event, listener: listener as () => void })),
      )
  const listeners = new Set(listenersNow().map(({ listener }) => listener))

  // The process and its streams keep their own books in private fields.
  const isKept = ({ target, key, was }: Change) =>
    isRunners(key) || (target instanceof EventEmitter && (typeof key === 'symbol' || (key[0] === '_' && was)))

  function watchOne(target: unknown) {
    if (isObject(target) && !pristine.has(target)) pristine.set(target, describe(target))
  }

  function watch(...targets: unknown[]) {
    for (const target of targets.filter(isObject)) {
      watchOne(target)
      watchOne(getOwnPropertyDescriptor(target, 'prototype')?.value)
    }
  }

  function changes(among = pristine): Change[] {
    const found: Change[] = []
    for (const watched of among.values()) {
      if ((among === below && pristine.has(watched.target)) || isSame(watched)) continue
      const { target, descriptors } = watched
      for (const key of new Set([...ownKeys(target), ...descriptors.keys()])) {
        const was = descriptors.get(key)
        if (!was || !isUnchanged(target, key, was)) found.push({ target, key, was })
      }
    }
    return found.filter((change) => !isKept(change))
  }

  function record(target: object, key: Key, descriptor: PropertyDescriptor | undefined) {
    const watched = pristine.get(target)!
    watched.isBare = false
    if (descriptor) watched.descriptors.set(key, descriptor)
    else watched.descriptors.delete(key)
  }

  function startDependency() {
    const earlier = changes()
    return () => {
      for (const change of changes()) {
        const { target, key } = change
        if (earlier.some((other) => other.target === target && other.key === key)) continue
        dependencies.push(change)
        record(target, key, getOwnPropertyDescriptor(target, key))
      }
    }
  }

  if (only) only.forEach(watchOne)
  else {
    watchBelow(builtInRoots())
    watch(globalThis, ...globals.map(([, value]) => value), host.env, host.stdout, host.stderr)
    for (const [key, { value }] of pristine.get(globalThis)!.descriptors) if (!isRunners(key)) watch(value)
  }

  return {
    watch,
    watchBuiltIn(name) {
      if (builtIns.has(name)) return
      builtIns.add(name)
      watchBelow(rootsOfModule(name))
    },
    startDependency,
    async whileLoadingDependency(load) {
      const end = startDependency()
      try {
        return await load()
      } finally {
        end()
      }
    },
    undeletable: () =>
      ownKeys(globalThis).filter(
        (key) =>
          !pristine.get(globalThis)!.descriptors.has(key) &&
          !isRunners(key) &&
          !getOwnPropertyDescriptor(globalThis, key)!.configurable,
      ),
    restore(evenDependencies, residue) {
      if (evenDependencies)
        for (const { target, key, was } of dependencies.splice(0).reverse()) record(target, key, was)
      for (const [name, value] of globals)
        if (Reflect.get(globalThis, name) !== value) Reflect.set(globalThis, name, value)
      const undone = changes().map((change) => {
        const { target, key } = change
        if (undo(change)) return true
        return target === globalThis && residue?.has(key) && defineProperty(target, key, { value: undefined })
      })
      for (const { event, listener } of listenersNow()) if (!listeners.has(listener)) host.off(event, listener)
      if (host.cwd() !== folder) host.chdir(folder)
      return undone.every(Boolean) && [...pristine.values()].every(hasItsShape)
    },
    restoreBuiltIns() {
      const undone = changes(below).map(undo)
      if (undone.length > 0) syncBuiltinESMExports()
      return !undone.includes(false) && [...below.values()].every(hasItsShape)
    },
  }
}

const undo = ({ target, key, was }: Change) => (was ? defineProperty(target, key, was) : deleteProperty(target, key))

const hasItsShape = ({ target, prototype, wasExtensible }: Watched) =>
  getPrototypeOf(target) === prototype && isExtensible(target) === wasExtensible

function isSame({ target, descriptors, isBare }: Watched): boolean {
  // Two calls are quicker than `ownKeys`.
  if (getOwnPropertyNames(target).length + getOwnPropertySymbols(target).length !== descriptors.size) return false
  if (!isBare) for (const [key, was] of descriptors) if (!isUnchanged(target, key, was)) return false
  return true
}

/** This runs for thousands of properties after each trial, and reading a value is much cheaper than describing it. */
function isUnchanged(target: object, key: Key, was: PropertyDescriptor): boolean {
  // Such as a function's `arguments`, which vary by themselves.
  if (!was.configurable && !was.writable) return true
  if (was.get ?? was.set) {
    const now = getOwnPropertyDescriptor(target, key)
    return now?.get === was.get && now?.set === was.set
  }
  try {
    return is((target as Record<Key, unknown>)[key], was.value) && (was.value !== undefined || key in target)
  } catch {
    return false
  }
}
