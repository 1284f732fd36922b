import {
  argumentsOf,
  type Binding,
  calleeOf,
  isCall,
  isFunction,
  isMember,
  methodOf,
  type Node,
} from '@redproof/syntax'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { callersOf } from '../project/reach.ts'
import { argumentsFor, endOfChain } from './chain.ts'
import { mayBeLeftOut } from './match.ts'

/** Something that a later statement does to a variable's value. */
export interface Change {
  /** The member that it sets or deletes, if it does. */
  member?: Node
  /** The code that it puts in. */
  adds: Node[]
}

export function changesTo(files: LinkedFiles, binding: Binding): Change[] {
  return binding.references.flatMap((node) => changeAt(files, node) ?? [])
}

function changeAt(files: LinkedFiles, node: Node): Change | undefined {
  const { outer, parent } = files.placeOf(node)
  if (isMember(parent) && parent.object === outer) return changeAt(files, parent)
  const member = isMember(node) ? node : undefined
  if (parent?.type === 'AssignmentExpression' && parent.left === outer) return { member, adds: [parent.right] }
  if (parent?.type === 'UnaryExpression' && parent.operator === 'delete') return { member, adds: [] }
  if (!isCall(parent)) return undefined
  if (member && calleeOf(parent) === member) return { adds: [endOfChain(files, parent)] }
  return mergedInto(files, parent) === outer ? { adds: argumentsOf(parent).slice(1) } : undefined
}

/** Whether a name or a member is assigned, updated or deleted here, alone or by a pattern. */
export function isStoredInto(files: LinkedFiles, node: Node): boolean {
  const { outer, parent } = files.placeOf(node)
  switch (parent?.type) {
    case 'AssignmentExpression':
    case 'AssignmentPattern':
    case 'ForInStatement':
    case 'ForOfStatement':
      return parent.left === outer
    case 'ObjectProperty':
      return parent.value === outer && files.parentOf(parent)!.type === 'ObjectPattern'
    case 'UnaryExpression':
      return parent.operator === 'delete'
    default:
      return parent?.type === 'UpdateExpression' || parent?.type === 'ArrayPattern' || parent?.type === 'RestElement'
  }
}

/** The object that a call of `Object.assign` changes. */
export function mergedInto(files: LinkedFiles, call: Node): Node | undefined {
  const isMerge = isCall(call) && methodOf(call) === 'assign' && files.textOf(calleeOf(call)) === 'Object.assign'
  return isMerge ? argumentsOf(call)[0] : undefined
}

/** The variable that holds a call's result, as `query` does in `const query = db.from('posts')`. */
export function holderOf(files: LinkedFiles, site: Node): Binding | undefined {
  const { parent } = files.placeOf(site)
  if (parent?.type === 'VariableDeclarator') return files.bindingOf(parent.id)
  return parent?.type === 'AssignmentExpression' ? files.bindingOf(parent.left) : undefined
}

/** All that a variable may hold: what it starts with or is assigned, the items that it loops over, or its arguments. */
export function valuesGivenTo(files: LinkedFiles, binding: Binding): Node[] {
  const { declaration, writes } = binding
  const assigned = writes.flatMap((node) =>
    node.type === 'AssignmentExpression' && node.left.type === 'Identifier' ? node.right : [],
  )
  const holder = files.parentOf(binding.identifier)
  const parameter = holder?.type === 'AssignmentPattern' ? holder : binding.identifier
  if (binding.kind === 'param') return [...argumentsFor(files, binding.block, parameter), ...assigned]
  if (declaration.type !== 'VariableDeclarator') return isFunction(declaration) ? [declaration] : []
  if (declaration.id.type !== 'Identifier') return assigned
  const loop = files.parentOf(files.parentOf(declaration)!)
  const items = loop?.type === 'ForOfStatement' ? definitionOf(files, loop.right) : undefined
  const first = items?.type === 'ArrayExpression' ? items.elements : [declaration.init]
  return [...first.flatMap((value) => value ?? []), ...assigned]
}

/** The default of a parameter or of a destructured name, unless every caller gives that parameter. */
export function defaultOf(files: LinkedFiles, { identifier, block }: Binding): Node | undefined {
  const holder = files.parentOf(identifier)
  if (holder?.type !== 'AssignmentPattern' || holder.left !== identifier) return undefined
  const given = argumentsFor(files, block, holder).filter((one) => !mayBeLeftOut(files, one))
  return given.length > 0 && given.length === callersOf(files).get(block)!.length ? undefined : holder.right
}
