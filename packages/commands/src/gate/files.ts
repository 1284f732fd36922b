import { isUtf8 } from 'node:buffer'
import { existsSync, lstatSync, readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { expandGlobs, isFile, isInside, listFolder, messageOf, RedproofError, relativePath } from '@redproof/base'
import { readData } from '@redproof/engine/command'
import type { RunRecord } from '@redproof/engine'
import type { TextFile } from './damage.ts'

const largestFile = 2 * 2 ** 20
const largestTarget = 16 * 2 ** 20
const notRules = /^(\.git|node_modules|__pycache__|\.venv)$/

/** The files in or at `target`. Folders that hold no rules come as themselves, so that they can be named. */
export function listTarget(target: string): string[] {
  if (!lstatSync(target).isDirectory()) return [target]
  const items = listFolder(target).toSorted((a, b) => (a.name < b.name ? -1 : 1))
  return items.flatMap(({ name }) =>
    notRules.test(name) ? [path.join(target, name)] : listTarget(path.join(target, name)),
  )
}

/** A file that can't be damaged. One that is `binary` may be a picture as well as compiled rules. */
export interface Unread {
  file: string
  reason: string
  kind: 'rules' | 'binary' | 'no rules'
}

export async function readTextFile(file: string): Promise<TextFile | Unread> {
  const unread = (reason: string, kind: Unread['kind'] = 'rules') => ({ file, reason, kind })
  let bytes: Buffer
  try {
    const stats = lstatSync(file)
    if (!stats.isFile())
      return stats.isSymbolicLink() ? unread('it is a link') : unread('it holds no rules', 'no rules')
    if (stats.size > largestFile) return unread(`it is larger than ${largestFile / 2 ** 20} MiB`)
    bytes = readFileSync(file)
  } catch (error) {
    return unread(`it can't be read: ${messageOf(error)}`)
  }
  if (bytes.includes(0) || !isUtf8(bytes)) return unread('it is not UTF-8 text', isBinary(bytes) ? 'binary' : 'rules')
  const text = String(bytes)
  if (/\r./.test(text) && !text.includes('\n')) return unread('its lines end in CR alone')
  return { file, text, ...(await readData(file, text)) }
}

/** As git decides it, but that UTF-16 with its byte order mark is text. */
const isBinary = (bytes: Buffer) => bytes.includes(0) && !/^(fffe|feff)/.test(bytes.toString('hex', 0, 2))

/** Lists in the record each file that is left out. `unread` are those of them that may hold rules. */
export async function readRules(files: readonly string[], isSkipped: (file: string) => boolean, record: RunRecord) {
  const rules: TextFile[] = []
  const unread: Unread[] = []
  const skip = (file: string, reason: string) => record.skipped.push({ what: relativePath(file, record.root), reason })
  let size = 0
  for (const file of files) {
    const read = isSkipped(file) ? undefined : await readTextFile(file)
    if (!read || 'reason' in read) {
      skip(file, read?.reason ?? 'it matches --skip')
      // What a link leads to is damaged under its own name, if that is in the target.
      const real = existsSync(file) && realpathSync.native(file)
      const isAlias = real && real !== file && files.some((other) => isInside(other, real))
      if (read && read.kind !== 'no rules' && !isAlias) unread.push(read)
      continue
    }
    if ((size += read.text.length) > largestTarget) {
      throw new RedproofError(
        'too-large',
        `The target has over ${largestTarget / 2 ** 20} MiB of text. Name a smaller one.`,
      )
    }
    if (read.problem) skip(file, `only its lines are damaged, as it does not parse (${read.problem})`)
    rules.push(read)
  }
  return { rules, unread }
}

/** The real paths of the samples that these globs, files or folders name. */
export async function findSamples(flag: string, patterns: readonly string[], root: string): Promise<string[]> {
  if (patterns.length === 0) return []
  const files = patterns.flatMap((pattern) => {
    const found = expandGlobs([pattern], root).filter(
      (file) => isFile(file) && !/^\.(DS_Store|gitkeep)$/.test(path.basename(file)),
    )
    if (found.length === 0) throw new RedproofError('no-match', `${flag} ${pattern} matches no file.`)
    return found.map((file) => realpathSync.native(file))
  })
  return [...new Set(files)]
}

export const isOurOutput = (file: string, root: string) => isInside(file, path.join(root, 'reports', 'redproof'))
