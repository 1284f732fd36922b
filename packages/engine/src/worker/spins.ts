// Ends an endless loop from inside. A count only says when to look. The proof is a round that begins as an earlier one did.
import type { LoopState, Runtime } from '../instrument/runtime-name.ts'
import { realNow as now } from './clocks.ts'
import { fingerprintOf } from './fingerprint.ts'

/** The first look comes after this many rounds that are no nearer to the end, or after a few slow ones. */
const firstLook = { rounds: 4096, slowRounds: 64, slowMs: 50 }
/** A look may compare this many items for each round so far. */
const itemsPerRound = 4

interface Round {
  items: unknown[]
  /** How far each counter is from its limit, and each index from its list. None of these may shrink. */
  gaps: number[]
}

export function watchSpins(onSpin: () => void) {
  let [hasSpun, hasTestSpun] = [false, false]

  function spin(): never {
    hasSpun = hasTestSpun = true
    onSpin()
    throw new Error('Redproof ended an endless loop')
  }

  const loop: Runtime['loop'] = () => {
    let [rounds, nextLook, since, nearest] = [0, firstLook.rounds, 0, Infinity]
    let sides: unknown[] = []
    let look: { first?: Round; last?: Round; itemsLeft: number } | undefined
    let isEndless = false
    return {
      step(value, limit) {
        // Code that catches the error would only start the loop again.
        if (isEndless || (hasTestSpun && rounds > firstLook.rounds)) spin()
        const distance = distanceBetween(value, limit)
        if (distance < nearest) [nearest, rounds, look] = [distance, 0, undefined]
        if (++rounds === firstLook.slowRounds) since = now()
        const isSlow = rounds < nextLook && rounds > firstLook.slowRounds && rounds % 16 === 0
        if (rounds >= nextLook || (isSlow && now() - since > firstLook.slowMs)) {
          look ??= { itemsLeft: itemsPerRound * Math.max(rounds, firstLook.rounds) }
          ;[nextLook, since] = [Math.max(nextLook, 2 * rounds), Infinity]
        }
        // Reading the variables may throw, and then this is all that ends the look.
        if (look && look.itemsLeft-- < 0) look = undefined
        if (look) sides = [value, limit]
        return look !== undefined
      },
      see(state) {
        const { first, last } = look!
        const round = roundOf(state, sides, rounds)
        if (!round || last?.gaps.some((gap, at) => round.gaps[at]! < gap)) return void (look = undefined)
        isEndless =
          first?.items.length === round.items.length && first.items.every((one, at) => Object.is(one, round.items[at]))
        look = { first: first ?? round, last: round, itemsLeft: look!.itemsLeft - (first ? round.items.length : 0) }
      },
    }
  }
  return { loop, hasSpun: () => hasSpun, onTestStart: () => void (hasTestSpun = false) }
}

/** A counter that is left out may still be used as an index, so it must have passed the end of every list. */
function roundOf({ values, indices, checks, names, ignoresCounter }: LoopState, sides: unknown[], rounds: number) {
  const distance = distanceBetween(sides[0], sides[1])
  const gaps = indices.map(([list, at]) => gapOutside(list, at))
  const places = indices.map(([, at], index) => (gaps[index]! > 0 ? (at as number) < 0 : [at]))
  const items = checks.every(Boolean)
    ? fingerprintOf([...values, ...places, ...(distance < Infinity ? [] : sides)], names)
    : undefined
  const isPassed = (item: unknown) => typeof item !== 'string' || item.length < rounds
  if (!items || (ignoresCounter && !(items.length < rounds && items.every(isPassed)))) return undefined
  return { items, gaps: [distance, ...gaps] }
}

/** All places outside of a list are alike. */
function gapOutside(list: unknown, at: unknown): number {
  const isIndex = typeof at === 'number' && (typeof list === 'string' || Array.isArray(list))
  return isIndex ? Math.max(0, -at, at - list.length) : 0
}

function distanceBetween(value: unknown, limit: unknown): number {
  const isNumeric = (side: unknown) => typeof side === 'number' || typeof side === 'bigint'
  const distance = isNumeric(value) && isNumeric(limit) ? Math.abs(Number(limit) - Number(value)) : Infinity
  return Number.isNaN(distance) ? Infinity : distance
}
