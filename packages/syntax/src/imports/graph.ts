// What a file leads to, read from its text: compiling a whole suite to learn that would take longer than its tests.
import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import path from 'node:path'
import { findFiles, foldersUpFrom, isDependency, isFile, memoize } from '@redproof/base'
import { isCode } from '../languages.ts'
import { createResolver } from './resolve.ts'
import { type Import, scanImports } from './scan.ts'

export interface Edges {
  text: string
  /** The project's files that it imports, as real paths. */
  files: string[]
  /** Where its plain static imports lead, and the files that it gets at in any other way. */
  byName: { specifiers: Map<string, string>; otherwise: Set<string> }
  /** The entry files of the packages that it imports. */
  packages: string[]
  /** It has an import that is computed or that doesn't resolve, or it can't be parsed. */
  hasUnknownImport: boolean
  /** It imports a module with which it can read, compile or start any file. */
  reachesFiles: boolean
}

type Resolve = (specifier: string, importer: string) => Promise<string | undefined>

/** The built-in modules that give no way to a file. All others are taken to. */
const closedBuiltin =
  /^(node:)?(assert|async_hooks|buffer|console|constants|crypto|dgram|diagnostics_channel|dns|domain|events|https?|http2|net|os|path|perf_hooks|process|punycode|querystring|readline|stream|string_decoder|timers|tls|tty|url|util|zlib)(\/|$)/
const runner = /^(vitest|@jest\/globals)$/
const importsNothing = /\.(json[c5]?|txt|csv|ya?ml|toml|css|s[ac]ss|less|svg|png|jpe?g|gif|webp|avif|ico|woff2?|ttf)$/i

const isOwn = (specifier: string) => /^redproof($|\/)/.test(specifier)
const opensFiles = (specifier: string) => isOwn(specifier) || (isBuiltin(specifier) && !closedBuiltin.test(specifier))
const isFollowed = (specifier: string) => !isBuiltin(specifier) && !isOwn(specifier) && !runner.test(specifier)

function read(file: string): { text: string; imports?: Import[] } {
  let text = ''
  try {
    if (!isCode(file)) return { text, imports: importsNothing.test(file) ? [] : undefined }
    text = readFileSync(file, 'utf8')
    return { text, imports: scanImports(text, file) }
  } catch {
    // The runner reports a broken file better, if it ever gets there.
    return { text }
  }
}

function matchesOf(pattern: string, importer: string): string[] {
  const folder = path.dirname(importer)
  return findFiles(pattern, folder).map((match) => realpathSync.native(path.resolve(folder, match)))
}

/**
 * Reads each file once. `resolve` is the runner's, which knows the project's aliases. `compiledImports` gives the files
 * that a module needs once it is compiled, or undefined if it can't tell.
 */
export function createImportGraph(
  resolve: Resolve,
  compiledImports?: (file: string) => Promise<string[] | undefined>,
): (file: string) => Promise<Edges> {
  const resolver = createResolver()
  const resolved = new Map<string, Promise<string | undefined>>()
  const mockFoldersAbove = memoize((folder: string) =>
    foldersUpFrom(folder)
      .map((at) => path.join(at, '__mocks__'))
      .filter(existsSync),
  )

  function targetOf(specifier: string, importer: string) {
    const key = `${path.dirname(importer)}\0${specifier}`
    const real = (file?: string) => file && realpathSync.native(file)
    if (!resolved.has(key))
      resolved.set(
        key,
        resolve(specifier, importer)
          .then(real)
          .catch(() => undefined),
      )
    return resolved.get(key)!
  }

  /** The files in `__mocks__` folders that can stand in for an import. Jest applies a package's without being asked. */
  function mocksOf({ kind, specifier }: Import, target: string | undefined, importer: string): string[] {
    if (target && !isDependency(target)) {
      const beside = kind === 'static' || kind === 'require' ? [] : [`./__mocks__/${path.parse(target).name}`]
      return beside.flatMap((name) => resolver.file(name, target) ?? [])
    }
    const name = `./${specifier!.replace(/^node:/, '')}`
    return mockFoldersAbove(path.dirname(importer)).flatMap((at) => resolver.file(name, path.join(at, 'any')) ?? [])
  }

  async function edgesOf(file: string): Promise<Edges> {
    const { text, imports } = read(file)
    const compiled = compiledImports && isCode(file) ? await compiledImports(file) : []
    const specifiers = new Map<string, string>()
    let hasUnknownImport = !imports || !compiled || /@jsxImportSource\s/.test(text)
    async function follow(one: Import): Promise<string[]> {
      const { kind, specifier } = one
      if (kind === 'url') {
        const target = specifier && path.resolve(path.dirname(file), specifier)
        // By itself a URL loads nothing, but a worker or a `fetch` may be given it.
        return target && isFile(target) ? [realpathSync.native(target)] : []
      }
      if (specifier === undefined || kind === 'glob') {
        const pattern = specifier ?? one.pattern ?? ''
        const isRelative = /^\.\.?\//.test(pattern)
        hasUnknownImport ||= specifier === undefined || !(isRelative || pattern.startsWith('!'))
        return isRelative ? matchesOf(pattern, file) : []
      }
      const target = isFollowed(specifier) ? await targetOf(specifier, file) : undefined
      hasUnknownImport ||= isFollowed(specifier) && !target && kind !== 'mock'
      const isPlain = target && kind === 'static' && !specifier.includes('?')
      if (isPlain) specifiers.set(specifier, target)
      return [...(target && !isPlain ? [target] : []), ...mocksOf(one, target, file)]
    }
    const otherwise = new Set((await Promise.all((imports ?? []).map(follow))).flat())
    const named = new Set(specifiers.values())
    for (const target of compiled ?? []) if (!named.has(target) && target !== file) otherwise.add(target)
    const targets = [...new Set([...[...named].sort(), ...otherwise])]
    return {
      text,
      byName: { specifiers, otherwise },
      files: targets.filter((target) => !isDependency(target)),
      packages: targets.filter(isDependency),
      hasUnknownImport,
      reachesFiles: imports?.some(({ specifier = '' }) => opensFiles(specifier)) ?? false,
    }
  }

  return memoize(edgesOf)
}

/** Past this much of a package and its dependencies, running the tests that import it is cheaper than reading on. */
const mostPackageBytes = 3 * 2 ** 20
const openPackages = new Map<string, boolean>()

/** Whether a package, or one that it imports, can read, start or import a file that it is told of. */
function packageReachesFiles(entry: string): boolean {
  if (openPackages.has(entry)) return openPackages.get(entry)!
  const resolver = createResolver()
  const files = new Set([entry])
  let bytes = 0
  function isOpen(file: string): boolean {
    if (openPackages.has(file)) return openPackages.get(file)!
    bytes += statSync(file).size
    const { imports } = bytes > mostPackageBytes ? { imports: undefined } : read(file)
    if (!imports || imports.some(({ specifier }) => specifier === undefined || opensFiles(specifier))) return true
    // What doesn't resolve here is an optional dependency that isn't installed.
    for (const { specifier } of imports) if (isFollowed(specifier!)) files.add(resolver.file(specifier!, file) ?? file)
    return false
  }
  for (const file of files) if (isOpen(file)) return openPackages.set(entry, true).has(entry)
  for (const file of files) openPackages.set(file, false)
  return false
}

/** Whether these files, taken together, can get at a file by a way that the scan can't follow. May read packages. */
export function mayLoadAnything(all: Edges[]): boolean {
  return (
    all.some((edges) => edges.hasUnknownImport || edges.reachesFiles) ||
    all.some((edges) => edges.packages.some(packageReachesFiles))
  )
}
