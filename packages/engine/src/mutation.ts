import { createHash } from 'node:crypto'
import { applySplices } from '@redproof/syntax'
import type { ErrorCode, FilePosition, Splice } from '@redproof/base'

/** The edits of one mutation to one file. Mutations of a file share one `original` string. */
export interface FileChange {
  /** An absolute path, with links resolved. */
  file: string
  original: string
  splices: Splice[]
}

export interface Mutation {
  /** Stays the same when unrelated code moves. */
  id: string
  mode: 'declared' | 'automatic' | 'script' | 'gate'
  /** A declared mutation's sentence, or what an operator did. */
  name: string
  operator?: string
  /** Of an invalid mutation whose place was not found: its file with no splices, or nothing. */
  changes: FileChange[]
  /** The `mustCatch` call, or the entry of a job file. */
  declaredAt?: FilePosition
  /** Why it can't be tried. Such a mutation gets the verdict `invalid` without a trial. */
  invalid?: string
  /** The same for programs, where planning refused it. */
  invalidCode?: ErrorCode
}

export function mutatedText({ original, splices }: FileChange): string {
  return applySplices(original, splices)
}

export function stableId(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12)
}

/** A survivor of these is most often wording, a default or a harmless check. One of any other changes what happens. */
export const isCosmetic = ({ operator = '' }: Mutation) =>
  /^(StringLiteral|ObjectLiteral|ArrayDeclaration|OptionalChaining|Regex)$/.test(operator)
