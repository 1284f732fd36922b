import { type Dirent, existsSync, lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs'
import path from 'node:path'
import { RedproofError } from '@redproof/sdk/errors.ts'
import { isDependency, isInside } from '@redproof/sdk/paths.ts'
import { areCheapToCopy, type Entry, type Folder, listFolder, newFolder } from './entries.ts'
import { planGitFolder } from './git.ts'
import { isScratchHome } from './home.ts'
import { canShare } from './packages.ts'
import { projectTop, surroundingsOf, upFrom } from './top.ts'

const mostEntries = 1_000_000

/** A Python environment names its project and itself by absolute path. */
const namesItsProject = /[\\/]site-packages[\\/]([^\\/]+\.(pth|egg-link)|__editable__[^\\/]+\.py)$/

export interface TreeOptions {
  /** Files and folders that will be edited. They are copied even if they lie outside the project. */
  include?: readonly string[]
  /** Copy installed packages however many there are. By default, many are shared with the user's tree. */
  copyDependencies?: boolean
}

/** The plan of a copy. It is read once, and any number of copies are made from it. */
export interface Tree {
  /** The top of the file system. Whatever is near the project but not in it is a link to the real thing. */
  top: Folder
  /** What is copied, as real absolute paths: the project first. */
  roots: string[]
  /** Installed packages that the copies link to. */
  shared: string[]
}

/** Plans a copy of the project around `cwd`, with all that a command would see there, ignored files too. */
export function readTree(cwd: string, { include = [], copyDependencies }: TreeOptions = {}): Tree {
  const top = newFolder()
  const roots = [projectTop(realpathSync.native(cwd))]
  const packages: { folder: Folder; name: string; file: string }[] = []
  const workspaces = new Set<string>()
  const isCopied = (file: string) => roots.some((root) => isInside(file, root))
  let count = 0

  function plan(file: string, type: Dirent | Stats | undefined = lstatSync(file, { throwIfNoEntry: false })) {
    if (++count > mostEntries) {
      throw new RedproofError(`${roots[0]} has over ${mostEntries} files, too many to copy. Run this inside a project.`)
    }
    if (type?.isDirectory()) return planFolder(file)
    if (type?.isSymbolicLink()) return planLink(file)
    if (!type?.isFile()) return undefined
    return { kind: 'file', from: file, rewrite: namesItsProject.test(file) ? relocated : undefined } satisfies Entry
  }

  function planFolder(source: string): Folder {
    const folder = newFolder()
    for (const item of listFolder(source)) {
      const entry = planChild(source + path.sep + item.name, item)
      if (entry) folder.children.set(item.name, entry)
    }
    if (folder.children.has('pyvenv.cfg')) relocateScripts(folder.children.get('bin'))
    return folder
  }

  function planChild(file: string, item: Dirent): Entry | undefined {
    if (item.name === '.git') return planGitFolder(file, plan)
    if (item.name === 'node_modules' && !item.isFile() && existsSync(file)) {
      const real = realpathSync.native(file)
      return real !== file && isCopied(real) ? planLink(file) : planPackages(real)
    }
    return isScratchHome(item.name) ? undefined : plan(file, item)
  }

  /** Caches such as `.vite` and the links to workspace packages are always the copy's own. */
  function planPackages(source: string): Folder {
    const folder = newFolder()
    for (const item of listFolder(source)) {
      const { name } = item
      const file = source + path.sep + name
      const isPackage = item.isDirectory() && /^([^.@]|\.(pnpm|store|bun|deno)$)/.test(name)
      if (isPackage) packages.push({ folder, name, file })
      const entry = isPackage
        ? undefined
        : item.isDirectory() && name[0] === '@'
          ? planPackages(file)
          : plan(file, item)
      if (entry) folder.children.set(name, entry)
      if (item.isSymbolicLink() && entry?.kind === 'link' && !isDependency(path.resolve(source, entry.target))) {
        workspaces.add(file.replace(/^.*node_modules[\\/]/, '').replace(path.sep, '/'))
      }
    }
    relocateScripts(folder.children.get('.bin'))
    return folder
  }

  function planLink(file: string): Entry {
    const written = readlinkSync(file)
    const named = path.resolve(path.dirname(file), written)
    const staysInside = roots.some((root) => isInside(file, root) && isInside(named, root))
    if (staysInside && !path.isAbsolute(written)) return { kind: 'link', target: written }
    const real = existsSync(named) ? realpathSync.native(named) : named
    if (!isCopied(real) && !isDependency(file) && isPlainData(real)) roots.push(real)
    return { kind: 'link', target: isCopied(real) ? path.relative(path.dirname(file), real) || '.' : real }
  }

  for (const file of include) if (!isCopied(file)) roots.push(surroundingsOf(file, roots[0]!))
  if (roots.some((root) => path.dirname(root) === root))
    throw new RedproofError("The whole file system can't be copied. Run this inside a project.")
  // Both lists grow while they are walked.
  for (const root of roots) {
    const entry = plan(root)
    if (entry) folderAt(top, path.dirname(root)).children.set(path.basename(root), entry)
  }
  for (const above of new Set(roots.flatMap((root) => upFrom(path.dirname(root))))) {
    const { children } = folderAt(top, above)
    for (const item of listFolder(above)) {
      if (children.has(item.name) || item.name === '.git' || isScratchHome(item.name)) continue
      const file = path.join(above, item.name)
      children.set(item.name, item.name === 'node_modules' ? planChild(file, item)! : { kind: 'link', target: file })
    }
  }
  // All or none: a package that was loaded from both places would have two states.
  const installed = packages.map(({ file }) => file)
  const copiesAll = copyDependencies || include.some((file) => isDependency(file)) || !canShare(installed, workspaces)
  for (const { folder, name, file } of packages) {
    folder.children.set(name, copiesAll ? planFolder(file) : { kind: 'link', target: file })
  }
  return { top, roots, shared: copiesAll ? [] : installed }
}

const relocated = (text: string, relocate: (text: string) => string) => relocate(text)

function relocateScripts(bin: Entry | undefined): void {
  if (bin?.kind !== 'folder') return
  for (const script of bin.children.values()) {
    if (script.kind === 'file' && statSync(script.from!).size < 16_384) script.rewrite = relocated
  }
}

/** A program stays where it is, because it finds its own files from there. */
function isPlainData(file: string): boolean {
  if (!existsSync(file) || /^\/(dev|proc|sys)\//.test(file)) return false
  const stats = statSync(file)
  return (stats.isDirectory() || (stats.isFile() && (stats.mode & 0o111) === 0)) && areCheapToCopy([file])
}

/** The names that lead from the top of a copy to an absolute path. */
export function segmentsOf(file: string): string[] {
  return (process.platform === 'win32' ? file.replace(':', '') : file).split(path.sep).filter(Boolean)
}

function folderAt(top: Folder, file: string): Folder {
  return segmentsOf(file).reduce((folder, name) => {
    if (folder.children.get(name)?.kind !== 'folder') folder.children.set(name, newFolder())
    return folder.children.get(name) as Folder
  }, top)
}
