import fs from 'node:fs'
import path from 'node:path'
import { attempt } from './errors.ts'

export const isFile = (file: string) => attempt(() => fs.statSync(file, { throwIfNoEntry: false }))?.isFile() === true

/** Whether an error means that there is nothing at a path that could be read. */
export function isAbsent(error: unknown): boolean {
  return ['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'EBUSY'].includes(
    (error as NodeJS.ErrnoException).code ?? '',
  )
}

export type FolderEntry = Pick<fs.Dirent, 'name' | 'isFile' | 'isDirectory' | 'isSymbolicLink'>

/** Empty for a folder that can't be read, such as a database's volume that belongs to another user. */
export function listFolder(folder: string): FolderEntry[] {
  try {
    const entries = fs.readdirSync(folder, { withFileTypes: true })
    // On Windows a listing takes any reparse point for a link, and OneDrive makes one of each file.
    return process.platform === 'win32'
      ? entries.map((entry) => (entry.isSymbolicLink() ? lookAt(folder, entry) : entry))
      : entries
  } catch (error) {
    if (isAbsent(error)) return []
    throw error
  }
}

function lookAt(folder: string, entry: FolderEntry): FolderEntry {
  return attempt(() => Object.assign(fs.lstatSync(path.join(folder, entry.name)), { name: entry.name })) ?? entry
}

/**
 * A reader, or a run that is killed midway, finds the old file or the new one, and never half of one. Makes the
 * folders. A link stays a link, and a file keeps its mode.
 */
export function writeAtomically(name: string, data: string | Uint8Array): void {
  const old = isFile(name) ? fs.realpathSync.native(name) : undefined
  const file = old ?? name
  const draft = `${file}.${crypto.randomUUID()}.tmp`
  fs.mkdirSync(path.dirname(file), { recursive: true })
  try {
    fs.writeFileSync(draft, data)
    if (old) fs.chmodSync(draft, fs.statSync(old).mode)
    fs.renameSync(draft, file)
  } finally {
    fs.rmSync(draft, { force: true })
  }
}

// On `node:fs` itself, which all bundles and all of a worker's realms share.
const aside = Symbol.for('redproof.aside')

/** Reads a file for Redproof's own use during a test. It sees a mutation, but doesn't count as the test reading it. */
export function readAside(file: string): string {
  Reflect.set(fs, aside, true)
  try {
    return fs.readFileSync(file, 'utf8')
  } finally {
    Reflect.set(fs, aside, false)
  }
}

export const isReadingAside = () => Reflect.get(fs, aside) === true

/** The real path, or the absolute one if there is no such file. */
export function realOrSame(file: string): string {
  return attempt(() => fs.realpathSync.native(file)) ?? path.resolve(file)
}

/** Changes with any write to the file, since no program can set its ctime. */
export const stampOf = ({ ino, size, mtimeMs, ctimeMs }: fs.Stats) => `${ino} ${size} ${mtimeMs} ${ctimeMs}`

/** Whether a write at this time could fall in the same tick of the file system's clock as the last, and keep its stamp. */
export const mayChangeUnseen = ({ ctimeMs }: fs.Stats, timeMs: number) =>
  timeMs - ctimeMs < (ctimeMs % 1000 === 0 ? 2000 : 20)
