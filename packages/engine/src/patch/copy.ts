// A patch, and a scratch copy of the working tree to try it in.
import path from 'node:path'
import { repositoryRoot } from '@redproof/base/git'
import { findSettingsFile, type LoadedSettings, loadSettings } from '@redproof/base/settings'
import { createHome } from '../scratch/home.ts'
import { createScratch } from '../scratch/scratch.ts'
import { readTree } from '../scratch/tree.ts'
import { isSettingsFile } from './file-names.ts'
import { applyOverlay, readPatch, revertOf } from './patch.ts'

export type PatchCopy = Awaited<ReturnType<typeof copyPatch>>

/** `cwd` is a real path. Without `head`, the patch ends at the working tree. */
export async function copyPatch(cwd: string, base: string, head: string | undefined) {
  const root = await repositoryRoot(cwd)
  const home = createHome()
  const patch = await readPatch(root, base, head, home.folder)
  const scratch = await createScratch(readTree(cwd, { include: [root] }))

  return {
    patch,
    scratch,
    temporary: home.folder,
    /** The settings as the base has them, with all that they import: a patch must not choose how it is judged. */
    async baseSettings(): Promise<LoadedSettings> {
      const toBase = new Map([...patch.toHead, ...revertOf(patch.files)])
      const isChanged = [...toBase.keys()].some((file) => isSettingsFile(path.basename(file)))
      if (!isChanged && !findSettingsFile(cwd)) return { settings: {}, folder: cwd }
      applyOverlay(scratch, toBase)
      const { settings, folder } = loadSettings(scratch.pathOf(cwd))
      await scratch.reset()
      return { settings, folder: scratch.unlocate(folder) }
    },
    dispose() {
      scratch.dispose()
      home.dispose()
    },
  }
}
