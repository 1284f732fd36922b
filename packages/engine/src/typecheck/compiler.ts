import { createRequire } from 'node:module'
import path from 'node:path'
import { foldersUpFrom, isFile, readJson, RedproofError } from '@redproof/base'

export interface CompileError {
  /** An offset in the text. */
  at: number
  code: number
  message: string
}

/** The project's own TypeScript, with some texts in place of what is on the disk. Paths are absolute. */
export interface Compiler {
  /** From now on, only these texts differ from the disk. */
  replace(texts: ReadonlyMap<string, string>): Promise<void>
  /** In the project that an editor would open for the file. Undefined if it is in none. */
  errorsIn(file: string): Promise<CompileError[] | undefined>
  close(): Promise<void>
}

export interface TypeScript {
  version: string
  require: NodeJS.Require
}

/** The first that is installed for one of these folders. */
export function findTypeScript(folders: string[]): TypeScript {
  for (const folder of folders) {
    const require = createRequire(path.join(folder, 'package.json'))
    let manifest: string
    try {
      manifest = require.resolve('typescript/package.json')
    } catch {
      continue
    }
    const { version } = readJson(manifest, manifest).value as { version: string }
    if (Number.parseInt(version) >= 5) return { version, require }
    throw new RedproofError('old-runner', `--mutate.typecheck needs TypeScript 5 or later, and this is ${version}.`)
  }
  throw new RedproofError('no-runner', `--mutate.typecheck needs TypeScript, which is not installed in ${folders[0]}.`)
}

export const slashed = (file: string) => file.replaceAll(path.sep, '/')

function referencesOf(config: string): string[] {
  const { references = [] } = readJson(config, config).value as { references?: { path: string }[] }
  const targets = references.map((reference) => path.resolve(config, '..', reference.path))
  return targets.flatMap((target) => [target, path.join(target, 'tsconfig.json')].find(isFile) ?? []).map(slashed)
}

/** The first config above a file, or referenced from there, that lists it. Else the nearest, whose files may import it. */
export async function configFor(
  file: string,
  filesOf: (config: string) => Promise<readonly string[]> | readonly string[],
) {
  const above = foldersUpFrom(path.dirname(file))
    .map((folder) => slashed(path.join(folder, 'tsconfig.json')))
    .filter(isFile)
  for (const first of above) {
    const configs = new Set([first])
    for (const config of configs) {
      if ((await filesOf(config)).includes(slashed(file))) return config
      for (const reference of referencesOf(config)) configs.add(reference)
    }
  }
  return above[0]
}
