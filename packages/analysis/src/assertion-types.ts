import type { AssertionSettings, Range, ScopeRef } from '@redproof/base'

/** The condition that a call said yes. Made by `resultOf`. */
export interface ResultOf {
  readonly resultOf: string
}

/** A pattern, such as `"user.role === 'admin'"`, or `resultOf(callee)`. */
export type Condition = string | ResultOf

export interface OrderOptions extends AssertionSettings {
  /** Calls of the list that may be skipped, but never run late. */
  optional?: readonly string[]
}

export interface AlwaysOptions extends AssertionSettings {
  /** Leaves out the paths on which this condition is known to be false. */
  when?: Condition
}

export interface ContainingOptions extends AssertionSettings {
  /** Patterns that the call's arguments, or the rest of its chain, must each contain. */
  containing?: string | readonly string[]
}

export interface CalledOptions extends ContainingOptions {
  /** The exact number of places that make the call. */
  times?: number
}

export interface RemoveOptions extends CalledOptions {
  /** Only the calls that a catch makes, as `everyCatchCalls` needs. */
  inCatch?: boolean
}

export interface FilterOptions extends AssertionSettings {
  /** Where the value comes from: a call or a parameter of the scope, such as `'getUser().teamId'` or `'req.user.id'`. */
  equals?: Condition
}

export interface GuardOptions extends AssertionSettings {
  /** What takes the place of a protected procedure. By default, `publicProcedure`. */
  replacement?: string
}

/** A live call in a scope, as plain data. */
export interface FoundCall {
  /** An absolute path. */
  file: string
  line: number
  column: number
  range: Range
  /** The whole chain, as it is written. */
  text: string
  /** The chain's names: `db.update().set().where`. */
  name: string
  /** The text of each argument of the call that the pattern names. */
  arguments: string[]
}

export type SelectionStep = ScopeRef['steps'][number] | { names: readonly string[] } | { calling: string }

/** What `sources` was asked for, as plain data. */
export interface Selection {
  root: string
  files: readonly string[]
  steps: readonly SelectionStep[]
  /** The reason for each `'path'` or `'path#fn'`. */
  exemptions: Readonly<Record<string, string>>
}

export interface Selected {
  judged: ScopeRef[]
  exempt: { key: string; scopes: ScopeRef[] }[]
  /** A sentence for each exemption that matches nothing. */
  unmatched: string[]
}
