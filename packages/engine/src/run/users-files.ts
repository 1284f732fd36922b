// What other programs write can't always be stopped or undone, but it can be reported.
import { relativePath } from '@redproof/base'
import { deletedFiles, trackedFiles } from '@redproof/base/git'
import { entryAt, isWithin } from '../confine/disk.ts'
import { mergeEffects } from '../confine/effects.ts'
import type { Run } from './context.ts'

/** To be asked as a run begins, since a file that is gone doesn't tell when it went. */
export const goneAlready = (root: string) => deletedFiles(root).catch((): string[] => [])

/** Fails the run if tracked files changed during it, and a process that a test started may have done that. */
export async function reportChangedFiles(
  { record: { root }, judgedFiles, problems }: Run,
  isDuringTrials: (time: number) => boolean,
  gone: string[],
): Promise<void> {
  if (![...judgedFiles.values()].some(({ hasHiddenInputs }) => hasHiddenInputs)) return
  const { changed: written, replaced } = mergeEffects(
    ...[...judgedFiles.values()].map(({ baseline }) => baseline?.effects),
  )
  const [usual, removed] = [new Set(written), new Set([...gone, ...replaced])]
  const tracked = await trackedFiles(root).catch(() => [])
  const deleted = new Set(await goneAlready(root))
  const changed = tracked.filter((file) => {
    if (deleted.has(file)) return !usual.has(file) && !isWithin(file, removed)
    const { mtimeMs = 0, ctimeMs = 0 } = entryAt(file) ?? {}
    // A file can be dated in the future, as our own scratch edits are.
    return !usual.has(file) && isDuringTrials(Math.min(mtimeMs, ctimeMs))
  })
  if (changed.length === 0) return
  const names = changed.map((file) => relativePath(file, root)).join(', ')
  problems.push(
    `${names} changed during the run, perhaps by a mutated test's child process. No verdict after that can be trusted.`,
  )
}
