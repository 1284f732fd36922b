import type { Outcome } from '@redproof/base/process'
import type { Workers } from '@redproof/engine/command'
import { eachRetryingAlone } from '../retry-alone.ts'
import type { ScriptGuard } from './plan.ts'

export const longestBaselineMs = 600_000

export interface Baseline {
  outcome: Outcome
  /** It was red beside other runs, and green alone: it is flaky, or holds a port or a lock. */
  neededRetry: boolean
}

/** A guard whose mutations will run side by side first runs beside itself, which shows whether it can. */
export async function runBaselines(
  guards: readonly ScriptGuard[],
  workers: Workers,
  timeoutMs: number,
  willOverlap: (guard: ScriptGuard) => boolean,
): Promise<Map<ScriptGuard, Baseline>> {
  const baselines = new Map<ScriptGuard, Baseline>()
  const twice = (guard: ScriptGuard) => workers.count > 1 && !guard.isExternal && willOverlap(guard)
  const runs = guards.flatMap((guard) => (twice(guard) ? [guard, guard] : [guard]))
  const retried = await eachRetryingAlone(workers, runs, async (guard, run, isAlone) => {
    if (guard.isExternal && !isAlone) return false
    const outcome = await run({ command: guard.command, timeoutMs })
    baselines.set(guard, { outcome, neededRetry: false })
    return outcome.ending === 'passed'
  })
  for (const guard of retried) baselines.get(guard)!.neededRetry = !guard.isExternal
  return baselines
}
