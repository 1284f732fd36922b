// A quick, generous guess at what a test file imports, with no compiler: it only decides which files are run.
import { readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { isDependency } from '@redproof/base'
import { isCode } from '@redproof/syntax'
import type { TestFile } from '../trial/adapter.ts'

const literalImport =
  /\b(?:from|import|require|importActual|requireActual|load)\s*(?:<[^<>()]*>)?\(?\s*(['"`])([^'"`\n$]+|\$[^'"`\n{]+)\1/g
const computedImport = /(?<![.\w])(?:import|require|load)\s*\(\s*(?:[^'"`\s)/]|`[^`]*\$)|import\.meta\.glob/
const readsFiles = /['"](?:(?:node:)?fs(?:\/promises)?|redproof|fs-extra)['"]/
const neverOurs = /^(node:|redproof($|\/)|vitest$|@jest\/)/

export interface Imports {
  /** The test file, the set-up files and the project's files that they lead to. */
  files: Set<string>
  /** The entry files of the packages that those import. */
  packages: Set<string>
  /** One of them mentions `mustCatch`, or imports a package that may call it. */
  mayDeclare: boolean
  /** One of them imports by a computed name, or can read files as text, so the list may be short. */
  isOpen: boolean
}

interface Scanned extends Omit<Imports, 'files' | 'packages'> {
  imports: string[]
}

export function createImportScanner(): (testFile: TestFile) => Promise<Imports> {
  const scanned = new Map<string, Promise<Scanned>>()
  const resolved = new Map<string, Promise<string | undefined>>()

  function resolve(testFile: TestFile, specifier: string, importer: string) {
    const key = `${testFile.workerKey}\0${path.dirname(importer)}\0${specifier}`
    if (!resolved.has(key)) {
      // `load` takes a path from the project's root.
      const real = (file = path.resolve(testFile.root, specifier)) => realpathSync.native(file)
      resolved.set(
        key,
        testFile
          .resolve(specifier, importer)
          .then(real)
          .catch(() => undefined),
      )
    }
    return resolved.get(key)!
  }

  async function scan(testFile: TestFile, file: string): Promise<Scanned> {
    const text = isCode(file) ? readOrEmpty(file) : ''
    const specifiers = [...new Set([...text.matchAll(literalImport)].map((match) => match[2]!))].filter(
      (name) => !neverOurs.test(name),
    )
    const found = await Promise.all(specifiers.map((specifier) => resolve(testFile, specifier, file)))
    const files = found.filter((other) => other !== undefined)
    return {
      imports: files,
      mayDeclare: text.includes('mustCatch') || files.some((other) => isDependency(other) && dependsOnRedproof(other)),
      isOpen: computedImport.test(text) || readsFiles.test(text),
    }
  }

  return async (testFile) => {
    const imports: Imports = {
      files: new Set([testFile.file, ...testFile.setupFiles]),
      packages: new Set(),
      mayDeclare: false,
      isOpen: false,
    }
    for (const file of imports.files) {
      const key = `${testFile.workerKey}\0${file}`
      if (!scanned.has(key)) scanned.set(key, scan(testFile, file))
      const found = await scanned.get(key)!
      for (const other of found.imports) imports[isDependency(other) ? 'packages' : 'files'].add(other)
      imports.mayDeclare ||= found.mayDeclare
      imports.isOpen ||= found.isOpen
    }
    return imports
  }
}

function readOrEmpty(file: string): string {
  try {
    return readFileSync(file, 'utf8')
  } catch {
    return ''
  }
}

const packages = new Map<string, boolean>()

/** A shared library of guards names Redproof in its manifest. */
function dependsOnRedproof(file: string): boolean {
  const home = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file)![0]
  if (!packages.has(home)) packages.set(home, /"redproof"\s*:/.test(readOrEmpty(path.join(home, 'package.json'))))
  return packages.get(home)!
}
