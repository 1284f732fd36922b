// One mutation run, for any runner: from its test files to the verdicts, the summary and the reports.
import { setFlagsFromString } from 'node:v8'
import { onExit } from '@redproof/base/process'
import { modestGrowth } from '../trial/worker-process.ts'
import { createRun } from './create.ts'
import { finishRun, interruptedText } from './finish.ts'
import type { RunOptions, RunSummary } from './options.ts'
import { judgeAll } from './phases.ts'
import { reportChangedFiles, rewriteOutputs } from './users-files.ts'

export async function runMutations(options: RunOptions): Promise<RunSummary> {
  const { signal } = options
  const startedAt = Date.now()
  setFlagsFromString(modestGrowth)
  const run = await createRun(options)
  const stop = () => {
    run.progress.stop()
    run.record.durationMs = Date.now() - startedAt
    for (const lane of run.lanes) lane.close()
  }
  const withdraw = onExit(() => {
    stop()
    process.stderr.write(`${interruptedText(run)}\n`)
  })
  try {
    const aborted = new Promise((resolve) => signal.addEventListener('abort', resolve))
    if (!signal.aborted) await Promise.race([judgeAll(run).then(() => rewriteOutputs(run)), aborted])
  } finally {
    stop()
    withdraw()
  }
  if (signal.aborted) return { text: interruptedText(run), problems: [] }

  run.cache?.save()
  // In watch mode, it is the user who changes files.
  if (!options.isWatching) await reportChangedFiles(run, startedAt)
  return options.caller ? { text: '', problems: run.problems, results: run.record.results } : finishRun(run)
}
