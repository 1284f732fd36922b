import type { Node } from '../syntax/nodes.ts'
import { invoke } from './functions.ts'
import { iterate } from './loops.ts'
import { type Machine, within } from './machine.ts'
import { mergeStates, type State } from './state.ts'
import { functionsOfOwner } from './storage.ts'
import { beside } from './tasks.ts'
import { functionsIn, list, unknown, type Value } from './values.ts'

const deepest = 6

/** The values go to code that we can't see, which may call their functions at any time, often or never. */
export function escape(machine: Machine, values: readonly Value[], state: State, to: Node): State[] {
  const functions = values
    .flatMap((value) =>
      value.kind === 'owner' && value.node.type === 'ObjectExpression'
        ? functionsOfOwner(machine, value.node)
        : [value],
    )
    .flatMap(functionsIn)
  // What a module hands out, such as a route's handler, is an entry of its own.
  const isModule = machine.frames.length === 1 && machine.frames[0]!.node.type === 'Program'
  // A function may return itself.
  const isEndless = machine.handedTo.filter((other) => other === to).length > deepest
  if (functions.length === 0 || isModule || isEndless) return [state]
  const callOnce = (fn: Value, before: State) =>
    beside(machine, before, (start) =>
      machine.collect(() => invoke(machine, fn, { node: to, args: list([], false), prompt: false }, start)).flat(),
    ).flatMap((end) => escape(machine, [end.value], { ...end.state, known: before.known & end.state.known }, to))
  return within(machine.handedTo, to, () =>
    iterate(machine, to, unknown, state, (_, states) =>
      mergeStates(states.flatMap((before) => functions.flatMap((fn) => callOnce(fn, before)))),
    ),
  )
}
