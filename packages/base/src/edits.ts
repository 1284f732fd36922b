import type { FileRef } from './paths.ts'
import type { Range } from './position.ts'

/** A scope as plain data: it is sent from a test's worker to the engine as JSON. */
export interface ScopeRef {
  /** An absolute path. */
  readonly file: string
  readonly steps: readonly ({ fn: string } | { callback: string })[]
}

interface Located {
  /** Any text file: a path relative to the project root, or a file URL. */
  file: FileRef
  /** Search only in this function or scope. */
  in?: string | ScopeRef
}

export interface ReplaceEdit extends Located {
  /** Literal text that occurs exactly once. LF and CRLF match each other. */
  from: string
  to: string
}

export interface RemoveEdit extends Located {
  /** Literal text that occurs exactly once. LF and CRLF match each other. */
  remove: string
}

/** What a builder such as `fireAndForget` returns. It finds its place only when the engine plans it. */
export interface BuiltEdit {
  readonly builder: string
  /** Each of several gives mutations of its own. */
  readonly scope: ScopeRef | readonly ScopeRef[]
  readonly args: readonly unknown[]
}

export type Edit = ReplaceEdit | RemoveEdit | BuiltEdit

export interface Declaration {
  name: string
  edits: Edit[]
}

/** Replaces a range of the original text. */
export interface Splice extends Range {
  text: string
}
