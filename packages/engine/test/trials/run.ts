import { createRuntime } from '../../src/worker/runtime.ts'

/** Calls the `f(a, b, log)` of this code, with the runtime that instrumented code needs. */
export function run(code: string, [a, b]: number[]) {
  const seen = { log: [] as unknown[], hits: new Set<number>(), spun: false }
  const { runtime, observed } = createRuntime({
    hit: (probe) => void seen.hits.add(probe),
    currentTest: () => 0,
    onSpin: () => (seen.spun = true),
  })
  let outcome
  try {
    outcome = new Function('globalThis', `${code}; return f`)({ __redproof: runtime })(a, b, (value) =>
      seen.log.push(value),
    )
  } catch (error) {
    outcome = `threw ${error.name}`
  }
  return { behaviour: JSON.stringify([outcome, seen.log]), outcome, calls: observed().calls, ...seen }
}
