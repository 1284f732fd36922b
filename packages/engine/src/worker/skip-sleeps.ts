// Skips the time in which a trial only waits for timers. The timers and the clocks move together, so the tests see
// what they would have seen after waiting.
import { clocksAheadMs, holdsNativeCode, now, setClocksAhead } from './clocks.ts'
import { dueAt, isOwnTimer, own } from './pending-work.ts'
import { allTimers } from './timer-lists.ts'

/** A real wake-up is a fraction of a millisecond late, which adds up in a long chain of short waits. */
const skipsPerLateMs = 8
/** How late one may be at worst. Windows has a coarse timer. */
const worstLatenessMs = process.platform === 'win32' ? 16 : 1

let skips = 0

/** Gives a function that says how much longer the waits that are skipped from now on might really take. */
export function watchLateness(): () => number {
  const before = skips
  return () => (skips - before) * worstLatenessMs
}

/** Call it only when nothing but a timer can wake the trial. It stops at `deadline`. Says whether it could skip. */
export function skipToNextTimer(deadline: number): boolean {
  const timers = holdsNativeCode() ? undefined : own(allTimers)
  if (!timers) return false
  // Node counts whole milliseconds, so by its count alone a timer would often fire a little early.
  const waits = timers.waits
    .filter(([timer]) => !isOwnTimer(timer))
    .map(([timer, waitMs]) => Math.max(waitMs, Math.ceil(dueAt(timer) - now()) || 0))
  const untilNext = waits.reduce((least, waitMs) => Math.min(least, waitMs), Math.floor(deadline - now()))
  const skipMs = untilNext > 0 ? untilNext + Number(++skips % skipsPerLateMs === 0) : 0
  timers.advance(skipMs)
  setClocksAhead(clocksAheadMs() + skipMs)
  return true
}
