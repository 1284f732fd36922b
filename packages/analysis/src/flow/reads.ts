import { childrenOf, isCall, isFunction, isMember, type Node, type SourceFile, unwrap } from '@redproof/syntax'
import type { Machine } from './machine.ts'
import type { State } from './state.ts'
import { implicit } from './values.ts'
import { variableOf } from './variables.ts'

const runsFirst = ['expression', 'declarations', 'test', 'argument', 'discriminant', 'right']

/** Reading a property of something that may be missing throws. A statement that may do so can end before it starts. */
export function raiseOnReads(machine: Machine, statement: Node, states: State[]): void {
  const { file } = machine
  const holders = file.memo(raiseOnReads, statement, () => holdersIn(file, statement))
  if (holders.length === 0) return
  for (const state of states) {
    const mayBeMissing = (holder: Node) => !state.variables.get(variableOf(file, holder)!)?.truthy
    if (holders.some(mayBeMissing)) machine.raise(state, implicit, statement)
  }
}

/** The values whose properties a statement reads. Those of a call are left out: their failure counts as the call's. */
function holdersIn(file: SourceFile, statement: Node): Node[] {
  const holders: Node[] = []
  const add = (holder: Node) => isPresent(file, holder) || holders.push(unwrap(holder))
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
function isPresent(file: SourceFile, holder: Node): boolean {
  const node = unwrap(holder)
  if (node.type === 'Identifier') return file.bindingOf(node)?.kind === 'param' || !variableOf(file, node)?.home
  // A call may throw as it is.
  if (!isMember(node)) return true
  const base = unwrap(node.object)
  return file.bindingOf(base)?.kind !== 'param' && isPresent(file, base)
}
