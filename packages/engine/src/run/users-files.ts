// What other programs write can't be stopped or undone. It is mended, or at least reported.
import { statSync } from 'node:fs'
import { relativePath } from '@redproof/base'
import { trackedFiles } from '@redproof/base/git'
import { runTrial } from '../judge/suite.ts'
import { original } from '../judge/variants.ts'
import type { Run } from './context.ts'
import { forEachOnLanes } from './lanes.ts'

/** A test that has a program write its files, such as generated fixtures, runs once more to leave them as a plain run would. */
export function rewriteOutputs({ lanes, suites }: Run): Promise<void> {
  const writers = [...suites.values()].filter(
    ({ ranMutated, isExternal, baseline }) => ranMutated && !isExternal && baseline!.effects.commands.length > 0,
  )
  return forEachOnLanes(
    lanes,
    writers,
    async (suite, lane) => void (await runTrial(suite, lane, original, { renew: true, patient: true })),
  )
}

/** Fails the run if tracked files changed during it, and a process that a test started may have done that. */
export async function reportChangedFiles({ record: { root }, suites, problems }: Run, since: number): Promise<void> {
  if (![...suites.values()].some(({ hasHiddenInputs }) => hasHiddenInputs)) return
  const usual = new Set([...suites.values()].flatMap(({ baseline }) => baseline?.effects.changed ?? []))
  const tracked = await trackedFiles(root).catch(() => [])
  const changed = tracked.filter((file) => {
    const { mtimeMs = 0, ctimeMs = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {}
    // A file can be dated in the future, as our own scratch edits are.
    return !usual.has(file) && Math.min(mtimeMs, ctimeMs) > since
  })
  if (changed.length === 0) return
  const names = changed.map((file) => relativePath(file, root)).join(', ')
  problems.push(
    `${names} changed during the run, perhaps by a mutated test's child process. No verdict after that can be trusted.`,
  )
}
