import { pathMatcher } from '../globs.ts'
import type { LoadedSettings } from './load.ts'

export interface Skip {
  pattern: string
  reason: string
  matches(file: string): boolean
}

export function skipsOf({ settings, folder }: LoadedSettings): Skip[] {
  const entries = Object.entries(settings.skip ?? {})
  return entries.map(([pattern, reason]) => ({ pattern, reason, matches: pathMatcher(pattern, folder) }))
}

/** Gives the reason for which the `skip` setting leaves out a guard, by its absolute path. */
export function skipMatcher(loaded: LoadedSettings): (file: string) => string | undefined {
  const skips = skipsOf(loaded)
  return (file) => skips.find((skip) => skip.matches(file))?.reason
}
