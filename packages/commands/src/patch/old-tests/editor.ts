// The base's test files, with no more of the patch in them than was asked for.
import path from 'node:path'
import { relativePath, type Splice } from '@redproof/base'
import type { Overlay, PatchFile, Rewrite } from '@redproof/engine/stock'
import { applySplices, isCode } from '@redproof/syntax'
import type { OldTestsPlan } from './plan.ts'

export function createEditor({ files, moved, overlay }: OldTestsPlan) {
  const edits = new Map(files.map((file) => [file, { splices: [] as Splice[], names: new Map<string, string>() }]))
  let hasChanges = false

  function textOf(oldPath: string): string | undefined {
    const file = files.find((each) => each.oldPath === oldPath)
    if (!file) return undefined
    const { splices, names } = edits.get(file)!
    const text = applySplices(file.before!, splices).replaceAll(
      /(?<![\w$/-])[\w$]+/g,
      (word) => names.get(word) ?? word,
    )
    return isCode(oldPath) ? followMoves(text, file, moved) : text
  }

  return {
    textOf,
    rewrite(rewrites: Rewrite[]) {
      for (const { file, splice } of rewrites) {
        const { splices } = edits.get(files.find((each) => each.file === file)!)!
        if (splices.some(({ start, end }) => start === splice.start || (start < splice.end && splice.start < end)))
          continue
        splices.push(splice)
        hasChanges = true
      }
    },
    /** Takes a rewrite that can't run in the base's file out of it.  */
    drop({ file, splice }: Rewrite): void {
      const { splices } = edits.get(files.find((each) => each.file === file)!)!
      const at = splices.findIndex(({ start, text }) => start === splice.start && text === splice.text)
      if (at !== -1) splices[at] = { ...splice, text: 'undefined' }
      hasChanges ||= at !== -1
    },
    rename(file: PatchFile, from: string, to: string) {
      const { names } = edits.get(file)!
      hasChanges ||= !names.has(from)
      names.set(from, names.get(from) ?? to)
    },
    /** Whether there are edits since this was last asked. */
    takeChanges(): boolean {
      const had = hasChanges
      hasChanges = false
      return had
    },
    overlay(): Overlay {
      const texts = files.map((file) => ({ file, text: textOf(file.oldPath)! }))
      const edited = texts.filter(({ file, text }) => text !== file.before)
      return new Map([...overlay, ...edited.map(({ file, text }) => [file.oldPath, { text }] as const)])
    },
  }
}

const stemOf = (file: string) => file.replace(/([\\/]index)?(\.[cm]?[jt]sx?)?$/, '')
const quotedPath = /(?<=['"])[^'"\s]*\/[^'"\s]+(?=['"])/g

/** Points the paths in an old test, those of its mocks too, at where the patch has moved the source. */
function followMoves(text: string, test: PatchFile, moved: PatchFile[]): string {
  const folder = path.dirname(test.oldPath)
  const inPatch: string[] = test.after?.match(quotedPath) ?? []
  const endsLike = (specifier: string, file: string) => path.basename(stemOf(specifier)) === path.basename(stemOf(file))
  return text.replace(quotedPath, (specifier) => {
    if (!specifier.startsWith('.')) {
      // Only the patched test can tell what an alias for the new place is.
      const source = inPatch.includes(specifier) ? undefined : moved.find(({ oldPath }) => endsLike(specifier, oldPath))
      return (source && inPatch.find((each) => endsLike(each, source.path) && !text.includes(each))) ?? specifier
    }
    const source = moved.find(({ oldPath }) => stemOf(oldPath) === stemOf(path.resolve(folder, specifier)))
    if (!source) return specifier
    const isExact = path.resolve(folder, specifier) === source.oldPath
    const target = isExact ? source.path : source.path.replace(/\.\w+$/, /\.[cm]?jsx?$/.exec(specifier)?.[0] ?? '')
    return relativePath(target, folder).replace(/^(?!\.\.\/)/, './')
  })
}
