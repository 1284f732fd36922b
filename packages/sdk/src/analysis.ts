import type { Analysis } from '@redproof/analysis'
import { type AssertionSettings, currentHost, distFile, projectRoot, requireLazily } from '@redproof/base'
import { loadSettings } from '@redproof/base/settings'

export function analysis(): Analysis {
  return requireLazily(distFile('analysis.cjs'))
}

const settingsByRoot = new Map<string, AssertionSettings>()

export function currentSettings(): AssertionSettings {
  const host = currentHost()
  if (host) return host.assertionSettings
  const root = projectRoot()
  if (!settingsByRoot.has(root)) settingsByRoot.set(root, loadSettings(root).settings.assertions ?? {})
  return settingsByRoot.get(root)!
}
