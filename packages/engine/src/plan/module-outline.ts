// The top level of an ES module: which names each statement declares and uses, and what goes in and out.
import type { Range } from '@redproof/base'
import { importsIn, isClass, isComponent, isFunction, isMember, nameOf, rangeOf, unwrap } from '@redproof/syntax'
import type { Node } from '@redproof/syntax'
import { treeOf, walk } from '../instrument/tree.ts'

export interface Statement extends Range {
  /** Set only if running it does no more than give these names their values. */
  declares?: string[]
  /** Each name in it with the properties that are read from that, as in `['z', 'string']`. */
  uses: string[][]
  /** JSX calls a function that it doesn't name. */
  usesAll: boolean
}

export interface Outline {
  statements: Statement[]
  /** `imported` is `*` for a namespace. */
  imports: { local: string; specifier: string; imported: string }[]
  /** A re-export has an import of its own, under a name that no variable can have. */
  exports: { exported: string; local: string }[]
  /** The specifiers of `export * from`. */
  stars: string[]
}

const defaultName = '*default'
const plainCalls = /^(Set|Map|WeakSet|WeakMap|RegExp|Symbol|Object\.freeze)$/

/** Undefined if the file can use a name that it doesn't mention in its code, or can't be parsed. */
export function outlineOf(text: string, file: string): Outline | undefined {
  const program = isComponent(file) ? undefined : treeOf(text, file)?.program
  if (!program) return undefined
  const outline: Outline = { statements: [], imports: [], exports: [], stars: [] }
  let isOpaque = false

  function add(node: Node, declares: string[] | undefined) {
    const statement: Statement = { ...rangeOf(node), declares, uses: [], usesAll: false }
    walk(node, (part, parent) => {
      // With metadata, a decorator makes values of the types around it.
      isOpaque ||= part.type === 'Decorator' || (part.type === 'Identifier' && part.name === 'eval')
      statement.usesAll ||= part.type === 'JSXElement' || part.type === 'JSXFragment'
      const path = isName(part, parent) ? undefined : pathOf(part)
      if (path) statement.uses.push(path)
      return !path
    })
    outline.statements.push(statement)
  }

  for (const node of program.body) {
    if ('source' in node && node.source) {
      const specifier = node.source.value
      isOpaque ||= Boolean(node.attributes?.length)
      const [found] = importsIn({ ...program, body: [node] })
      if (found && node.type === 'ExportAllDeclaration') outline.stars.push(specifier)
      else
        for (const [at, { imported, local }] of found?.names.entries() ?? []) {
          const one = (node as { specifiers: Node[] }).specifiers[at]!
          const name = local ?? `*${outline.imports.length}`
          outline.imports.push({ local: name, specifier, imported })
          if ('exported' in one) outline.exports.push({ exported: textOf(one.exported), local: name })
        }
    } else if (node.type === 'ExportNamedDeclaration') {
      const declared = node.declaration ? namesOf(node.declaration) : []
      if (node.declaration) add(node.declaration, onlyDeclares(node.declaration) ? declared : undefined)
      for (const local of declared) outline.exports.push({ exported: local, local })
      for (const one of node.specifiers)
        if ('local' in one) outline.exports.push({ exported: textOf(one.exported), local: one.local.name })
    } else if (node.type === 'ExportDefaultDeclaration') {
      const { declaration } = node
      if (declaration.type !== 'Identifier')
        add(declaration, isPlain(declaration) ? [defaultName, ...namesOf(declaration)] : undefined)
      const local = declaration.type === 'Identifier' ? declaration.name : defaultName
      outline.exports.push({ exported: 'default', local })
    } else add(node, onlyDeclares(node) ? namesOf(node) : undefined)
  }
  return isOpaque ? undefined : outline
}

const textOf = (name: Node) => (name.type === 'StringLiteral' ? name.value : (name as { name: string }).name)

/** The name of a property, which is no variable. */
const isName = (node: Node, parent: Node | undefined) =>
  parent !== undefined &&
  'computed' in parent &&
  !parent.computed &&
  (isMember(parent) ? parent.property === node : 'key' in parent && parent.key === node && !Object(parent).shorthand)

function pathOf(node: Node): string[] | undefined {
  if (node.type === 'Identifier') return [node.name]
  const [start, name] = isMember(node) ? [pathOf(node.object), nameOf(node)] : []
  return start && name !== undefined ? [...start, name] : undefined
}

function namesOf(node: Node): string[] {
  const names = node.type === 'VariableDeclaration' ? node.declarations.map(({ id }) => id) : [Object(node).id as Node]
  return names.flatMap((name) => (name?.type === 'Identifier' ? [name.name] : []))
}

function onlyDeclares(node: Node): boolean {
  if (node.type !== 'VariableDeclaration') return isFunction(node) || (isClass(node) && isPlain(node))
  const isUsing = node.kind.includes('using')
  return !isUsing && node.declarations.every(({ id, init }) => id.type === 'Identifier' && isPlain(init))
}

/** Working out its value calls none of the project's code, whichever operator is applied to it. */
function isPlain(given: Node | null | undefined): boolean {
  const node = given && unwrap(given)
  if (!node || /^(Identifier|PrivateName|(String|Numeric|Boolean|Null|RegExp|BigInt)Literal)$/.test(node.type))
    return true
  if ('key' in node && Object(node).computed && pathOf(node.key)?.[0] !== 'Symbol') return false
  if (isFunction(node)) return true
  if (isClass(node)) return isPlain(node.superClass) && node.body.body.every(isPlain)
  switch (node.type) {
    case 'ArrayExpression':
      return node.elements.every(isPlain)
    case 'ObjectExpression':
      return node.properties.every(isPlain)
    case 'ObjectProperty':
      return isPlain(node.value)
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return !node.static || isPlain(node.value)
    case 'TSDeclareMethod':
    case 'TSIndexSignature':
      return true
    case 'TemplateLiteral':
      return node.expressions.length === 0
    case 'UnaryExpression':
    case 'BinaryExpression':
      return isArithmetic(node)
    case 'NewExpression':
    case 'CallExpression':
      return plainCalls.test(pathOf(node.callee)?.join('.') ?? '') && node.arguments.every(isLiteralData)
    default:
      return false
  }
}

function isArithmetic(node: Node): boolean {
  if (node.type === 'BinaryExpression') return isArithmetic(node.left) && isArithmetic(node.right)
  return node.type === 'UnaryExpression' ? isArithmetic(node.argument) : /^(Numeric|String)Literal$/.test(node.type)
}

/** With a name or a function in it, the callee might run that. */
function isLiteralData(node: Node): boolean {
  let hasCode = false
  walk(
    node,
    (part, parent) => void (hasCode ||= isFunction(part) || (part.type === 'Identifier' && !isName(part, parent))),
  )
  return !hasCode && isPlain(node)
}
