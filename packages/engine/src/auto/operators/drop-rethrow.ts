import { type Site, textOf } from '@redproof/base'
import { isMember, isNamed } from '@redproof/syntax'
import { brief, type BuiltInOperator, isPlainCall, removeStatement, sitesInFunction } from '../edits.ts'

export const dropRethrow: BuiltInOperator = {
  name: 'DropRethrow',
  visit: {
    ThrowStatement: (node, site) =>
      [...sitesInFunction(site)].some(handlesError) &&
      removeStatement(site, `${brief(textOf(node, site))} is dropped from its error handler`),
  },
}

/** A `catch` clause, or the callback of `.catch(…)` or the second of `.then(…, …)`. */
function handlesError({ node, parent, key, index }: Site): boolean {
  if (node.type === 'CatchClause') return true
  if (key !== 'arguments' || !isPlainCall(parent!.node) || !isMember(parent!.node.callee)) return false
  return isNamed(parent!.node.callee.property, index === 0 ? 'catch' : 'then')
}
