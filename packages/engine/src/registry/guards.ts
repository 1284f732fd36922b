import { relativePath } from '@redproof/sdk/paths.ts'
import type { LoadedSettings } from '@redproof/sdk/settings/load.ts'
import picomatch from 'picomatch'

const defaultGuards = ['**/*.guard.*']

/** What runners and compilers write beside a guard is no guard, though it has the guard's name. */
const byProducts = ['**/node_modules/**', '**/__snapshots__/**', '**/*.{snap,map}', '**/*.d.{ts,mts,cts}']

function patternsOf({ settings }: LoadedSettings): string[] {
  return (settings.guards ?? defaultGuards).map((pattern) => pattern.replace(/^(!?)\.\//, '$1'))
}

/** The entries of the `guards` setting that name one file. Brackets are taken as a route's folder, as in `[id]`. */
export function listedGuards(loaded: LoadedSettings): string[] {
  return patternsOf(loaded).filter((pattern) => !/^!|[*?{|]/.test(pattern))
}

/** Tells whether an absolute path is a guard by the `guards` setting. An entry that starts with `!` excludes. */
export function guardMatcher(loaded: LoadedSettings): (file: string) => boolean {
  const patterns = patternsOf(loaded)
  const excluded = patterns.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1))
  const included = patterns.filter((pattern) => !pattern.startsWith('!'))
  const matches = picomatch(included, { dot: true, ignore: [...byProducts, ...excluded] })
  const listed = new Set(listedGuards(loaded))
  return (file) => {
    const relative = relativePath(file, loaded.folder)
    return listed.has(relative) || matches(relative)
  }
}
