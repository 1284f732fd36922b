import { type FolderEntry, foldersUpFrom, isDependency, isInside, listFolder, RedproofError } from '@redproof/base'
import { existsSync, lstatSync, readlinkSync, realpathSync, statSync } from 'node:fs'
import path from 'node:path'
import { areCheapToCopy, type Entry, type Folder, mostCheapFiles, newFolder } from './entries.ts'
import { planGitFolder } from './git.ts'
import { isScratchHome } from './home.ts'
import { isTooWide, packageTop, projectTop, surroundingsOf } from './top.ts'

const mostEntries = 1_000_000
const modules = `${path.sep}node_modules`

/** A Python environment names its project and itself by absolute path. */
const namesItsProject = /[\\/]site-packages[\\/]([^\\/]+\.(pth|egg-link)|__editable__[^\\/]+\.py)$/

export interface TreeOptions {
  /** Files and folders that will be edited. They are copied even if they lie outside the project. */
  include?: readonly string[]
}

/** The plan of a copy. It is read once, and any number of copies are made from it. */
export interface Tree {
  /** The top of the file system. Whatever is near the project but not in it is a link to the real thing. */
  top: Folder
  /** What is copied, as real absolute paths: the project first. */
  roots: string[]
}

/** Plans a copy of the project around `cwd`, with all that a command would see there, ignored files too. */
export function readTree(cwd: string, { include = [] }: TreeOptions = {}): Tree {
  const top = newFolder()
  const roots = [projectTop(realpathSync.native(cwd))]
  const isCopied = (file: string) => roots.some((root) => isInside(file, root))
  let count = 0

  function plan(
    file: string,
    type: Omit<FolderEntry, 'name'> | undefined = lstatSync(file, { throwIfNoEntry: false }),
  ) {
    if (++count > mostEntries) {
      throw new RedproofError(
        'too-large',
        `${roots[0]} has over ${mostEntries} files, too many to copy. Run this inside a project.`,
      )
    }
    if (type?.isDirectory()) return planFolder(file)
    if (type?.isSymbolicLink()) return planLink(file)
    if (!type?.isFile()) return undefined
    return { kind: 'file', from: file, rewrite: namesItsProject.test(file) ? relocated : undefined } satisfies Entry
  }

  function planFolder(source: string): Folder {
    const [folder, countBefore] = [newFolder(), count]
    for (const item of listFolder(source)) {
      const entry = planChild(source + path.sep + item.name, item)
      if (entry) folder.children.set(item.name, entry)
    }
    if (folder.children.has('pyvenv.cfg')) relocateScripts(folder.children.get('bin'))
    if (!source.endsWith(modules)) return folder
    relocateScripts(folder.children.get('.bin'))
    if (count - countBefore > mostCheapFiles) folder.install = source
    return folder
  }

  function planChild(file: string, item: FolderEntry): Entry | undefined {
    if (item.name === '.git') return planGitFolder(file, plan)
    return isScratchHome(item.name) ? undefined : plan(file, item)
  }

  function planLink(file: string): Entry {
    const written = readlinkSync(file)
    const named = path.resolve(path.dirname(file), written)
    const staysInside = roots.some((root) => isInside(file, root) && isInside(named, root))
    if (staysInside && !path.isAbsolute(written)) return { kind: 'link', target: written, leadsTo: named }
    const real = existsSync(named) && !isCopied(named) ? realpathSync.native(named) : named
    const root = isCopied(real) ? undefined : rootBehind(file, real)
    if (root) roots.push(root)
    return {
      kind: 'link',
      target: isCopied(real) ? path.relative(path.dirname(file), real) || '.' : real,
      leadsTo: real,
    }
  }

  for (const file of include) if (!isCopied(file)) roots.push(surroundingsOf(file, roots[0]!))
  if (roots.some((root) => path.dirname(root) === root))
    throw new RedproofError('too-large', "The whole file system can't be copied. Run this inside a project.")
  // The list grows while it is walked.
  for (const root of roots) {
    const entry = plan(root)
    if (entry) folderAt(top, path.dirname(root)).children.set(path.basename(root), entry)
    // Node looks for packages in every folder above.
    for (const above of foldersUpFrom(path.dirname(root))) {
      const installed = path.join(above, 'node_modules')
      if (existsSync(installed) && !isCopied(installed)) roots.push(installed)
    }
  }
  for (const above of new Set(roots.flatMap((root) => foldersUpFrom(path.dirname(root))))) {
    const { children } = folderAt(top, above)
    for (const item of listFolder(above)) {
      if (children.has(item.name) || item.name === '.git' || isScratchHome(item.name)) continue
      // There, a file's link is a copy, and the home and temporary folders hold nothing that is worth one.
      if (process.platform === 'win32' && !item.isDirectory() && isTooWide(above)) continue
      const target = path.join(above, item.name)
      children.set(item.name, { kind: 'link', target, leadsTo: target, isNeighbour: true })
    }
  }
  return { top, roots }
}

/** What to copy for a link that leads out of the project. */
function rootBehind(link: string, real: string): string | undefined {
  // Redproof is running from there, and may be a checkout of any size.
  if (link.endsWith(`${modules}${path.sep}redproof`) || !existsSync(real)) return undefined
  if (link.endsWith(modules)) return real
  return (isDependency(link) ? packageTop(real) : undefined) ?? (isPlainData(real) ? real : undefined)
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
