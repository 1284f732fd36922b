// Which of a patch's files decide what the runner runs, and how.
import path from 'node:path'
import { defaultConfig, readManifest, runnerNames } from '@redproof/base'
import { parse } from 'jsonc-parser'
import { isRunnerConfig } from './file-names.ts'
import type { Overlay, PatchFile } from './patch.ts'

const isManifest = ({ path: file }: PatchFile) => path.basename(file) === 'package.json'

function runnerPartOf(manifest = '') {
  const { jest, scripts } = (parse(manifest) ?? {}) as { jest?: unknown; scripts?: { test?: string } }
  return { jest, scripts: { test: scripts?.test } }
}

/** `unloaded` are files that no test loads: a config may. `setup` holds the configs that the runner told of. */
export async function changedConfigs(files: PatchFile[], unloaded: PatchFile[], setup: string[], folder: string) {
  const inputs = new Set<string>()
  if (unloaded.length > 0) {
    const { useConfigInputs } = await import('../stock/config-inputs.ts')
    const defaults = runnerNames.flatMap((name) => defaultConfig(name, folder, readManifest(folder)) ?? [])
    const configs = [...setup.filter((file) => /\.config\.\w+$/.test(file)), ...defaults]
    for (const config of configs) useConfigInputs(config, (...names) => names.forEach((name) => inputs.add(name)))
  }
  const isOurs = ({ path: file }: PatchFile) => path.dirname(file) === folder
  return files.filter((file) => {
    if (!isManifest(file))
      return (
        setup.includes(file.path) ||
        (isOurs(file) && isRunnerConfig(path.basename(file.oldPath))) ||
        (unloaded.includes(file) && inputs.has(file.path))
      )
    return isOurs(file) && JSON.stringify(runnerPartOf(file.before)) !== JSON.stringify(runnerPartOf(file.after))
  })
}

/** The patched source needs the rest of its manifest, such as `type` and `imports`. */
export function revertOfConfig(file: PatchFile): Overlay {
  if (!isManifest(file) || file.after === undefined) return file.revert
  return new Map([[file.path, { text: JSON.stringify({ ...parse(file.after), ...runnerPartOf(file.before) }) }]])
}
