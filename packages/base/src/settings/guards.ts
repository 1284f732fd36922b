import path from 'node:path'
import { pathMatcher } from '../globs.ts'
import type { LoadedSettings } from './load.ts'

const defaultGuards = ['**/*.guard.*']

/** What runners and compilers write beside a guard is no guard, though it has the guard's name. */
const byProducts = ['**/node_modules/**', '**/__snapshots__/**', '**/*.{snap,map}', '**/*.d.{ts,mts,cts}']

function patternsOf({ settings }: LoadedSettings): string[] {
  const { guards = defaultGuards } = settings
  const onlyExcludes = guards.length > 0 && guards.every((pattern) => pattern.startsWith('!'))
  return [...(onlyExcludes ? defaultGuards : []), ...guards].map((pattern) => pattern.replace(/^(!?)\.\//, '$1'))
}

/** The entries of the `guards` setting that name one file. Brackets are taken as a route's folder, as in `[id]`. */
export function listedGuards(loaded: LoadedSettings): string[] {
  return patternsOf(loaded).filter((pattern) => !/^!|[*?{|]/.test(pattern))
}

/** Tells whether an entry of the `guards` setting that starts with `!` rules out an absolute path. */
export function exclusionMatcher(loaded: LoadedSettings): (file: string) => boolean {
  const excluded = patternsOf(loaded).flatMap((pattern) => (pattern.startsWith('!') ? [pattern.slice(1)] : []))
  return pathMatcher([...byProducts, ...excluded], loaded.folder)
}

/** Tells whether an absolute path is a guard by the `guards` setting. */
export function guardMatcher(loaded: LoadedSettings): (file: string) => boolean {
  const included = patternsOf(loaded).filter((pattern) => !pattern.startsWith('!'))
  const [isIncluded, isExcluded] = [pathMatcher(included, loaded.folder), exclusionMatcher(loaded)]
  const listed = new Set(listedGuards(loaded).map((name) => path.resolve(loaded.folder, name)))
  return (file) => listed.has(file) || (isIncluded(file) && !isExcluded(file))
}
