// Skips the time in which a trial only waits for timers. The timers and the clocks move together, so the tests see
// what they would have seen after waiting.
import { clocksAheadMs, holdsNativeCode, now, setClocksAhead } from './clocks.ts'
import { isOwnTimer, own } from './pending-work.ts'
import { allTimers } from './timer-lists.ts'

/** The end of each wait is real, so that the loop takes its turn as it would have. */
const realMs = 1

/**
 * Call it only when nothing but a timer can wake the trial. It stops short of `deadline`. Returns the wait that is
 * left, or undefined if it can't skip.
 */
export function skipToNextTimer(deadline: number): number | undefined {
  const timers = holdsNativeCode() ? undefined : own(allTimers)
  if (!timers) return undefined
  const untilNext = timers.waits.reduce(
    (least, [timer, waitMs]) => (isOwnTimer(timer) ? least : Math.min(least, waitMs)),
    Math.floor(deadline - now()),
  )
  const skipMs = Math.max(0, untilNext - realMs)
  timers.advance(skipMs)
  setClocksAhead(clocksAheadMs() + skipMs)
  return realMs
}
