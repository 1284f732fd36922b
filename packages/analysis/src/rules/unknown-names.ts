import type * as t from '@babel/types'
import { findAll, isMember, type Node } from '@redproof/syntax'
import type { Condition } from '../assertion-types.ts'
import type { Machine } from '../flow/machine.ts'
import { anyNames } from '../patterns/callee.ts'
import { linksOf } from '../patterns/chain.ts'
import { nearest } from '../patterns/nearest.ts'
import { parsePattern } from '../patterns/parse.ts'
import type { ResolvedScope } from '../scopes/resolve.ts'
import type { Violation } from './violation.ts'

/** The names that a condition starts its chains with: `access` and `Role` in `access.role === Role.ADMIN`. */
function rootsOf(condition: Condition): string[] {
  const pattern = parsePattern(typeof condition === 'string' ? condition : condition.resultOf)
  const isRoot = (node: Node) =>
    node.type === 'Identifier' || node.type === 'ObjectExpression' || (isMember(node) && !node.computed)
  const roots = findAll(pattern, isRoot).map((node) => linksOf(node)[0]!.name)
  return roots.filter(
    (name) => !/^(_|\?|this|resultOf)$/.test(name) && !name.includes(anyNames) && !(name in globalThis),
  )
}

/** After a rename, the check may well be there. Saying that it is missing would send the reader the wrong way. */
export function unknownName(
  { files, node, label }: ResolvedScope,
  condition: Condition,
  { entered, isRelevant }: Machine,
): Violation | undefined {
  const own = [node, ...[...entered].filter((fn) => files.fileOf(fn) === files.fileOf(node) || isRelevant(fn))]
  const names = own.flatMap((code) => findAll(code, ({ type }) => type === 'Identifier'))
  const written = new Set(names.map((name) => (name as t.Identifier).name))
  const name = rootsOf(condition).find((root) => !written.has(root) && !files.lookUp(root, node))
  if (name === undefined) return undefined
  const variables = names.filter((one) => files.bindingOf(one)).map((one) => (one as t.Identifier).name)
  const near = nearest(name, variables)
  return {
    code: 'unknown-name',
    problem: `The name \`${name}\` of the condition does not exist in ${label}.`,
    hint: `If it was renamed, rename it in the assertion too. If not, the check went with it.${near.length > 0 ? ` Nearest names: ${near.join(', ')}.` : ''}`,
  }
}
