// Rewrites an expression as a formula: code that gives the same value from its variables, and has no side effect.
import type { Node } from '@babel/types'
import { isMember, literalOf, nameOf, unwrap } from '@redproof/syntax'
import { readingMethods } from './safe-operations.ts'

/** The name under which a formula gets a variable, `this` or a private field. Undefined if it may not be read. */
export type NameInput = (node: Node) => string | undefined

class Impure extends Error {}

/** Undefined if the expression may have a side effect. What only shows at run time is left to `safe-operations.ts`. */
export function formulaOf(expression: Node, nameInput: NameInput): string | undefined {
  function refuse(): never {
    throw new Impure()
  }
  const primitive = (node: Node) => `safe.primitive(${value(node)})`
  const keyOf = (node: Extract<Node, { computed: boolean; property: Node }>) =>
    node.computed
      ? primitive(node.property)
      : node.property.type === 'Identifier'
        ? `"${node.property.name}"`
        : refuse()

  /** One link of a chain. After a `?.` that met nothing, the rest is skipped. */
  function link(wrapped: Node): string {
    const node = unwrap(wrapped)
    const member = 'callee' in node && node.type !== 'NewExpression' ? unwrap(node.callee) : node
    if (!isMember(member) || member.property.type === 'PrivateName') return value(node)
    const object = member.type === 'MemberExpression' ? value(member.object) : link(member.object)
    const start = `${member.optional ? `safe.optional(${object})` : object}, () => ${keyOf(member)}`
    if (!('arguments' in node)) return `safe.get(${start})`
    return `safe.call(${start}, () => [${node.arguments.map(value)}])`
  }

  function value(wrapped: Node): string {
    const node = unwrap(wrapped)
    if (node.type === 'Identifier' || node.type === 'ThisExpression') return nameInput(node) ?? refuse()
    const literal = literalOf(node)
    if (literal) return typeof literal.value === 'string' ? JSON.stringify(literal.value) : `(${literal.value})`
    switch (node.type) {
      case 'MemberExpression':
      case 'OptionalMemberExpression':
        return node.property.type === 'PrivateName' ? (nameInput(node) ?? refuse()) : `safe.end(${link(node)})`
      case 'CallExpression':
      case 'OptionalCallExpression': {
        const callee = unwrap(node.callee)
        const isMethod = isMember(callee) && callee.property.type !== 'PrivateName' && !node.callee.extra?.parenthesized
        return isMethod && mayBePure(callee) ? `safe.end(${link(node)})` : refuse()
      }
      case 'UnaryExpression':
        if (node.operator === '!' || node.operator === 'typeof' || node.operator === 'void')
          return `(${node.operator} ${value(node.argument)})`
        return node.operator === 'delete' ? refuse() : `(${node.operator} ${primitive(node.argument)})`
      case 'LogicalExpression':
        return `(${value(node.left)} ${node.operator} ${value(node.right)})`
      case 'ConditionalExpression':
        return `(${value(node.test)} ? ${value(node.consequent)} : ${value(node.alternate)})`
      case 'BinaryExpression': {
        const { left, operator, right } = node
        if (operator === 'in') return `safe.has(${primitive(left)}, ${value(right)})`
        if (operator === 'instanceof') return `safe.isInstance(${value(left)}, ${value(right)})`
        const isNullCheck = /^[=!]=$/.test(operator) && [left, right].some(({ type }) => type === 'NullLiteral')
        const operand = isNullCheck || /^[=!]==$/.test(operator) ? value : primitive
        return `(${operand(left)} ${operator} ${operand(right)})`
      }
      default:
        return refuse()
    }
  }

  try {
    return value(expression)
  } catch (error) {
    if (error instanceof Impure) return undefined
    throw error
  }
}

/** No other method passes at run time, so a formula that calls one would be of no use. */
function mayBePure(callee: Node): boolean {
  const name = nameOf(callee)
  return name !== undefined && (name in String.prototype || readingMethods.has(name))
}
