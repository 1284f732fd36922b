import type * as t from '@babel/types'
import { memberNamed } from '../syntax/definitions.ts'
import { contains, isClass, isFunction, membersOf, type Node } from '../syntax/nodes.ts'
import { callUnseen } from './calls.ts'
import { escape } from './escape.ts'
import { andThen, evaluate } from './expressions.ts'
import { blur, promise } from './join.ts'
import { type Machine, newFrame, type Summary, within } from './machine.ts'
import { settle } from './promises.ts'
import {
  keyOf,
  merge,
  mergeStates,
  noVariables,
  type Path,
  pathsOf,
  type State,
  without,
  withStep,
  withVariable,
} from './state.ts'
import { executeBlock, leave } from './statements.ts'
import { localFunction } from './static-values.ts'
import { assign } from './storage.ts'
import { task } from './tasks.ts'
import {
  type Callable,
  callable,
  functionsIn,
  list,
  nothing,
  object,
  outcomesOf,
  partsOf,
  signatureOf,
  tagOf,
  unknown,
  type Value,
} from './values.ts'
import { variableFor } from './variables.ts'

export interface Invocation {
  /** The call, or the argument that names the function if something else calls it. */
  node: Node
  /** A list. */
  args: Value
  prompt: boolean
}

type Local = Extract<Callable, { form: 'local' }>

/** Helpers that lead to nothing watched are followed this deep, to see what they throw or answer. */
const deepestHelper = 3
/** After so many different calls of one function, its plain arguments count as unknown. */
const mostSignatures = 8

export function invoke(machine: Machine, callee: Value, invocation: Invocation, state: State): Path[] {
  const { node, args } = invocation
  if (callee.kind === 'owner' && isClass(callee.node)) {
    const maker = memberNamed(machine.file, callee.node, 'constructor')
    const fields = membersOf(callee.node).filter(({ value }) => !isFunction(value) && machine.matters(value))
    const ready = fields.reduce(
      (paths, { value }) => andThen(paths, (path) => evaluate(machine, value, path.state)),
      pathsOf([state]),
    )
    const made = andThen(ready, (path) =>
      invoke(machine, isFunction(maker) ? localFunction(machine, maker) : unknown, invocation, path.state),
    )
    return made.map((path) => (path.value.key ? path : { ...path, value: callee }))
  }
  if (callee.kind !== 'function') return callUnseen(machine, node, args, state)
  const target = callee.callable
  switch (target.form) {
    case 'site':
      return watch(machine, target.node, args, state, (next) =>
        invoke(machine, target.inner, { ...invocation, node: target.node }, next),
      )
    case 'wrapped':
      return escape(machine, [target.inner], state, target.node).flatMap((next) =>
        callUnseen(machine, node, args, next),
      )
    case 'settler':
      return [{ state: settle(target, partsOf(args)[0] ?? unknown, state), value: nothing }]
    case 'local':
      return invokeLocal(machine, target, callee.matters, invocation, state)
  }
}

export function watch(
  machine: Machine,
  site: Node,
  args: Value,
  state: State,
  proceed: (state: State) => Path[],
): Path[] {
  machine.reach(site)
  return merge(machine.rule.call?.({ site, state, args: partsOf(args), proceed }, machine) ?? proceed(state))
}

function invokeLocal(machine: Machine, target: Local, matters: boolean, invocation: Invocation, state: State): Path[] {
  const { node } = target
  const helpers = machine.frames.filter((frame) => !frame.matters)
  const isSkipped =
    !matters && (helpers.length >= deepestHelper || node.generator || helpers.some((frame) => frame.node === node))
  if (isSkipped || machine.idioms.failures.has(invocation.node))
    return callUnseen(machine, invocation.node, invocation.args, state)
  // The body of a generator runs when it is iterated, if it ever is.
  if (node.generator && machine.frames.length > 0 && machine.handedTo.at(-1) !== invocation.node) {
    return pathsOf(escape(machine, [callable(target, true)], state, invocation.node))
  }
  const run = (start: State) => machine.resume(summarize(machine, target, matters, invocation, start))
  const isEntry = machine.frames.length === 0
  return node.async && !isEntry ? task(machine, state, invocation.prompt, run) : run(state)
}

/** A function is run once for each way in which it is called. Its caller's variables count only if it can see them. */
function summarize(machine: Machine, target: Local, matters: boolean, invocation: Invocation, state: State): Path[] {
  const { node } = target
  const args = limitSignatures(machine, node, invocation.args)
  const isNested = machine.frames.some(
    (frame) => frame.node !== node && isFunction(frame.node) && contains(frame.node, node),
  )
  const readsKeyed = () =>
    [...state.variables].some(([{ captured, block }, { key }]) => key && captured && block && contains(block, node))
  const sharesContents = partsOf(args).some(({ kind, firm }) => firm && (kind === 'list' || kind === 'object'))
  const isClosed =
    !target.captured && !sharesContents && !holdsAnyFunction(args) && !readsKeyed() && !(isNested && matters)
  const start = { ...state, variables: isClosed ? noVariables : state.variables, trail: undefined }
  const key = `${keyOf(start)} ${signatureOf(args)}`
  const seen = [...start.variables, ...(target.captured ?? [])].map(([{ id }, value]) => id + signatureOf(value))
  const handling = [...new Set(machine.handling.map(tagOf))].sort()
  const context = [
    invocation.prompt,
    machine.handedTo.at(-1)?.start,
    machine.volatile.size,
    ...handling,
    ...seen,
  ].join()
  const summaries = machine.summaries.get(node) ?? new Map<string, Summary>()
  machine.summaries.set(node, summaries)
  // A rule that looks at loops must see the function run in each, but recursion makes new loops without end.
  const isRecursive = new Set(machine.frames.map((frame) => frame.node)).add(node).size <= machine.frames.length
  const loop = matters && !isRecursive ? machine.loops.at(-1)?.id : ''
  const summaryKey = `${key} ${context} ${loop}`
  let summary = summaries.get(summaryKey)
  if (!summary?.restsOn.every(([frame, version]) => frame.version === version)) {
    summary = runToFixpoint(machine, target, { ...invocation, args }, start, {
      key,
      matters,
      known: summary?.paths ?? [],
    })
    summaries.set(summaryKey, summary)
  }
  const { paths } = use(machine, summary!)
  return paths.map((path) => {
    const next = {
      ...path.state,
      variables: isClosed ? state.variables : path.state.variables,
      focus: state.focus ?? path.state.focus,
      trail: state.trail,
    }
    return { ...path, state: path.state.trail && matters ? withStep(next, { inner: path.state.trail }) : next }
  })
}

/** The function that is running now rests on whatever unfinished results the summary does. */
function use(machine: Machine, summary: Summary): Summary {
  for (const [frame] of summary.restsOn) machine.frames.at(-1)?.restsOn.add(frame)
  return summary
}

function holdsAnyFunction(value: Value): boolean {
  return value.kind === 'function' || partsOf(value).some(holdsAnyFunction)
}

function limitSignatures(machine: Machine, node: Node, args: Value): Value {
  const seen = machine.signatures.get(node) ?? new Set<string>()
  machine.signatures.set(node, seen)
  if (seen.size < mostSignatures) seen.add(signatureOf(args))
  if (seen.has(signatureOf(args)) || args.kind !== 'list' || !args.exact) return args
  return list(
    args.items.map((item) => (item.key || item.kind === 'function' ? blur(item) : unknown)),
    true,
  )
}

/** A recursive call takes the results found so far, and the body runs again until they stop growing. */
function runToFixpoint(
  machine: Machine,
  target: Local,
  invocation: Invocation,
  state: State,
  { key, matters, known }: { key: string; matters: boolean; known: Path[] },
): Summary {
  const { node } = target
  const running = machine.frames.find((frame) => frame.node === node && frame.key === key)
  if (running) {
    const paths = running.results.all.map((path) => {
      const variables = without(state, ({ foreignWrites }, value) => foreignWrites.length > 0 && !value.firm).variables
      return { ...path, state: { ...path.state, variables, focus: state.focus ?? path.state.focus } }
    })
    return { paths, restsOn: [[running, running.version]] }
  }
  const frame = newFrame({
    node,
    call: machine.frames.length > 0 ? invocation.node : undefined,
    key,
    matters,
    prompt: invocation.prompt,
  })
  for (const path of known) frame.results.add(path)
  machine.entered.add(node)
  // An activation further down, or the function that made this closure, has values of its own for some variables.
  const hidden = [...state.variables].filter(
    ([variable]) => target.captured?.has(variable) || (variable.block && contains(node, variable.block)),
  )
  let start = leave(state, node)
  if (frame.call && matters) start = withStep(start, { node: invocation.node, kind: 'call' })
  if (machine.frames.some((other) => other.node === node))
    start = without(start, ({ foreignWrites }, value) => foreignWrites.length > 0 && !value.firm)
  for (const [variable, value] of target.captured ?? []) start = withVariable(start, variable, value)
  const finish = (path: Path): Path => {
    const left = without(leave(path.state, node), (variable) => target.captured?.has(variable) ?? false)
    const restored = hidden.reduce((next, [variable, value]) => withVariable(next, variable, value), left)
    return {
      state: restored,
      value: seal(machine, node, path.value, path.state),
      jump: path.jump === 'throw' ? 'throw' : undefined,
    }
  }
  within(machine.frames, frame, () => {
    for (let grows = true; grows;) {
      const ends = machine.collect(() => runBody(machine, node, invocation.args, start), node).flat()
      grows = ends.map(finish).filter((path) => frame.results.add(path)).length > 0 && frame.restsOn.has(frame)
      if (grows) frame.version++
    }
  })
  const unfinished = machine.frames.filter((other) => frame.restsOn.has(other))
  // What rested on this frame may rest on those too.
  if (unfinished.length > 0) frame.version++
  return { paths: frame.results.all, restsOn: unfinished.map((other) => [other, other.version]) }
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
function seal(machine: Machine, maker: t.Function, value: Value, state: State): Value {
  if (value.kind === 'object' && holdsAnyFunction(value)) {
    return object(
      new Map([...value.fields].map(([name, field]) => [name, seal(machine, maker, field, state)])),
      value.failure,
    )
  }
  if (value.kind === 'promise' && holdsAnyFunction(value)) {
    return promise(outcomesOf(value).map((one) => ({ ...one, value: seal(machine, maker, one.value, state) })))
  }
  if (value.kind !== 'function' || value.callable.form !== 'local' || !contains(maker.body, value.callable.node))
    return value
  const own = machine.file.bindingsOf(maker).map((binding) => variableFor(machine.file, binding))
  // The others have gone from the path.
  const kept = own
    .filter(({ captured }) => captured)
    .map((one) => [one, (!one.changes && state.variables.get(one)) || unknown] as const)
  const matters = value.matters || kept.some(([, one]) => functionsIn(one).length > 0)
  return callable({ ...value.callable, captured: new Map([...(value.callable.captured ?? []), ...kept]) }, matters)
}
