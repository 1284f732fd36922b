// Skips the time in which a trial only waits for timers. The timers and the clocks move together, so the tests see
// what they would have seen after waiting.
import { clocksAheadMs, holdsNativeCode, now, setClocksAhead } from './clocks.ts'
import { hasTimerBefore, isOwnTimer, mayHaveUnseenWork, own } from './pending-work.ts'
import { allTimers } from './timer-lists.ts'

/** The end of each wait is real, so that a timer is as late as it would have been. */
const realMs = 1

const { setInterval, clearInterval } = globalThis
const activeResources = process.getActiveResourcesInfo.bind(process)
const pendingBesideTimers = () => activeResources().filter((name) => name !== 'Timeout')

/**
 * Hurries while `mayHurry()`, as long as one of the tests' timers is due before `deadline()`. Stopping it puts
 * the clocks back.
 */
export function hurryTimers(deadline: () => number, mayHurry: () => boolean): () => void {
  const outputs = pendingBesideTimers().filter(isOutput).length

  function isIdle() {
    const pending = pendingBesideTimers()
    return pending.length <= outputs && pending.every(isOutput) && !mayHaveUnseenWork() && !holdsNativeCode()
  }

  function hurry() {
    const timers = mayHurry() && hasTimerBefore(deadline()) && isIdle() ? own(allTimers) : undefined
    if (!timers) return
    const untilNext = timers.waits.reduce(
      (least, [timer, waitMs]) => (isOwnTimer(timer) ? least : Math.min(least, waitMs)),
      Math.floor(deadline() - now()),
    )
    const skipMs = untilNext - realMs
    if (skipMs <= 0) return
    timers.advance(skipMs)
    setClocksAhead(clocksAheadMs() + skipMs)
  }

  const ticker = own(() => setInterval(hurry, 1).unref())
  return () => {
    clearInterval(ticker)
    setClocksAhead(0)
  }
}

/** The worker's stdout and stderr. */
const isOutput = (name: string) => name === 'PipeWrap'
