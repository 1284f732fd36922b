import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { messageOf, RedproofError } from '../errors.ts'
import { requireLazily } from '../host.ts'
import { foldersUpFrom, relativePath } from '../paths.ts'
import { readJson } from '../json.ts'

export interface Manifest {
  type?: string
  packageManager?: string
  workspaces?: string[] | { packages?: string[] }
  scripts?: Record<string, string>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
  jest?: unknown
}

export function readManifest(folder: string): Manifest | undefined {
  const file = path.join(folder, 'package.json')
  return existsSync(file) ? ((readJson(file, file).value ?? {}) as Manifest) : undefined
}

export function dependsOn(manifest: Manifest | undefined, name: string): boolean {
  return name in { ...manifest?.dependencies, ...manifest?.devDependencies }
}

/** The globs of the member folders, if `folder` is the root of an npm, pnpm or Yarn workspace. */
export function memberGlobs(folder: string): string[] {
  const { workspaces } = readManifest(folder) ?? {}
  const globs = pnpmGlobs(folder) ?? (Array.isArray(workspaces) ? workspaces : workspaces?.packages) ?? []
  return globs.map((glob) => glob.replace(/^(!?)\.\//, '$1').replace(/\/$/, ''))
}

function pnpmGlobs(folder: string): string[] | undefined {
  const file = path.join(folder, 'pnpm-workspace.yaml')
  if (!existsSync(file)) return undefined
  try {
    const { parse } = requireLazily<typeof import('yaml')>('yaml')
    return (parse(readFileSync(file, 'utf8')) as { packages?: string[] } | null)?.packages
  } catch (cause) {
    throw new RedproofError('bad-file', `${file} is not valid YAML: ${messageOf(cause)}`, { cause })
  }
}

/** The root of the workspace that the package at `cwd` is a member of, or else that package. */
export function workspaceRoot(cwd: string, use: Use = () => {}): string {
  let member: string | undefined
  for (const folder of foldersUpFrom(cwd)) {
    use(...['package.json', 'pnpm-workspace.yaml'].map((name) => path.join(folder, name)))
    const globs = memberGlobs(folder)
    if (globs.length > 0) return !member || isMember(relativePath(member, folder), globs) ? folder : member
    if (existsSync(path.join(folder, 'package.json'))) member ??= folder
    if (existsSync(path.join(folder, '.git'))) break
  }
  return member ?? cwd
}

function isMember(relative: string, globs: string[]): boolean {
  const { isMatch } = requireLazily<typeof import('picomatch')>('picomatch')
  const ignore = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1))
  return globs.some((glob) => glob && !glob.startsWith('!') && isMatch(relative, glob, { ignore }))
}

/** Names files, folders or `$VARIABLES` that the result depends on. */
export type Use = (...inputs: string[]) => void
