// What other programs write can't always be stopped or undone, but it can be reported.
import { statSync } from 'node:fs'
import { relativePath } from '@redproof/base'
import { trackedFiles } from '@redproof/base/git'
import type { Run } from './context.ts'

/** Fails the run if tracked files changed during it, and a process that a test started may have done that. */
export async function reportChangedFiles(
  { record: { root }, judgedFiles, problems }: Run,
  isDuringTrials: (time: number) => boolean,
): Promise<void> {
  if (![...judgedFiles.values()].some(({ hasHiddenInputs }) => hasHiddenInputs)) return
  const usual = new Set([...judgedFiles.values()].flatMap(({ baseline }) => baseline?.effects.changed ?? []))
  const tracked = await trackedFiles(root).catch(() => [])
  const changed = tracked.filter((file) => {
    const { mtimeMs = 0, ctimeMs = 0 } = statSync(file, { throwIfNoEntry: false }) ?? {}
    // A file can be dated in the future, as our own scratch edits are.
    return !usual.has(file) && isDuringTrials(Math.min(mtimeMs, ctimeMs))
  })
  if (changed.length === 0) return
  const names = changed.map((file) => relativePath(file, root)).join(', ')
  problems.push(
    `${names} changed during the run, perhaps by a mutated test's child process. No verdict after that can be trusted.`,
  )
}
