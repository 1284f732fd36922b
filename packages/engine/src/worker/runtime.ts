// What instrumented code calls.
import { inspect, types } from 'node:util'
import { runInThisContext } from 'node:vm'
import type { Runtime } from '../instrument/runtime-name.ts'
import { safeOperations } from '../instrument/safe-operations.ts'
import type { Call } from '../trial/protocol.ts'
import { watchSpins } from './spins.ts'

export const mostCalls = 500
const longestOutcome = 4000
/** Past this many, a trial is cheaper than comparing. */
const mostComparisons = 20_000

const compiled = new Map<string, (...inputs: unknown[]) => unknown[]>()

export interface RuntimeListener {
  onSpin(): void
  hit(probe: number): void
  currentTest(): number | undefined
}

export function createRuntime(listener: RuntimeListener) {
  const calls: { test?: number; outcome: () => string }[] = []
  const comparisons: number[] = []
  const spins = watchSpins(listener.onSpin)

  const runtime: Runtime = {
    ...spins.runtime,
    hit: listener.hit,
    compare(probe, formulas, ...inputs) {
      const count = (comparisons[probe] = (comparisons[probe] ?? 0) + 1)
      if (count === 1) listener.hit(probe)
      if (count > mostComparisons || (count < mostComparisons && areEqual(formulas, inputs))) return
      comparisons[probe] = Infinity
      listener.hit(probe + 1)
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
  return {
    runtime,
    onTestStart: spins.onTestStart,
    observed: () => ({
      calls: calls.map(({ test, outcome }): Call => ({ test, outcome: outcome() })),
      hasSpun: spins.hasSpun(),
    }),
  }
}

function areEqual(formulas: string, inputs: unknown[]): boolean {
  try {
    if (!compiled.has(formulas)) compiled.set(formulas, runInThisContext(formulas) as () => unknown[])
    const [before, after] = compiled.get(formulas)!(safeOperations, ...inputs)
    return Object.is(before, after)
  } catch {
    return false
  }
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
    const text = inspect(value, options).slice(0, 4 * longestOutcome)
    return text.replace(noise, '').replace(/\s+/g, ' ').slice(0, longestOutcome)
  } catch {
    return 'a value that cannot be shown'
  }
}
