// Which package a value comes from, by way of whatever the project does with it.
import {
  argumentsOf,
  type Binding,
  calleeOf,
  isCall,
  isClass,
  isFunction,
  isMember,
  type Member,
  nameOf,
  type Node,
} from '@redproof/syntax'
import { alternativesOf, calledBy, type Link } from '../patterns/chain.ts'
import { valuesGivenTo } from '../patterns/changes.ts'
import { definitionOf, destructuredFrom, fieldsOf, lineageOf, returnsOf, typeNameOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { type Imported, importedBy, packagesPassedOn } from '../project/modules.ts'

export interface Origin {
  /** The specifier of a package. It is empty for a file of the project that can't be found or read. */
  from: string
  /** From the imported name on. A default export is named after its package: `pRetry` for `p-retry`. */
  links: Link[]
  /** It is known by its type alone, and was made elsewhere. */
  isTyped?: boolean
}

const mostOrigins = 8

/** Empty if the code doesn't show it, as for a global or a parameter with no type. */
export function originsOf(files: LinkedFiles, expression: Node): Origin[] {
  const node = definitionOf(files, expression)
  const known = files.project.memo(originsOf, '', () => new Map<Node, Origin[]>())
  // What is defined by itself adds nothing.
  if (!known.has(node)) known.set(node, []).set(node, trace(files, node).slice(0, mostOrigins))
  return known.get(node)!
}

function trace(files: LinkedFiles, node: Node): Origin[] {
  const of = (...nodes: (Node | null | undefined)[]) => nodes.flatMap((one) => (one ? originsOf(files, one) : []))
  const imported = importedBy(files, node)
  if (imported) return originsOfImport(files, imported, node)
  if (node.type === 'Identifier') return originsOfVariable(files, files.bindingOf(node))
  if (isMember(node)) return originsOfMember(files, node)
  if (isClass(node)) return of(node.superClass)
  if (node.type === 'AwaitExpression') return of(node.argument)
  if (node.type === 'AssignmentExpression') return of(node.right)
  if (!isCall(node)) return alternativesOf(node).length > 1 ? of(...alternativesOf(node)) : []
  const callee = definitionOf(files, calleeOf(node))
  if (isFunction(callee)) return of(...returnsOf(callee))
  const called = of(callee).map((origin) => ({ ...origin, links: calledBy(origin.links, node) }))
  // `remember('db', () => new PrismaClient())` gives what its function makes.
  const maker = files.functionAround(node) ? undefined : argumentsOf(node).findLast(isFunction)
  return [...called, ...(maker?.params.length === 0 ? of(...returnsOf(maker)) : [])]
}

function originsOfImport(files: LinkedFiles, { module, name }: Imported, node: Node): Origin[] {
  const passedOn = 'file' in module ? packagesPassedOn(files, module.file) : []
  const packages = 'package' in module ? [module.package] : passedOn.length > 0 ? passedOn : ['']
  return packages.map((from) => {
    const ownName = from.replace(/^.*[/:]/, '').replace(/-(.)/g, (_, letter: string) => letter.toUpperCase())
    return { from, links: [{ name: name === '*' || name === 'default' ? ownName : name, node }] }
  })
}

const extended = (origins: Origin[], name: string | undefined, node: Node) =>
  origins.map((origin) => ({ ...origin, links: [...origin.links, { name: name ?? '?', node }] }))

function originsOfType(files: LinkedFiles, name: Node | undefined): Origin[] {
  return name ? originsOf(files, name).map((origin) => ({ ...origin, isTyped: true })) : []
}

function originsOfVariable(files: LinkedFiles, binding: Binding | undefined): Origin[] {
  if (!binding) return []
  const { identifier } = binding
  const part = destructuredFrom(files, identifier)
  if (part) return extended(originsOf(files, part.whole), part.key, identifier)
  const values = binding.kind === 'param' ? [] : valuesGivenTo(files, binding)
  const given = values.flatMap((value) => originsOf(files, value))
  return given.length > 0 ? given : originsOfType(files, typeNameOf(files, identifier))
}

function originsOfMember(files: LinkedFiles, node: Member): Origin[] {
  const name = nameOf(node)
  for (const owner of lineageOf(files, definitionOf(files, node.object))) {
    const sources = fieldsOf(files, owner).get(name ?? '')
    const isType = (source: Node) => files.bindingOf(source)?.identifier === source
    if (sources) return sources.flatMap((one) => (isType(one) ? originsOfType(files, one) : originsOf(files, one)))
  }
  return extended(originsOf(files, node.object), name, node)
}
