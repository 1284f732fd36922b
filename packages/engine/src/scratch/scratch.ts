import fs from 'node:fs'
import path from 'node:path'
import { attempt, escapeRegExp, isInside, RedproofError, slashed } from '@redproof/base'
import { type Link, removeAll } from './entries.ts'
import { createHome } from './home.ts'
import { makeLink } from './link.ts'
import { createMirror } from './mirror.ts'
import { segmentsOf, type Tree } from './tree.ts'

/** Set inside a git hook, these would lead a command back to the user's repository. */
const gitVariables = /^GIT_(DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|OBJECT_DIRECTORY|PREFIX)$/

/** Tools put sockets in the temporary folder, and a socket's path can have about 100 bytes. */
const longestTemporaryPath = 64

/** A reusable copy of a project. Each `file` is the real, absolute path in the user's tree. */
export interface Scratch {
  /** Where a file or folder is in the copy. */
  pathOf(file: string): string
  /** The text with each absolute path into the project, as in a command, turned into the copy's. */
  relocate(text: string): string
  /** The reverse, for a command's output. */
  unlocate(text: string): string
  /** This process's environment, with its paths into the project relocated. */
  env: NodeJS.ProcessEnv
  /** Stands for the top of the file system. */
  base: string
  /** The folders below that which are copies, and not links or the way to them. */
  roots: string[]
  temporary: string
  /** Makes or replaces a file, and its folders. Without `mode`, a replaced file keeps its own. */
  write(file: string, content: string | Uint8Array, mode?: number): void
  link(file: string, target: string): void
  remove(file: string): void
  /** Undoes those three, and whatever commands have written, but for the paths that match `spare`. */
  reset(spare?: RegExp): Promise<void>
  /** Also happens when the process ends, or gets SIGINT or SIGTERM. */
  dispose(): void
}

/** As in `await createScratch(readTree(cwd))`. Make one for each worker from the same tree. */
export async function createScratch(tree: Tree): Promise<Scratch> {
  const home = createHome()
  const base = path.join(home.folder, 'copy')
  const pathOf = (file: string) => path.join(base, ...segmentsOf(file))
  const roots = new RegExp(
    `(?<=^|[^\\w./-]|file:///?)(${tree.roots.map(pathPattern).join('|')})(?=$|[\\s\\\\/:;,'")])`,
    process.platform === 'linux' ? 'g' : 'gi',
  )
  const relocate = (text: string) =>
    text.replace(roots, (root) => {
      const moved = pathOf(path.normalize(root))
      return root.includes('/') ? slashed(moved) : moved
    })
  const mirror = await createMirror(tree, base, relocate)
  const edited = new Set<string>()
  const lastSeconds = new Map<string, number>()

  /** Python, for one, takes a file with the same size and whole second for unchanged. */
  function stamp(at: string, before?: fs.Stats) {
    const seconds = Math.floor(Math.max(Date.now() / 1000, (before?.mtimeMs ?? 0) / 1000, lastSeconds.get(at) ?? 0)) + 1
    lastSeconds.set(at, seconds)
    fs.utimesSync(at, seconds, seconds)
  }

  /** Frees a path. A link or file that stands where a folder must be is replaced, never followed. */
  function clear(file: string, makesFolders: boolean): { at: string; before?: fs.Stats } {
    const root = tree.roots.find((each) => isInside(file, each))
    if (!root) throw new RedproofError('outside-project', `${file} is outside the project, ${tree.roots[0]}.`)
    const at = pathOf(file)
    let folder = base
    for (const name of segmentsOf(path.dirname(file))) {
      folder = path.join(folder, name)
      if (fs.lstatSync(folder, { throwIfNoEntry: false })?.isDirectory()) continue
      if (!makesFolders) return { at }
      removeAll(folder)
      fs.mkdirSync(folder)
    }
    const before = fs.lstatSync(at, { throwIfNoEntry: false })
    if (before) removeAll(at)
    return { at, before: before?.isFile() ? before : undefined }
  }

  const variables = Object.entries(process.env).filter(([name]) => !gitVariables.test(name))
  const env = Object.fromEntries(variables.map(([name, value]) => [name, value && relocate(value)]))
  // Commands that run side by side must not meet in a file with a fixed name.
  const isTooLong = process.platform !== 'win32' && home.folder.length + '/tmp'.length > longestTemporaryPath
  // The temporary folder of macOS is too deep to hold another.
  const shortHome = isTooLong ? attempt(() => createHome('/tmp')) : undefined
  const temporary = path.join((shortHome ?? home).folder, 'tmp')
  fs.mkdirSync(temporary)
  // Windows reads the last two, and has no case in their names.
  for (const name of Object.keys(env)) if (process.platform === 'win32' && /^te?mp$/i.test(name)) delete env[name]
  if (!isTooLong || shortHome) Object.assign(env, { TMPDIR: temporary, TMP: temporary, TEMP: temporary })

  return {
    pathOf,
    relocate,
    unlocate: (text) => tree.roots.reduce((result, root) => result.replaceAll(pathOf(root), () => root), text),
    env,
    base,
    roots: tree.roots.map(pathOf),
    temporary,
    write(file, content, mode) {
      const { at, before } = clear(file, true)
      fs.writeFileSync(at, content, { mode: mode ?? before?.mode, flag: 'wx' })
      stamp(at, before)
      edited.add(at)
    },
    link(file, target) {
      const link: Link = { kind: 'link', target: relocate(target), leadsTo: path.resolve(file, '..', target) }
      makeLink(link, clear(file, true).at)
    },
    remove: (file) => void clear(file, false),
    async reset(spare) {
      await mirror.restore(spare)
      // Going back is an edit too, to a cache that lies outside the copy.
      for (const at of edited) {
        if (!fs.existsSync(at) || fs.realpathSync.native(at) !== at || !fs.statSync(at).isFile()) continue
        stamp(at)
        mirror.accept(at)
      }
      edited.clear()
    },
    dispose() {
      mirror.close()
      home.dispose()
      shortHome?.dispose()
    },
  }
}

/** Windows takes either kind of slash. */
function pathPattern(file: string): string {
  return file
    .split(path.sep)
    .map(escapeRegExp)
    .join(path.sep === '/' ? '/' : '[\\\\/]')
}
