// What a trial has started and not finished: for seeing what it waits for, for late errors, and for cleaning up.
import { createHook } from 'node:async_hooks'
import childProcess from 'node:child_process'
import { syncBuiltinESMExports } from 'node:module'
import { now } from './clocks.ts'
import { isWaitingInV8 } from './v8-waits.ts'
import { wrapMethod } from '../confine/fs-patch.ts'
import { isCalledByLoader } from './stack.ts'
import { forgetUnusedDurations, noteTimer, type Timer, waitsOf } from './timer-lists.ts'

/** How long a trial waits, after its last test, for work that may still fail. */
export const lateErrorBoundMs = 250

export type WorkKind = 'timer' | 'io' | 'socket' | 'process'

/** What the runner set a timer for. Undefined if it is the tests' work. */
export type RunnerUseOf = (timer: Timer) => 'timeout' | 'throttle' | undefined

interface Handle {
  hasRef?(): boolean
  /** Negative once a socket is closed. */
  fd?: number
  threadId?: number
}

const handleKinds: Record<string, WorkKind | undefined> = {
  TCPWRAP: 'socket',
  TCPSERVERWRAP: 'socket',
  UDPWRAP: 'socket',
  PIPEWRAP: 'socket',
  PIPESERVERWRAP: 'socket',
  PROCESSWRAP: 'process',
  WORKER: 'process',
  MESSAGEPORT: 'io',
  FSEVENTWRAP: 'io',
  STATWATCHER: 'io',
}
const notWork = new Set(['PROMISE', 'TickObject', 'Microtask', 'Immediate', 'SIGNALWRAP'])
const request = /REQ|Req|Immediate/
/** While these are pending, Node lists them among its active resources. */
const fileWork = /^(FSREQ|FILEHANDLE|DIRHANDLE)/

// Taken now, because tests fake them.
const { setTimeout, clearTimeout, setImmediate } = globalThis
const activeResources = process.getActiveResourcesInfo.bind(process)

let isOwn = false
let ownImmediates = 0
const ownTimers = new WeakSet<Timer>()
/** With the time at which each was set. */
let timers = new Map<Timer, number>()
let handles: Handle[] = []
/** Those of earlier trials that are open, but don't hold the loop. */
let idleHandles: Handle[] = []
let hasUnseenWork = false
let onWork: ((kind: WorkKind) => void) | undefined
let runnerUseOf: RunnerUseOf = () => undefined

const hook = createHook({
  init(_id, type, _trigger, resource) {
    if (notWork.has(type)) return
    if (type === 'Timeout') noteTimer(resource as Timer)
    if (isOwn) return void (type === 'Timeout' && ownTimers.add(resource as Timer))
    if (!onWork || (type === 'MESSAGEPORT' && isCalledByLoader())) return
    if (type === 'Timeout') {
      const timer = resource as Timer
      const use = runnerUseOf(timer)
      if (use === 'throttle') ownTimers.add(timer)
      // It must not hold the loop either, or a hang would be seen only after it.
      if (use) return void timer.unref()
      timers.set(timer, now())
      onWork('timer')
      return
    }
    const kind = handleKinds[type]
    if (kind) handles.push(resource)
    hasUnseenWork ||= !fileWork.test(type)
    onWork(kind ?? 'io')
  },
  // Newer Node skips its costly promise hooks on this, and older Node ignores it.
  ...({ trackPromises: false } as object),
})

/** What `create` starts is not the tests' work. */
export function own<Value>(create: () => Value): Value {
  isOwn = true
  try {
    return create()
  } finally {
    isOwn = false
  }
}

const sleep = (ms: number) => new Promise((resolve) => own(() => setTimeout(resolve, ms)))
const nextTurn = () => new Promise((resolve) => setImmediate(resolve))

/** Runs `callback` at the end of this turn of the loop. It never counts as pending. */
export function beforeSleep(callback: () => void): void {
  ownImmediates++
  setImmediate(() => {
    ownImmediates--
    callback()
  })
}

/** Node's names for all but the timers that hold the loop. */
export function pendingBesideTimers(): string[] {
  let skipped = ownImmediates
  return activeResources().filter((name) => name !== 'Timeout' && !(name === 'Immediate' && skipped-- > 0))
}

/** Nothing in a test depends on when these fire. */
export const isOwnTimer = (timer: Timer) => ownTimers.has(timer)

/** Whether anything but a timer or a listed request could wake the trial. */
export const mayHaveUnseenWork = () => hasUnseenWork || idleHandles.length > 0 || isWaitingInV8()

/** Call it before the runner loads, since skipping sleeps needs to know of every timer. */
export const watchTimers = () => void hook.enable()

export function trackWork(listener: (kind: WorkKind) => void, useOf: RunnerUseOf): void {
  onWork = listener
  runnerUseOf = useOf
  // These make no async resource.
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    wrapMethod(childProcess, name, (original, args) => {
      listener('process')
      return original(...args)
    })
  }
  syncBuiltinESMExports()
}

/** The tests' live timers, each with the milliseconds until it fires next. */
export function testsTimers(): [Timer, number][] {
  for (const timer of timers.keys()) if (timer._destroyed) timers.delete(timer)
  return timers.size > 0 ? own(() => waitsOf([...timers.keys()])) : []
}

/** To a fraction of a millisecond. Too early for a timer that has been started again. */
export const dueAt = (timer: Timer) => timers.get(timer)! + Math.trunc(timer._idleTimeout)

export const hasHandles = () => handles.length > 0

/** Waits for the timers and I/O that end before `until`, or until `isEnough`. Says whether any is left. */
export async function awaitPendingWork(until: number, isEnough: () => boolean): Promise<boolean> {
  await nextTurn()
  for (;;) {
    const hasTimer = testsTimers().some(([timer, waitMs]) => timer._repeat === null && now() + waitMs < until)
    if (!hasTimer && !holdsHandle() && !pendingBesideTimers().some((name) => request.test(name))) return false
    // A socket that is closing needs a moment, and would otherwise cost the worker.
    if (now() >= until || (isEnough() && !holdsHandle())) return true
    await sleep(1)
  }
}

function holdsHandle(): boolean {
  return handles.some((handle) => handle.hasRef?.())
}

/** Cancels the trial's timers. Returns false if it left something open that only the end of the worker closes. */
export function abandonWork(): boolean {
  // A chain of file operations would go on under the next trial's rules.
  const isClean = !holdsHandle() && !activeResources().some((name) => name.startsWith('FSReq'))
  for (const timer of timers.keys()) clearTimeout(timer)
  timers = new Map()
  own(forgetUnusedDurations)
  idleHandles = [...idleHandles, ...handles].filter(({ fd = -1, threadId }) => fd >= 0 || threadId !== undefined)
  handles = []
  hasUnseenWork = false
  return isClean
}
