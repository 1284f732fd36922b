import { pathMatcher } from '../globs.ts'
import type { LoadedSettings } from './load.ts'

export interface Skip {
  pattern: string
  reason: string
  /** What follows a `#`. Such an entry leaves no file out. */
  title?: string
  matches(file: string): boolean
}

export function skipsOf({ settings, folder }: LoadedSettings): Skip[] {
  const entries = Object.entries(settings.skip ?? {})
  return entries.map(([pattern, reason]) => {
    // A `#` in a folder's name has no file name or wildcard before it.
    const [, files = pattern, title] = /^(.*?(?:\.\w+|[*}]))#([^]+)$/.exec(pattern) ?? []
    return { pattern, reason, title, matches: pathMatcher(files, folder) }
  })
}

/** Gives the reason for which the `skip` setting leaves out a guard, by its absolute path. */
export function skipMatcher(loaded: LoadedSettings): (file: string) => string | undefined {
  const skips = skipsOf(loaded).filter(({ title }) => title === undefined)
  return (file) => skips.find((skip) => skip.matches(file))?.reason
}

/** Gives the reason of an entry `path#title`, which lets a test be skipped by its runner. `names` may stand for it. */
export function skippedTestMatcher(loaded: LoadedSettings) {
  const skips = skipsOf(loaded).filter(({ title }) => title !== undefined)
  return (file: string, names: (string | undefined)[]) =>
    skips.find(({ title, matches }) => names.includes(title) && matches(file))?.reason
}
