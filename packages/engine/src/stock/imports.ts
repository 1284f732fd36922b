import { createImportGraph, mayLoadAnything } from '@redproof/syntax'
import type { Survey } from './types.ts'

/** One of a runner's projects. */
export interface Importers {
  tests: string[]
  /** Loaded for each test. */
  setup: string[]
  /** The file that an import leads to, by the runner's own rules. */
  resolve(specifier: string, importer: string): Promise<string | undefined>
}

export async function testsThatLoad(
  files: string[],
  projects: Importers[],
): Promise<Pick<Survey, 'loadedBy' | 'importedBy' | 'mayLoadAnything'>> {
  const openTests: string[] = []
  const importedBy: Survey['importedBy'] = {}
  const loadedBy = new Map(files.map((file) => [file, new Set<string>()]))
  for (const { tests, setup, resolve } of projects) {
    const edgesOf = createImportGraph(resolve)
    const importers = new Map([...tests, ...setup].map((file) => [file, [] as string[]]))
    const open: string[] = []
    for (const file of importers.keys()) {
      const edges = await edgesOf(file)
      if (mayLoadAnything([edges])) open.push(file)
      for (const target of edges.files) {
        if (!importers.has(target)) importers.set(target, [])
        importers.get(target)!.push(file)
      }
    }
    function testsAbove(starts: string[]) {
      const above = new Set(starts)
      for (const each of above) for (const importer of importers.get(each) ?? []) above.add(importer)
      return setup.some((each) => above.has(each)) ? tests : tests.filter((test) => above.has(test))
    }
    openTests.push(...testsAbove(open))
    for (const [file, found] of loadedBy) {
      importedBy[file] = [...(importedBy[file] ?? []), ...(importers.get(file) ?? [])]
      for (const test of testsAbove([file])) found.add(test)
    }
  }
  return {
    importedBy,
    mayLoadAnything: openTests,
    loadedBy: Object.fromEntries([...loadedBy].map(([file, tests]) => [file, [...tests]])),
  }
}
