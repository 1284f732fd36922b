// Tells whether the variables of a suspected spin take the same values again and again.
import { inspect, types } from 'node:util'
import { realNow as now } from './clocks.ts'

export const inspectedDepth = 3
/** Each state of one batch must occur in a batch from this much earlier. */
const samples = { batch: 32, apartMs: 50, tries: 3, mostItems: 2000 }

export type Repeats = ReturnType<typeof watchRepeats>

/** Values must hide nothing down to `depth`. What a package hands to a callback is its own, and is taken as it looks. */
export function watchRepeats(depth: number) {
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
      if (hidesState(values, depth + 1, { left: samples.mostItems })) return
      const options = {
        depth: inspectedDepth,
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

/** An iterator, an object of closures, one with private fields or getters, or a large one can move on and look the same. */
function hidesState(value: unknown, depth: number, budget: { left: number }): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (types.isProxy(value)) return true
  const kind: unknown = Object.getPrototypeOf(value)?.constructor
  if (/\bthis\.#|_classPrivate|__private|\bget \w+\(/.test(typeof kind === 'function' ? String(kind) : '')) return true
  if (types.isTypedArray(value)) return (budget.left -= value.length) < 0
  const isCollection = types.isMap(value) || types.isSet(value)
  budget.left -= isCollection ? value.size : Array.isArray(value) ? value.length : Object.keys(value).length
  if (budget.left < 0) return true
  const own = Object.values(Object.getOwnPropertyDescriptors(value))
  const data = isCollection
    ? [...value]
    : own.map((one) => one.value as unknown).filter((one) => typeof one !== 'function')
  if (depth > 0 && (own.some(({ get }) => get) || data.some((one) => hidesState(one, depth - 1, budget)))) return true
  return (
    !isCollection && data.length === 0 && (own.length > 0 || Symbol.iterator in value || Symbol.asyncIterator in value)
  )
}
