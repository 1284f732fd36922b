import type * as t from '@babel/types'
import type { Range } from '@redproof/base'

export type Node = t.Node
export type Call = t.CallExpression | t.OptionalCallExpression | t.NewExpression | t.TaggedTemplateExpression
export type Member = t.MemberExpression | t.OptionalMemberExpression
export type Primitive = string | number | boolean | null | undefined

const typeOnly = new Set([
  'TSAsExpression',
  'TSSatisfiesExpression',
  'TSNonNullExpression',
  'TSTypeAssertion',
  'TSInstantiationExpression',
  'TypeCastExpression',
])
const calls = new Set(['CallExpression', 'OptionalCallExpression', 'NewExpression', 'TaggedTemplateExpression'])
const functions = new Set([
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
])

export const isTypeOnly = (node: Node) => typeOnly.has(node.type)
export const isCall = (node: Node | undefined): node is Call => node !== undefined && calls.has(node.type)
export const isFunction = (node: Node | undefined): node is t.Function => node !== undefined && functions.has(node.type)
export const isClass = (node: Node | undefined): node is t.Class =>
  node?.type === 'ClassDeclaration' || node?.type === 'ClassExpression'
export const isMember = (node: Node | undefined): node is Member =>
  node?.type === 'MemberExpression' || node?.type === 'OptionalMemberExpression'

export const isNamed = (node: Node, name: string) => node.type === 'Identifier' && node.name === name

export const rangeOf = (node: Node): Range => ({ start: node.start!, end: node.end! })
export const contains = (outer: Node, inner: Node) => outer.start! <= inner.start! && inner.end! <= outer.end!
export const byPosition = (a: Node, b: Node) => a.start! - b.start! || a.end! - b.end!

/** The expression without its casts and `!`. */
export function unwrap(node: Node): Node {
  while (isTypeOnly(node)) node = (node as t.TSAsExpression).expression
  return node
}

export function unwrapAwait(node: Node): Node {
  const inner = unwrap(node)
  return inner.type === 'AwaitExpression' ? unwrapAwait(inner.argument) : inner
}

export function calleeOf(call: Call): Node {
  const callee = unwrap(call.type === 'TaggedTemplateExpression' ? call.tag : call.callee)
  // `(0, db.save)()`, as compilers write it.
  const isIndirect = callee.type === 'SequenceExpression' && callee.expressions[0]?.type === 'NumericLiteral'
  return isIndirect ? unwrap(callee.expressions.at(-1)!) : callee
}

export function argumentsOf(call: Call): Node[] {
  return call.type === 'TaggedTemplateExpression' ? [call.quasi] : call.arguments
}

/** The name in `a.name()`, if the call has that form. */
export function methodOf(call: Call): string | undefined {
  const callee = calleeOf(call)
  return isMember(callee) ? nameOf(callee) : undefined
}

export function isPromiseMethod(name: string | undefined): name is 'then' | 'catch' | 'finally' {
  return name === 'then' || name === 'catch' || name === 'finally'
}

export function literalOf(node: Node): { value: Primitive } | undefined {
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return { value: node.value }
    case 'NullLiteral':
      return { value: null }
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? { value: node.quasis[0]!.value.cooked } : undefined
    case 'Identifier':
      return node.name === 'undefined' ? { value: undefined } : undefined
    default:
      return undefined
  }
}

/** The name of a property, method or member access, unless it is computed at run time. */
export function nameOf(node: Node): string | undefined {
  const key = isMember(node) ? node.property : 'key' in node ? node.key : undefined
  if (!key) return undefined
  if (key.type === 'PrivateName') return `#${key.id.name}`
  if (key.type === 'Identifier' && !('computed' in node && node.computed)) return key.name
  const literal = literalOf(unwrap(key))
  return literal && String(literal.value)
}

const notCode = new Set(
  'type start end loc extra up binding bindings typeAnnotation returnType typeParameters typeArguments superTypeParameters superTypeArguments implements directives'.split(
    ' ',
  ),
)
const onlyTypes = /^(TS(Interface|TypeAlias)Declaration|TSDeclare\w+|TSIndexSignature|TypeAlias|InterfaceDeclaration)$/

/** Visits the parts of a node that are code, and not types. `index` is the place in a list. */
export function forEachChild(node: Node, visit: (child: Node, key: string, index?: number) => void): void {
  for (const key in node) {
    const child = node[key as keyof Node] as unknown as Node | (Node | null)[] | null
    if (typeof child !== 'object' || child === null || notCode.has(key)) continue
    if (!Array.isArray(child)) {
      if (child.type) visit(child, key)
    } else for (let at = 0; at < child.length; at++) if (child[at]?.type) visit(child[at]!, key, at)
  }
}

/** Those parts as a list. A name has none: the decorators of a parameter are left out. */
export function childrenOf(node: Node): Node[] {
  const children: Node[] = []
  if (node.type !== 'Identifier' && !onlyTypes.test(node.type)) forEachChild(node, (child) => children.push(child))
  return children
}

/** The outermost nodes, `root` included, that pass the test. Nodes that `enter` refuses hide their children. */
export function findAll(root: Node, test: (node: Node) => boolean, enter?: (node: Node) => boolean): Node[] {
  const found: Node[] = []
  const stack = [root]
  for (let node = stack.pop(); node; node = stack.pop()) {
    if (test(node)) found.push(node)
    else if (node === root || !enter || enter(node)) for (const child of childrenOf(node).reverse()) stack.push(child)
  }
  return found
}

/** The functions that a class or an object literal holds directly, and its other named values. */
export function membersOf(owner: t.Class | t.ObjectExpression): { name: string; node: Node; value: Node }[] {
  const members: Node[] = owner.type === 'ObjectExpression' ? owner.properties : owner.body.body
  return members.flatMap((node) => {
    const name = nameOf(node)
    const value = isFunction(node) ? node : 'value' in node ? (node.value as Node | null) : undefined
    return name !== undefined && value ? [{ name, node, value }] : []
  })
}
