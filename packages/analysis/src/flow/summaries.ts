import type * as t from '@babel/types'
import { contains, isFunction, type Node } from '@redproof/syntax'
import { runActivation } from './activation.ts'
import { entersCycle, isInCycle } from './cycles.ts'
import { escape } from './escape.ts'
import type { Invocation } from './functions.ts'
import { widen, someOf } from './join.ts'
import type { Frame, Machine, Summary } from './machine.ts'
import { acrossScopes } from './shared-summaries.ts'
import { keyOf, type Path, pathsOf, type State, stateOf, statesOf, type Variables, withStep } from './state.ts'
import { canBeForgotten, forgetContents } from './storage.ts'
import {
  functionsIn,
  holdsAnyFunction,
  list,
  type Local,
  partsOf,
  signatureOf,
  tagOf,
  unknown,
  type Value,
  type ValueOf,
} from './values.ts'

/** After so many different calls of one function, its plain arguments count as unknown. */
const mostSignatures = 8

/** A function is run once for each way in which it is called, which keeps a tree of helpers from multiplying. */
export function summarize(
  machine: Machine,
  target: Local,
  isRelevant: boolean,
  invocation: Invocation,
  before: State,
): Path[] {
  const { node } = target
  const inCycle = entersCycle(machine, node)
  const args = limitSignatures(machine, node, invocation.args, inCycle)
  // Each function of a cycle would add its own name for a list that is handed round, and be run anew for it.
  const state = inCycle ? partsOf(args).reduce(forgetContents, before) : before
  const visible = visibleTo(machine, target, isRelevant, args, state)
  const start = stateOf(state.flags, state.known, visible, state.following)
  const key = `${keyOf(start)} ${signatureOf(args)}`
  const seen = [...visible, ...(target.captured ?? [])].map(([{ id }, value]) => id + signatureOf(value))
  const handling = [...new Set(machine.handling.map(tagOf))].sort()
  // A rule that looks at loops must see the function run in each, but recursion makes new loops without end.
  const loop = isRelevant && machine.loops.length > 0 && !inCycle && !isInCycle(machine) ? machine.loops.at(-1)!.id : ''
  // How the caller shares its variables is nothing to a function that can't reach them.
  const shares = visible.size > 0 || holdsAnyFunction(args) || machine.files.functionAround(node) !== undefined
  const isTopLevel = ({ callable }: ValueOf<'function'>) => !machine.files.functionAround(callable.node)
  const context = [
    key,
    invocation.awaitedAtOnce,
    machine.handedTo.length > 0 && (!inCycle || machine.handedOut.some((some) => some.some(isTopLevel))),
    shares && `${machine.written !== undefined} ${machine.volatile.size} ${machine.races.at(-1)?.call.start}`,
    loop,
    ...handling,
    ...seen,
  ].join()

  const summaries = machine.summaries.get(node) ?? new Map<string, Summary>()
  machine.summaries.set(node, summaries)
  let summary = summaries.get(context)
  if (!summary || !unfinishedUnder(summary.dependsOn)) {
    const known = summary?.paths ?? []
    const activate = () => runActivation(machine, target, { ...invocation, args }, start, { key, isRelevant, known })
    const isApart = !isRelevant && !shares && !target.captured && !machine.recursive.has(node)
    summary = isApart ? acrossScopes(machine, node, start, context, activate) : activate()
    summaries.set(context, summary)
  }
  for (const frame of unfinishedUnder(summary.dependsOn)!) machine.frames.at(-1)?.dependsOn.add(frame)

  const hidden = [...state.variables].filter(([variable]) => !visible.has(variable))
  const ends = summary.paths.map(({ state: end, value, jump }) => {
    const variables = visible.size + end.variables.size === 0 ? state.variables : new Map([...end.variables, ...hidden])
    const next = stateOf(end.flags, end.known, variables, state.following ?? end.following, state.trace)
    return { state: end.trace && isRelevant ? withStep(next, { inner: end.trace }) : next, value, jump }
  })
  return machine.recursive.has(node) && machine.frames.length > 0
    ? withoutClosures(machine, ends, invocation.node)
    : ends
}

/** The closures that a cycle returns can wrap each other without end, so they count as handed to unseen code. */
function withoutClosures(machine: Machine, ends: Path[], call: Node): Path[] {
  const holdsClosure = ({ value, jump }: Path) =>
    !jump && functionsIn(value).some(({ callable }) => callable.form === 'local' && callable.captured)
  const making = ends.filter(holdsClosure)
  if (making.length === 0) return ends
  const made = partsOf(someOf(making.flatMap(({ value }) => functionsIn(value))))
  const after = statesOf(making).flatMap((state) => escape(machine, made, state, call))
  return [...ends.filter((end) => !holdsClosure(end)), ...pathsOf(after)]
}

/** The running frames whose results so far a summary used. Undefined if those have grown since. */
function unfinishedUnder(dependsOn: Summary['dependsOn'], seen = new Set<Frame>()): Frame[] | undefined {
  const frames = []
  for (const [frame, version] of dependsOn) {
    if (frame.version !== version) return undefined
    if (seen.has(frame)) continue
    seen.add(frame)
    const below = frame.finishedOn ? unfinishedUnder(frame.finishedOn, seen) : [frame]
    if (!below) return undefined
    frames.push(...below)
  }
  return frames
}

/** The caller's variables that a call can read or change. */
function visibleTo(
  machine: Machine,
  { node, captured }: Local,
  isRelevant: boolean,
  args: Value,
  { variables }: State,
): Variables {
  if (variables.size === 0) return variables
  const isNested = machine.frames.some(
    (frame) => frame.node !== node && isFunction(frame.node) && contains(frame.node, node),
  )
  const readsKeyed = [...variables].some(
    ([variable, { key }]) => key && variable.captured && variable.block && contains(variable.block, node),
  )
  const seesClosures = captured || readsKeyed || (isNested && isRelevant) || holdsAnyFunction(args)
  // It may empty a list that it is given, which the caller knows by another name.
  const shared = partsOf(args)
    .filter(canBeForgotten)
    .map(({ ruleKey }) => ruleKey)
  return new Map(
    [...variables].filter(
      ([variable, { ruleKey }]) => (seesClosures && variable.captured) || (variable.block && shared.includes(ruleKey)),
    ),
  )
}

/** In a cycle, each other way to call one function would run all of them again, so plain arguments are never kept. */
function limitSignatures(machine: Machine, node: t.Function, args: Value, inCycle: boolean): Value {
  if (args.kind !== 'list' || !args.exact) return args
  if (!inCycle) {
    const seen = machine.signatures.get(node) ?? new Set<string>()
    machine.signatures.set(node, seen)
    if (seen.size < mostSignatures) seen.add(signatureOf(args))
    if (seen.has(signatureOf(args))) return args
  }
  const items = args.items.map((item) => (item.key || item.kind === 'function' ? widen(item) : unknown))
  const missing = node.params.slice(items.length).filter(({ type }) => type !== 'RestElement')
  return list([...items, ...missing.map(() => unknown)], true)
}
