// Node keeps its timers in one list for each duration, and the lists in a heap by when each is due. Moving them all
// by the same amount is the same to Node as time passing: it fires them itself, in its own order.

export interface Timer extends NodeJS.Timeout {
  _destroyed: boolean
  _idleTimeout: number
  _idleStart: number
  _idlePrev: Timer | TimerList
  _repeat: number | null
}

interface TimerList {
  _idlePrev: Timer | TimerList
  expiry: number
  priorityQueuePosition: number
}

export interface AllTimers {
  waits: [Timer, number][]
  advance(ms: number): void
}

const longestMs = 2 ** 31 - 1
const { setTimeout, clearTimeout } = globalThis
const durations = new Set<number>()
let isProbing = false

/** Call it for every timer of the process. */
export function noteTimer({ _idleTimeout }: Timer): void {
  if (!isProbing) durations.add(Math.trunc(_idleTimeout))
}

/** A new timer is the only way to a list. Clearing it also drops a list that has become empty. */
function listOf(ms: number): { list: TimerList; position: number; now: number } {
  isProbing = true
  const probe = setTimeout(() => {}, ms) as Timer
  isProbing = false
  const list = probe._idlePrev as TimerList
  const found = { list, position: list?.priorityQueuePosition, now: probe._idleStart }
  clearTimeout(probe)
  return found
}

function timersIn(list: TimerList): Timer[] {
  const timers: Timer[] = []
  for (let item = list._idlePrev; item !== list; item = item._idlePrev) timers.push(item as Timer)
  return timers
}

/** In how many milliseconds each of these timers is due, by Node's own count. */
export function waitsOf(timers: Timer[]): [Timer, number][] {
  const { now } = listOf(longestMs)
  return timers.map((timer) => [timer, timer._idleStart + Math.trunc(timer._idleTimeout) - now])
}

/** Undefined unless every list is accounted for, as in a Node that keeps them some other way. */
export function allTimers(): AllTimers | undefined {
  if (typeof listOf(1).position !== 'number') return undefined
  const lists = [...durations].flatMap((ms) => {
    const { list } = listOf(ms)
    if (list._idlePrev !== list) return [list]
    durations.delete(ms)
    return []
  })
  // The latest list of all is the last in the heap, so its position is their number.
  let unused = longestMs
  while (durations.has(unused)) unused--
  if (listOf(unused).position !== lists.length + 1) return undefined
  const timers = lists.flatMap(timersIn)
  return {
    waits: waitsOf(timers),
    advance(ms) {
      for (const list of lists) list.expiry -= ms
      for (const timer of timers) timer._idleStart -= ms
    },
  }
}

/** A timer takes at least a millisecond, unless it is started again with less. All that are due then fire with it. */
export function fireAtOnce(timer: NodeJS.Timeout): void {
  Object.assign(timer, { _idleTimeout: 0 }).refresh()
}

/** Call it now and then, or a long run with random delays would note them all. */
export const forgetUnusedDurations = () => void (durations.size > 100 && allTimers())
