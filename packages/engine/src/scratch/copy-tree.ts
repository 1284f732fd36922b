// Makes the files of a plan on the disk.
import fs from 'node:fs'
import path from 'node:path'
import { listFolder } from '@redproof/base'
import { copyFile, rewriteFile } from './copy-file.ts'
import { type Entry, type Folder, removeAll } from './entries.ts'
import { type CopiedInstall, type Owner, takeCached } from './package-cache.ts'
import { makeLink } from './link.ts'
import { signatureOf, statsAt } from './signature.ts'

const blockBytes = 4096
const filesPerTurn = 128

interface Batch {
  files: { from: string; to: string }[]
  /** Given if earlier copies may be there. */
  fingerprints?: Float64Array
}

export interface Destination extends Owner {
  relocate(text: string): string
  /** How each path looked when it was last made. */
  signatures: Map<string, number>
}

/** Makes `top` at a path where nothing is. Returns its folders, and the installs in it that are worth keeping. */
export async function copyTree(top: Entry, start: string, destination: Destination) {
  const { relocate, signatures } = destination
  const folders: string[] = []
  const installs: CopiedInstall[] = []
  const waiting: { folder: Folder; at: string }[] = []
  let folderMode: number | undefined

  /** Everything but the plain files, which are left in `batch`. */
  function makeFolders(entry: Entry, at: string, batch: Batch, mayExist: boolean): void {
    if (entry.kind === 'file' && !entry.rewrite) return void batch.files.push({ from: entry.from!, to: at })
    const old = mayExist ? statsAt(at) : undefined
    const fits = old !== undefined && isAsPlanned(entry, at, old)
    if (old && !fits) removeAll(at)
    if (!fits) create(entry, at)
    const stats = fits ? old : statsAt(at)
    signatures.set(at, signatureOf(stats))
    if (entry.kind !== 'folder') return
    folderMode ??= stats!.mode
    folders.push(at)
    for (const { name } of fits ? listFolder(at) : []) if (!entry.children.has(name)) removeAll(at + path.sep + name)
    for (const [name, child] of entry.children) {
      if (child.kind === 'folder' && child.install && batch === own)
        waiting.push({ folder: child, at: at + path.sep + name })
      else makeFolders(child, at + path.sep + name, batch, fits)
    }
  }

  function isAsPlanned(entry: Entry, at: string, old: fs.Stats): boolean {
    if (entry.kind === 'link') return old.isSymbolicLink() && fs.readlinkSync(at) === entry.target
    return entry.kind === 'folder' && old.mode === folderMode
  }

  function create(entry: Entry, at: string): void {
    if (entry.kind === 'folder') fs.mkdirSync(at)
    else if (entry.kind === 'link') makeLink(entry, at)
    else rewriteFile(entry, at, relocate)
  }

  async function copyFiles({ files, fingerprints: earlier }: Batch) {
    const known = earlier && new Set(earlier)
    const fingerprints = new Float64Array(files.length)
    let bytes = 0
    for (const [index, { from, to }] of files.entries()) {
      // Other workers' commands are waiting to be heard.
      if (index % filesPerTurn === filesPerTurn - 1) await new Promise((resolve) => setImmediate(resolve))
      const copied = copyFile(from, to, known)
      signatures.set(to, copied.signature)
      fingerprints[index] = copied.fingerprint
      bytes += Math.ceil(copied.bytes / blockBytes) * blockBytes
    }
    return { fingerprints, bytes }
  }

  const own: Batch = { files: [] }
  makeFolders(top, start, own, false)
  await copyFiles(own)
  for (const { folder, at } of waiting) {
    const batch: Batch = { files: [], fingerprints: takeCached(destination, folder.install!, at) }
    makeFolders(folder, at, batch, batch.fingerprints !== undefined)
    installs.push({ install: folder.install!, at, ...(await copyFiles(batch)) })
  }
  return { folders, installs }
}
