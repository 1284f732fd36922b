// Ends an endless loop from inside. A count only says when to look. The proof is in how its state changes.
import { memoize } from '@redproof/base'
import type { LoopState, Obstacle, Runtime } from '../instrument/runtime-name.ts'
import { realNow as now } from './clocks.ts'
import { fingerprintOf } from './fingerprint.ts'

/** The first look comes after this many rounds, or after a few slow ones. Then each time that the rounds have doubled. */
const firstLook = { rounds: 4096, slowRounds: 64, slowMs: 50 }
const longestLook = { rounds: 512, ms: 30 }
/** Looking may take this share of a trial's time, beyond one look. */
const mostShare = 0.2
/** How far a number that keeps changing must have outrun all the fixed ones together. */
const margin = 4

interface Look {
  steps: number
  spentMs: number
  /** The state at the start of each of its rounds. */
  samples: unknown[][]
  /** Whether such an obstacle has run since the look began. */
  hasMet(obstacle: Obstacle): boolean
}

export function watchSpins(onSpin: () => void) {
  const startedAt = now()
  const countsOf = memoize((_id: string): Record<Obstacle, number> => ({ unseen: 0, 'non-linear': 0 }))
  let [hasSpun, hasTestSpun, lookedMs] = [false, false, 0]

  function spin(): never {
    hasSpun = hasTestSpun = true
    onSpin()
    throw new Error('Redproof ended an endless loop')
  }

  const runtime: Pick<Runtime, 'loop' | 'meet'> = {
    loop(id) {
      let [rounds, nextLook, since, isEndless] = [0, firstLook.rounds, Infinity, false]
      let look: Look | undefined
      return {
        step() {
          // Code that catches the error would only start the loop again.
          if (isEndless || (hasTestSpun && rounds > firstLook.rounds)) spin()
          if (++rounds === firstLook.slowRounds) since = now()
          if (rounds === nextLook || (since < Infinity && rounds % 16 === 0 && now() - since > firstLook.slowMs)) {
            ;[nextLook, since] = [2 * rounds, Infinity]
            if (lookedMs < longestLook.ms + mostShare * (now() - startedAt)) look ??= startLook(countsOf(id))
          }
          if (look && isOver(look)) look = undefined
          if (look) look.steps++
          return look !== undefined
        },
        see(state) {
          const seenAt = now()
          const items = state.checks.every(Boolean) ? fingerprintOf(state.values, state.names) : undefined
          if (items && look!.samples.push(items) > 1) isEndless = goesOnForEver(look!, state, rounds)
          look!.spentMs += now() - seenAt
          lookedMs += now() - seenAt
        },
      }
    },
    meet: (id, obstacle) => void countsOf(id)[obstacle]++,
  }
  return { runtime, hasSpun: () => hasSpun, onTestStart: () => void (hasTestSpun = false) }
}

function startLook(counts: Record<Obstacle, number>): Look {
  const before = { ...counts }
  return { steps: 0, spentMs: 0, samples: [], hasMet: (obstacle) => counts[obstacle] > before[obstacle] }
}

/** A round gives no sample if its state can't be read. */
function isOver({ steps, spentMs, samples, hasMet }: Look): boolean {
  const isLong = steps >= longestLook.rounds || (steps > 2 && spentMs > longestLook.ms)
  return isLong || samples.length < steps || hasMet('unseen')
}

/**
 * It does if a round begins just as an earlier one did. It also does if only numbers differ, each by a fixed step, and
 * have outrun every number that they could be compared with. In linear code, no comparison can then ever turn.
 */
function goesOnForEver({ samples, hasMet }: Look, { literals, endsOnlyByCount }: LoopState, rounds: number): boolean {
  const period = (samples.length - 1) / 2
  const [first, last] = [samples[0]!, samples.at(-1)!]
  if (first.length !== last.length) return false
  if (first.every((item, at) => Object.is(item, last[at]))) return true
  const middle = samples[period]
  if (middle?.length !== first.length || (hasMet('non-linear') && !endsOnlyByCount)) return false
  const periods = rounds / period
  let fixed = literals
  for (const [at, item] of last.entries()) {
    const isSame = Object.is(item, first[at]) && Object.is(item, middle[at])
    const [a, b, c] = [first[at], middle[at], item] as [number, number, number]
    if (!isSame && !([a, b, c].every(Number.isSafeInteger) && b - a === c - b)) return false
    fixed += isSame ? sizeOf(item) : Math.abs(c - (c - b) * periods)
  }
  return periods > margin * fixed
}

/** The largest number that it can stand for in a comparison. */
function sizeOf(item: unknown): number {
  const number = /^(number|string|bigint)$/.test(typeof item) ? Math.abs(Number(item)) : 0
  return Math.max(number < Infinity ? number : 0, typeof item === 'string' ? item.length : 0)
}
