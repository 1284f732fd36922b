import type { Budget } from '../trial/worker-process.ts'
import type { Suite, TrialPlan } from './suite.ts'

/** How slow a trial may be, against the baseline, before it is tried again with patience. No verdict rests on it. */
const suspicion = { factor: 4, testMs: 500, setUpMs: 1000 }
/** A patient trial waits for the runner's own timeouts. These limits are for what the runner can't interrupt. */
const patience = { graceMs: 1000, noTimeoutMs: 30_000, setUpMs: 12_000, baselineMs: 120_000 }

export function budgetOf({ baseline, tests }: Suite, { patient: isPatient, tests: selected }: TrialPlan): Budget {
  const timeoutOf = (timeoutMs: number) => (timeoutMs > 0 && timeoutMs < Infinity ? timeoutMs : undefined)
  if (!baseline) {
    return {
      setUpMs: 5 * patience.baselineMs,
      testMs: (_, timeoutMs) => (timeoutOf(timeoutMs) ?? Infinity) + patience.baselineMs,
    }
  }
  const testsMs = baseline.tests.reduce((sum, test) => sum + test.durationMs, 0)
  const setUpMs = Math.max(0, baseline.durationMs - testsMs) * suspicion.factor
  const usualMs = (index: number) => (tests.get(index)?.outcome.durationMs ?? 0) * suspicion.factor
  if (!isPatient) {
    // Such a trial doesn't announce each test, so the next may be the slowest.
    const slowestMs = (selected ?? [...tests.keys()]).reduce((most, index) => Math.max(most, usualMs(index)), 0)
    return { setUpMs: suspicion.setUpMs + setUpMs, testMs: () => suspicion.testMs + slowestMs }
  }
  return {
    setUpMs: patience.setUpMs + setUpMs,
    testMs: (index, timeoutMs) => (timeoutOf(timeoutMs) ?? patience.noTimeoutMs) + patience.graceMs + usualMs(index),
  }
}
