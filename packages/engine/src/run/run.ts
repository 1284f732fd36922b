// One mutation run, for any runner: from its test files to the verdicts, the summary and the reports.
import { setFlagsFromString } from 'node:v8'
import { isRedproofError, relativePath } from '@redproof/base'
import { onExit } from '@redproof/base/process'
import { modestGrowth } from '../trial/worker-process.ts'
import { outOfTime } from './budget.ts'
import type { Run } from './context.ts'
import { createRun } from './create.ts'
import { finishInterrupted, finishRun } from './finish.ts'
import type { RunOptions, RunSummary } from './options.ts'
import { type AutomaticPlan, judgeAll, planAutomatic } from './phases.ts'
import { currentResidence } from './residence.ts'
import { goneAlready, reportChangedFiles } from './users-files.ts'

export async function runMutations(given: RunOptions): Promise<RunSummary> {
  const residence = currentResidence()
  const signal = residence?.signal ? AbortSignal.any([given.signal, residence.signal]) : given.signal
  const options = { ...given, signal }
  const startedAt = Date.now()
  setFlagsFromString(modestGrowth)
  // In watch mode, it is the user who changes files.
  const gone = options.isWatching ? undefined : goneAlready(options.root)
  const run = await createRun(options)
  const { globalSetUp } = options.stock
  const sharing = globalSetUp && (await import('./shared-set-up.ts')).shareSetUp(globalSetUp, run.slots, options)
  if (sharing) run.slots = sharing.slots
  const stop = () => {
    run.progress.stop()
    run.record.durationMs = Date.now() - startedAt
    for (const slot of run.slots) slot.close()
  }
  const withdraw = onExit(() => {
    stop()
    process.stderr.write(`${finishInterrupted(run).text}\n`)
  })
  try {
    const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve))
    // Outside the budget, so that even a run with no time left can say what it leaves.
    const plan = await planAutomatic(run)
    const judging = signal.aborted ? undefined : judgeAndCheck(run, plan)
    if ((await Promise.race([judging, aborted, outOfTime(run)])) === 'out of time')
      run.problems.push(
        `The budget of ${run.loaded.settings.budget}s ran out before all was ${run.audit ? 'audited' : 'judged'}.`,
      )
  } finally {
    stop()
    withdraw()
  }
  if (signal.aborted) return finishInterrupted(run)

  const warning = run.cache?.save()
  if (warning) run.notes.push(warning)
  for (const [reason, [first, ...others]] of run.onDisk) {
    const which = relativePath(first!, run.record.root) + (others.length > 0 ? ` and ${others.length} more` : '')
    run.notes.push(`Judged on disk, which is slower: ${which}, because ${reason}.`)
  }
  if (gone) await reportChangedFiles(run, (time) => time > startedAt && !sharing?.wasBusyAt(time), await gone)
  return options.caller ? { text: '', problems: run.problems, results: run.record.results } : finishRun(run)
}

/** An error that the user can mend is a problem of the run. Any other is thrown again. */
export function asSummary(error: unknown): RunSummary {
  if (!isRedproofError(error)) throw error
  return { text: '', problems: [error.message] }
}

async function judgeAndCheck(run: Run, plan: AutomaticPlan): Promise<void> {
  await judgeAll(run, plan)
  const { audit: size } = run.loaded.settings
  if (size) await (await import('./audit.ts')).audit(run, size)
}
