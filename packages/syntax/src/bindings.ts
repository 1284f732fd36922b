import type { Identifier } from '@babel/types'
import { childrenOf, isClass, isFunction, isMember, type Node, unwrap } from './nodes.ts'

export interface Binding {
  identifier: Identifier
  /** The declarator, function, class, enum, import specifier or parameter. */
  declaration: Node
  kind: 'module' | 'param' | 'local'
  /** The block or function that it lives in. */
  block: Node
  /** The identifiers that read it, and the declaration that exports it. */
  references: Node[]
  /** The assignments, updates, loops and further declarations that set it. */
  writes: Node[]
}

/** A node with what the walk notes on it. The tree is our own, and a field is much faster than a Map. */
export type Linked = Node & { up?: Linked; binding?: Binding; bindings?: Map<string, Binding> }

const opensScope =
  /^(Program|BlockStatement|For(In|Of)?Statement|SwitchStatement|CatchClause|StaticBlock|TSModuleBlock)$/

function isScope(node: Linked): boolean {
  if (node.type === 'BlockStatement' && isFunction(node.up)) return false
  return isFunction(node) || isClass(node) || opensScope.test(node.type)
}

export function lookUp(name: string, at: Linked | undefined): Binding | undefined {
  for (let node = at; node; node = node.up) {
    const binding = node.bindings?.get(name)
    if (binding) return binding
  }
  return undefined
}

/** The variables that a destructuring pattern, or a plain name, stores into. */
function targetsOf(pattern: Node | null | undefined): Node[] {
  const node = pattern && unwrap(pattern)
  switch (node?.type) {
    case 'Identifier':
      return [node]
    case 'ObjectPattern':
      return node.properties.flatMap((one) => targetsOf(one.type === 'ObjectProperty' ? one.value : one))
    case 'ArrayPattern':
      return node.elements.flatMap(targetsOf)
    case 'AssignmentPattern':
      return targetsOf(node.left)
    case 'RestElement':
      return targetsOf(node.argument)
    case 'TSParameterProperty':
      return targetsOf(node.parameter)
    default:
      return []
  }
}

/** Whether an identifier names a variable, and not a property or a label. */
export function namesVariable(node: Linked): boolean {
  const parent = node.up!
  if (isMember(parent)) return parent.object === node || parent.computed
  if ('key' in parent && parent.key === node) return 'computed' in parent && Boolean(parent.computed)
  if (parent.type === 'ExportSpecifier') return parent.local === node && !(parent.up as { source?: Node }).source
  if (parent.type === 'TSEnumMember') return parent.id !== node
  return !/^(Import\w*Specifier|(Labeled|Break|Continue)Statement|MetaProperty|PrivateName|Export\w+Specifier)$/.test(
    parent.type,
  )
}

/**
 * Links each node to its parent and each name to its variable, in one walk. Babel's own scope analysis takes longer to
 * load than this takes on a hundred files. `visit` sees every node but those of types.
 */
export function linkTree(program: Linked, visit: (node: Node) => void): void {
  const names: Linked[] = []
  const written = new Map<Node, Node>()
  const exported: Linked[] = []

  function declare(identifier: Linked, declaration: Linked, block: Linked, kind: Binding['kind'] = 'local') {
    const { name } = identifier as { name: string }
    const earlier = (block.bindings ??= new Map()).get(name)
    if (earlier) earlier.writes.push(declaration)
    else
      block.bindings.set(name, {
        identifier: identifier as Identifier,
        declaration,
        kind,
        block,
        references: [],
        writes: [],
      })
    identifier.binding = block.bindings.get(name)
    const statement = declaration.type === 'VariableDeclarator' ? declaration.up! : declaration
    if (statement.up?.type.startsWith('Export')) exported.push(identifier)
  }

  function walk(node: Linked, block: Linked, fn: Linked) {
    visit(node)
    const opens = isScope(node)
    if (node.type === 'Identifier') names.push(node)
    else if (node.type === 'VariableDeclarator') {
      const home = (node.up as { kind: string }).kind === 'var' ? fn : block
      for (const name of targetsOf(node.id)) declare(name, node, home)
    } else if (
      node.type === 'AssignmentExpression' ||
      node.type === 'ForInStatement' ||
      node.type === 'ForOfStatement'
    ) {
      for (const name of targetsOf(node.left)) written.set(name, node)
    } else if (node.type === 'UpdateExpression') {
      for (const name of targetsOf(node.argument)) written.set(name, node)
    } else if (node.type === 'CatchClause') {
      for (const name of targetsOf(node.param)) declare(name, node, node)
    } else if (node.up?.type === 'ImportDeclaration' && 'local' in node) declare(node.local, node, block, 'module')
    else if (opens || node.type === 'TSEnumDeclaration') {
      if (isFunction(node))
        for (const one of node.params) for (const name of targetsOf(one)) declare(name, one, node, 'param')
      const id = 'id' in node ? (node.id as Linked & { name: string }) : undefined
      if (id && node.type.endsWith('Declaration')) declare(id, node, block)
      else if (id && !node.bindings?.has(id.name)) declare(id, node, node)
    }
    for (const child of childrenOf(node) as Linked[]) {
      child.up = node
      walk(child, opens ? node : block, isFunction(node) ? node : fn)
    }
  }

  walk(program, program, program)
  for (const node of names) {
    if (node.binding || !namesVariable(node)) continue
    node.binding = lookUp((node as { name: string }).name, node)
    const write = written.get(node)
    if (write) node.binding?.writes.push(write)
    // `count++` and `total += 1` read it too.
    if (!write || ('operator' in write && write.operator !== '=')) node.binding?.references.push(node)
  }
  for (const { binding } of exported) {
    const { declaration } = binding! as { declaration: Linked }
    binding!.references.push((declaration.type === 'VariableDeclarator' ? declaration.up! : declaration).up!)
  }
}

/** Links the tree, and gives the names of the variables that it uses without declaring them. */
export function freeNames(program: Linked): Set<string> {
  const uses: (Linked & { name: string })[] = []
  linkTree(program, (node) => {
    if ((node.type === 'Identifier' && namesVariable(node)) || (node.type === 'JSXIdentifier' && namesComponent(node)))
      uses.push(node)
  })
  return new Set(uses.filter((use) => !use.binding && !lookUp(use.name, use)).map(({ name }) => name))
}

function namesComponent(node: Linked & { name: string }): boolean {
  const parent = node.up!
  if (parent.type === 'JSXMemberExpression') return parent.object === node && node.name !== 'this'
  return parent.type === 'JSXOpeningElement' && /^[^a-z][^-]*$/.test(node.name)
}
