import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { isRedproofError } from '@redproof/base'
import type { Memo } from './memo.ts'
import type { Repository } from './tree.ts'
import { readUnproven, unprovenFile } from '@redproof/engine'

export function recordedGuards(folder: string, memo: Memo): string[] | null {
  return memo.remember('record', (use) => {
    use(unprovenFile(folder))
    const recorded = readUnproven(folder)
    return recorded ? [...recorded] : null
  })
}

/** The record as it is at `base`, or else at HEAD. Null if there is none yet. */
export async function committedRecord(folder: string, repository: Repository, base: string | undefined, memo: Memo) {
  const { top, gitFolder } = repository
  const git = await import('@redproof/base/git')
  memo.use(...['HEAD', 'logs/HEAD', 'COMMIT_EDITMSG'].map((name) => path.join(gitFolder, name)))
  // Before the first commit there is no HEAD.
  const commit = await (base ? git.mergeBase(top, base) : git.resolveCommit(top, 'HEAD').catch(() => undefined))
  if (!commit) return null
  return memo.rememberAsync(`record ${commit}`, async () => {
    const scratch = mkdtempSync(path.join(tmpdir(), 'redproof-record-'))
    try {
      await git.exportFiles(top, commit, [unprovenFile(folder)], path.join(scratch, 'tree'))
      return [...readUnproven(path.join(scratch, 'tree', path.relative(top, folder)))!]
    } catch (error) {
      // That commit has no record, or a broken one.
      if (isRedproofError(error)) return null
      throw error
    } finally {
      rmSync(scratch, { recursive: true, force: true })
    }
  })
}
