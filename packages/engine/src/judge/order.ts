// Any test that ran before another may decide how that one goes, so none of them is ever left out.
import { maySkipSleeps, type JudgedFile } from './judged-file.ts'

/** The tests that had started, in the baseline, by the time that these had ended. A shuffle or a retry changes that. */
export function testsUpTo({ baseline, tests }: JudgedFile, last: number[]): number[] {
  const count = last.reduce((most, index) => Math.max(most, tests.get(index)!.outcome.startedByEnd ?? Infinity), 0)
  return baseline!.tests.filter(({ rank }) => rank !== undefined && rank < count).map(({ index }) => index)
}

export const allTests = ({ baseline }: JudgedFile) =>
  baseline!.tests.filter(({ rank }) => rank !== undefined).map(({ index }) => index)

/** Whether these are the first tests of a plain run, and not all of them. */
export function endsEarly(judged: JudgedFile, tests: number[] = []): boolean {
  const isAmongFirst = (index: number) => judged.tests.get(index)!.outcome.rank! < tests.length
  return tests.length > 0 && tests.length < allTests(judged).length && tests.every(isAmongFirst)
}

/** How long these tests keep a worker busy. */
export function durationOf(judged: JudgedFile, tests: number[]): number {
  const skips = maySkipSleeps(judged, tests)
  return tests.reduce((sum, index) => {
    const { durationMs, skippedMs = 0 } = judged.tests.get(index)!.outcome
    return sum + durationMs - (skips ? skippedMs : 0)
  }, 0)
}
