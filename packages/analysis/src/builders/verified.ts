import { applySplices, parseFile } from '@redproof/syntax'
import type { Splice } from '@redproof/base'
import type { RuleResult } from '../rules/violation.ts'
import { type ResolvedScope, resolveScope } from '../scopes/resolve.ts'

/** Each candidate costs a parse of the file. */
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
  const { path, text } = scope.files
  if (candidates.length * text.length > mostCharacters) return undefined
  const distinct = new Map(candidates.map((splices) => [JSON.stringify(splices), splices]))
  return [...distinct.values()].filter((splices) => {
    const mutated = parseFile(path, applySplices(text, splices))
    return isBroken(resolveScope(mutated, scope.ref, scope.label))
  })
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
