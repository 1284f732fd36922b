// Ends a spin from inside. A count only makes it a suspect: what shows it endless is that its variables repeat.
import { inspect, types } from 'node:util'
import type { Runtime } from '../instrument/runtime-name.ts'
import type { Spin } from '../trial/protocol.ts'
import { realNow as now } from './clocks.ts'

/** A loop is suspect once it has come no nearer to its end in this many rounds. */
const suspectRounds = 1_000_000
/** So are rounds or calls that block the event loop this long, once they are far past their usual number. */
const suspectMs = 200
const fewestRounds = 200
export const entriesAllowed = (usual = Infinity) => fewestRounds + 100 * usual
/** Each state of one batch must occur in a batch from this much earlier. */
const samples = { batch: 32, apartMs: 50, tries: 3, mostItems: 1000 }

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
            suspect = { kind: rounds < suspectRounds && !isCounted ? 'rounds' : 'loop', repeats: watchRepeats() }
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
        if (listener.isCalledBack?.()) calls.repeats = watchRepeats()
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

type Repeats = ReturnType<typeof watchRepeats>

function watchRepeats() {
  let earlier: string[] = []
  let [matches, tries, resumesAt] = [0, 0, 0]
  return {
    areSeen: () => matches >= samples.batch,
    /** If reading the variables throws, no sample comes, and none is asked for again. */
    wantSample() {
      if (resumesAt === Infinity || now() < resumesAt) return false
      resumesAt = Infinity
      return true
    },
    see(values: unknown[]) {
      if (values.some(hidesState)) return
      const options = {
        depth: 3,
        showHidden: true,
        customInspect: false,
        showProxy: true,
        maxArrayLength: samples.mostItems,
      }
      const state = values.map((value) => inspect(value, typeof value === 'function' ? { depth: 0 } : options)).join()
      if (earlier.length < samples.batch) {
        resumesAt = earlier.push(state) < samples.batch ? 0 : now() + samples.apartMs
      } else if (earlier.includes(state)) {
        matches++
        resumesAt = 0
      } else if (++tries < samples.tries) [earlier, matches, resumesAt] = [[], 0, 0]
    },
  }
}

/** An iterator, an object of closures, one with private fields, or a long list can move on and look the same. */
function hidesState(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (types.isProxy(value)) return true
  const kind: unknown = Object.getPrototypeOf(value)?.constructor
  if (/\bthis\.#|_classPrivate|__private/i.test(typeof kind === 'function' ? String(kind) : '')) return true
  if (Array.isArray(value) || types.isTypedArray(value)) return value.length > samples.mostItems
  if (types.isMap(value) || types.isSet(value)) return value.size > samples.mostItems
  const own = Object.values(Object.getOwnPropertyDescriptors(value))
  const hasData = own.some((one) => 'value' in one && typeof one.value !== 'function')
  return !hasData && (own.length > 0 || Symbol.iterator in value || Symbol.asyncIterator in value)
}

function distanceBetween(value: unknown, limit: unknown): number {
  const isNumeric = (side: unknown) => typeof side === 'number' || typeof side === 'bigint'
  return isNumeric(value) && isNumeric(limit) ? Math.abs(Number(limit) - Number(value)) : Infinity
}
