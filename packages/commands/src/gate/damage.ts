import type { Splice } from '@redproof/base'
import type { Data, DataNode } from '@redproof/engine/command'

/** What a survivor would say about the rules, most telling first. */
export const ranks = {
  constraint: 'Hard constraints that nothing tests',
  edge: 'Types, and constraints whose exact edge nothing tests',
  structure: 'Other keys and items',
  text: 'Other text',
  wording: 'Titles, descriptions and comments',
}

export type Rank = keyof typeof ranks

export interface TextFile extends Data {
  /** An absolute path. */
  file: string
  text: string
}

/** One change to one file. */
export interface Damage {
  operator: string
  name: string
  splices: Splice[]
  rank: Rank
  /** The value that it touches, in a file with structure. */
  node?: DataNode
}

const longestQuote = 60

/** A piece of a rule file, for use in a name. */
export function quote(text: unknown): string {
  const line = String(text).trim().replace(/\s+/g, ' ')
  return `\`${line.length > longestQuote ? `${line.slice(0, longestQuote)}…` : line || '""'}\``
}
