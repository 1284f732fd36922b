import { existsSync } from 'node:fs'
import path from 'node:path'
import { RedproofError } from '../errors.ts'
import { requireLazily } from '../host.ts'
import { distFile } from '../paths.ts'
import type { Settings } from './types.ts'

const extensions = ['ts', 'mts', 'cts', 'js', 'mjs', 'cjs', 'json', 'jsonc']

export interface LoadedSettings {
  settings: Settings
  /** The folder that the settings' paths and globs are relative to. */
  folder: string
  file?: string
}

/** The nearest `redproof.config.*` in or above `folder`, up to the root of the repository. */
export function findSettingsFile(folder: string): string | undefined {
  const found = extensions.map((extension) => path.join(folder, `redproof.config.${extension}`)).filter(existsSync)
  if (found.length > 1)
    throw new RedproofError('bad-settings', `Keep only one of these settings files:\n  ${found.join('\n  ')}`)
  const isTop = existsSync(path.join(folder, '.git')) || path.dirname(folder) === folder
  return found[0] ?? (isTop ? undefined : findSettingsFile(path.dirname(folder)))
}

export function loadSettings(root: string): LoadedSettings {
  const file = findSettingsFile(root)
  if (!file) return { settings: {}, folder: root }
  const { readSettings } = requireLazily<typeof import('./read.ts')>(distFile('settings.cjs'))
  return { settings: readSettings(file), folder: path.dirname(file), file }
}
