// A worker refuses writes to the user's files, but a process that a test starts is beyond its reach.
import { statSync } from 'node:fs'
import { relativePath } from '@redproof/sdk/paths.ts'
import { trackedFiles } from '../git.ts'
import type { Suite } from '../judge/suite.ts'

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
