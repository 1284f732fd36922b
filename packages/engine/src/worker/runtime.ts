// What instrumented code calls.
import { inspect, types } from 'node:util'
import type { Runtime } from '../instrument/runtime-name.ts'
import type { Call } from '../trial/protocol.ts'
import { realNow as now } from './clocks.ts'

export const mostCalls = 500
const longestOutcome = 4000
/** A loop is endless once it has come no nearer to its end in this many rounds, and this much time. */
const endlessRounds = 1_000_000
const endlessMs = 100

export interface RuntimeListener {
  hit(probe: number): void
  currentTest(): number | undefined
  onSpin(): void
}

export function createRuntime(listener: RuntimeListener): { runtime: Runtime; calls(): Call[] } {
  const calls: { test?: number; outcome: () => string }[] = []
  let hasSpun = false

  function spin(): never {
    hasSpun = true
    listener.onSpin()
    throw new Error('Redproof ended an endless loop')
  }

  const runtime: Runtime = {
    hit: listener.hit,
    loop() {
      let rounds = 0
      let since = 0
      let nearest = Infinity
      return {
        step(value, limit) {
          const distance = distanceBetween(value, limit)
          if (distance < nearest) {
            nearest = distance
            rounds = 0
          }
          if (++rounds === 1000) since = now()
          // Code that catches the error would only start the loop again.
          if (hasSpun && rounds > 1000) spin()
          if (rounds >= endlessRounds && rounds % 1024 === 0 && now() - since > endlessMs) spin()
        },
      }
    },
    call() {
      const call = { test: listener.currentTest(), outcome: () => 'returned undefined' }
      const isKept = calls.length < mostCalls && calls.push(call) > 0
      return {
        returned(value) {
          if (isKept) call.outcome = described('returned', value)
          return value
        },
        threw(error) {
          if (isKept) call.outcome = described('threw', error)
        },
      }
    },
  }
  return { runtime, calls: () => calls.map(({ test, outcome }) => ({ test, outcome: outcome() })) }
}

function distanceBetween(value: unknown, limit: unknown): number {
  const isNumeric = (side: unknown) => typeof side === 'number' || typeof side === 'bigint'
  return isNumeric(value) && isNumeric(limit) ? Math.abs(Number(limit) - Number(value)) : Infinity
}

/** A promise is looked at only when the trial is over: a handler on it would hide an unhandled rejection. */
function described(verb: string, value: unknown): () => string {
  const describe = () => `${verb} ${show(value)}`
  if (types.isPromise(value)) return describe
  const text = describe()
  return () => text
}

function show(value: unknown): string {
  try {
    const options = { depth: 4, customInspect: false, showProxy: true, breakLength: Infinity, maxArrayLength: 200 }
    // Stack frames and Node's async ids differ from run to run.
    const noise =
      /\n\s+at .*?(?= \{$|,?$)|,?\s*\[?Symbol\((async_id_symbol|trigger_async_id_symbol|kResourceStore)\)\]?: (\d+|undefined|\{.*\})/gm
    return inspect(value, options).replace(noise, '').replace(/\s+/g, ' ').slice(0, longestOutcome)
  } catch {
    return 'a value that cannot be shown'
  }
}
