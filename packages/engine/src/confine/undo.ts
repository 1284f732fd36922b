// Clears away what a trial made, and puts back what it was allowed to change.
import { chmodSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { messageOf } from '@redproof/base'
import { removeAll } from '../scratch/entries.ts'
import { copyOver, entryAt, locate } from './disk.ts'
import type { Entry } from './journal.ts'

/** Removes only what is in the way, so that a file keeps its other names and a folder the rest of its entries. */
function restore(backup: string, file: string): void {
  const [saved, now] = [entryAt(backup), entryAt(file)]
  if (!saved) return
  if (!now) mkdirSync(path.dirname(file), { recursive: true })
  const isSameKind = saved.isFile() ? now?.isFile() : saved.isDirectory() && now?.isDirectory()
  if (now && !isSameKind) removeAll(file)
  else if (now && (now.mode & 0o200) === 0) chmodSync(file, now.mode | 0o700)
  if (saved.isDirectory()) {
    if (!isSameKind) mkdirSync(file)
    for (const name of readdirSync(backup)) restore(path.join(backup, name), path.join(file, name))
  }
  copyOver(backup, file, false)
}

/** A trial's own folder is about to be removed. */
function rescue(backup: string): string {
  const kept = path.join(mkdtempSync(path.join(tmpdir(), 'redproof-saved-')), 'saved')
  copyOver(backup, kept, true)
  return kept
}

/** Another program may have moved a file of the user's into a new path, where it would be the only copy. */
function removeNew(file: string, since: number): void {
  const stats = entryAt(file)!
  if (stats.isDirectory()) {
    if ((stats.mode & 0o700) !== 0o700) chmodSync(file, stats.mode | 0o700)
    for (const name of readdirSync(file)) removeNew(path.join(file, name), since)
    if (readdirSync(file).length === 0) removeAll(file)
  } else if (stats.nlink > 1 || Math.min(stats.birthtimeMs || Infinity, stats.mtimeMs) >= since) removeAll(file)
}

/** `running` are the entries of the trials that are not over yet. */
export function undo(entries: Entry[], startedAt: number, running: Entry[]): void {
  const clear = entries.some(([type]) => type === 'program') ? (file: string) => removeNew(file, startedAt) : removeAll
  const theirs = running.filter((entry) => entry[0] === 'saved')
  for (const entry of entries.toReversed()) {
    if (entry[0] !== 'made' && entry[0] !== 'saved') continue
    const [, file, backup, order = 0] = entry
    // A folder on the way that has become a link would lead to someone else's files.
    if (locate(file, false) !== file) continue
    try {
      if (backup) restore(backup, file)
      else if (entryAt(file)) clear(file)
    } catch (error) {
      const kept = backup ? ` What it held is in ${rescue(backup)}.` : ''
      console.error(`Redproof could not undo a mutant's change to ${file}: ${messageOf(error)}.${kept}`)
    }
    // A trial that saved the same path later has saved this one's work, and must not bring that back.
    for (const [, , later] of theirs.filter((other) => other[1] === file && other[3] > order)) {
      removeAll(later)
      if (backup) copyOver(backup, later, true)
    }
  }
}
