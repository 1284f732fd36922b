// Jest's `dependencyExtractor` option. Jest knows only what a test imports, and a guard also rests on the files that
// it reads, loads or mutates. With those, `--watch`, `--onlyChanged` and `--findRelatedTests` select it too.
import { statSync } from 'node:fs'
import path from 'node:path'

const importsRedproof = /['"]redproof['"]/
const quotedPath = /(['"`])([^'"`\n\0]{1,300}\.\w+)\1/g

export function extract(code: string, file: string, extractImports: (code: string) => Set<string>): Set<string> {
  const dependencies = extractImports(code)
  if (!importsRedproof.test(code)) return dependencies
  for (const name of new Set(Array.from(code.matchAll(quotedPath), (match) => match[2]!))) {
    for (const found of filesNamed(name, path.dirname(file))) dependencies.add(found)
  }
  return dependencies
}

/** Paths are relative to the project's root, which Jest doesn't tell. It is one of the folders above. */
function filesNamed(name: string, folder: string): string[] {
  const file = path.join(folder, name)
  const above = path.dirname(folder) === folder ? [] : filesNamed(name, path.dirname(folder))
  return isFile(file) ? [file, ...above] : above
}

function isFile(file: string): boolean {
  try {
    return statSync(file, { throwIfNoEntry: false })?.isFile() === true
  } catch {
    return false
  }
}
