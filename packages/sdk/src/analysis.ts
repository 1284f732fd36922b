import type { BuiltEdit, ScopeRef, Splice } from './edits/types.ts'
import { requireLazily } from './host.ts'
import { distFile } from './paths.ts'
import type { Range } from './position.ts'
import type { AssertionSettings } from './settings/assertions.ts'

/** The part of the SDK that needs Babel. It is a bundle of its own, loaded on first use. */
export interface Analysis {
  /** Throws a RedproofError that lists near names if the scope is not there. */
  rangeOfScope(scope: ScopeRef, text: string): Range
  /** One list of splices per site. Throws a RedproofError if there is no site. */
  buildEdit(edit: BuiltEdit, text: string, settings: AssertionSettings): Splice[][]
}

export function analysis(): Analysis {
  return requireLazily(distFile('analysis.cjs'))
}
