// What a path or a glob that a user wrote means. The literal reading comes first, since `app/[id]/(shop)` is a path.
import path from 'node:path'
import type { GlobOptions } from 'tinyglobby'
import { isFile } from './files.ts'
import { requireLazily } from './host.ts'
import { isInside, relativePath } from './paths.ts'

/** A folder such as `(shop)` or `[id]` is a route's name, and not a group or a class of the glob. */
const routeFolder = /(?<=^|[/!])(\([\w.-]+\)(?<!!\([\w.-]+\))|\[{1,2}[\w.-]+\]{1,2})(?=\/|\.\w+$)/g
/** As it is written on Windows. Before a character of a glob's syntax, a backslash is an escape. */
const backslash = /\\(?![()[\]{}])/g

const asGlob = (pattern: string) =>
  pattern.replace(backslash, '/').replace(routeFolder, (name) => name.replace(/[()[\]]/g, '\\$&'))

/** Whether an absolute path is the file, lies in the folder or matches the glob that one of the patterns names. */
export function pathMatcher(patterns: string | readonly string[], folder: string): (file: string) => boolean {
  const all = [patterns].flat()
  const literals = all
    .filter((pattern) => !pattern.includes('*'))
    .map((one) => path.resolve(folder, one.replace(backslash, '/')))
  const globs = all.filter((pattern) => /[*?[{(]/.test(pattern)).map(asGlob)
  const matches = globs.length > 0 && requireLazily<typeof import('picomatch')>('picomatch')(globs, { dot: true })
  return (file) =>
    literals.some((literal) => isInside(file, literal)) || (matches && matches(relativePath(file, folder)))
}

/** The files that the patterns name, outside `node_modules`, as absolute paths: those named outright, then the rest sorted. */
export function expandGlobs(patterns: readonly string[], cwd: string, { dot = true } = {}): string[] {
  const literal = patterns.filter((pattern) => isFile(path.resolve(cwd, pattern)))
  const hasExclusion = patterns.some((pattern) => pattern.startsWith('!'))
  const globs = patterns.filter((pattern) => hasExclusion || !literal.includes(pattern)).map(asGlob)
  const found = globs.length > 0 ? findFiles(globs, cwd, { dot }) : []
  return [...new Set([...(hasExclusion ? [] : literal), ...found.sort()].map((file) => path.resolve(cwd, file)))]
}

/** The files that plain globs match, outside `node_modules` and `.git`, relative to `cwd`. Dot files count too. */
export function findFiles(globs: string | string[], cwd: string, options: GlobOptions = {}): string[] {
  const ignore = ['**/node_modules/**', '**/.git/**', options.ignore ?? []].flat()
  return requireLazily<typeof import('tinyglobby')>('tinyglobby').globSync(globs, {
    cwd,
    dot: true,
    ...options,
    ignore,
  })
}

/** A name with a dot beside a manifest, such as `.next`, is a tool's unless it is asked for. `app/.server` is source. */
export function isToolFile(file: string, base: string, glob: string): boolean {
  const names = relativePath(file, base).split('/')
  return names.some(
    (name, at) =>
      name.startsWith('.') &&
      name !== '..' &&
      !glob.split(/[/\\{},]/).includes(name) &&
      isFile(path.join(base, ...names.slice(0, at), 'package.json')),
  )
}
