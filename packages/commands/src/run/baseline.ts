import type { Outcome } from '@redproof/base/process'
import type { Workers } from '@redproof/engine/command'
import type { Guard } from './plan.ts'

export const longestBaselineMs = 600_000

export interface Baseline {
  outcome: Outcome
  /** It was red beside other runs, and green alone: it is flaky, or holds a port or a lock. */
  isUnsteady: boolean
}

/** A guard whose mutations will run side by side first runs beside itself, which shows whether it can. */
export async function runBaselines(
  guards: readonly Guard[],
  workers: Workers,
  timeoutMs: number,
  willOverlap: (guard: Guard) => boolean,
): Promise<Map<Guard, Baseline>> {
  const baselines = new Map<Guard, Baseline>()
  const isGreen = (guard: Guard) => baselines.get(guard)?.outcome.ending === 'passed'
  const together = guards
    .filter((guard) => !guard.isExternal)
    .flatMap((guard) => (workers.count > 1 && willOverlap(guard) ? [guard, guard] : [guard]))
  await workers.each(together, async (guard, run) => {
    const outcome = await run({ command: guard.command, timeoutMs })
    if (!baselines.has(guard) || isGreen(guard)) baselines.set(guard, { outcome, isUnsteady: false })
  })
  const overlapped = workers.count > 1 && together.length > 1
  const alone = guards.filter((guard) => guard.isExternal || (overlapped && !isGreen(guard)))
  await workers.each(
    alone,
    async (guard, run) => {
      baselines.set(guard, { outcome: await run({ command: guard.command, timeoutMs }), isUnsteady: !guard.isExternal })
    },
    1,
  )
  return baselines
}
