import { existsSync, lstatSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { areCheapToCopy, listFolder, walk } from './entries.ts'

/** Whether copies may link to these installed packages. `workspaces` are the names of the project's own. */
export function canShare(packages: readonly string[], workspaces: ReadonlySet<string>): boolean {
  if (areCheapToCopy(packages)) return false
  return !packages.some((folder) => isGenerated(folder) || (workspaces.size > 0 && loadsAny(folder, workspaces)))
}

/** Prisma writes its client into node_modules, from a schema that a mutation may have edited. */
function isGenerated(folder: string): boolean {
  return /@prisma[\\/]client$/.test(folder)
}

/** From its own place, such a package would load the user's workspace package, and not the edited one. */
function loadsAny(folder: string, names: ReadonlySet<string>): boolean {
  if (path.basename(folder) === '.pnpm') {
    const entries = listFolder(folder).map(({ name }) => name)
    return [...names].some((name) => entries.some((entry) => entry.includes(`_${name.replace('/', '+')}@`)))
  }
  const manifest = path.join(folder, 'package.json')
  const text = existsSync(manifest) ? readFileSync(manifest, 'utf8') : ''
  const needs = text.match(/"(dependencies|peerDependencies|optionalDependencies)"\s*:\s*\{[^}]*/g) ?? []
  return needs.some((block) => [...block.matchAll(/"([^"]+)"\s*:/g)].some(([, name]) => names.has(name!)))
}

/** The first path in these shared packages that was written after a time of the file system's clock. */
export function writtenSince(packages: readonly string[], timeMs: number): string | undefined {
  for (const file of walk(packages)) {
    const stats = lstatSync(file, { throwIfNoEntry: false })
    // An install elsewhere changes the ctime of a file that pnpm shares, but not its mtime.
    if (stats && stats.ctimeMs > timeMs && stats.mtimeMs > timeMs) return file
  }
  return undefined
}
