import { isClass, type Node } from '@redproof/syntax'
import { invoke } from './functions.ts'
import { iterate } from './loops.ts'
import { type Machine, within } from './machine.ts'
import { mergeStates, type State, withKnown } from './state.ts'
import { functionsOfOwner } from './static-values.ts'
import { concurrently } from './tasks.ts'
import { functionsIn, list, unknown, type Value } from './values.ts'

/** The values go to code that we can't see, which may call their functions at any time, often or never. */
export function escape(machine: Machine, values: readonly Value[], state: State, to: Node): State[] {
  const { frames, handedOut } = machine
  // What a module hands out, such as a route's handler, is an entry of its own.
  const isModule = frames.length === 1 && frames[0]!.node.type === 'Program'
  if (isModule || !values.some(({ ruleKey, kind }) => ruleKey || kind === 'owner')) return [state]
  // One that is already being called over and over, further down, will be called on the states that come of this.
  const isNew = ({ key }: Value) => !handedOut.some((some) => some.some((fn) => fn.key === key))
  const functions = values
    .flatMap((value) =>
      value.kind === 'owner' && !isClass(value.node) ? functionsOfOwner(machine, value.node) : [value],
    )
    .flatMap(functionsIn)
    // A closure may see other values this time.
    .filter((fn) => isNew(fn) || machine.files.functionAround(fn.callable.node))

  if (functions.length === 0) return [state]
  const invocation = { node: to, args: list([], false), awaitedAtOnce: false }
  const callOnce = (fn: Value, before: State) =>
    concurrently(machine, machine.interrupt(before, true), (start) =>
      machine.collect(() => invoke(machine, fn, invocation, start)).flat(),
    ).flatMap((end) =>
      escape(machine, functionsIn(end.value).filter(isNew), withKnown(end.state, 0, ~before.known), to),
    )
  const callEach = (_: Value, states: State[]) =>
    mergeStates(states.flatMap((before) => functions.flatMap((fn) => callOnce(fn, before))))
  return within(handedOut, functions, () =>
    within(machine.handedTo, to, () => iterate(machine, to, unknown, state, callEach)),
  )
}
