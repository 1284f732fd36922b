import path from 'node:path'
import type { RemoveEdit, ReplaceEdit } from '@redproof/base'
import type { NamedCode } from '@redproof/engine/plan'

export type LiteralEdit = (ReplaceEdit | RemoveEdit) & {
  /** It has an `in` that only a run can tell, so several matches in the file are no fault. */
  hasUnknownScope?: boolean
}

export interface StaticMutation {
  name: string
  line?: number
  /** Those of its edits that are text edits with a known file and a known `from` or `remove`. */
  edits: LiteralEdit[]
  /** The files of all its edits, as they are written. Undefined if only a run can tell one of them. */
  files?: string[]
}

export interface FileFacts {
  mutations: StaticMutation[]
  /** The scopes and callees of its assertions and builders. */
  named?: (NamedCode & { line?: number })[]
  /** The exports that are `mustCatch`, or lead to a call of it. */
  exports: string[]
  /** Why the file could not be parsed. */
  problem?: string
}

/** The modules through which others declare mutations, each with its exports that do. */
export type Helpers = Record<string, string[]>

/** The word by which a module is imported: its name, or for an index file its folder's. */
export function moduleWord(file: string): string {
  const stem = path.basename(file).replace(/\.[cm]?[jt]sx?$/, '')
  return stem === 'index' ? path.basename(path.dirname(file)) : stem
}

export function isNamedLikeTest(file: string): boolean {
  return /[.-](test|spec)\.[cm]?[jt]sx?$/.test(file)
}
