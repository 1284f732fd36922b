import type { FoundCall } from '../assertion-types.ts'
import type * as rules from '../rules/all.ts'
import type { ViolationCode } from '../rules/violation.ts'
import type { AssertionSettings, BuiltEdit, Range, ScopeRef, Splice } from '@redproof/base'

export interface Question {
  scope: ScopeRef
  text: string
  /** How messages name the file. */
  fileLabel: string
  /** The arguments after the scope. The last is the options. */
  args: readonly unknown[]
  settings: AssertionSettings
}

export interface Answer {
  /** The parts of the file that the answer rests on. */
  ranges: Range[]
  /** The whole message, if the rule is broken. */
  failure?: string
  code?: ViolationCode
}

export type RuleName = keyof typeof rules

/** The part of the SDK that needs Babel. It is a bundle of its own, loaded on first use. */
export interface Analysis {
  /** Throws a RedproofError that lists near names if the scope is not there. */
  rangeOfScope(scope: ScopeRef, text: string): Range
  /** One list of splices per site. Throws a RedproofError if there is no site. */
  buildEdit(edit: BuiltEdit, text: string, settings: AssertionSettings): Splice[][]
  check(rule: RuleName, question: Question): Answer
  findCalls(question: Question): Answer & { calls: FoundCall[] }
  /** `path:line:column` and a code frame. */
  describeAt(text: string, fileLabel: string, range: Range): string
}
