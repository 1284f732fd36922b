import type { Scope } from '@babel/traverse'
import { type Node, VISITOR_KEYS } from '@babel/types'
import { unwrapAwait } from '@redproof/syntax'

const typeKeys = /^(type(Annotation|Parameters|Arguments)|returnType)$/
const longestInlined = 400

/** What a name stands for, if it is set once. Any other node stands for itself. */
export function definitionOf(node: Node, scope: Scope | undefined): Node {
  const bare = unwrapAwait(node)
  const binding = bare.type === 'Identifier' ? scope?.getBinding(bare.name) : undefined
  const declarator = binding?.constant ? binding.path.node : undefined
  const isPlain = declarator?.type === 'VariableDeclarator' && declarator.id.type === 'Identifier'
  return isPlain && declarator.init ? unwrapAwait(declarator.init) : bare
}

export function literalOf(node: Node): string | number | boolean | undefined {
  if (node.type === 'TemplateLiteral') return node.expressions.length === 0 ? node.quasis[0]!.value.cooked! : undefined
  if (node.type === 'UnaryExpression' && node.operator === '-' && node.argument.type === 'NumericLiteral') {
    return -node.argument.value
  }
  return /^(String|Numeric|Boolean)Literal$/.test(node.type) ? (node as { value: string }).value : undefined
}

export function keyOf(key: Node, computed: boolean): string {
  return key.type === 'Identifier' && !computed ? key.name : String(literalOf(key) ?? `[${print(key)}]`)
}

/**
 * A text that is the same for code that differs only in layout, quotes, comments or types. With `scope`, names that
 * are set once give way to their definitions, so that it is also the same after a variable is renamed or extracted.
 */
export function print(input: Node | null | undefined, scope?: Scope, depth = 3): string {
  if (!input) return ''
  const node = unwrapAwait(input)
  const show = (child: Node | null | undefined) => print(child, scope, depth)
  const literal = literalOf(node)
  if (literal !== undefined) return JSON.stringify(literal)
  switch (node.type) {
    case 'Identifier':
    case 'JSXIdentifier': {
      const definition = depth > 0 ? definitionOf(node, scope) : node
      const isInlined = definition !== node && definition.end! - definition.start! < longestInlined
      return isInlined && !/Function|Class/.test(definition.type) ? print(definition, scope, depth - 1) : node.name
    }
    case 'NullLiteral':
      return 'null'
    case 'BigIntLiteral':
      return `${node.value}n`
    case 'RegExpLiteral':
      return JSON.stringify(`/${node.pattern}/${node.flags}`)
    case 'TemplateElement':
      return JSON.stringify(node.value.raw)
    case 'JSXText':
      return node.value.trim() && JSON.stringify(node.value.trim().replaceAll(/\s+/g, ' '))
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return `${show(node.object)}.${keyOf(node.property, node.computed)}`
    case 'CallExpression':
    case 'OptionalCallExpression':
      return `${show(node.callee)}(${node.arguments.map(show).join(',')})`
    case 'ObjectProperty':
      return `${keyOf(node.key, node.computed)}:${show(node.value)}`
    case 'ArrowFunctionExpression':
    case 'FunctionExpression':
      return `(${node.params.map(show).join(',')})=>${show(node.body)}`
    case 'BlockStatement':
      return node.body.map(show).join(';')
    case 'ExpressionStatement':
      return show(node.expression)
    case 'ReturnStatement':
      return show(node.argument)
    default: {
      const fields = node as unknown as Record<string, Node | Node[] | null> & { operator?: string }
      const children = VISITOR_KEYS[node.type]!.flatMap((key) => (typeKeys.test(key) ? [] : fields[key]))
      return `#${node.type}${fields.operator ?? ''}(${children.map(show).filter(Boolean).join(',')})`
    }
  }
}

const token = /"(?:[^"\\]|\\.)*"|#\w+|-?\d[\w.]*|[\p{L}\w$]+/gu

/** The names and values in printed code. */
export function wordsOf(printed: string): Set<string> {
  return new Set(printed.match(token)?.filter((word) => !word.startsWith('#')))
}

export function literalsOf(printed: string): string[] {
  return [...wordsOf(printed)].filter((word) => /^["\d-]/.test(word))
}

/** From 0, for nothing in common, to 1. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0
  for (const word of a) if (b.has(word)) shared++
  return (2 * shared) / (a.size + b.size || 1)
}
