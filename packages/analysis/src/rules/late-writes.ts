import type { Machine } from '../flow/machine.ts'
import { type State, withKnown } from '../flow/state.ts'
import { variableOf } from '../flow/variables.ts'
import { linksOf } from '../patterns/chain.ts'
import { contains, literalOf, type Node, type SourceFile, unwrap } from '@redproof/syntax'
import type { Atom, Tracker } from './condition.ts'

/** An assignment to a part of a condition, which another function can make between the check and the target. */
export interface LateWrite {
  node: Node
  /** The bits of `known` that it ends. */
  ends: number
  /** Whether it can run during a wait, or else during a call that we can't see into. */
  mayRun(machine: Machine, waits: boolean): boolean
}

export function lateWritesOf(file: SourceFile, { atoms }: Tracker, scope: Node): LateWrite[] {
  return atoms.flatMap((atom) =>
    atom.writes.flatMap((target): LateWrite[] => {
      const root = linksOf(target)[0]!.node
      const variable = variableOf(file, root)
      const writer = file.functionAround(target)
      if (!variable || !writer || writer === scope || writer === variable.home) return []
      if (!atom.reads.some((read) => file.bindingOf(read) === file.bindingOf(root))) return []
      const isOwn = variable.home !== undefined && contains(scope, variable.home)
      const isCallback = isHandedOut(file, writer)
      const node = file.placeOf(target).parent!
      const mayRun: LateWrite['mayRun'] = ({ volatile }, waits) =>
        isOwn ? volatile.has(variable) : waits || isCallback
      return [{ node, ends: endedBy(file, atom, node), mayRun }]
    }),
  )
}

/** `ready = true` can't make `ready` false. */
function endedBy(file: SourceFile, { yes, no, evidence }: Atom, write: Node): number {
  if (write.type !== 'AssignmentExpression' || write.operator !== '=') return yes | no
  const literal = literalOf(unwrap(write.right))
  const isWhole = ([node, { whenTrue }]: [Node, { whenTrue?: boolean }]) =>
    whenTrue && file.textOf(node) === file.textOf(write.left)
  const isExact = [...evidence.values()].every(({ whenTrue, whenFalse }) => whenTrue && whenFalse === false)
  return literal && isExact && [...evidence].some(isWhole) ? (literal.value ? no : yes) : yes | no
}

/** Whether a function, or one of this file that calls it, is given to other code to call. */
function isHandedOut(file: SourceFile, fn: Node, seen = new Set<Node>()): boolean {
  if (seen.has(fn)) return false
  seen.add(fn)
  const holder = fn.type === 'FunctionDeclaration' ? fn : file.placeOf(fn).parent!
  const binding = 'id' in holder && holder.id ? file.bindingOf(holder.id) : undefined
  if (!binding) return holder.type !== 'ClassBody' && !holder.type.startsWith('Export')
  return binding.references.some((use) => {
    if (!file.callOf(use)) return !use.type.startsWith('Export') && !file.parentOf(use)!.type.startsWith('Export')
    const caller = file.functionAround(use)
    return caller !== undefined && isHandedOut(file, caller, seen)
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
