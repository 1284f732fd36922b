import type { Scope } from '@babel/traverse'
import type { Node } from '@babel/types'
import { definitionOf, keyOf, literalOf, print } from './print.ts'

/** An expected value, as far as its syntax shows it. */
export interface Value {
  text: string
  literal?: string | number | boolean
  /** Of an object or array that is written out. */
  parts?: Map<string, Value>
  /** An asymmetric matcher such as `expect.any`, with its arguments. */
  matcher?: { name: string; args: Value[] }
}

const arithmetic: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '**': (a, b) => a ** b,
}

export function constant(literal: string | number | boolean): Value {
  return { text: JSON.stringify(literal), literal }
}

export function numberOf(value: Value | undefined): number | undefined {
  return typeof value?.literal === 'number' ? value.literal : undefined
}

export function valueOf(input: Node, scope: Scope, depth = 8): Value {
  const node = definitionOf(input, scope)
  const inner = (child: Node) => valueOf(child, scope, depth - 1)
  const literal = node.type === 'BigIntLiteral' ? Number(node.value) : literalOf(node)
  if (literal !== undefined) return constant(literal)
  const text = print(node)
  if (depth === 0) return { text }
  if (text === 'Infinity') return { text, literal: Infinity }
  if (node.type === 'BinaryExpression' && arithmetic[node.operator]) {
    const [left, right] = [numberOf(inner(node.left)), numberOf(inner(node.right))]
    if (left !== undefined && right !== undefined) return constant(arithmetic[node.operator]!(left, right))
  }
  if (node.type === 'ArrayExpression') {
    return { text, parts: new Map(node.elements.flatMap((item, index) => (item ? [[`${index}`, inner(item)]] : []))) }
  }
  if (node.type === 'ObjectExpression' && node.properties.every((part) => part.type === 'ObjectProperty')) {
    const parts = node.properties.map(({ key, computed, value }) => [keyOf(key, computed), inner(value)] as const)
    return { text, parts: new Map(parts) }
  }
  const name = node.type === 'CallExpression' && /^expect\.([\w.]+)$/.exec(print(node.callee))?.[1]
  return name ? { text, matcher: { name, args: node.arguments.map(inner) } } : { text }
}

/** Whether `after` lets through all that `before` did, and more. `isPartial`: what is not listed is not checked. */
export function acceptsMore(before: Value, after: Value, isPartial: boolean): boolean {
  if (after.matcher) return matcherAcceptsMore(before, after.matcher)
  if (typeof before.literal === 'string' && typeof after.literal === 'string') {
    return isPartial && before.literal !== after.literal && before.literal.includes(after.literal)
  }
  if (!before.parts || !after.parts) return false
  if (isPartial && after.parts.size < before.parts.size) return true
  return [...after.parts].some(([key, part]) => {
    const old = before.parts!.get(key)
    return old !== undefined && acceptsMore(old, part, isPartial && part.parts !== undefined && !part.parts.has('0'))
  })
}

const matcherRank = (name: string) => ({ anything: 0, any: 1 })[name] ?? 2

function matcherAcceptsMore(before: Value, { name, args }: NonNullable<Value['matcher']>): boolean {
  if (!before.matcher) return true
  if (before.matcher.name !== name) return matcherRank(name) < matcherRank(before.matcher.name)
  const old = before.matcher.args
  if (name === 'closeTo') return (numberOf(args[1]) ?? 2) < (numberOf(old[1]) ?? 2)
  return Boolean(old[0] && args[0] && acceptsMore(old[0], args[0], true))
}
