// Vite expands `import.meta.glob` as it compiles, so no trial is seen to list those folders.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { attempt, isFile, memoize } from '@redproof/base'
import { isCode, scanImports } from '@redproof/syntax'
import type { JudgedFile } from '../judge/judged-file.ts'
import { foldersFrom, startOfGlob } from '../listing.ts'

function patternsIn(file: string): string[] {
  const text = isCode(file) && isFile(file) ? readFileSync(file, 'utf8') : ''
  const imports = text.includes('import.meta.glob') ? attempt(() => scanImports(text, file)) : []
  return (
    imports?.flatMap(({ kind, specifier = '**' }) => (kind === 'glob' && specifier[0] !== '!' ? specifier : [])) ?? [
      '**',
    ]
  )
}

/** Gives a function for all that a test file's results rest on: what its trials saw, and those folders. */
export function createInputLister(): (judged: JudgedFile) => string[] {
  const patternsOf = memoize(patternsIn)
  const foldersOf = memoize(foldersFrom)
  return ({ inputs, baseline, testFile: { file, root } }) => {
    const starts = [file, ...(baseline?.imported ?? [])].flatMap((importer) =>
      patternsOf(importer).map((pattern) => {
        if (pattern.startsWith('.')) return startOfGlob(pattern, path.dirname(importer))
        // An alias may lead anywhere in the project.
        return pattern.startsWith('/') ? startOfGlob(`.${pattern}`, root) : root
      }),
    )
    return [...inputs, ...starts.flatMap((start) => foldersOf(start))]
  }
}
