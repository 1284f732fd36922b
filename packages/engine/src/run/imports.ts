// What a test file imports, with no compiler. It only decides which files are run, so it errs on the side of too much.
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { findFiles, isFile, memoize } from '@redproof/base'
import { createImportGraph, type Edges, isCode, mayLoadAnything } from '@redproof/syntax'
import type { TestFile } from '../trial/adapter.ts'

export interface Imports {
  /** The test file, the set-up files and the project's files that they lead to. */
  files: Map<string, Edges>
  /** The entry files of the packages that those import. */
  packages: Set<string>
  /** One of them mentions `mustCatch`, or may import something that calls it. */
  mayDeclare: boolean
  /** One of them can get at a file by a way that the scan can't follow, so it may load anything. */
  readonly isOpen: boolean
}

export type Scannable = Pick<TestFile, 'file' | 'root' | 'setupFiles' | 'workerKey' | 'resolve' | 'compiledImports'>

/** With `asksCompiler` it also finds the imports that a compiler adds, which is far slower. */
export function createImportScanner(asksCompiler = false): (testFile: Scannable) => Promise<Imports> {
  const graphs = new Map<string, ReturnType<typeof createImportGraph>>()
  const declares = memoize(({ text, packages }: Edges) => text.includes('mustCatch') || packages.some(isGuardLibrary))
  const isGuardLibrary = memoize(dependsOnRedproof)
  const hasHelper = memoize(hasDeclaringHelper)

  return async (testFile) => {
    if (!graphs.has(testFile.workerKey))
      graphs.set(
        testFile.workerKey,
        createImportGraph(testFile.resolve, asksCompiler ? testFile.compiledImports : undefined),
      )
    const edgesOf = graphs.get(testFile.workerKey)!
    const waiting = new Set([testFile.file, ...testFile.setupFiles])
    const files = new Map<string, Edges>()
    for (const file of waiting) {
      files.set(file, await edgesOf(file))
      for (const other of files.get(file)!.files) waiting.add(other)
    }
    const all = [...files.values()]
    return {
      files,
      packages: new Set(all.flatMap((edges) => edges.packages)),
      mayDeclare: all.some(declares) || (all.some((edges) => edges.hasUnknownImport) && hasHelper(testFile.root)),
      // On demand, since it may have to read packages.
      get isOpen() {
        return mayLoadAnything(all)
      },
    }
  }
}

const textOf = (file: string) => (isFile(file) ? readFileSync(file, 'utf8') : '')

/** A shared library of guards names Redproof in its manifest. */
function dependsOnRedproof(file: string): boolean {
  const home = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file)![0]
  return /"redproof"\s*:/.test(textOf(path.join(home, 'package.json')))
}

/** Whether an import that can't be followed could lead to a `mustCatch`. */
function hasDeclaringHelper(root: string): boolean {
  const options = { dot: false, ignore: '**/*.{test,spec}.*', absolute: true, followSymbolicLinks: false }
  const files = findFiles('**', root, options)
  return files.some((file) => isCode(file) && textOf(file).includes('mustCatch'))
}
