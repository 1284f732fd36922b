// Which of a patch's files decide how the code is compiled and loaded, beside the runner's own config.
import { readdirSync } from 'node:fs'
import path from 'node:path'
import { isDependency, isFile, isInside, relativePath } from '@redproof/base'
import { createResolver } from '@redproof/syntax'
import { parse } from 'jsonc-parser'
import { isBuildFile, isSettingsFile, isToolConfig } from './file-names.ts'
import type { PatchFile } from './patch.ts'

/** What only a package manager reads. Any other field may be a tool's config. */
const forPackageManager =
  /^(version|description|keywords|homepage|bugs|license|author|contributors|maintainers|funding|repository|private|files|bin|types|typings|scripts|engines|publishConfig|packageManager|overrides|resolutions|pnpm|\w*[dD]ependencies(Meta)?)$/

const entryPoint = /^(main|module|browser|exports|imports)$/

function toolPartOf(manifest = '', without?: RegExp): string {
  const fields = Object.entries(parse(manifest) ?? {})
  return JSON.stringify(fields.filter(([field]) => !forPackageManager.test(field) && !without?.test(field)))
}

/** The files that these configs import or name, and that those do in turn. */
function pulledInBy(configs: string[], read: (file: string) => string): Set<string> {
  const resolver = createResolver()
  const found = new Set(configs)
  for (const config of found) {
    const text = path.basename(config) === 'package.json' ? toolPartOf(read(config), entryPoint) : read(config)
    for (const [, name] of text.matchAll(/["'`](?:<rootDir>\/)?([\w.][^"'`\s*]*)(?=["'`])/g)) {
      const target = /[./]/.test(name!) ? resolver.file(name!.replace(/^(?!\.\.?\/)/, './'), config) : undefined
      if (target && !isDependency(target)) found.add(target)
    }
  }
  return found
}

/** Whether a file is in another of the project's top folders than all of this source. */
export function liesApart(file: PatchFile, source: PatchFile[], folder: string): boolean {
  const topOf = (each: PatchFile) => /^(?:packages\/[^/]+\/)?(?:[^/]+\/)?/.exec(relativePath(each.path, folder))![0]
  return source.every((other) => topOf(other) !== topOf(file))
}

interface Project {
  folder: string
  /** The runner's configs. */
  configs: string[]
  tests: string[]
  /** The patch's source that tests load, and its files that none does. */
  loaded: PatchFile[]
  unloaded: PatchFile[]
  /** A file as the patch has it. */
  read(file: string): string
}

export function changedToolConfigs({ folder, configs, tests, loaded, unloaded, read }: Project): PatchFile[] {
  const code = [folder, ...tests, ...loaded.map((file) => file.path)]
  const isOwn = ({ path: file, before, after }: PatchFile) => {
    const name = path.basename(file)
    if (!isToolConfig(name) || isSettingsFile(name) || !code.some((each) => isInside(each, path.dirname(file))))
      return false
    return name !== 'package.json' || toolPartOf(before) !== toolPartOf(after)
  }
  // A config may also name the program, as that of a Vite plugin does. A tool lies apart from the source.
  const apart = unloaded.filter((file) => !isToolConfig(path.basename(file.path)) && liesApart(file, loaded, folder))
  if (loaded.length === 0 || apart.length === 0) return unloaded.filter(isOwn)
  const compilers = readdirSync(folder)
    .filter((name) => isBuildFile(name) && !/^[tj]sconfig|^\.env/.test(name))
    .map((name) => path.join(folder, name))
  const inputs = pulledInBy([...configs, ...compilers].filter(isFile), read)
  return unloaded.filter((file) => isOwn(file) || (apart.includes(file) && inputs.has(file.path)))
}
