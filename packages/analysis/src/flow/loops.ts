import type * as t from '@babel/types'
import { findAll, type Node } from '@redproof/syntax'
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

/** Runs a loop, which calls `startRound` on the states that enter each round. */
function asLoop<Result>(
  machine: Machine,
  node: Node,
  run: (startRound: (states: State[]) => State[]) => Result,
): Result {
  const { loops } = machine.hooks
  if (!loops?.watches(node, machine)) return run((states) => states)
  const startRound = (states: State[]) => mergeStates(states.flatMap((state) => loops.round(state, machine) ?? []))
  return within(machine.loops, { id: ++machine.loopCount }, () => run(startRound))
}

/** Visits each item that the value is known to hold, and any number of others. */
export function iterate(
  machine: Machine,
  node: Node,
  source: Value,
  state: State,
  visit: (item: Value, states: State[]) => State[],
): State[] {
  return asLoop(machine, node, (startRound) => {
    const round = (item: Value, states: State[]) => (states.length > 0 ? visit(item, startRound(states)) : states)
    const others = (states: State[]) =>
      repeat(states, (next) => round(source.kind === 'function' ? source : unknown, next))
    const items = source.kind === 'list' ? source.items : []
    if (source.kind === 'list' && source.exact) return items.reduce((states, item) => round(item, states), [state])
    const start =
      items.length > 0 ? state : withStep(state, { node: 'right' in node ? node.right : node, kind: 'skip' })
    const before = others([state]).map((end) => (end.trace === state.trace ? { ...end, trace: start.trace } : end))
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
  if (node.type === 'ForStatement' && node.init) {
    const { init } = node
    states =
      init.type === 'VariableDeclaration'
        ? execute(machine, init, states)
        : statesOf(evaluateAll(machine, init, states))
  }
  asLoop(machine, node, (startRound) => {
    const round = (before: State[]) => {
      if (node.type === 'DoWhileStatement') return test(body(startRound(before)))
      const after = body(startRound(test(before)))
      return node.type === 'ForStatement' ? statesOf(evaluateAll(machine, node.update, after)) : after
    }
    const unrolled = machine.files.memo(runLoop, node, () => isRetry(node)) ? mostUnrolled + 1 : 0
    for (let count = 0; count < unrolled && ends.length === 0 && states.length > 0; count++) states = round(states)
    repeat(states, round)
  })
  return ends
}

function isRetry(loop: t.Loop): boolean {
  const holds = (type: RegExp) => findAll(loop.body, (node) => type.test(node.type)).length > 0
  return holds(/^TryStatement$/) && !holds(/^(For|While|DoWhile)Statement$/)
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
    iterate(machine, node, node.type === 'ForOfStatement' ? value : unknown, state, (item, before) => {
      const offered = pathsOf(before, item)
      const items =
        node.type === 'ForOfStatement' && node.await ? offered.flatMap((path) => waitFor(machine, path)) : offered
      return body(mergeStates(items.flatMap((path) => assign(machine, target, path.value, path.state, declares))))
    }),
  )
}
