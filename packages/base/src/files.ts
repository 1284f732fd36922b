import fs from 'node:fs'
import path from 'node:path'

export function isFile(file: string): boolean {
  try {
    return fs.statSync(file).isFile()
  } catch {
    return false
  }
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
