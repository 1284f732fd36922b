import type * as t from '@babel/types'
import { type Node, unwrap } from '@redproof/syntax'
import { andThen, evaluate } from './expressions.ts'
import type { Machine } from './machine.ts'
import { booleanFrom } from './operators.ts'
import { merge, mergeStates, type Path, type State, withStep } from './state.ts'
import { refine, refineResult } from './storage.ts'
import { opaque, tagOf, type Value } from './values.ts'

export interface Sides<Item> {
  yes: Item[]
  no: Item[]
}

export function negate(value: Value): Value {
  return booleanFrom([value], value.truthy === undefined ? undefined : !value.truthy)
}

/** Sorts paths by the truth of their value. A path whose value could be either goes both ways. */
export function split(machine: Machine, node: Node, paths: Path[]): Sides<Path> {
  const sides: Sides<Path> = { yes: [], no: [] }
  for (const { state, value } of paths) {
    machine.hooks.tested?.(node, value)
    for (const truthy of value.truthy === undefined ? [true, false] : [value.truthy]) {
      const isOpen = value.truthy === undefined && value.kind === 'unknown'
      const narrowed = isOpen ? opaque(truthy, tagOf(value)) : value
      const next = !isOpen
        ? state
        : node.type === 'Identifier'
          ? refine(machine, node, narrowed, state)
          : refineResult(machine, node, narrowed, state)
      sides[truthy ? 'yes' : 'no'].push({ state: next, value: narrowed })
    }
  }
  return sides
}

/** Each path's value is that of the operand that decided. */
function decide(machine: Machine, expression: Node, states: State[]): Sides<Path> {
  const node = unwrap(expression)
  if (node.type === 'UnaryExpression' && node.operator === '!') {
    const { yes, no } = decide(machine, node.argument, states)
    const negated = (paths: Path[]) => paths.map((path) => ({ ...path, value: negate(path.value) }))
    return { yes: negated(no), no: negated(yes) }
  }
  if (node.type !== 'LogicalExpression' || node.operator === '??') {
    return split(
      machine,
      node,
      states.flatMap((state) => evaluate(machine, node, state)),
    )
  }
  const [goesOn, ends] = node.operator === '&&' ? (['yes', 'no'] as const) : (['no', 'yes'] as const)
  const left = decide(machine, node.left, states)
  const right = decide(machine, node.right, mergeStates(left[goesOn].map(({ state }) => state)))
  return { ...right, [ends]: merge([...left[ends], ...right[ends]]) }
}

export function choose(
  machine: Machine,
  test: Node,
  sides: Sides<Path>,
  then?: Node | null,
  otherwise?: Node | null,
): Sides<State> {
  const side = (paths: Path[], kind: 'true' | 'false', taken?: Node | null, skipped?: Node | null) =>
    mergeStates(
      paths.map((path) =>
        withStep(machine.hooks.branch?.(path, { test, taken, skipped }) ?? path.state, { node: test, kind }),
      ),
    )
  return { yes: side(sides.yes, 'true', then, otherwise), no: side(sides.no, 'false', otherwise, then) }
}

export function branchOn(
  machine: Machine,
  test: Node,
  states: State[],
  then?: Node | null,
  otherwise?: Node | null,
): Sides<State> {
  return choose(machine, test, decide(machine, test, states), then, otherwise)
}

export function evaluateLogical(
  machine: Machine,
  { left, right }: t.LogicalExpression | t.AssignmentExpression,
  operator: '&&' | '||' | '??',
  state: State,
  evaluateRight: (state: State) => Path[],
): Path[] {
  if (operator === '??') {
    return andThen(evaluate(machine, left, state), (path) => {
      const { value } = path
      const isNullish = value.kind === 'constant' ? value.constant == null : value.truthy ? false : undefined
      return [...(isNullish ? [] : [path]), ...(isNullish === false ? [] : evaluateRight(path.state))]
    })
  }
  const { yes, no } = decide(machine, left, [state])
  const [goesOn, ends] = operator === '&&' ? [yes, no] : [no, yes]
  const told = (path: Path, choice: { taken: Node } | { skipped: Node }) =>
    machine.hooks.branch?.(path, { test: left, ...choice }) ?? path.state
  const step = (next: State, isYes: boolean) => withStep(next, { node: left, kind: isYes ? 'true' : 'false' })
  const ended = ends.map((path) => ({ ...path, state: step(told(path, { skipped: right }), operator === '||') }))
  const rest = mergeStates(goesOn.map((path) => step(told(path, { taken: right }), operator === '&&')))
  return merge([...ended, ...rest.flatMap((next) => evaluateRight(next))])
}
