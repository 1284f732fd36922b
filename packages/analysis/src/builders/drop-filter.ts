import { RedproofError, type Splice } from '@redproof/base'
import { argumentsOf, calleeOf, isCall, isMember, type Node } from '@redproof/syntax'
import type { FilterOptions } from '../assertion-types.ts'
import { linksOf } from '../patterns/chain.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { filteredBy, readQueries } from '../rules/filtered-by.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import { removeLink } from './calls.ts'
import { loosely, outermost, removeItem, replace } from './rewrite.ts'

/** One mutation for each query. All its filters on the column go at once, since each would make up for the other. */
export function dropFilter(scope: ResolvedScope, callee: string, column: string, options: FilterOptions): Splice[][] {
  const { violation } = filteredBy(scope, callee, column, options)
  if (violation) throw new RedproofError('no-site', `There is no filter to drop: ${violation.problem}`)
  const { queries } = readQueries(scope, callee, column, options)
  return queries.map(({ filters }) => outermost([...new Set(filters)].map((filter) => remove(scope.files, filter))))
}

function remove(files: LinkedFiles, filter: Node): Splice {
  const { outer, parent } = files.placeOf(filter)
  if (parent?.type === 'ObjectExpression') return removeItem(files, outer, parent.properties)
  if (parent?.type === 'ArrayExpression') return removeItem(files, outer, parent.elements)
  if (
    isCall(parent) &&
    argumentsOf(parent).includes(outer) &&
    /^(and|push|unshift)$/.test(linksOf(parent).at(-1)!.name)
  )
    return removeItem(files, outer, argumentsOf(parent))
  const isLink =
    isCall(filter) &&
    isMember(calleeOf(filter)) &&
    !(isCall(parent) && linksOf(filter).at(-1)!.name === 'eq' && argumentsOf(filter)[0]?.type === 'MemberExpression')
  return isLink ? removeLink(filter) : replace(files, filter, loosely(files, filter, 'undefined'))
}
