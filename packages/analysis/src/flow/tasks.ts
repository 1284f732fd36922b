import { nextInChain } from '../patterns/chain.ts'
import { argumentsOf, calleeOf, isCall, isPromiseMethod, methodOf, type Node } from '@redproof/syntax'
import { andThen } from './expressions.ts'
import { promise } from './join.ts'
import type { Machine } from './machine.ts'
import { startsRace } from './races.ts'
import { joinStates, keyOf, type Path, type State, withKnown, without, withVariable } from './state.ts'
import { functionsIn, keptApart, type Outcome, outcomesOf, signatureOf, unknown } from './values.ts'
import type { Variable } from './variables.ts'

export function waitFor(machine: Machine, { state: before, value }: Path, by?: Node): Path[] {
  const state = machine.interrupt(before, true)
  return outcomesOf(value).flatMap((outcome) => {
    const next = outcome.gain ? withKnown(state, outcome.gain) : state
    return outcome.ok ? [{ state: next, value: outcome.value }] : machine.raise(next, outcome.value, by)
  })
}

/** Whether the code around an expression waits for it before it does anything else. `await` alone waits for no list. */
export function isAwaitedAtOnce(machine: Machine, node: Node, isList = false): boolean {
  const { files, frames, idioms } = machine
  const next = nextInChain(files, node)
  if (next) return isPromiseMethod(methodOf(next)) && isAwaitedAtOnce(machine, next)
  const { outer, parent } = files.placeOf(node)
  if (parent?.type === 'AwaitExpression') return !isList
  if (parent?.type === 'ReturnStatement' || parent?.type === 'ArrowFunctionExpression')
    return !isList && frames.at(-1)!.awaitedAtOnce
  if (parent?.type === 'ConditionalExpression') return isAwaitedAtOnce(machine, parent, isList)
  if (parent?.type === 'ArrayExpression') return !isList && isAwaitedAtOnce(machine, parent, true)
  if (!isCall(parent) || !argumentsOf(parent).includes(outer)) return false
  if (files.textOf(calleeOf(parent)) === 'Promise.resolve') return isAwaitedAtOnce(machine, parent, isList)
  return (idioms.awaits.has(parent) || (isList && startsRace(machine, parent))) && isAwaitedAtOnce(machine, parent)
}

/**
 * Runs code that goes on beside its caller. Either may change a variable at any time, so the code starts without the
 * variables that can change, and those that it writes are unknown from then on.
 */
export function concurrently(machine: Machine, state: State, run: (state: State) => Path[]): Path[] {
  const outer = machine.written
  const written = (machine.written = new Set<Variable>())
  const paths = run(without(state, ({ changes }, value) => changes && functionsIn(value).length === 0))
  machine.written = outer
  for (const variable of written) {
    if (variable.foreignWrites.length > 0 && machine.frames.some(({ node }) => node === variable.home))
      machine.volatile.add(variable)
  }
  return paths.map((path) => {
    let next = { ...path.state, variables: state.variables }
    for (const [slot, value] of path.state.variables) if (!slot.block) next = withVariable(next, slot, value)
    for (const [variable] of state.variables)
      if (machine.volatile.has(variable)) next = withVariable(next, variable, unknown)
    return { ...path, state: next }
  })
}

/**
 * Runs asynchronous code to its end at once, and gives the promise of it. What it came to know goes into that
 * promise, and reaches the caller only through an `await`.
 */
export function task(machine: Machine, state: State, awaitedAtOnce: boolean, body: (state: State) => Path[]): Path[] {
  const run = (start: State) => machine.collect(() => andThen(body(start), (path) => waitFor(machine, path))).flat()
  const groups = new Map<string, End[]>()
  let writes = false
  for (const end of awaitedAtOnce ? run(state) : concurrently(machine, state, run)) {
    const next = withKnown(end.state, 0, ~state.known)
    const outcome = { ok: !end.jump, gain: end.state.known & ~state.known, value: end.value }
    // Ends that left different variables stay apart, so that a flag set in a handler still tells how things went.
    const changed = [...next.variables].filter(
      ([variable, value]) => variable.changes && state.variables.get(variable) !== value,
    )
    writes ||= changed.length > 0
    const key = keyOf(next) + changed.map(([{ id }, value]) => id + signatureOf(value)).join()
    if (!groups.get(key)?.push({ state: next, outcome })) groups.set(key, [{ state: next, outcome }])
  }
  return [...groups.values()]
    .flatMap((endings) => (state.following || !endings[0]!.state.following ? [endings] : byGain(endings)))
    .map((endings) => {
      const value = promise(endings.map(({ outcome }) => outcome))
      return {
        state: endings.map((ending) => ending.state).reduce(joinStates),
        value: writes ? keptApart(value) : value,
      }
    })
}

interface End {
  state: State
  outcome: Outcome
}

/** Calls that the task waited for and calls that it left running are told apart, so that a failure blames the right one. */
function byGain(endings: End[]): End[][] {
  const failures = endings.filter(({ outcome }) => !outcome.ok)
  const gains = new Set(endings.flatMap(({ outcome }) => (outcome.ok ? [outcome.gain] : [])))
  if (gains.size < 2) return [endings]
  return [...gains].map((gain) => [
    ...endings.filter(({ outcome }) => outcome.ok && outcome.gain === gain),
    ...failures,
  ])
}
