import type { AssertionSettings, Host, BuiltEdit, Range, ScopeRef } from '@redproof/base'
import type { FoundCall } from '../assertion-types.ts'
import type { FileEdit, FileRange, Project } from '../project/project.ts'
import { whatIsGone } from './gone.ts'
import { withMemory } from './memory.ts'
import { select } from './selection.ts'

export interface Question {
  scope: ScopeRef
  project: Project
  /** The arguments after the scope. The last is the options. */
  args: readonly unknown[]
  settings: AssertionSettings
}

export interface Answer {
  /** The nodes that the rule speaks of, for `--mutate.auto`. */
  toAttack(): (FileRange & { nodeType: string; spares: string[] })[]
  /** The whole message, if the rule is broken. */
  failure?: string
  code?: string
  /** The first sentence of the message, and `path:line:column`. */
  problem?: string
  place?: string
}

/** The part of the SDK that needs Babel. It is a bundle of its own, loaded on first use. */
export interface Analysis {
  /** For one assertion or one plan. By default it reads through `node:fs`. */
  openProject(read?: (path: string) => string, aliases?: Host['aliases']): Project
  /** Throws a RedproofError that lists near names if the scope is not there. */
  rangeOfScope(scope: ScopeRef, text: string): Range
  /** The edits of each site. Throws a RedproofError if there is no site. */
  buildEdit(edit: BuiltEdit, project: Project, settings: AssertionSettings): FileEdit[][]
  select: typeof select
  withMemory: typeof withMemory
  whatIsGone: typeof whatIsGone
  check(rule: string, question: Question): Answer
  findCalls(question: Question): Answer & { calls: FoundCall[] }
  /** `path:line:column` and a code frame. */
  describeAt(text: string, fileLabel: string, range: Range): string
}
