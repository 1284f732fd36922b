import path from 'node:path'
import { createRecent, foldersUpFrom, indexLines, lockfiles } from '@redproof/base'
import { changedSince } from '@redproof/base/git'
import type { JudgedFile } from '../judge/judged-file.ts'
import type { Mutation } from '../mutation.ts'
import { createInputLister } from './globbed.ts'

/** The runner or a compiler reads these, where no trial sees it. */
const isRunnersInput = (name: string) =>
  lockfiles.includes(name) || /^(\.env(\.|$)|[tj]sconfig.*\.json$|package\.json$)/.test(name)

/** What `--mutate.since` selects. */
export interface Changes {
  has(file: string): boolean
  /** The guard, what it imports or reads, its configuration or a lockfile. */
  affect(judged: JudgedFile): boolean
  /** A line of the mutant. */
  touch(mutation: Mutation): boolean
}

export async function changesSince(ref: string, root: string, settingsFile: string | undefined): Promise<Changes> {
  const changed = await changedSince(root, ref)
  const byFile = new Map(
    changed.flatMap((change) =>
      [change.file, change.oldFile].flatMap((file) => (file ? [[file, change] as const] : [])),
    ),
  )
  const submodules = changed.filter(({ isSubmodule }) => isSubmodule).map(({ file }) => file + path.sep)
  const has = (file: string) => byFile.has(file) || submodules.some((folder) => file.startsWith(folder))
  const affectsAll = changed.some(({ file }) => file === settingsFile || isRunnersInput(path.basename(file)))
  // A guard over many files lists their folder, so it is affected when one is added or removed there. That may also
  // add or remove a folder, at any level above.
  const moved = changed
    .filter(({ status }) => status !== 'modified')
    .flatMap(({ file, oldFile }) => [file, oldFile ?? file])
  const relisted = new Set(moved.flatMap((file) => foldersUpFrom(path.dirname(file))))
  const inputsOf = createInputLister()
  const linesOf = createRecent<ReturnType<typeof indexLines>>(1)
  return {
    has,
    affect: (judged) =>
      affectsAll ||
      // What a child process or the stock runner reads is not seen.
      (changed.length > 0 && (judged.hasNoWorker || judged.baseline?.spawned)) ||
      [judged.testFile.file, ...judged.testFile.configuration.files, ...inputsOf(judged)].some(
        (input) => has(input) || relisted.has(input),
      ),
    touch: ({ changes }) =>
      changes.some(({ file, original, splices }) => {
        const lines = byFile.get(file)?.lines
        if (!lines) return has(file)
        const { positionAt } = linesOf(file, () => indexLines(original))
        return splices.some(({ start, end }) =>
          lines.some(({ from, to }) => positionAt(start).line <= to && from <= positionAt(end).line),
        )
      }),
  }
}
