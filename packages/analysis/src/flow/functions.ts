import { isClass, isFunction, membersOf, type Node } from '@redproof/syntax'
import { memberNamed } from '../project/definitions.ts'
import { deepestHelper } from '../project/reach.ts'
import { callUnseen } from './calls.ts'
import { escape } from './escape.ts'
import { andThen, evaluate } from './expressions.ts'
import type { Machine } from './machine.ts'
import { settle } from './promises.ts'
import { merge, type Path, pathsOf, type State } from './state.ts'
import { localFunction } from './static-values.ts'
import { summarize } from './summaries.ts'
import { task } from './tasks.ts'
import { callable, functionsIn, type Local, nothing, partsOf, unknown, type Value } from './values.ts'

export interface Invocation {
  /** The call, or the argument that names the function if something else calls it. */
  node: Node
  /** A list. */
  args: Value
  awaitedAtOnce: boolean
}

const isStatic = (member: Node) => 'static' in member && member.static

export function invoke(machine: Machine, callee: Value, invocation: Invocation, state: State): Path[] {
  const { node, args } = invocation
  if (callee.kind === 'owner' && isClass(callee.node)) {
    const maker = memberNamed(machine.files, callee.node, 'constructor')
    const fields = membersOf(callee.node).filter(
      ({ value, node: member }) => !isFunction(value) && machine.isRelevant(value) && !isStatic(member),
    )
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
      return invokeLocal(machine, target, callee.isRelevant, invocation, state)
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
  return merge(machine.hooks.call?.({ site, state, args: partsOf(args), proceed }, machine) ?? proceed(state))
}

function invokeLocal(
  machine: Machine,
  target: Local,
  isRelevant: boolean,
  invocation: Invocation,
  state: State,
): Path[] {
  const { node } = target
  const helpers = machine.frames.filter((frame) => !frame.isRelevant)
  // A helper that calls itself to try again is followed, if what it tries is watched.
  const isRepeat = helpers.some((frame) => frame.node === node) && functionsIn(invocation.args).length === 0
  const isSkipped = !isRelevant && (helpers.length >= deepestHelper || node.generator || isRepeat)
  const { failures, opaque, logs } = machine.idioms
  const isLog = !isRelevant && logs.has(invocation.node) && machine.files.fileOf(node) !== machine.files.home
  if (isSkipped || isLog || failures.has(invocation.node) || opaque.has(invocation.node))
    return callUnseen(machine, invocation.node, invocation.args, state)
  // The body of a generator runs when it is iterated, if it ever is.
  if (node.generator && machine.frames.length > 0 && machine.handedTo.at(-1) !== invocation.node) {
    return pathsOf(escape(machine, [callable(target, true)], state, invocation.node))
  }
  const run = (start: State) => machine.resume(summarize(machine, target, isRelevant, invocation, start))
  const isEntry = machine.frames.length === 0
  return node.async && !isEntry ? task(machine, state, invocation.awaitedAtOnce, run) : run(state)
}
