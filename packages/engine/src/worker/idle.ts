// Looks at what a trial waits for, each time that its event loop is about to sleep.
import { clocksAheadMs, holdsNativeCode, now } from './clocks.ts'
import { skipToNextTimer } from './skip-sleeps.ts'
import {
  beforeSleep,
  dueAt,
  hasHandles,
  mayHaveUnseenWork,
  own,
  pendingBesideTimers,
  testsTimers,
} from './pending-work.ts'
import { fireAtOnce } from './timer-lists.ts'
import { isWaitingInV8 } from './v8-waits.ts'

/** How often it looks while the trial waits for something other than a timer. */
const pollMs = 25
const lastStretchMs = 2
const fewWaits = 10

const { setTimeout, clearTimeout } = globalThis
/** The worker's stdout and stderr. */
const isOutput = (name: string) => name === 'PipeWrap'
const { wait } = Atomics
const neverWoken = new Int32Array(new SharedArrayBuffer(4))

export interface IdleListener {
  /** The latest moment at which a wake-up would still help. */
  deadline(): number
  maySkipSleeps(): boolean
  /** The loop is not blocked. */
  onTurn(): void
  /** Nothing is left that could wake the trial before the deadline. */
  onIdle(): void
}

export interface IdleWatch {
  /** Call it for each new timer, and when the deadline moves. */
  nudge(): void
  stop(): void
}

export function watchForIdle({ deadline, maySkipSleeps, onTurn, onIdle }: IdleListener): IdleWatch {
  const outputs = pendingBesideTimers().filter(isOutput).length
  let shortWaits = 0
  let isNudged = false
  let isStopped = false
  let followUp: NodeJS.Timeout | undefined
  let keepAlive: NodeJS.Timeout | undefined

  /** Infinity if no timer of the tests is due before the deadline. */
  function nextWaitMs(): number {
    const limitMs = deadline() - now()
    return testsTimers().reduce((least, [, waitMs]) => (waitMs < limitMs ? Math.min(least, waitMs) : least), Infinity)
  }

  function lookIn(ms: number) {
    clearTimeout(followUp)
    clearTimeout(keepAlive)
    followUp = own(() => setTimeout(nudge, Math.max(1, ms)).unref())
  }

  function nudge() {
    if (!isNudged) beforeSleep(look)
    isNudged = true
  }

  function look() {
    isNudged = false
    if (isStopped) return
    onTurn()
    const pending = pendingBesideTimers()
    if (pending.includes('Immediate')) return nudge()
    const isQuiet = pending.length <= outputs && pending.every(isOutput)
    if (nextWaitMs() === Infinity) {
      // Timers that come too late must not hold the loop, or a hang would be seen only after them.
      // No test can see that, since nothing is left that could wake it.
      if (isQuiet && !mayHaveUnseenWork() && !holdsNativeCode()) for (const [timer] of testsTimers()) timer.unref()
      return lookIn(pollMs)
    }
    if (!isQuiet || mayHaveUnseenWork()) return lookIn(Math.min(nextWaitMs(), pollMs))
    const waitMs = nextWaitMs()
    // A trial that skips and then meets the real time must be run again, so a few short waits are not worth it.
    const isWorthIt = waitMs > 1 || clocksAheadMs() > 0 || ++shortWaits > fewWaits
    if (maySkipSleeps() && isWorthIt && skipToNextTimer(deadline())) {
      lookIn(1)
      return own(() => fireAtOnce(followUp!))
    }
    lookIn(waitMs - lastStretchMs)
    if (waitMs <= lastStretchMs) sleepUntilDue()
  }

  // Node says when its loop has run dry, which covers all I/O. Timers and handles that don't hold it are left.
  function onDry() {
    // A wait that we can't see the end of is no hang. The runner's own timeout will say.
    const mayWake = hasHandles() || isWaitingInV8() || holdsNativeCode()
    const waitMs = Math.min(nextWaitMs(), mayWake ? pollMs : Infinity)
    keepAlive = own(() => (waitMs === Infinity ? setTimeout(onIdle) : setTimeout(() => {}, Math.max(1, waitMs))))
  }

  lookIn(pollMs)
  process.on('beforeExit', onDry)
  return {
    nudge,
    stop() {
      isStopped = true
      process.off('beforeExit', onDry)
      clearTimeout(followUp)
      clearTimeout(keepAlive)
    },
  }
}

/** Node counts whole milliseconds, so after any wake-up of ours a timer would often fire a little early. */
function sleepUntilDue(): void {
  const [first] = testsTimers().sort(([, a], [, b]) => a - b)
  if (first![1] <= lastStretchMs) wait(neverWoken, 0, 0, Math.min(dueAt(first![0]) - now(), lastStretchMs + 1))
}
