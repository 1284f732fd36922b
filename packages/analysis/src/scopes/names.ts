import {
  argumentsOf,
  assignedName,
  definitionOf,
  isCall,
  isClass,
  isFunction,
  isMember,
  literalOf,
  membersOf,
  nameOf,
  type Node,
  type SourceFile,
  unwrap,
} from '@redproof/syntax'

/** Something that the file gives a name to. */
export interface Named {
  /** With the names around it: `postRouter.remove`. */
  path: string[]
  /** The declaration, property or assignment. */
  holder: Node
  value: Node
}

function ownName(file: SourceFile, node: Node): { names: string[]; value: Node } | undefined {
  const named = (name: string | undefined, value: Node | null | undefined) =>
    name !== undefined && value ? { names: name.split('.'), value } : undefined
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return named(node.id?.name, node)
    case 'FunctionExpression': {
      const holder = file.placeOf(node).parent!
      return ownName(file, holder) ? undefined : named(node.id?.name, node)
    }
    case 'VariableDeclarator':
      return named(node.id.type === 'Identifier' ? node.id.name : undefined, node.init)
    case 'ObjectMethod':
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return named(nameOf(node), node)
    case 'ObjectProperty':
      return file.parentOf(node)?.type === 'ObjectExpression' ? named(nameOf(node), node.value) : undefined
    case 'ClassProperty':
    case 'ClassPrivateProperty':
      return named(nameOf(node), node.value)
    case 'ExportDefaultDeclaration':
      return named('default', node.declaration)
    case 'TSExportAssignment':
      return named('default', node.expression)
    case 'ExportSpecifier':
      return named(node.exported.type === 'Identifier' ? node.exported.name : node.exported.value, node.local)
    case 'AssignmentExpression':
      return named(
        assignedName(file, node)
          .replace(/^exports$/, 'default')
          .replace(/^(exports|this)\./, ''),
        node.right,
      )
    default:
      return undefined
  }
}

/** Everything with a name, by the last part of that name. */
export function namesOf(file: SourceFile): Map<string, Named[]> {
  return file.memo(namesOf, '', () => {
    const holders = [
      ...file.nodes('FunctionDeclaration', 'ClassDeclaration', 'FunctionExpression', 'VariableDeclarator'),
      ...file.nodes('ObjectMethod', 'ObjectProperty', 'ClassMethod', 'ClassPrivateMethod', 'ClassProperty'),
      ...file.nodes('ClassPrivateProperty', 'ExportDefaultDeclaration', 'ExportSpecifier', 'TSExportAssignment'),
      ...file.nodes('AssignmentExpression'),
    ]
    const byName = new Map<string, Named[]>()
    for (const holder of holders) {
      const own = ownName(file, holder)
      if (!own) continue
      const named = {
        holder,
        value: own.value,
        get path() {
          const around = file.ancestorsOf(holder).flatMap((node) => ownName(file, node)?.names.toReversed() ?? [])
          return [...around.reverse(), ...own.names]
        },
      }
      if (!byName.get(own.names.at(-1)!)?.push(named)) byName.set(own.names.at(-1)!, [named])
    }
    return byName
  })
}

/** A function, class or object, and the expressions through which it was reached, outermost first. */
export interface Target {
  node: Node
  route: Node[]
}

/** Sees through names and wrappers, to the last function that a wrapper is given. */
export function targetOf(file: SourceFile, expression: Node, route: Node[] = []): Target | undefined {
  const written = unwrap(expression)
  const node = definitionOf(file, written)
  if (route.includes(written)) return undefined
  const here = { node, route: node === written ? [...route, node] : [...route, written, node] }
  if (isFunction(node) || isClass(node)) return here
  if (node.type === 'AssignmentExpression') return targetOf(file, node.right, here.route)
  if (node.type === 'ObjectExpression') {
    return membersOf(node).some(({ value }) => targetOf(file, value, here.route)) ? here : undefined
  }
  return isCall(node) ? lastTargetOf(file, argumentsOf(node), here.route) : undefined
}

/** A function of another file, under any wrappers. Only what stands around it can be judged. */
export function foreignTargetOf(file: SourceFile, expression: Node, route: Node[]): Target | undefined {
  const written = unwrap(expression)
  const node = definitionOf(file, written)
  if (route.includes(written)) return undefined
  const here = [...new Set([...route, written, node])]
  if (isCall(node))
    return argumentsOf(node)
      .flatMap((argument) => foreignTargetOf(file, argument, here) ?? [])
      .at(-1)
  return !literalOf(node) && (node.type === 'Identifier' || isMember(node)) ? { node, route: here } : undefined
}

export const holdsCode = (node: Node) =>
  isFunction(node) || isClass(node) || node.type === 'Program' || node.type === 'ObjectExpression'

export function isExported(file: SourceFile, holder: Node): boolean {
  const around = file.ancestorsOf(holder).slice(0, holder.type === 'VariableDeclarator' ? 2 : 1)
  return (
    [holder, ...around].some(({ type }) => type.startsWith('Export')) ||
    /^(module\.)?exports\b/.test(file.textOf(holder))
  )
}

export function lastTargetOf(file: SourceFile, args: Node[], route: Node[]): Target | undefined {
  const targets = args.flatMap((argument) => targetOf(file, argument, route) ?? [])
  return targets.findLast(({ node }) => isFunction(node)) ?? targets.at(-1)
}
