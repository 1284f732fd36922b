import { existsSync } from 'node:fs'
import { isBuiltin } from 'node:module'
import path from 'node:path'
import { foldersUpFrom, isFile, memoize, readManifest } from '@redproof/base'
import { aliasesOf } from '@redproof/syntax'

/** Aliases such as `@/lib`, `~/lib` and `#lib` are not names. SvelteKit's `$app` and `$env` are its own modules. */
const packageName = /^(\$(app|env)(?=\/)|(@[\w.-]+\/)?\w[^/]*)/

/**
 * Tells what an import is that leads to no file of the project. One that is `absent` has a known place with nothing in
 * it, as a client has before it is generated. An `alias` may lead to any of the project's code.
 */
export function createSorter(): (specifier: string, importer: string) => 'package' | 'absent' | 'alias' {
  const homeOf = memoize(
    (folder: string) => foldersUpFrom(folder).find((at) => isFile(path.join(at, 'package.json'))) ?? folder,
  )
  const pathsOf = memoize((home: string) => aliasesOf(home).map(({ find }) => new RegExp(find)))
  const isDeclared = (name: string, home: string) =>
    foldersUpFrom(home).some((at) => {
      const { dependencies, devDependencies, peerDependencies } = (readManifest(at) ?? {}) as Record<string, object>
      return (
        name in { ...dependencies, ...devDependencies, ...peerDependencies } ||
        existsSync(path.join(at, 'node_modules', name))
      )
    })
  /** `@lib/db` and `src/db` look like packages, but the project has files there. */
  const hasFile = (specifier: string, home: string) =>
    ['', 'src'].some((folder) =>
      ['.ts', '.js', '.tsx', '/index.ts', '/index.js'].some((end) =>
        isFile(path.join(home, folder, specifier.replace(/^@|\.js$/g, '') + end)),
      ),
    )
  const sort = memoize((key: string) => {
    const [specifier, home] = key.split('\0') as [string, string]
    const name = packageName.exec(specifier)?.[0]
    if (name === undefined) return pathsOf(home).some((alias) => alias.test(specifier)) ? 'absent' : 'alias'
    const isOwn =
      specifier.includes('/') && !isBuiltin(specifier) && hasFile(specifier, home) && !isDeclared(name, home)
    return isOwn ? 'alias' : 'package'
  })
  return (specifier, importer) =>
    specifier.startsWith('.') ? 'absent' : sort(`${specifier}\0${homeOf(path.dirname(importer))}`)
}
