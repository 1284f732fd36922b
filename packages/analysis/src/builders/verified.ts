import type { Splice } from '@redproof/base'
import type { RuleResult } from '../rules/violation.ts'
import { openScope, type ResolvedScope } from '../scopes/resolve.ts'

/** Each candidate costs a run of the rule. */
const mostCharacters = 4_000_000

/**
 * The candidates that do break the rule. One that another call or check makes up for is an equivalent mutant, which
 * no test could catch. Undefined if there are too many to try.
 */
export function breaking(
  scope: ResolvedScope,
  candidates: Splice[][],
  isBroken: (scope: ResolvedScope) => boolean,
): Splice[][] | undefined {
  const { project, length } = scope.files
  if (candidates.length * length > mostCharacters) return undefined
  const distinct = new Map(candidates.map((splices) => [JSON.stringify(splices), splices]))
  return [...distinct.values()].filter((splices) => isBroken(openScope(project.after(splices), scope.ref)))
}

/** If none breaks it, all are kept, so that the run shows them surviving. */
export function preferBreaking(
  scope: ResolvedScope,
  candidates: Splice[][],
  rule: (scope: ResolvedScope) => RuleResult,
): Splice[][] {
  const found = breaking(scope, candidates, (mutated) => rule(mutated).violation !== undefined)
  return found?.length ? found : candidates
}
