// Skips the time in which a trial only waits for timers. The timers and the clocks move together, so the tests see
// what they would have seen after waiting.
import { clocksAheadMs, holdsNativeCode, now, setClocksAhead } from './clocks.ts'
import { dueAt, isOwnTimer, own } from './pending-work.ts'
import { allTimers } from './timer-lists.ts'

/** Call it only when nothing but a timer can wake the trial. It stops at `deadline`. Says whether it could skip. */
export function skipToNextTimer(deadline: number): boolean {
  const timers = holdsNativeCode() ? undefined : own(allTimers)
  if (!timers) return false
  // Node counts whole milliseconds, so by its count alone a timer would often fire a little early.
  const waits = timers.waits
    .filter(([timer]) => !isOwnTimer(timer))
    .map(([timer, waitMs]) => Math.max(waitMs, Math.ceil(dueAt(timer) - now()) || 0))
  const untilNext = waits.reduce((least, waitMs) => Math.min(least, waitMs), Math.floor(deadline - now()))
  const skipMs = Math.max(0, untilNext)
  timers.advance(skipMs)
  setClocksAhead(clocksAheadMs() + skipMs)
  return true
}
