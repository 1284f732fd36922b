// What instrumented code calls.
import { inspect, types } from 'node:util'
import { runInThisContext } from 'node:vm'
import type { Runtime } from '../instrument/runtime-name.ts'
import { safeOperations } from '../instrument/safe-operations.ts'
import type { Call, Spin } from '../trial/protocol.ts'
import { realNow as now } from './clocks.ts'

export const mostCalls = 500
const longestOutcome = 4000
/** A loop is endless once it has come no nearer to its end in this many rounds, and this much time. */
const endlessRounds = 1_000_000
const endlessMs = 100
/** So are rounds or calls that block the event loop this long, once they are far past their usual number. */
const endlessCallsMs = 300
export const entriesAllowed = (usual = Infinity) => 200 + 100 * usual
/** Past this many, a trial is cheaper than comparing. */
const mostComparisons = 20_000

const compiled = new Map<string, (...inputs: unknown[]) => unknown[]>()

export interface RuntimeListener {
  hit(probe: number): void
  currentTest(): number | undefined
  onSpin(kind: Spin): void
  /** Without it, calls are only counted. */
  usualEntries?: number
  isCalledBack?(): boolean
}

export function createRuntime(listener: RuntimeListener) {
  const calls: { test?: number; outcome: () => string }[] = []
  const comparisons: number[] = []
  let spun: Spin | undefined
  let turns = 0

  const mostEntries = entriesAllowed(listener.usualEntries)
  const entries = { count: 0, most: 0, suspectedAt: Infinity, areEndless: false }

  function spin(kind: Spin): never {
    spun ??= kind
    listener.onSpin(kind)
    throw new Error('Redproof ended an endless loop')
  }

  const runtime: Runtime = {
    hit: listener.hit,
    compare(probe, formulas, ...inputs) {
      const count = (comparisons[probe] = (comparisons[probe] ?? 0) + 1)
      if (count === 1) listener.hit(probe)
      if (count > mostComparisons || (count < mostComparisons && areEqual(formulas, inputs))) return
      comparisons[probe] = Infinity
      listener.hit(probe + 1)
    },
    loop() {
      let rounds = 0
      let since = 0
      let nearest = Infinity
      const turn = turns
      return {
        step(value, limit) {
          const distance = distanceBetween(value, limit)
          if (distance < nearest) {
            nearest = distance
            rounds = 0
          }
          entries.most = Math.max(entries.most, ++rounds)
          if (rounds === Math.min(1000, mostEntries)) since = now()
          if (rounds > mostEntries && rounds % 16 === 0 && now() - since > endlessCallsMs && turn === turns)
            spin('rounds')
          // Code that catches the error would only start the loop again.
          if (spun && rounds > 1000) spin('loop')
          if (rounds >= endlessRounds && rounds % 1024 === 0 && now() - since > endlessMs) spin('loop')
        },
      }
    },
    enter() {
      entries.most = Math.max(entries.most, ++entries.count)
      if (entries.count === mostEntries) entries.suspectedAt = now()
      if (entries.count > mostEntries && now() - entries.suspectedAt > endlessCallsMs) {
        entries.areEndless ||= listener.isCalledBack?.() ?? false
        entries.suspectedAt = Infinity
      }
      if (entries.areEndless) spin('calls')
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
    /** The event loop has turned, or another test begins. */
    onProgress() {
      turns++
      Object.assign(entries, { count: 0, suspectedAt: Infinity })
    },
    observed: () => ({
      calls: calls.map(({ test, outcome }): Call => ({ test, outcome: outcome() })),
      mostEntries: entries.most,
      spin: spun,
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
