import path from 'node:path'
import { messageOf } from '@redproof/base'
import { isCode } from '@redproof/syntax'
import { type FileChange, mutatedText } from '../mutation.ts'
import type { DataNode } from './node.ts'

const readers = {
  json: () => import('./json.ts'),
  yaml: () => import('./yaml.ts'),
  toml: () => import('./toml.ts'),
  code: () => import('./code.ts'),
  xml: () => import('./xml.ts'),
}

export type Format = keyof typeof readers

export interface Data {
  /** Absent for plain text, and for a file that doesn't parse. */
  format?: Format
  nodes: DataNode[]
  /** Why a file doesn't parse as what its name says. */
  problem?: string
}

function formatByName(file: string): Format | undefined {
  if (isCode(file) || /\.json5$/i.test(file)) return 'code'
  if (/\.(jsonc?|avsc|webmanifest)$/i.test(file)) return 'json'
  if (/\.ya?ml$/i.test(file)) return 'yaml'
  if (/\.toml$/i.test(file)) return 'toml'
  return /\.(xml|xsd|sch)$/i.test(file) ? 'xml' : undefined
}

export async function readData(file: string, text: string): Promise<Data> {
  const named = formatByName(file)
  // Configs such as `.eslintrc` and `.yamllint` don't tell their format.
  const mayBeData = /^\.[^.]+$/.test(path.basename(file)) || /^\s*[{[]/.test(text)
  const format = named ?? (mayBeData ? (/^\s*[{[/]/.test(text) ? 'json' : 'yaml') : undefined)
  if (!format) return { nodes: [] }
  const { read } = await readers[format]()
  try {
    const nodes = read(text, file)
    return named || nodes.some(({ children }) => children.length > 0) ? { format, nodes } : { nodes: [] }
  } catch (error) {
    return { nodes: [], problem: named && messageOf(error) }
  }
}

const originals = new Map<string, Promise<Data>>()

/** The parser's complaint, if a data file that parsed no longer does. */
export async function whyUnparsable(change: FileChange): Promise<string | undefined> {
  const { file, original } = change
  if (isCode(file)) return undefined
  if (!originals.has(file)) originals.set(file, readData(file, original))
  const { format } = await originals.get(file)!
  if (!format) return undefined
  const { read } = await readers[format]()
  try {
    read(mutatedText(change), file)
    return undefined
  } catch (error) {
    return messageOf(error)
  }
}
