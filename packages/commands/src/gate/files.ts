import { isUtf8 } from 'node:buffer'
import { lstatSync, readFileSync, realpathSync } from 'node:fs'
import path from 'node:path'
import { expandGlobs, isFile, isInside, messageOf, RedproofError, relativePath } from '@redproof/base'
import { listFolder, readData } from '@redproof/engine/command'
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

/** The file, or the reason why it can't be damaged. */
export async function readTextFile(file: string): Promise<TextFile | string> {
  let bytes: Buffer
  try {
    const stats = lstatSync(file)
    if (!stats.isFile()) return stats.isSymbolicLink() ? 'it is a link' : 'it holds no rules'
    if (stats.size > largestFile) return `it is larger than ${largestFile / 2 ** 20} MiB`
    bytes = readFileSync(file)
  } catch (error) {
    return `it can't be read: ${messageOf(error)}`
  }
  if (bytes.includes(0) || !isUtf8(bytes)) return 'it is not UTF-8 text'
  const text = String(bytes)
  if (/\r./.test(text) && !text.includes('\n')) return 'its lines end in CR alone'
  return { file, text, ...(await readData(file, text)) }
}

export async function readRules(files: readonly string[], { root, skipped }: RunRecord): Promise<TextFile[]> {
  const rules: TextFile[] = []
  let size = 0
  for (const file of files) {
    const read = await readTextFile(file)
    const what = relativePath(file, root)
    if (typeof read === 'string') {
      skipped.push({ what, reason: read })
      continue
    }
    if ((size += read.text.length) > largestTarget) {
      throw new RedproofError(
        'too-large',
        `The target has over ${largestTarget / 2 ** 20} MiB of text. Name a smaller one.`,
      )
    }
    if (read.problem)
      skipped.push({ what, reason: `only its lines are damaged, as it does not parse (${read.problem})` })
    rules.push(read)
  }
  return rules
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
