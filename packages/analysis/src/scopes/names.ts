import {
  argumentsOf,
  calleeOf,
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
import { definitionOf, returnsOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { assignedName } from '../project/modules.ts'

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
export function namesOf({ home }: LinkedFiles): Map<string, Named[]> {
  return home.memo(namesOf, '', () => {
    const holders = [
      ...home.nodes('FunctionDeclaration', 'ClassDeclaration', 'FunctionExpression', 'VariableDeclarator'),
      ...home.nodes('ObjectMethod', 'ObjectProperty', 'ClassMethod', 'ClassPrivateMethod', 'ClassProperty'),
      ...home.nodes('ClassPrivateProperty', 'ExportDefaultDeclaration', 'ExportSpecifier', 'TSExportAssignment'),
      ...home.nodes('AssignmentExpression'),
    ]
    const byName = new Map<string, Named[]>()
    for (const holder of holders) {
      const own = ownName(home, holder)
      if (!own) continue
      const named = {
        holder,
        value: own.value,
        get path() {
          const around = home.ancestorsOf(holder).flatMap((node) => ownName(home, node)?.names.toReversed() ?? [])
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
  /** Where in `route` the way to this one function starts. Before that is what holds it. */
  start?: number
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
  if (!isCall(node)) return undefined
  const given = lastTargetOf(files, argumentsOf(node), here.route)
  const maker = definitionOf(files, calleeOf(node))
  if (isFunction(given?.node) || !isFunction(maker)) return given
  // A factory of the project, which defines the function itself.
  const [only, ...others] = returnsOf(maker)
  const made = only && others.length === 0 ? targetOf(files, only, here.route) : undefined
  return given && !isClass(given.node) ? given : isFunction(made?.node) ? made : undefined
}

/** A function whose code we can't read, under any wrappers. Only what stands around it can be judged. */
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
  // An imported function that comes beside one of the file's own is more likely an option, such as `onError`.
  const functions = targets.filter(({ node }) => isFunction(node))
  const own = functions.findLast(({ node }) => files.fileOf(node) === files.fileOf(args[0]!))
  return own ?? functions.at(-1) ?? targets.at(-1)
}
