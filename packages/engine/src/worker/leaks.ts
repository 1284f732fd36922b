// What a trial changes outside its own modules: globals, prototypes, built-in modules, the process. It is undone.
import { EventEmitter } from 'node:events'

const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, isExtensible } = Reflect
const { is } = Object

type Descriptors = Map<string | symbol, PropertyDescriptor>

interface Change {
  target: object
  key: string | symbol
  /** Undefined if the property is new. */
  was: PropertyDescriptor | undefined
}

export interface Snapshot {
  /** Also watches this object, its members and their prototypes, as they are now. */
  watch(target: unknown): void
  /** What `load` changes belongs to a dependency that stays loaded, and stays too until `restore(true)`. */
  whileLoadingDependency<Value>(load: () => Promise<Value>): Promise<Value>
  /** The same for a load that doesn't wait. Call the result at its end. */
  startDependency(): () => void
  /** The new globals that can't be deleted, as `Object.defineProperty` makes them. */
  undeletable(): (string | symbol)[]
  /** Returns false if something could not be undone. The globals in `residue` are only emptied. */
  restore(evenDependencies: boolean, residue?: Set<string | symbol>): boolean
}

/** Their setters keep the value out of sight, so the descriptor doesn't show a change. */
const replaceableGlobals = ['process', 'Buffer', 'performance', 'crypto']

const isObject = (value: unknown): value is object =>
  typeof value === 'function' || (typeof value === 'object' && value !== null)

function describe(target: object): Descriptors {
  return new Map(ownKeys(target).map((key) => [key, getOwnPropertyDescriptor(target, key)!]))
}

/** `isRunners` names the properties that the runner and Node keep up by themselves. `only` replaces this realm. */
export function takeSnapshot(isRunners: (key: string | symbol) => boolean, only?: unknown[]): Snapshot {
  const pristine = new Map<object, Descriptors>()
  const dependencies: (Change & { now: PropertyDescriptor | undefined })[] = []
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
  const closed = new Set<object>()

  // The process and its streams keep their own books in private fields.
  const isKept = (target: object, key: string | symbol) =>
    isRunners(key) || (target instanceof EventEmitter && (typeof key === 'symbol' || key.startsWith('_')))

  function watchOne(target: unknown) {
    if (!isObject(target) || pristine.has(target)) return
    pristine.set(target, describe(target))
    if (!isExtensible(target)) closed.add(target)
  }

  function watch(target: unknown) {
    if (!isObject(target) || pristine.has(target)) return
    watchOne(target)
    watchOne(getOwnPropertyDescriptor(target, 'prototype')?.value)
    for (const [key, { value }] of pristine.get(target)!) {
      // A DOM has hundreds of classes. It counts as shared state, so it needs no watching here.
      if (isRunners(key) || !isObject(value) || (target !== globalThis && !/^([A-Z]|promises$)/.test(String(key))))
        continue
      watchOne(value)
      watchOne(getOwnPropertyDescriptor(value, 'prototype')?.value)
    }
  }

  function changes(): Change[] {
    const found: Change[] = []
    for (const [target, before] of pristine) {
      const keys = ownKeys(target)
      let kept = 0
      for (const key of keys) {
        const was = before.get(key)
        if (was) kept++
        if (!(was && isUnchanged(target, key, was)) && !isKept(target, key)) found.push({ target, key, was })
      }
      if (kept === before.size) continue
      for (const [key, was] of before) if (!keys.includes(key) && !isKept(target, key)) found.push({ target, key, was })
    }
    return found
  }

  function record(target: object, key: string | symbol, descriptor: PropertyDescriptor | undefined) {
    if (descriptor) pristine.get(target)!.set(key, descriptor)
    else pristine.get(target)!.delete(key)
  }

  function startDependency() {
    const earlier = changes()
    return () => {
      for (const change of changes()) {
        const { target, key } = change
        if (earlier.some((other) => other.target === target && other.key === key)) continue
        const now = getOwnPropertyDescriptor(target, key)
        dependencies.push({ ...change, now })
        record(target, key, now)
      }
    }
  }

  if (!only) {
    // Describing Node's lazy globals loads them, which adds permanent keys. Those must not look like a trial's leak.
    describe(globalThis)
    watch(globalThis)
  }
  for (const target of only ?? [...globals.map(([, value]) => value), host.env, host.stdout, host.stderr])
    watchOne(target)

  return {
    watch,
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
          !pristine.get(globalThis)!.has(key) &&
          !isRunners(key) &&
          !getOwnPropertyDescriptor(globalThis, key)!.configurable,
      ),
    restore(evenDependencies, residue) {
      if (evenDependencies)
        for (const { target, key, was } of dependencies.splice(0).reverse()) record(target, key, was)
      for (const [name, value] of globals)
        if (Reflect.get(globalThis, name) !== value) Reflect.set(globalThis, name, value)
      const undone = changes().map(({ target, key, was }) => {
        if (was ? defineProperty(target, key, was) : deleteProperty(target, key)) return true
        return target === globalThis && residue?.has(key) && defineProperty(target, key, { value: undefined })
      })
      for (const { event, listener } of listenersNow()) if (!listeners.has(listener)) host.off(event, listener)
      if (host.cwd() !== folder) host.chdir(folder)
      return undone.every(Boolean) && [...pristine.keys()].every((target) => closed.has(target) || isExtensible(target))
    },
  }
}

/** This runs for thousands of properties after each trial, and reading a value is much cheaper than describing it. */
function isUnchanged(target: object, key: string | symbol, was: PropertyDescriptor): boolean {
  if (was.get ?? was.set) {
    const now = getOwnPropertyDescriptor(target, key)!
    return now.get === was.get && now.set === was.set
  }
  try {
    return is((target as Record<string | symbol, unknown>)[key], was.value)
  } catch {
    return false
  }
}
