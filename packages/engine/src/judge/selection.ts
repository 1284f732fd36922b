import { mayHurry, type Suite } from './suite.ts'

/** Tests that take no longer than this together, when cold, cost about as much as a second trial. */
const cheapMs = 40
const likelyCatchers = 2

/** How long a test keeps a worker busy. */
export function durationOf(suite: Suite, index: number): number {
  const { durationMs, skippedMs = 0 } = suite.tests.get(index)!.outcome
  return durationMs - (skippedMs > 0 && mayHurry(suite, [index]) ? skippedMs : 0)
}

/** The quickest of these tests, as many as are cheap together. */
export function cheapTests(suite: Suite, tests: number[]): number[] {
  let total = 0
  return tests
    .toSorted((a, b) => durationOf(suite, a) - durationOf(suite, b))
    .filter((index) => (total += durationOf(suite, index)) <= cheapMs)
}

/** The tests that have caught the most so far, for the time that they take. */
export function likelyTests(suite: Suite, tests: number[]): number[] {
  const merit = (index: number) => suite.tests.get(index)!.catches / (durationOf(suite, index) + cheapMs)
  return tests
    .filter((index) => merit(index) > 0)
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, likelyCatchers)
}

/** In the file's order, each once. */
export function union(...selections: number[][]): number[] {
  return [...new Set(selections.flat())].sort((a, b) => a - b)
}
