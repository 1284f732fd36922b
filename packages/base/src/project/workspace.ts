import { existsSync, readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { messageOf, RedproofError } from '../errors.ts'
import { expandGlobs, pathMatcher } from '../globs.ts'
import { requireLazily } from '../host.ts'
import { foldersUpFrom } from '../paths.ts'
import { readJson } from '../json.ts'

export interface Manifest {
  name?: string
  type?: string
  exports?: unknown
  packageManager?: string
  workspaces?: string[] | { packages?: string[] }
  scripts?: Record<string, string>
  dependencies?: Record<string, string>
  devDependencies?: Record<string, string>
  peerDependencies?: Record<string, string>
  jest?: unknown
}

export const lockfiles = [
  'pnpm-lock.yaml',
  'yarn.lock',
  'package-lock.json',
  'npm-shrinkwrap.json',
  'bun.lock',
  'bun.lockb',
]

export function readManifest(folder: string): Manifest | undefined {
  const file = path.join(folder, 'package.json')
  return existsSync(file) ? ((readJson(file, file).value ?? {}) as Manifest) : undefined
}

/** The nearest folder, at or above this one, that has a package.json. */
export function nearestManifestFolder(folder: string): string | undefined {
  return foldersUpFrom(folder).find((at) => existsSync(path.join(at, 'package.json')))
}

/** The real folder of the installed package that a bare specifier names, as it is seen from `from`. */
export function packageFolder(specifier: string, from: string): string | undefined {
  const name = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? specifier
  const found = foldersUpFrom(from)
    .map((folder) => path.join(folder, 'node_modules', name))
    .find(existsSync)
  return found && realpathSync.native(found)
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
    if (globs.length > 0) return !member || isMember(member, folder, globs) ? folder : member
    if (existsSync(path.join(folder, 'package.json'))) member ??= folder
    if (existsSync(path.join(folder, '.git'))) break
  }
  return member ?? cwd
}

const manifestsOf = (globs: string[]) => globs.map((glob) => `${glob}/package.json`)

/** The folders of a workspace's members. */
export function workspaceMembers(root: string): string[] {
  const globs = manifestsOf(memberGlobs(root))
  return expandGlobs(globs, root, { dot: false }).map((file) => path.dirname(file))
}

function isMember(member: string, root: string, globs: string[]): boolean {
  const matches = (some: string[]) => pathMatcher(manifestsOf(some), root)(path.join(member, 'package.json'))
  const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1))
  return matches(globs.filter((glob) => !glob.startsWith('!'))) && !matches(excluded)
}

/** Names files, folders or `$VARIABLES` that the result depends on. */
export type Use = (...inputs: string[]) => void
