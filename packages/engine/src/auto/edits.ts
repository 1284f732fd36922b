import { type Operator, type Replacement, type Site, textOf } from '@redproof/base'
import type * as t from '@babel/types'
import { isFunction } from '@redproof/syntax'
import { isParenthesized, needsParentheses, type Shape } from './precedence.ts'
import { findToken, joinTokens } from './tokens.ts'

export interface ShapedReplacement extends Replacement {
  /** Needed only if the new expression may bind more loosely than the node that it replaces. */
  shape?: Shape
}

export type BuiltInOperator = Operator<ShapedReplacement>

/** What an empty string or array is given. Under the name `stryker` it is Stryker's own, so that both try the same mutant. */
export const filler = 'not empty'

const strykersFillers = new Map([
  [`"${filler}"`, '"Stryker was here!"'],
  [`\`${filler}\``, '`Stryker was here!`'],
  [`["${filler}"]`, '["Stryker was here"]'],
])

export const asInStryker = (text: string) => strykersFillers.get(text) ?? text

/** Leaves one operand in the place of the whole expression. */
export function keepOnly(operand: t.Node, site: Site): ShapedReplacement {
  const text = textOf(operand, site)
  // In the head of a `for`, a bare `in` would turn it into another kind of loop.
  return isParenthesized(operand) && /\bin\b/.test(text) ? { text: `(${text})` } : { text, shape: operand }
}

/** The site's code, with the next `token` at or after `from` replaced. */
export function replaceToken({ node, source }: Site, from: number, token: string, text: string): string {
  const at = findToken(source, from, token)
  return joinTokens(source.slice(node.start!, at), text, source.slice(at + token.length, node.end!))
}

/** Another operator between the same two operands, which stay grouped as they were. */
export function swapOperator(
  node: t.BinaryExpression | t.LogicalExpression,
  { source }: Site,
  operator: string,
): ShapedReplacement {
  const shape = { type: node.type, operator }
  const operand = (key: 'left' | 'right') => {
    const text = source.slice(node[key].start!, node[key].end!)
    return !isParenthesized(node[key]) && needsParentheses(node[key], shape, key) ? `(${text})` : text
  }
  const at = findToken(source, node.left.end!, node.operator)
  const left = source.slice(node.start!, node.left.start!) + operand('left') + source.slice(node.left.end!, at)
  const gap = source.slice(at + node.operator.length, node.right.start!)
  const right = gap + operand('right') + source.slice(node.right.end!, node.end!)
  return { text: joinTokens(left, operator, right), shape }
}

/** TypeScript refuses `if (x);`. */
export function removeStatement({ parent }: Site, name: string): Replacement {
  return { text: parent?.node.type === 'IfStatement' ? '{}' : ';', name }
}

/** Code for a mutant's name: on one line, and short. */
export function brief(code: string): string {
  const line = code.slice(0, 200).replace(/\s+/g, ' ').trim()
  return `\`${line.length > 50 || code.length > 200 ? `${line.slice(0, 49).replace(/[\uD800-\uDBFF]$/, '')}…` : line}\``
}

/** A long beginning that both sides share is left out, or the change itself would be cut off. */
export function nameOfChange(before: string, after: string): string {
  let shared = 0
  while (shared < before.length && before[shared] === after[shared]) shared++
  const wordStart = shared > 40 ? shared - 20 + before.slice(shared - 20, shared).search(/(?<=\W)\w|$/) : 0
  const [from, to] = [before, after].map((code) => brief(wordStart > 0 ? `…${code.slice(wordStart)}` : code))
  return `${from} becomes ${to}`
}

/** Neither `new` nor a tagged template. */
export const isPlainCall = (node: t.Node): node is t.CallExpression | t.OptionalCallExpression =>
  node.type === 'CallExpression' || node.type === 'OptionalCallExpression'

export const isText = ({ type }: t.Node) => type === 'StringLiteral' || type === 'TemplateLiteral'

/** The call of `await call()`. */
export function awaitedCall(node: t.Node | null | undefined): t.Node | undefined {
  return node?.type === 'AwaitExpression' && isPlainCall(node.argument) ? node.argument : undefined
}

/** The site and those around it, up to and including the nearest function. */
export function* sitesInFunction(site: Site): Generator<Site> {
  for (let at: Site | undefined = site; at; at = at.parent) {
    yield at
    if (isFunction(at.node)) return
  }
}
