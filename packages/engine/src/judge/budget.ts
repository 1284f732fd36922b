import type { Budget } from '../trial/worker-process.ts'
import type { JudgedFile } from './judged-file.ts'
import type { TrialPlan } from './run-trial.ts'

/** How slow a trial may be, against the baseline, before it is tried again with the full timeouts. No verdict rests on it. */
const quickLimits = { factor: 4, testMs: 500, setUpMs: 1000 }
/** A trial with full timeouts waits for the runner's own. These limits are for what the runner can't interrupt. */
const fullLimits = { graceMs: 1000, noTimeoutMs: 30_000, setUpMs: 12_000, baselineMs: 120_000 }

export function budgetOf(
  { baseline, tests }: JudgedFile,
  { hasFullTimeouts: isFull, tests: selected }: TrialPlan,
): Budget {
  const timeoutOf = (timeoutMs: number) => (timeoutMs > 0 && timeoutMs < Infinity ? timeoutMs : undefined)
  if (!baseline) {
    return {
      setUpMs: 5 * fullLimits.baselineMs,
      testMs: (_, timeoutMs) => (timeoutOf(timeoutMs) ?? Infinity) + fullLimits.baselineMs,
    }
  }
  const testsMs = baseline.tests.reduce((sum, test) => sum + test.durationMs, 0)
  const setUpMs = Math.max(0, baseline.durationMs - testsMs) * quickLimits.factor
  const usualMs = (index: number) => (tests.get(index)?.outcome.durationMs ?? 0) * quickLimits.factor
  if (!isFull) {
    // Such a trial doesn't announce each test, so the next may be the slowest.
    const slowestMs = (selected ?? [...tests.keys()]).reduce((most, index) => Math.max(most, usualMs(index)), 0)
    return { setUpMs: quickLimits.setUpMs + setUpMs, testMs: () => quickLimits.testMs + slowestMs }
  }
  return {
    setUpMs: fullLimits.setUpMs + setUpMs,
    testMs: (index, timeoutMs) =>
      (timeoutOf(timeoutMs) ?? fullLimits.noTimeoutMs) + fullLimits.graceMs + usualMs(index),
  }
}
