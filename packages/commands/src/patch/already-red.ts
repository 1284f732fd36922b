// Failures that say something of the machine or of the base, and nothing of the patch.
import path from 'node:path'
import {
  dependsOn,
  foldersUpFrom,
  isInside,
  type Manifest,
  packageFolder,
  readManifest,
  relativePath,
} from '@redproof/base'
import { type PatchTree, revertOf } from '@redproof/engine/stock'
import { parse } from 'jsonc-parser'
import { causeOf, type TestLookup } from './outcomes.ts'
import type { State } from './state.ts'
import { timeoutAfter } from './states.ts'

/** A package that the error quotes, that the project declares, and that is not installed. */
function uninstalledIn(error: string, file: string, { patch }: PatchTree): string | undefined {
  const folders = foldersUpFrom(file).filter((folder) => folder !== file && isInside(folder, patch.root))
  const manifests = folders.map((folder) => {
    const changed = patch.files.find((each) => each.path === path.join(folder, 'package.json'))
    return changed ? (parse(changed.after ?? '') as Manifest | undefined) : readManifest(folder)
  })
  const names = causeOf(error).match(/(?<=['"])(@[\w.-]+\/)?\w[\w.-]*(?=['"/])/g) ?? []
  return names.find((name) => manifests.some((manifest) => dependsOn(manifest, name)) && !packageFolder(name, file))
}

/** For each test file that can't be run here with or without the patch, why not. */
export async function unrunnableFiles(
  tree: PatchTree,
  patched: State,
  lookup: TestLookup,
): Promise<Map<string, string>> {
  const reasons = new Map<string, string>()
  const nameOf = (file: string) => relativePath(file, tree.patch.root)
  const errors = patched.errors.flatMap(({ file, message, isUnhandled }) =>
    file && !isUnhandled ? { file, error: message } : [],
  )
  const failed = patched.tests.filter((test) => test.status === 'failed' && lookup.missing(test))
  if (errors.length + failed.length === 0) return reasons
  for (const { file, error } of [...errors, ...failed]) {
    const name = uninstalledIn(error!, file, tree)
    if (name)
      reasons.set(
        file,
        `${nameOf(file)} needs the package ${name}, which is not installed. Install it, and run this again.`,
      )
  }
  const open = errors.filter(({ file }) => !reasons.has(file))
  if (open.length === 0) return reasons
  const onBase = await tree.switchTo(revertOf(tree.patch.files))
  const base = await onBase.run({ files: [...new Set(open.map(({ file }) => file))] }, timeoutAfter(patched))
  for (const { file, error } of open) {
    if (base.errors.some((other) => other.file === file && causeOf(other.message) === causeOf(error)))
      reasons.set(file, `${nameOf(file)} fails on the base just as with the patch, outside any test: ${causeOf(error)}`)
  }
  return reasons
}
