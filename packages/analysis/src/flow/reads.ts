import { childrenOf, isCall, isFunction, isMember, type Node, unwrap } from '@redproof/syntax'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { Machine } from './machine.ts'
import type { State } from './state.ts'
import { implicit } from './values.ts'
import { variableOf } from './variables.ts'

const runsFirst = ['expression', 'declarations', 'test', 'argument', 'discriminant', 'right']

/** Reading a property of something that may be missing throws. A statement that may do so can end before it starts. */
export function raiseOnReads(machine: Machine, statement: Node, states: State[]): void {
  const { files } = machine
  const holders = files.fileOf(statement).memo(raiseOnReads, statement, () => holdersIn(files, statement))
  if (holders.length === 0) return
  for (const state of states) {
    const mayBeMissing = (holder: Node) => !state.variables.get(variableOf(files, holder)!)?.truthy
    if (holders.some(mayBeMissing)) machine.raise(state, implicit, statement)
  }
}

/** The values whose properties a statement reads. Those of a call are left out: their failure counts as the call's. */
function holdersIn(files: LinkedFiles, statement: Node): Node[] {
  const holders: Node[] = []
  const add = (holder: Node) => isPresent(files, holder) || holders.push(unwrap(holder))
  const visit = (node: Node) => {
    if (isCall(node) || isFunction(node)) return
    if (node.type === 'MemberExpression') add(node.object)
    if (node.type === 'VariableDeclarator' && node.init && node.id.type !== 'Identifier') add(node.init)
    for (const child of childrenOf(node)) visit(child)
  }
  for (const key of runsFirst) for (const part of [(statement as never)[key] ?? []].flat()) visit(part)
  return holders
}

/** `this`, the scope's arguments, and all that the module or the platform provides are taken to be there. */
function isPresent(files: LinkedFiles, holder: Node): boolean {
  const node = unwrap(holder)
  if (node.type === 'Identifier') return files.bindingOf(node)?.kind === 'param' || !variableOf(files, node)?.home
  // A call may throw as it is.
  if (!isMember(node)) return true
  const base = unwrap(node.object)
  return files.bindingOf(base)?.kind !== 'param' && isPresent(files, base)
}
