import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { exportFiles, mergeBase, resolveCommit } from '@redproof/base/git'
import { isRedproofError } from '@redproof/base'
import type { Memo } from './memo.ts'
import type { Repository } from './tree.ts'
import { readUnproven, unprovenFile } from '@redproof/engine'

/** The record as it is at `base`, or else at HEAD. Null if there is none yet. */
export async function committedRecord(folder: string, { top }: Repository, base: string | undefined, memo: Memo) {
  // Before the first commit there is no HEAD.
  const commit = await (base ? mergeBase(top, base) : resolveCommit(top, 'HEAD').catch(() => undefined))
  if (!commit) return null
  return memo.rememberAsync(`record ${commit}`, async () => {
    const scratch = mkdtempSync(path.join(tmpdir(), 'redproof-record-'))
    try {
      await exportFiles(top, commit, [unprovenFile(folder)], path.join(scratch, 'tree'))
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
