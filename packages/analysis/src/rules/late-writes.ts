import { contains, literalOf, type Node, unwrap } from '@redproof/syntax'
import type { Machine } from '../flow/machine.ts'
import { type State, withKnown } from '../flow/state.ts'
import { variableOf } from '../flow/variables.ts'
import { linksOf } from '../patterns/chain.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { Atom, ConditionTracker } from './condition.ts'

/** An assignment to a part of a condition, which another function can make between the check and the target. */
export interface LateWrite {
  node: Node
  /** The bits of `known` that it ends. */
  ends: number
  /** Whether it can run during a wait, or else during a call that we can't see into. */
  mayRun(machine: Machine, waits: boolean): boolean
}

export function lateWritesOf(files: LinkedFiles, { atoms }: ConditionTracker, scope: Node): LateWrite[] {
  return atoms.flatMap((atom) =>
    atom.writes.flatMap((target): LateWrite[] => {
      const root = linksOf(target)[0]!.node
      const variable = variableOf(files, root)
      const writer = files.functionAround(target)
      if (!variable || !writer || writer === scope || writer === variable.home) return []
      if (!atom.reads.some((read) => files.bindingOf(read) === files.bindingOf(root))) return []
      const isOwn = variable.home !== undefined && contains(scope, variable.home)
      const isCallback = isHandedOut(files, writer)
      const node = files.placeOf(target).parent!
      const mayRun: LateWrite['mayRun'] = ({ volatile }, waits) =>
        isOwn ? volatile.has(variable) : waits || isCallback
      return [{ node, ends: endedBy(files, atom, node), mayRun }]
    }),
  )
}

/** `ready = true` can't make `ready` false. */
function endedBy(files: LinkedFiles, { yes, no, evidence }: Atom, write: Node): number {
  if (write.type !== 'AssignmentExpression' || write.operator !== '=') return yes | no
  const literal = literalOf(unwrap(write.right))
  const isWhole = ([node, { whenTrue }]: [Node, { whenTrue?: boolean }]) =>
    whenTrue && files.textOf(node) === files.textOf(write.left)
  const isExact = [...evidence.values()].every(({ whenTrue, whenFalse }) => whenTrue && whenFalse === false)
  return literal && isExact && [...evidence].some(isWhole) ? (literal.value ? no : yes) : yes | no
}

/** Whether a function, or one of this file that calls it, is given to other code to call. */
function isHandedOut(files: LinkedFiles, fn: Node, seen = new Set<Node>()): boolean {
  if (seen.has(fn)) return false
  seen.add(fn)
  const holder = fn.type === 'FunctionDeclaration' ? fn : files.placeOf(fn).parent!
  const binding = 'id' in holder && holder.id ? files.bindingOf(holder.id) : undefined
  if (!binding) return holder.type !== 'ClassBody' && !holder.type.startsWith('Export')
  return binding.references.some((use) => {
    if (!files.callOf(use)) return !use.type.startsWith('Export') && !files.parentOf(use)!.type.startsWith('Export')
    const caller = files.functionAround(use)
    return caller !== undefined && isHandedOut(files, caller, seen)
  })
}

/** Forgets what the writes that can run now may have changed. `ended` is told of each that did. */
export function afterLateWrites(writes: LateWrite[], ended: (write: Node) => void) {
  return (state: State, waits: boolean, machine: Machine): State =>
    writes.reduce((next, { node, ends, mayRun }) => {
      if (!(next.known & ends) || !mayRun(machine, waits)) return next
      ended(node)
      return withKnown(next, 0, ends)
    }, state)
}
