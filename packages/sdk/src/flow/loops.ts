import type * as t from '@babel/types'
import { findAll, type Node } from '../syntax/nodes.ts'
import { branchOn } from './conditions.ts'
import { type Machine, within } from './machine.ts'
import { mergeStates, Paths, pathsOf, type State, statesOf, withStep } from './state.ts'
import { evaluateAll, execute, landing } from './statements.ts'
import { assign } from './storage.ts'
import { waitFor } from './tasks.ts'
import { unknown, type Value } from './values.ts'

/** A retry loop with a small constant bound is run round by round, since its last round is often special. */
const mostUnrolled = 10

/** The states after any number of rounds, none included. */
function repeat(states: State[], round: (states: State[]) => State[]): State[] {
  const seen = new Paths()
  const news = (next: State[]) => statesOf(pathsOf(next).flatMap((path) => seen.add(path) ?? []))
  for (let fresh = news(states); fresh.length > 0;) fresh = news(round(fresh))
  return statesOf(seen.all)
}

const asLoop = <Result>(machine: Machine, run: () => Result) => within(machine.loops, { id: ++machine.loopCount }, run)

function startRound(machine: Machine, states: State[]): State[] {
  const { round } = machine.rule
  return round ? mergeStates(states.flatMap((state) => round(state, machine) ?? [])) : states
}

/** Visits each item that the value is known to hold, and any number of others. */
export function iterate(
  machine: Machine,
  node: Node,
  source: Value,
  state: State,
  visit: (item: Value, states: State[]) => State[],
): State[] {
  const round = (item: Value, states: State[]) =>
    states.length > 0 ? visit(item, startRound(machine, states)) : states
  const others = (states: State[]) => repeat(states, (next) => round(unknown, next))
  return asLoop(machine, () => {
    const items = source.kind === 'list' ? source.items : []
    if (source.kind === 'list' && source.exact) return items.reduce((states, item) => round(item, states), [state])
    const start = items.length > 0 ? state : withStep(state, { node, kind: 'skip' })
    const before = others([state]).map((end) => (end.trail === state.trail ? { ...end, trail: start.trail } : end))
    return items.reduce((states, item) => others(round(item, states)), before)
  })
}

export function runLoop(machine: Machine, node: t.Loop, states: State[], labels: string[]): State[] {
  const continues = ['', ...labels].map((label) => `continue ${label}`)
  const body = (before: State[]) => landing(machine, node.body, continues, () => execute(machine, node.body, before))
  if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') return runForEach(machine, node, states, body)

  const ends: State[] = []
  const test = (before: State[]) => {
    const { yes, no } = node.test ? branchOn(machine, node.test, before, node.body) : { yes: before, no: [] }
    ends.push(...no)
    return yes
  }
  const round = (before: State[]) => {
    if (node.type === 'DoWhileStatement') return test(body(startRound(machine, before)))
    const after = body(startRound(machine, test(before)))
    return node.type === 'ForStatement' ? statesOf(evaluateAll(machine, node.update, after)) : after
  }
  if (node.type === 'ForStatement' && node.init) {
    const { init } = node
    states =
      init.type === 'VariableDeclaration'
        ? execute(machine, init, states)
        : statesOf(evaluateAll(machine, init, states))
  }
  asLoop(machine, () => {
    const retries =
      machine.loops.length <= 2 &&
      machine.file.memo(runLoop, node, () => findAll(node.body, ({ type }) => type === 'TryStatement').length > 0)
    for (let count = 0; retries && count <= mostUnrolled && ends.length === 0 && states.length > 0; count++)
      states = round(states)
    repeat(states, round)
  })
  return ends
}

function runForEach(
  machine: Machine,
  node: t.ForOfStatement | t.ForInStatement,
  states: State[],
  body: (states: State[]) => State[],
): State[] {
  const declares = node.left.type === 'VariableDeclaration'
  const target = node.left.type === 'VariableDeclaration' ? node.left.declarations[0]!.id : node.left
  return evaluateAll(machine, node.right, states).flatMap(({ state, value }) =>
    iterate(machine, node.right, node.type === 'ForOfStatement' ? value : unknown, state, (item, before) => {
      const offered = pathsOf(before, item)
      const items =
        node.type === 'ForOfStatement' && node.await ? offered.flatMap((path) => waitFor(machine, path)) : offered
      return body(mergeStates(items.flatMap((path) => assign(machine, target, path.value, path.state, declares))))
    }),
  )
}
