import type { Splice } from '@redproof/base'
import { isPromiseMethod, methodOf, type Node, rangeOf } from '@redproof/syntax'
import { nextInChain } from '../patterns/chain.ts'
import type { LinkedFiles } from '../project/linked-files.ts'

export const isStatementList = (node: Node | undefined) =>
  /^(BlockStatement|Program|SwitchCase|StaticBlock)$/.test(node?.type ?? '')

/** Puts code in the place of an expression. A bracket at the start of a statement must not join it to the line above. */
export function replace(files: LinkedFiles, node: Node, text: string): Splice {
  const statement = files.ancestorsOf(node).find(({ type }) => type === 'ExpressionStatement')
  const joins = /^[([`]/.test(text) && statement?.start === node.start && isStatementList(files.parentOf(statement!))
  return { ...rangeOf(node), text: joins ? `;${text}` : text }
}

/** The text of an expression with the brackets that it needs as an operand. */
export const operand = (files: LinkedFiles, node: Node) =>
  /^(Identifier|(Optional)?(Call|Member)Expression|TaggedTemplateExpression)$/.test(node.type)
    ? files.textOf(node)
    : `(${files.textOf(node)})`

/** Keeps a type checker from rejecting a mutation, or from narrowing the code after it to `never`. */
export function loosely(files: LinkedFiles, place: Node, code: string): string {
  const { path, text } = files.fileOf(place)
  const isTyped = /\.[cm]?tsx?$/i.test(path) || (/\.(vue|svelte)$/i.test(path) && /<script[^>]*lang=["']?t/.test(text))
  return isTyped ? `(${code} as any)` : `(${code})`
}

/** The call with its `then`, `catch` and `finally`. */
export function withHandlers(files: LinkedFiles, call: Node): Node {
  const next = nextInChain(files, call)
  return next && isPromiseMethod(methodOf(next)) ? withHandlers(files, next) : call
}

export function withAwait(files: LinkedFiles, node: Node): Node {
  const { parent } = files.placeOf(node)
  return parent?.type === 'AwaitExpression' ? parent : node
}

export const isDiscarded = (files: LinkedFiles, node: Node) =>
  files.placeOf(node).parent?.type === 'ExpressionStatement'

/** A result that the code after a call can take apart without throwing, so that only the rule is broken. */
export function emptyResult(files: LinkedFiles, node: Node): string {
  const { outer, parent } = files.placeOf(node)
  const shapeOf = (pattern: Node | null): string => {
    if (pattern?.type === 'ArrayPattern') return `[${pattern.elements.map(shapeOf).join(', ')}]`
    if (pattern?.type !== 'ObjectPattern') return '{}'
    const nested = pattern.properties.flatMap((one) => {
      return one.type === 'ObjectProperty' && !one.computed && /^(Object|Array)Pattern$/.test(one.value.type)
        ? [`${files.textOf(one.key)}: ${shapeOf(one.value)}`]
        : []
    })
    return nested.length > 0 ? `{ ${nested.join(', ')} }` : '{}'
  }
  if (parent?.type === 'VariableDeclarator') return shapeOf(parent.id)
  if (parent?.type === 'AssignmentExpression') return shapeOf(parent.left)
  return parent?.type === 'SpreadElement' || (parent?.type === 'ForOfStatement' && parent.right === outer) ? '[]' : '{}'
}

/** Takes an item out of a list of arguments, elements or properties, with its comma. */
export function removeItem(files: LinkedFiles, item: Node, siblings: readonly (Node | null)[]): Splice {
  const next = siblings[siblings.indexOf(item) + 1]
  const start = (item.extra?.parenStart as number | undefined) ?? item.start!
  if (next) return { start, end: (next.extra?.parenStart as number | undefined) ?? next.start!, text: '' }
  const closing = item.extra?.parenthesized ? /^\s*\)(\s*,)?/ : /^(\s|\/\*[^]*?\*\/)*,/
  return {
    start,
    end: item.end! + (closing.exec(files.textOf({ ...item, start: item.end, end: item.end! + 200 }))?.[0].length ?? 0),
    text: '',
  }
}

/** Of splices that overlap, the outer one does the work of both. */
export function outermost(splices: Splice[]): Splice[] {
  let reached = -1
  return splices
    .toSorted((a, b) => a.start - b.start || b.end - a.end)
    .filter(({ start, end }) => start >= reached && (reached = end) >= 0)
}
