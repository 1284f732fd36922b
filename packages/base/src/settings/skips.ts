import path from 'node:path'
import { requireLazily } from '../host.ts'
import { isInside, relativePath } from '../paths.ts'
import type { LoadedSettings } from './load.ts'

/**
 * Whether an absolute path is the file, lies in the folder or matches the glob that a setting names.
 * The literal reading comes first, because `app/[id]/(shop)` is a path.
 */
export function pathMatcher(pattern: string, folder: string): (file: string) => boolean {
  const literal = path.resolve(folder, pattern)
  const isGlob = /[*?[{(]/.test(pattern)
  const matches = isGlob ? requireLazily<typeof import('picomatch')>('picomatch')(pattern, { dot: true }) : undefined
  return (file) => isInside(file, literal) || matches?.(relativePath(file, folder)) === true
}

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
