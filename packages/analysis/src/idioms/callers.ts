// The usual names for whoever makes a request. They can only fail a rule.
import { findAll, literalOf, type Node, unwrap } from '@redproof/syntax'
import { linksOf, spellingsOf } from '../patterns/chain.ts'
import { isUndefined } from '../patterns/match.ts'
import type { LinkedFiles } from '../project/linked-files.ts'

export const namesCaller = (name: string) => /^((current|auth)?_?user|session|principal|viewer)$/i.test(name)

/** `!req.user`, `user == null`, or either as one side of `||`. */
export function findsNobody(test: Node): boolean {
  const node = unwrap(test)
  const isCaller = (one: Node) => namesCaller(linksOf(one).at(-1)!.name)
  if (node.type === 'LogicalExpression') return node.operator === '||' && [node.left, node.right].some(findsNobody)
  if (node.type === 'UnaryExpression') return node.operator === '!' && isCaller(node.argument)
  if (node.type !== 'BinaryExpression' || !/^===?$/.test(node.operator)) return false
  return isCaller(node.left) && (isUndefined(node.right) || node.right.type === 'NullLiteral')
}

/** A test with a part such as `post.authorId !== req.user.id`. */
export function findsOtherOwner(files: LinkedFiles, test: Node): boolean {
  const isCallersId = (node: Node) =>
    spellingsOf(files, node).some((links) => /^_?id$/.test(links.at(-1)!.name) && namesCaller(links.at(-2)?.name ?? ''))
  const differs = (node: Node) =>
    node.type === 'BinaryExpression' &&
    /^!==?$/.test(node.operator) &&
    [node.left, node.right].some(isCallersId) &&
    ![node.left, node.right].some((side) => literalOf(side) || isUndefined(side))
  return findAll(test, differs).length > 0
}

/** A parameter's decorator that fills it with what the client sent. */
export const readsRequest = (files: LinkedFiles, decorator: Node) =>
  spellingsOf(files, decorator).some((links) => /^(Body|Query|Param|Headers?|Args?)$/.test(links.at(-1)!.name))
