// Which mutations can't be judged in a worker, because code outside of it may see the edit.
import { createRequire } from 'node:module'
import { isInside, relativePath } from '@redproof/base'
import { createImportGraph } from '@redproof/syntax'
import type { Mutation } from '../mutation.ts'
import { setUpInputs } from '../disk/set-up-watch.ts'
import type { TestFile } from '../trial/adapter.ts'

const { cache: required } = createRequire(import.meta.filename)

/** Says why the config or the global set-up of a test file may see a mutation's edit, if it may. */
export type SeenBySetUp = (testFile: TestFile, mutation: Mutation) => string | undefined

export async function findSetUpInputs(testFiles: TestFile[], root: string): Promise<SeenBySetUp> {
  const byConfig = new Map<string, Promise<{ files: Set<string>; hasUnknownImport: boolean }>>()
  const keyOf = ({ configuration }: TestFile) => [...configuration.files, ...configuration.modules].join()

  async function importsOf({ configuration, resolve }: TestFile) {
    const edgesOf = createImportGraph(resolve)
    const [loaded, files] = [new Set(configuration.modules), new Set(configuration.files)]
    let hasUnknownImport = false
    for (const file of loaded) {
      const edges = await edgesOf(file)
      files.add(file)
      hasUnknownImport ||= edges.hasUnknownImport
      for (const other of edges.files) loaded.add(other)
    }
    return { files, hasUnknownImport }
  }

  for (const testFile of testFiles)
    if (!byConfig.has(keyOf(testFile))) byConfig.set(keyOf(testFile), importsOf(testFile))
  const found = new Map(await Promise.all([...byConfig].map(async ([key, imports]) => [key, await imports] as const)))

  return (testFile, { changes }) => {
    const { files, hasUnknownImport } = found.get(keyOf(testFile))!
    const { program, files: read = [] } = setUpInputs() ?? {}
    if (program) return `the config or the global set-up starts \`${program.slice(0, 60)}\`, which may read any file`
    if (hasUnknownImport) return "the global set-up has an import that can't be followed"
    const seen = changes.find(
      ({ file }) => files.has(file) || file in required || [...read].some((input) => isInside(file, input)),
    )
    return seen && `the config or the global set-up uses ${relativePath(seen.file, root)}`
  }
}
