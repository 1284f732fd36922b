// What a patch is made of, read from git once.
import { lstatSync, readFileSync, readlinkSync } from 'node:fs'
import path from 'node:path'
import { relativePath } from '@redproof/base'
import { type ChangedFile, changedFiles, exportFiles, mergeBase, resolveCommit } from '@redproof/base/git'
import type { Scratch } from '../scratch/scratch.ts'
import type { FileVersions } from './finding.ts'

const largestText = 4 * 2 ** 20

/** For each file, the file that has its contents, or its text, or undefined if it must not be there. */
export type Overlay = Map<string, string | { text: string } | undefined>

export interface PatchFile extends FileVersions {
  /** In the user's tree. */
  path: string
  oldPath: string
  status: ChangedFile['status']
  /** Also a link, or a text too large to compare. It has no `before` and no `after`. */
  isBinary: boolean
  /** Puts the base's version back. */
  revert: Overlay
}

export interface Patch {
  root: string
  base: string
  /** Absent for the working tree. */
  head?: string
  files: PatchFile[]
  submodules: string[]
  /** Turns a copy of the working tree into the patched tree. */
  toHead: Overlay
  /** Where the working tree has the files of the head that were renamed since. */
  movedSince: Map<string, string>
}

export async function readPatch(
  root: string,
  baseRef: string,
  headRef: string | undefined,
  temporary: string,
): Promise<Patch> {
  const [base, head] = await Promise.all([mergeBase(root, baseRef, headRef), headRef && resolveCommit(root, headRef)])
  const [changes, drift] = await Promise.all([changedFiles(root, base, head), head ? changedFiles(root, head) : []])
  const [reverts, heads] = await Promise.all([
    undoing(changes, root, base, path.join(temporary, 'base')),
    head ? undoing(drift, root, head, path.join(temporary, 'head')) : [],
  ])
  const toHead: Overlay = new Map(heads.flatMap(({ overlay }) => [...overlay]))
  const files = reverts.map(({ change: { file, oldFile = file, status }, overlay }): PatchFile => {
    const before = textOf(overlay.get(oldFile))
    const after = status === 'deleted' ? undefined : textOf(toHead.get(file) ?? file)
    const isBinary = before === null || after === null
    const texts = isBinary ? {} : { before, after }
    return { file: relativePath(file, root), path: file, oldPath: oldFile, status, isBinary, revert: overlay, ...texts }
  })
  const submodules = changes.filter(({ isSubmodule }) => isSubmodule).map(({ file }) => relativePath(file, root))
  const movedSince = new Map(drift.flatMap(({ file, oldFile }) => (oldFile ? [[oldFile, file] as const] : [])))
  return { root, base, head, files, submodules, toHead, movedSince }
}

/** For each change since `commit`, what undoes it. */
async function undoing(all: ChangedFile[], root: string, commit: string, target: string) {
  const changes = all.filter(({ isSubmodule }) => !isSubmodule)
  const oldFiles = changes.flatMap(({ status, file, oldFile = file }) => (status === 'added' ? [] : oldFile))
  await exportFiles(root, commit, oldFiles, target)
  return changes.map((change) => {
    const { status, file, oldFile = file } = change
    const overlay: Overlay = new Map([[file, undefined]])
    if (status !== 'added') overlay.set(oldFile, path.join(target, path.relative(root, oldFile)))
    return { change, overlay }
  })
}

/** Null for what is not text. */
function textOf(file: string | { text: string } | undefined): string | null | undefined {
  if (typeof file !== 'string') return file?.text
  const stats = lstatSync(file)
  if (!stats.isFile() || stats.size > largestText) return null
  const bytes = readFileSync(file)
  return bytes.includes(0) ? null : bytes.toString()
}

/** Puts the base's version of these files back. */
export function revertOf(files: PatchFile[]): Overlay {
  const entries = files.flatMap(({ revert }) => [...revert])
  // A new file may have the old name of a renamed one, so what is written comes last.
  return new Map([...entries, ...entries.filter(([, from]) => from)])
}

export function applyOverlay(scratch: Scratch, overlay: Overlay): void {
  // Removals come first, since a file may have given way to a folder.
  for (const [file, from] of overlay) if (from === undefined) scratch.remove(file)
  for (const [file, from] of overlay) {
    if (typeof from === 'object') scratch.write(file, from.text)
    if (typeof from !== 'string') continue
    const stats = lstatSync(from)
    if (stats.isSymbolicLink()) scratch.link(file, readlinkSync(from))
    else scratch.write(file, readFileSync(from), stats.mode)
  }
}
