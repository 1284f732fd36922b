// A worker refuses a mutation's writes to the user's files. These are the two kinds that it can't.
import { existsSync, statSync } from 'node:fs'
import { isInside, relativePath } from '@redproof/sdk/paths.ts'
import { trackedFiles } from '../git.ts'
import { runTrial, type Suite } from '../judge/suite.ts'
import { original } from '../judge/variants.ts'
import type { Run } from './context.ts'
import { forEachOnLanes } from './lanes.ts'

/** A test that always writes a file, such as a generated fixture, runs once more to leave it as a plain run would. */
export function rewriteOutputs({ lanes, record }: Run, suites: Suite[]): Promise<void> {
  const isKept = (file: string) => isInside(file, record.root) && existsSync(file)
  const writers = suites.filter(
    ({ ranMutated, isExternal, baseline }) => ranMutated && !isExternal && baseline!.written.some(isKept),
  )
  return forEachOnLanes(
    lanes,
    writers,
    async (suite, lane) => void (await runTrial(suite, lane, original, { renew: true, patient: true })),
  )
}

/** Names the tracked files that changed during the run, if a test that starts processes may have done it. */
export async function filesChangedByTests(root: string, suites: Suite[], since: number): Promise<string[]> {
  if (!suites.some(({ hasHiddenInputs }) => hasHiddenInputs)) return []
  const usual = new Set(suites.flatMap(({ baseline }) => baseline?.written ?? []))
  const tracked = await trackedFiles(root).catch(() => [])
  const changed = tracked.filter(
    (file) => !usual.has(file) && (statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > since,
  )
  return changed.map((file) => relativePath(file, root))
}
