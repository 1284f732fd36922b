// Ends a spin from inside. A count only makes it a suspect: what shows it endless is that its variables repeat.
import type { Runtime } from '../instrument/runtime-name.ts'
import type { Spin } from '../trial/protocol.ts'
import { realNow as now } from './clocks.ts'
import { inspectedDepth, type Repeats, watchRepeats } from './repeats.ts'

/** A loop is suspect once it has come no nearer to its end in this many rounds. */
const suspectRounds = 1_000_000
/** So are rounds or calls that block the event loop this long, once they are far past their usual number. */
const suspectMs = 200
const fewestRounds = 200
export const entriesAllowed = (usual = Infinity) => fewestRounds + 100 * usual

export interface SpinListener {
  onSpin(kind: Spin): void
  /** Without it, calls are only counted. */
  usualEntries?: number
  isCalledBack?(): boolean
}

export function watchSpins(listener: SpinListener) {
  const allowed = entriesAllowed(listener.usualEntries)
  let spun: Spin | undefined
  let turns = 0
  let mostEntries = 0
  let calls: { count: number; since: number; repeats?: Repeats } = { count: 0, since: Infinity }

  function spin(kind: Spin): never {
    spun ??= kind
    listener.onSpin(kind)
    throw new Error('Redproof ended an endless loop')
  }

  const runtime: Pick<Runtime, 'loop' | 'enter' | 'see'> = {
    loop(isCounted) {
      const turn = turns
      let [rounds, since, nearest, last, approaches] = [0, 0, Infinity, Infinity, 0]
      let suspect: { kind: Spin; repeats: Repeats } | undefined
      let measured: unknown[] = []
      return {
        step(value, limit) {
          const distance = distanceBetween(value, limit)
          if (distance < nearest) [nearest, rounds, suspect] = [distance, 0, undefined]
          // A queue that has grown is on its way to the end as soon as it shrinks.
          if (distance < last) approaches++
          last = distance
          if (++rounds > mostEntries) mostEntries = rounds
          if (rounds === fewestRounds) since = now()
          // Code that catches the error would only start the loop again.
          if (spun && rounds > 1000) spin('loop')
          if (!suspect) {
            const isMany = rounds > (isCounted ? fewestRounds : allowed)
            const isBlocking = isMany && rounds % 16 === 0 && turn === turns && now() - since > suspectMs
            if (!isBlocking && rounds < suspectRounds) return false
            suspect = {
              kind: rounds < suspectRounds && !isCounted ? 'rounds' : 'loop',
              repeats: watchRepeats(inspectedDepth),
            }
          }
          if (suspect.repeats.areSeen()) spin(suspect.kind)
          if (!suspect.repeats.wantSample()) return false
          measured = Number.isFinite(distance) ? [approaches] : [value, limit]
          return true
        },
        see: (...state) => suspect?.repeats.see([...state, ...measured]),
      }
    },
    enter() {
      if (++calls.count > mostEntries) mostEntries = calls.count
      if (calls.count === allowed) calls.since = now()
      if (calls.since < Infinity && now() - calls.since > suspectMs) {
        calls.since = Infinity
        if (listener.isCalledBack?.()) calls.repeats = watchRepeats(0)
      }
      if (calls.repeats?.areSeen()) spin('calls')
      return calls.repeats?.wantSample() ?? false
    },
    see: (...state) => calls.repeats?.see(state),
  }
  return {
    runtime,
    /** The event loop has turned, or another test begins. */
    onProgress() {
      turns++
      calls = { count: 0, since: Infinity }
    },
    observed: () => ({ mostEntries, spin: spun }),
  }
}

function distanceBetween(value: unknown, limit: unknown): number {
  const isNumeric = (side: unknown) => typeof side === 'number' || typeof side === 'bigint'
  return isNumeric(value) && isNumeric(limit) ? Math.abs(Number(limit) - Number(value)) : Infinity
}
