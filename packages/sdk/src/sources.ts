import { expandGlobs, projectRoot, RedproofError, rootsOf } from '@redproof/base'
import { type Scope, source } from './source.ts'

/** A list of scopes, which every assertion takes. */
export interface Sources extends ReadonlyArray<Scope> {
  /** That function of each file. A file without it fails. */
  fn(name: string): Sources
  callback(callee: string): Sources
}

function listOf(scopes: Scope[]): Sources {
  return Object.defineProperties(scopes as unknown as Sources, {
    fn: { value: (name: string) => listOf(scopes.map((scope) => scope.fn(name))) },
    callback: { value: (callee: string) => listOf(scopes.map((scope) => scope.callback(callee))) },
  })
}

/** The files that match, relative to the project root. A glob that starts with `!` leaves files out. */
export function sources(globs: string | readonly string[]): Sources {
  const patterns = [globs].flat()
  const roots = rootsOf(projectRoot())
  const root = (roots.length > 1 && roots.find((from) => expandGlobs(patterns, from).length > 0)) || roots[0]!
  const findFiles = (some: string[]) => expandGlobs(some, root, { dot: false }).sort()
  const files = findFiles(patterns)
  // Each glob must match by itself, or a moved folder would drop out of the guard unnoticed.
  const empty = patterns.find(
    (glob) => files.length === 0 || (!glob.startsWith('!') && patterns.length > 1 && findFiles([glob]).length === 0),
  )
  if (files.length === 0 || empty !== undefined)
    throw new RedproofError('no-match', `\`${empty}\` matches no file in ${root}.`)
  return listOf(Array.from(files, (file) => source(file)))
}
