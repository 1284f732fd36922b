// Watch mode. The runner's process is the user's own and can't be replaced, so where a server would start a new
// one, this drops the workers and the verdicts.
import { isInside } from '@redproof/base'
import { reportFolder } from '../reports/write.ts'
import type { Run } from '../run/context.ts'
import type { RunOptions, RunSummary } from '../run/options.ts'
import { withResidence } from '../run/residence.ts'
import { runMutations } from '../run/run.ts'
import { createHome } from '../scratch/home.ts'
import { trackChanges } from './changes.ts'
import { createWarmth, type Warmth } from './warmth.ts'

export interface Watch {
  /** `forget` is told of the changed files first, because the runner's own watcher may not have seen them all yet. */
  run(options: RunOptions, forget?: (changed: string[]) => void): Promise<RunSummary>
  close(): void
}

export async function startWatch(root: string): Promise<Watch> {
  const home = createHome()
  const tracker = await trackChanges(root)
  let warmth: Warmth | undefined

  return {
    async run(options, forget) {
      const since = Date.now()
      const changes = warmth ? (await tracker.look()).filter(({ file }) => !isInside(file, reportFolder(root))) : []
      tracker.accept()
      forget?.(changes.map(({ file }) => file))
      if (!warmth?.forget(changes)) {
        warmth?.close()
        warmth = createWarmth(tracker, home.folder)
      }
      // Whoever asks for a rerun with nothing changed wants to see the tests run.
      if (changes.length === 0) warmth.forgetVerdicts()
      let run: Run | undefined
      try {
        const residence = { ...warmth.lent, since, onRun: (started: Run) => void (run = started) }
        return await withResidence(residence, () => runMutations(options))
      } finally {
        if (run) warmth.learn(run, since)
      }
    },
    close() {
      warmth?.close()
      home.dispose()
    },
  }
}
