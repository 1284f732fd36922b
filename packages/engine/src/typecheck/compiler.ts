import { createRequire } from 'node:module'
import path from 'node:path'
import { attempt, foldersUpFrom, isFile, readJson, RedproofError, slashed } from '@redproof/base'
import { referencesOf } from '@redproof/syntax'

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
    const manifest = attempt(() => require.resolve('typescript/package.json'))
    if (!manifest) continue
    const { version } = readJson(manifest, manifest).value as { version: string }
    if (Number.parseInt(version) >= 5) return { version, require }
    throw new RedproofError('old-runner', `--mutate.typecheck needs TypeScript 5 or later, and this is ${version}.`)
  }
  throw new RedproofError('no-runner', `--mutate.typecheck needs TypeScript, which is not installed in ${folders[0]}.`)
}

const configsAt = (target: string) => [target, path.join(target, 'tsconfig.json')].find(isFile) ?? []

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
      for (const reference of referencesOf(config).flatMap(configsAt)) configs.add(slashed(reference))
    }
  }
  return above[0]
}
