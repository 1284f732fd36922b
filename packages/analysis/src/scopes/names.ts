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
  unwrap,
} from '@redproof/syntax'
import type { LinkedFiles } from '../project/linked-files.ts'

/** Something that the file gives a name to. */
export interface Named {
  /** With the names around it: `postRouter.remove`. */
  path: string[]
  /** The declaration, property or assignment. */
  holder: Node
  value: Node
}

function ownName(files: LinkedFiles, node: Node): { names: string[]; value: Node } | undefined {
  const named = (name: string | undefined, value: Node | null | undefined) =>
    name !== undefined && value ? { names: name.split('.'), value } : undefined
  switch (node.type) {
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return named(node.id?.name, node)
    case 'FunctionExpression': {
      const holder = files.placeOf(node).parent!
      return ownName(files, holder) ? undefined : named(node.id?.name, node)
    }
    case 'VariableDeclarator':
      return named(node.id.type === 'Identifier' ? node.id.name : undefined, node.init)
    case 'ObjectMethod':
    case 'ClassMethod':
    case 'ClassPrivateMethod':
      return named(nameOf(node), node)
    case 'ObjectProperty':
      return files.parentOf(node)?.type === 'ObjectExpression' ? named(nameOf(node), node.value) : undefined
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
        assignedName(files, node)
          .replace(/^exports$/, 'default')
          .replace(/^(exports|this)\./, ''),
        node.right,
      )
    default:
      return undefined
  }
}

/** Everything with a name, by the last part of that name. */
export function namesOf(files: LinkedFiles): Map<string, Named[]> {
  return files.memo(namesOf, '', () => {
    const holders = [
      ...files.nodes('FunctionDeclaration', 'ClassDeclaration', 'FunctionExpression', 'VariableDeclarator'),
      ...files.nodes('ObjectMethod', 'ObjectProperty', 'ClassMethod', 'ClassPrivateMethod', 'ClassProperty'),
      ...files.nodes('ClassPrivateProperty', 'ExportDefaultDeclaration', 'ExportSpecifier', 'TSExportAssignment'),
      ...files.nodes('AssignmentExpression'),
    ]
    const byName = new Map<string, Named[]>()
    for (const holder of holders) {
      const own = ownName(files, holder)
      if (!own) continue
      const named = {
        holder,
        value: own.value,
        get path() {
          const around = files.ancestorsOf(holder).flatMap((node) => ownName(files, node)?.names.toReversed() ?? [])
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
export function targetOf(files: LinkedFiles, expression: Node, route: Node[] = []): Target | undefined {
  const written = unwrap(expression)
  const node = definitionOf(files, written)
  if (route.includes(written)) return undefined
  const here = { node, route: node === written ? [...route, node] : [...route, written, node] }
  if (isFunction(node) || isClass(node)) return here
  if (node.type === 'AssignmentExpression') return targetOf(files, node.right, here.route)
  if (node.type === 'ObjectExpression') {
    return membersOf(node).some(({ value }) => targetOf(files, value, here.route)) ? here : undefined
  }
  return isCall(node) ? lastTargetOf(files, argumentsOf(node), here.route) : undefined
}

/** A function of another file, under any wrappers. Only what stands around it can be judged. */
export function foreignTargetOf(files: LinkedFiles, expression: Node, route: Node[]): Target | undefined {
  const written = unwrap(expression)
  const node = definitionOf(files, written)
  if (route.includes(written)) return undefined
  const here = [...new Set([...route, written, node])]
  if (isCall(node))
    return argumentsOf(node)
      .flatMap((argument) => foreignTargetOf(files, argument, here) ?? [])
      .at(-1)
  return !literalOf(node) && (node.type === 'Identifier' || isMember(node)) ? { node, route: here } : undefined
}

export const holdsCode = (node: Node) =>
  isFunction(node) || isClass(node) || node.type === 'Program' || node.type === 'ObjectExpression'

export function isExported(files: LinkedFiles, holder: Node): boolean {
  const around = files.ancestorsOf(holder).slice(0, holder.type === 'VariableDeclarator' ? 2 : 1)
  return (
    [holder, ...around].some(({ type }) => type.startsWith('Export')) ||
    /^(module\.)?exports\b/.test(files.textOf(holder))
  )
}

export function lastTargetOf(files: LinkedFiles, args: Node[], route: Node[]): Target | undefined {
  const targets = args.flatMap((argument) => targetOf(files, argument, route) ?? [])
  return targets.findLast(({ node }) => isFunction(node)) ?? targets.at(-1)
}
