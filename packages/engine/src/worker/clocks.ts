// The clocks that a test can read. Most can be put forward together. The use of any other is reported.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import os from 'node:os'
import perfHooks from 'node:perf_hooks'
import vm from 'node:vm'
import { type AnyFunction, wrapMethod } from '../confine/fs-patch.ts'
import { hasOpenedDatabase } from '../confine/guard-databases.ts'
import { isCalledByLoader } from './stack.ts'
import { watchV8Waits } from './v8-waits.ts'

type Realm = typeof globalThis

export interface ClockListener {
  /** False while the runner itself works. */
  isTestCode(): boolean
  /** Code has met something that goes by the real time. */
  onRealTime(): void
  /** Code has made a date of the present. */
  onToday(): void
}

const { now: realDate } = Date
const { bigint: realNanoseconds } = process.hrtime
export const realNow = performance.now.bind(performance)

/** The resolvers and compilers of the runners. */
const toolAddon = /node_modules[\\/](@unrs|unrs-resolver|@swc|@next|@oxc-[a-z]+|@rolldown|@rollup)[\\/]/

/** The clock that moves, classes, and what only deals in entries, whose times are reported when they are read. */
const harmlessInPerformance = /^(now|timeOrigin|constructor|mark|measure|markResourceTiming|clear|getEntries|[A-Z])/

let aheadMs = 0
let hasNativeCode = false
let hasTestsAddon = false
let checkedBuiltIns = 0

/** `performance.now()`, as the tests see it. */
export const now = () => realNow() + aheadMs
export const clocksAheadMs = () => aheadMs
export const setClocksAhead = (ms: number) => void (aheadMs = ms)

/** Whether tests have loaded an addon in this worker. It reads files past `node:fs`. */
export const holdsTestsAddon = () => hasTestsAddon

/** An addon has clocks and threads of its own, and stays loaded for as long as the worker lives. */
export function holdsNativeCode(): boolean {
  const { moduleLoadList } = process as unknown as { moduleLoadList: string[] }
  hasNativeCode ||=
    hasOpenedDatabase() || moduleLoadList.slice(checkedBuiltIns).some((name) => name === 'NativeModule wasi')
  checkedBuiltIns = moduleLoadList.length
  return hasNativeCode
}

/** Call it before the runner loads, so that its copies of the clocks and those of every package move too. */
export function installClocks({ isTestCode, onRealTime, onToday }: ClockListener): void {
  const report = (original: AnyFunction, args: unknown[]) => (isTestCode() && onRealTime(), original(...args))

  function takeRealm(realm: Realm) {
    shiftDates(realm, onToday)
    const { Now } = (realm as { Temporal?: { Now: object } }).Temporal ?? {}
    for (const name of Now ? Object.getOwnPropertyNames(Now) : []) wrapMethod(Now!, name, report)
    watchV8Waits(realm)
    wrapMethod(realm.Atomics, 'waitAsync', (original, args) =>
      isCalledByLoader() ? original(...args) : report(original, args),
    )
  }

  takeRealm(globalThis)
  shiftTimeSinceStart()
  wrapMethod(vm, 'createContext', (original, args) => {
    const context = report(original, args) as vm.Context
    if (!isTestCode()) takeRealm(vm.runInContext('this', context) as Realm)
    return context
  })
  wrapMethod(vm.Script.prototype, 'runInNewContext', report)
  wrapMethod(process, 'dlopen', (original, args) => {
    hasTestsAddon ||= isTestCode()
    hasNativeCode ||= !toolAddon.test(String(args[1]))
    return original(...args)
  })
  const timed: object[] = [Object.getPrototypeOf(performance), perfHooks.performance.nodeTiming, perfHooks]
  for (const owner of timed) {
    for (const [name, { get, value }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
      if (harmlessInPerformance.test(name)) continue
      if (get) wrapGetter(owner, name, report)
      else if (typeof value === 'function') wrapMethod(owner, name, report)
    }
  }
  wrapGetter(PerformanceEntry.prototype, 'startTime', report)
  wrapGetter(PerformanceEntry.prototype, 'duration', report)
  wrapGetter(Event.prototype, 'timeStamp', report)
  wrapGetter(File.prototype, 'lastModified', report)
  // A new file carries the real time. Those that are written to are reported by the write guard.
  for (const name of ['mkdir', 'mkdtemp', 'link', 'symlink']) {
    for (const [owner, key] of [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ] as const)
      wrapMethod(owner, key, report)
  }
  syncBuiltinESMExports()
}

function shiftDates(realm: Realm, onToday: () => void): void {
  const { Date: NativeDate, Intl } = realm
  const dateNow = () => realDate() + aheadMs
  const today = () => (onToday(), dateNow())
  const Date = new Proxy(NativeDate, {
    apply: () => new NativeDate(today()).toString(),
    construct: (target, args, derived) => Reflect.construct(target, args.length > 0 ? args : [today()], derived),
  })
  NativeDate.now = new Proxy(NativeDate.now, { apply: dateNow })
  NativeDate.prototype.constructor = Date
  Object.defineProperty(realm, 'Date', { value: Date, writable: true, configurable: true, enumerable: false })

  const orToday = (format: AnyFunction, [date = today()]: unknown[]) => format(date)
  const formats = new WeakMap<AnyFunction, AnyFunction>()
  wrapMethod(Intl.DateTimeFormat.prototype, 'formatToParts', orToday)
  wrapGetter(Intl.DateTimeFormat.prototype, 'format', (get) => {
    const format = get() as AnyFunction
    if (!formats.has(format)) formats.set(format, (date) => orToday(format, [date]))
    return formats.get(format)
  })
}

function shiftTimeSinceStart(): void {
  const nanoseconds = () => realNanoseconds() + BigInt(aheadMs * 1e6)
  wrapMethod(Object.getPrototypeOf(performance), 'now', (original) => original() + aheadMs)
  for (const owner of [process, os]) wrapMethod(owner, 'uptime', (original) => original() + aheadMs / 1000)
  wrapMethod(process.hrtime, 'bigint', nanoseconds)
  wrapMethod(process, 'hrtime', (original, args) => {
    const [seconds, nanos] = original(...args) as [number, number]
    const total = nanos + aheadMs * 1e6
    return [seconds + Math.floor(total / 1e9), total % 1e9]
  })
}

function wrapGetter(target: object, name: string, wrap: (get: AnyFunction, args: unknown[]) => unknown): void {
  const descriptor = Object.getOwnPropertyDescriptor(target, name)!
  wrapMethod(descriptor, 'get', wrap)
  Object.defineProperty(target, name, descriptor)
}
