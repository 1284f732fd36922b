import type * as t from '@babel/types'
import { contains } from '@redproof/syntax'
import { escape } from './escape.ts'
import { evaluate } from './expressions.ts'
import type { Invocation } from './functions.ts'
import { promise } from './join.ts'
import { type Machine, newFrame, type Summary, within } from './machine.ts'
import { mergeStates, type Path, pathsOf, type State, without, withStep, withVariable } from './state.ts'
import { executeBlock, leave } from './statements.ts'
import { assign } from './storage.ts'
import {
  callable,
  functionsIn,
  holdsAnyFunction,
  list,
  type Local,
  nothing,
  object,
  outcomesOf,
  unknown,
  type Value,
} from './values.ts'
import { variableFor } from './variables.ts'

/** A recursive call takes the results found so far, and the body runs again until they stop growing. */
export function runActivation(
  machine: Machine,
  target: Local,
  invocation: Invocation,
  state: State,
  { key, isRelevant, known }: { key: string; isRelevant: boolean; known: Path[] },
): Summary {
  const { node } = target
  const running = machine.frames.find((frame) => frame.node === node && frame.key === key)
  if (running) {
    const paths = running.results.all.map((path) => {
      const variables = without(
        state,
        ({ foreignWrites }, value) => foreignWrites.length > 0 && !value.ruleKey,
      ).variables
      return { ...path, state: { ...path.state, variables, following: state.following ?? path.state.following } }
    })
    return { paths, dependsOn: [[running, running.version]] }
  }
  const frame = newFrame({
    node,
    call: machine.frames.length > 0 ? invocation.node : undefined,
    key,
    isRelevant,
    awaitedAtOnce: invocation.awaitedAtOnce,
  })
  for (const path of known) frame.results.add(path)
  machine.entered.add(node)
  // An activation further down, or the function that made this closure, has values of its own for some variables.
  const hidden = [...state.variables].filter(
    ([variable]) => target.captured?.has(variable) || (variable.block && contains(node, variable.block)),
  )
  let start = leave(state, node)
  if (frame.call && isRelevant) start = withStep(start, { node: invocation.node, kind: 'call' })
  if (machine.frames.some((other) => other.node === node))
    start = without(start, ({ foreignWrites }, value) => foreignWrites.length > 0 && !value.ruleKey)
  for (const [variable, value] of target.captured ?? []) start = withVariable(start, variable, value)
  const finish = (path: Path): Path => {
    const left = without(leave(path.state, node), (variable) => target.captured?.has(variable) ?? false)
    const restored = hidden.reduce((next, [variable, value]) => withVariable(next, variable, value), left)
    return {
      state: restored,
      value: withCaptured(machine, node, path.value, path.state),
      jump: path.jump === 'throw' ? 'throw' : undefined,
    }
  }
  within(machine.frames, frame, () => {
    for (let grows = true; grows;) {
      const ends = machine.collect(() => runBody(machine, node, invocation.args, start), node).flat()
      grows = ends.map(finish).filter((path) => frame.results.add(path)).length > 0 && frame.dependsOn.has(frame)
      if (grows) frame.version++
    }
  })
  const unfinished = machine.frames.filter((other) => frame.dependsOn.has(other))
  frame.finishedOn = unfinished.map((other) => [other, other.version])
  return { paths: frame.results.all, dependsOn: frame.finishedOn }
}

function runBody(machine: Machine, node: t.Function, args: Value, state: State): Path[] {
  const given = args.kind === 'list' && args.exact ? args.items : undefined
  const parameters = node.params.filter((one) => one.type !== 'Identifier' || one.name !== 'this')
  const isSpread = !given && parameters[0]?.type !== 'RestElement'
  const bound = parameters.reduce(
    (states, parameter, at) => {
      const rest = given ? list(given.slice(at), true) : at === 0 ? args : unknown
      const value = parameter.type === 'RestElement' ? rest : given ? (given[at] ?? nothing) : unknown
      return mergeStates(states.flatMap((next) => assign(machine, parameter, value, next, true)))
    },
    isSpread ? escape(machine, [args], state, node) : [state],
  )
  if (node.body.type !== 'BlockStatement') return bound.flatMap((next) => evaluate(machine, node.body, next))
  return pathsOf(executeBlock(machine, node, node.body.body, bound), nothing)
}

/** A closure that outlives its maker takes the maker's constants with it. */
function withCaptured(machine: Machine, maker: t.Function, value: Value, state: State): Value {
  if (value.kind === 'object' && holdsAnyFunction(value)) {
    return object(
      new Map([...value.fields].map(([name, field]) => [name, withCaptured(machine, maker, field, state)])),
      value.failure,
    )
  }
  if (value.kind === 'promise' && holdsAnyFunction(value)) {
    return promise(outcomesOf(value).map((one) => ({ ...one, value: withCaptured(machine, maker, one.value, state) })))
  }
  if (value.kind !== 'function' || value.callable.form !== 'local' || !contains(maker.body, value.callable.node))
    return value
  const own = machine.files.bindingsOf(maker).map((binding) => variableFor(machine.files, binding))
  // The others have gone from the path.
  const kept = own
    .filter(({ captured }) => captured)
    .map((one) => [one, (!one.changes && state.variables.get(one)) || unknown] as const)
  const isRelevant = value.isRelevant || kept.some(([, one]) => functionsIn(one).length > 0)
  return callable({ ...value.callable, captured: new Map([...(value.callable.captured ?? []), ...kept]) }, isRelevant)
}
