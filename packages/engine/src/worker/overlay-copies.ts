// The functions that read a file in native code. Each shows the edit, or says that it can't.
import fs from 'node:fs'
import path from 'node:path'
import { disk, entryAt, writeText } from '../confine/disk.ts'
import { pathOf, wrapForms, wrapMethod } from '../confine/fs-patch.ts'

export function overlayCopies(
  editedBytes: (file: unknown) => Buffer | undefined,
  escape: (file: unknown) => unknown,
  isWatching: () => boolean,
): void {
  wrapForms('copyFile', ([source, target]) => {
    const bytes = editedBytes(source)
    return bytes && (() => overwrite(pathOf(target)!, bytes))
  })
  wrapForms('cp', ([source]) => {
    const top = isWatching() ? pathOf(source) : undefined
    for (const file of top ? filesIn(top) : []) if (editedBytes(file)) escape(file)
    return undefined
  })
  wrapForms('link', ([source]) => void (editedBytes(source) && escape(source)))
  wrapMethod(fs, 'openAsBlob', (original, args) => {
    const bytes = editedBytes(args[0])
    return bytes ? Promise.resolve(new Blob([new Uint8Array(bytes)], args[1] as object)) : original(...args)
  })
  wrapMethod(process, 'loadEnvFile', (original, args) => {
    const [file = '.env'] = args
    if (editedBytes(file)) escape(file)
    return original(...args)
  })
}

/** A copy has the mode of its source, which may be read-only. */
function overwrite(file: string, bytes: Buffer): void {
  const { mode } = disk.statSync(file)
  disk.chmodSync(file, mode | 0o200)
  writeText(file, bytes)
  disk.chmodSync(file, mode)
}

/** With what its links lead to, since a copy may follow them. */
function filesIn(top: string): string[] {
  const found = new Set([top])
  for (const each of found)
    for (const name of entryAt(each)?.isDirectory() ? disk.readdirSync(each) : [])
      found.add(pathOf(path.join(each, name))!)
  return [...found].filter((each) => entryAt(each)?.isFile())
}
