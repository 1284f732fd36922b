import {
  argumentsOf,
  type Binding,
  calleeOf,
  definitionOf,
  isCall,
  isFunction,
  isMember,
  methodOf,
  type Node,
  type SourceFile,
} from '@redproof/syntax'
import { argumentsFor, endOfChain } from './chain.ts'

/** Something that a later statement does to a variable's value. */
export interface Change {
  /** The member that it sets or deletes, if it does. */
  member?: Node
  /** The code that it puts in. */
  adds: Node[]
}

export function changesTo(file: SourceFile, binding: Binding): Change[] {
  return binding.references.flatMap((node) => changeAt(file, node) ?? [])
}

function changeAt(file: SourceFile, node: Node): Change | undefined {
  const { outer, parent } = file.placeOf(node)
  if (isMember(parent) && parent.object === outer) return changeAt(file, parent)
  const member = isMember(node) ? node : undefined
  if (parent?.type === 'AssignmentExpression' && parent.left === outer) return { member, adds: [parent.right] }
  if (parent?.type === 'UnaryExpression' && parent.operator === 'delete') return { member, adds: [] }
  if (!isCall(parent)) return undefined
  if (member && calleeOf(parent) === member) return { adds: [endOfChain(file, parent)] }
  return mergedInto(file, parent) === outer ? { adds: argumentsOf(parent).slice(1) } : undefined
}

/** Whether a name or a member is assigned, updated or deleted here, alone or by a pattern. */
export function isStoredInto(file: SourceFile, node: Node): boolean {
  const { outer, parent } = file.placeOf(node)
  switch (parent?.type) {
    case 'AssignmentExpression':
    case 'AssignmentPattern':
    case 'ForInStatement':
    case 'ForOfStatement':
      return parent.left === outer
    case 'ObjectProperty':
      return parent.value === outer && file.parentOf(parent)!.type === 'ObjectPattern'
    case 'UnaryExpression':
      return parent.operator === 'delete'
    default:
      return parent?.type === 'UpdateExpression' || parent?.type === 'ArrayPattern' || parent?.type === 'RestElement'
  }
}

/** The object that a call of `Object.assign` changes. */
export function mergedInto(file: SourceFile, call: Node): Node | undefined {
  const isMerge = isCall(call) && methodOf(call) === 'assign' && file.textOf(calleeOf(call)) === 'Object.assign'
  return isMerge ? argumentsOf(call)[0] : undefined
}

/** The variable that holds a call's result, as `query` does in `const query = db.from('posts')`. */
export function holderOf(file: SourceFile, site: Node): Binding | undefined {
  const { parent } = file.placeOf(site)
  if (parent?.type === 'VariableDeclarator') return file.bindingOf(parent.id)
  return parent?.type === 'AssignmentExpression' ? file.bindingOf(parent.left) : undefined
}

/** All that a variable may hold: what it starts with or is assigned, the items that it loops over, or its arguments. */
export function valuesGivenTo(file: SourceFile, binding: Binding): Node[] {
  const { declaration, writes } = binding
  const assigned = writes.flatMap((node) =>
    node.type === 'AssignmentExpression' && node.left.type === 'Identifier' ? node.right : [],
  )
  if (binding.kind === 'param') return [...argumentsFor(file, binding.block, binding.identifier), ...assigned]
  if (declaration.type !== 'VariableDeclarator') return isFunction(declaration) ? [declaration] : []
  if (declaration.id.type !== 'Identifier') return assigned
  const loop = file.parentOf(file.parentOf(declaration)!)
  const items = loop?.type === 'ForOfStatement' ? definitionOf(file, loop.right) : undefined
  const first = items?.type === 'ArrayExpression' ? items.elements : [declaration.init]
  return [...first.flatMap((value) => value ?? []), ...assigned]
}
