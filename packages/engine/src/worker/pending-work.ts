// What a trial has started and not finished: for seeing a hang at once, for late errors, and for cleaning up.
import { createHook } from 'node:async_hooks'
import childProcess from 'node:child_process'
import { syncBuiltinESMExports } from 'node:module'
import { wrapMethod } from './fs-patch.ts'

/** How long a trial waits, after its last test, for work that may still fail. */
export const lateErrorBoundMs = 250
const sweepMs = 25
const shortestHurriedMs = 5

export interface Timer extends NodeJS.Timeout {
  _destroyed: boolean
  _idleTimeout: number
  _repeat: number | null
}

export type WorkKind = 'timer' | 'io' | 'socket' | 'process'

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
const notWork = new Set(['PROMISE', 'TickObject', 'Microtask', 'Immediate'])
const request = /REQ|Req|Immediate/

// Taken now, because tests fake them.
const { setTimeout, setInterval, clearTimeout, setImmediate } = globalThis
const now = performance.now.bind(performance)
const activeResources = process.getActiveResourcesInfo.bind(process)

let isOwn = false
/** All the waiting that has been cut short. */
let skippedMs = 0
let timers = new Map<Timer, number>()
let handles: { hasRef?(): boolean }[] = []
let onWork: ((kind: WorkKind) => void) | undefined
let isRunnerTimer: (timer: Timer) => boolean = () => false

const hook = createHook({
  init(_id, type, _trigger, resource) {
    if (notWork.has(type) || isOwn) return
    if (type === 'Timeout') {
      const timer = resource as Timer
      // It must not hold the loop either, or a hang would be seen only after it.
      if (isRunnerTimer(timer)) return void timer.unref()
      timers.set(timer, now())
      onWork?.('timer')
      return
    }
    const kind = handleKinds[type]
    if (kind) handles.push(resource)
    onWork?.(kind ?? 'io')
  },
  // Newer Node skips its costly promise hooks on this, and older Node ignores it.
  ...({ trackPromises: false } as object),
})

function own<Value>(create: () => Value): Value {
  isOwn = true
  try {
    return create()
  } finally {
    isOwn = false
  }
}

const sleep = (ms: number) => new Promise((resolve) => own(() => setTimeout(resolve, ms)))
export const nextTurn = () => new Promise((resolve) => setImmediate(resolve))

export function trackWork(listener: (kind: WorkKind) => void, runnerTimer: (timer: Timer) => boolean): void {
  onWork = listener
  isRunnerTimer = runnerTimer
  hook.enable()
  // These make no async resource.
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    wrapMethod(childProcess, name, (original, args) => {
      listener('process')
      return original(...args)
    })
  }
  syncBuiltinESMExports()
}

/** When each live timer fires next. An interval or a refreshed timer may be earlier than it is, never later. */
function dueTimes(): [Timer, number][] {
  for (const timer of timers.keys()) if (timer._destroyed) timers.delete(timer)
  return [...timers].map(([timer, startedAt]) => [timer, startedAt + timer._idleTimeout])
}

/**
 * Calls `onIdle` when nothing is left that could wake the trial before `deadline()`. Node says when its loop
 * has run dry, which covers all I/O. Timers and handles that don't hold the loop are checked here. `onTurn` is called
 * now and then, as long as the loop is not blocked.
 */
export function watchForIdle(deadline: () => number, onIdle: () => void, onTurn: () => void): () => void {
  let keepAlive: NodeJS.Timeout | undefined
  const onDry = () => {
    const mayWake = handles.length > 0 || dueTimes().some(([, due]) => due < deadline())
    keepAlive = own(() => setTimeout(mayWake ? () => {} : onIdle, mayWake ? sweepMs : 0))
  }
  const releaseLateTimers = () => {
    onTurn()
    for (const [timer, due] of dueTimes()) if (due >= deadline()) timer.unref()
  }
  const sweep = own(() => setInterval(releaseLateTimers, sweepMs).unref())
  process.on('beforeExit', onDry)
  return () => {
    process.off('beforeExit', onDry)
    clearTimeout(sweep)
    clearTimeout(keepAlive)
  }
}

/**
 * Fires each timer that is due before `deadline()` as soon as all before it have, while `mayHurry()`. The clock is
 * not moved, so code that reads it can tell. Stopping it says whether any wait was cut.
 */
export function hurryTimers(deadline: () => number, mayHurry: () => boolean): () => boolean {
  const skippedBefore = skippedMs
  function hurry() {
    const [next] = dueTimes().sort(([, a], [, b]) => a - b)
    const waitMs = next ? Math.max(0, next[1] - now()) : 0
    const skipped = skippedMs - skippedBefore
    if (!next || waitMs + skipped < shortestHurriedMs || next[0]._repeat !== null || next[1] + skipped >= deadline())
      return
    if (!mayHurry() || activeResources().some((name) => request.test(name))) return
    skippedMs += waitMs
    for (const [timer, startedAt] of timers) timers.set(timer, startedAt - waitMs)
    const [timer] = next
    const { _idleTimeout } = timer
    Object.assign(Object.assign(timer, { _idleTimeout: 1 }).refresh(), { _idleTimeout })
  }
  const ticker = own(() => setInterval(hurry, 1).unref())
  return () => {
    clearTimeout(ticker)
    return skippedMs > skippedBefore
  }
}

/** Waits for the timers and I/O that end within the bound, or until `isEnough`. Says whether any is left. */
export async function awaitPendingWork(isEnough: () => boolean): Promise<boolean> {
  const until = now() + lateErrorBoundMs
  const skippedBefore = skippedMs
  await nextTurn()
  for (;;) {
    const hasTimer = dueTimes().some(
      ([timer, due]) => timer._repeat === null && due + skippedMs - skippedBefore < until,
    )
    if (!hasTimer && !holdsHandle() && !activeResources().some((name) => request.test(name))) return false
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
  const isClean = !holdsHandle()
  for (const timer of timers.keys()) clearTimeout(timer)
  timers = new Map()
  handles = []
  return isClean
}
