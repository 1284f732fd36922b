import { readFileSync } from 'node:fs'
import { isDependency, isFile } from '@redproof/base'
import { isCode } from '@redproof/syntax'
import type { Survey } from './types.ts'

const specifier = /(?:\bfrom|\bimport|\b(?:import|require)(?:Actual|Mock)?\s*(?:<[^()]*>)?\()\s*(['"`])([^'"`\n]+)\1/g
const computedPath = /\b(require|import)\(\s*(?!['"][^'"]*['"]\s*[,)]|`[^$`]*`|\/\*)\S/
const typeImport = /^(import|export) type\b[^;'"]*from\s*['"].*?['"]/gm

/** One of a runner's projects. */
export interface Importers {
  tests: string[]
  /** Loaded for each test. */
  setup: string[]
  /** The files that `file` imports, given its text and the specifiers in it. */
  resolve(file: string, specifiers: string[], text: string): Promise<(string | undefined)[]>
}

/** Reads imports from the text: compiling a whole suite to learn them would take longer than its affected tests. */
export async function testsThatLoad(
  files: string[],
  projects: Importers[],
): Promise<Pick<Survey, 'loadedBy' | 'importedBy' | 'mayLoadAnything'>> {
  const mayLoadAnything: string[] = []
  const importedBy: Survey['importedBy'] = {}
  const loadedBy = new Map(files.map((file) => [file, new Set<string>()]))
  for (const { tests, setup, resolve } of projects) {
    const importers = new Map([...tests, ...setup].map((file) => [file, [] as string[]]))
    const computing: string[] = []
    for (const file of importers.keys()) {
      const text = isCode(file) && isFile(file) ? readFileSync(file, 'utf8').replace(typeImport, '') : ''
      if (computedPath.test(text)) computing.push(file)
      const specifiers = [...new Set([...text.matchAll(specifier)].map((match) => match[2]!))]
      for (const target of await resolve(file, specifiers, text)) {
        if (!target || isDependency(target)) continue
        if (!importers.has(target)) importers.set(target, [])
        importers.get(target)!.push(file)
      }
    }
    function testsAbove(starts: string[]) {
      const above = new Set(starts)
      for (const each of above) for (const importer of importers.get(each) ?? []) above.add(importer)
      return setup.some((each) => above.has(each)) ? tests : tests.filter((test) => above.has(test))
    }
    mayLoadAnything.push(...testsAbove(computing))
    for (const [file, found] of loadedBy) {
      importedBy[file] = [...(importedBy[file] ?? []), ...(importers.get(file) ?? [])]
      for (const test of testsAbove([file])) found.add(test)
    }
  }
  return {
    importedBy,
    mayLoadAnything,
    loadedBy: Object.fromEntries([...loadedBy].map(([file, tests]) => [file, [...tests]])),
  }
}
