import type * as t from '@babel/types'
import { argumentsOf, type Call, calleeOf, isMember, methodOf, type Node, unwrap } from '@redproof/syntax'
import type { Operands } from './calls.ts'
import { all, allSettled, first } from './combinators.ts'
import { escape } from './escape.ts'
import { andThen, concat, evaluate } from './expressions.ts'
import { invoke } from './functions.ts'
import { promise } from './join.ts'
import type { Machine } from './machine.ts'
import { type Path, pathsOf, type State, withKnown, withVariable } from './state.ts'
import { handle } from './statements.ts'
import { isAwaitedAtOnce, task, waitFor } from './tasks.ts'
import { type Callable, callable, list, nothing, outcomesOf, partsOf, unknown, type Value } from './values.ts'
import { newSlot } from './variables.ts'

const anyArguments = list([], false)

export function chain(
  machine: Machine,
  method: 'then' | 'catch' | 'finally',
  { call, receiver, args, state }: Operands,
): Path[] {
  const awaitedAtOnce = isAwaitedAtOnce(machine, call)
  const handlerAt = (at: number) => {
    const [fn, node] = [partsOf(args)[at], argumentsOf(call)[at]]
    if (!fn || !node || fn.kind === 'constant') return undefined
    const run = (next: State, ...given: Value[]) =>
      invoke(machine, fn, { node: unwrap(node), args: list(given, true), awaitedAtOnce }, next)
    return { node: unwrap(node), run }
  }
  const onFulfilled = method === 'then' ? handlerAt(0) : undefined
  const onRejected = method === 'finally' ? undefined : handlerAt(method === 'then' ? 1 : 0)
  const onSettled = method === 'finally' ? handlerAt(0) : undefined
  return task(machine, state, awaitedAtOnce, (start) =>
    outcomesOf(receiver).flatMap(({ ok, gain, value }) => {
      const settled = withKnown(machine.interrupt(start, true), gain)
      if (ok && onFulfilled) return onFulfilled.run(settled, value)
      if (!ok && onRejected) {
        const run = (next: State, error: Value) =>
          andThen(onRejected.run(next, error), (path) => waitFor(machine, path))
        return handle(machine, onRejected.node, { state: settled, value }, run)
      }
      const after = onSettled ? andThen(onSettled.run(settled), (path) => waitFor(machine, path)) : pathsOf([settled])
      // What a promise is fulfilled with can't reject any more.
      const kept = value.kind === 'unknown' ? promise([{ ok: true, gain: 0, value }]) : value
      return after.flatMap((path) => (ok ? [{ ...path, value: kept }] : machine.raise(path.state, value)))
    }),
  )
}

export function isGlobal(machine: Machine, node: Node, name: string): boolean {
  const inner = unwrap(node)
  return inner.type === 'Identifier' && inner.name === name && !machine.files.bindingOf(inner)
}

export function callPromiseFunction(machine: Machine, operands: Operands): Path[] | undefined {
  const { call, args, state } = operands
  const callee = calleeOf(call)
  const [given = nothing] = partsOf(args)
  if (call.type === 'NewExpression' && isGlobal(machine, callee, 'Promise'))
    return construct(machine, call, given, state)
  if (!isMember(callee) || !isGlobal(machine, callee.object, 'Promise')) return undefined
  const method = methodOf(call)
  if (method === 'try') return callWrapper(machine, operands)
  const outcomes = {
    resolve: () => outcomesOf(given),
    reject: () => [{ ok: false, gain: 0, value: given }],
    all: () => all(given),
    allSettled: () => allSettled(given),
    race: () => first(given, false),
    any: () => first(given, true),
  }[method as 'all']?.()
  return outcomes && [{ state, value: promise(outcomes) }]
}

/** The promise can settle in any of the ways in which the executor's code calls `resolve` or `reject`. */
function construct(machine: Machine, call: Call, executor: Value, state: State): Path[] {
  if (
    executor.kind !== 'function' ||
    (!executor.isRelevant && ![...state.variables.values()].some(({ ruleKey }) => ruleKey))
  ) {
    return [{ state, value: promise(outcomesOf(unknown)) }]
  }
  // One slot for each `new Promise` in the text, or recursion would never run out of new states.
  const slot = machine.files.memo(construct, call, () => newSlot(true))
  const outer = state.variables.get(slot) ?? unknown
  const [resolve, reject] = [true, false].map(
    (ok) => ({ form: 'settler', node: call, ok, slot, known: state.known }) as const,
  )
  const args = list([callable(resolve!, true), callable(reject!, true)], true)
  const ends = machine
    .collect(() =>
      invoke(machine, executor, { node: call, args, awaitedAtOnce: false }, withVariable(state, slot, unknown)),
    )
    .flat()
  return ends.map((end) => {
    const next = end.jump ? settle(reject!, end.value, end.state) : end.state
    // If nothing here settles it, something that we can't see may.
    return { state: withVariable(next, slot, outer), value: promise(outcomesOf(next.variables.get(slot) ?? unknown)) }
  })
}

export function settle({ ok, slot, known }: Extract<Callable, { form: 'settler' }>, value: Value, state: State): State {
  const earlier = state.variables.get(slot)
  const outcomes = (ok ? outcomesOf(value) : [{ ok, gain: 0, value }]).map((one) => ({
    ...one,
    gain: one.gain | (state.known & ~known),
  }))
  return withVariable(state, slot, promise([...(earlier ? outcomesOf(earlier) : []), ...outcomes]))
}

/** Runs the last function among the arguments, or else takes the promises among them. */
function work(machine: Machine, { call, args }: Operands, state: State, awaitedAtOnce: boolean): Path[] {
  const items = partsOf(args)
  const fn =
    items.findLast((item) => item.kind === 'function' && item.isRelevant) ??
    items.findLast(({ kind }) => kind === 'function')
  return escape(
    machine,
    items.filter((item) => item !== fn),
    state,
    call,
  ).flatMap((next) => {
    if (fn) return invoke(machine, fn, { node: call, args: anyArguments, awaitedAtOnce }, next)
    const awaited = items.find(({ ruleKey }) => ruleKey) ?? items.find(({ kind }) => kind === 'promise') ?? unknown
    return [{ state: next, value: awaited.kind === 'list' ? promise(all(awaited)) : awaited }]
  })
}

/** A call that settles as its work does, such as a transaction. It may also fail before that work, or after it. */
export function callWrapper(machine: Machine, operands: Operands): Path[] {
  const awaitedAtOnce = isAwaitedAtOnce(machine, operands.call)
  const takesFunction = partsOf(operands.args).some(({ kind }) => kind === 'function')
  const givesUp = /timeout/i.test(machine.files.textOf(calleeOf(operands.call)))
  return task(machine, operands.state, awaitedAtOnce, (start) => {
    if (takesFunction || givesUp) machine.raise(start)
    const done = andThen(work(machine, operands, start, awaitedAtOnce), (path) => waitFor(machine, path))
    for (const { state } of done) machine.raise(state)
    return done
  })
}

/** The queries of a batch are lazy, and run one after another. */
export function runInOrder(machine: Machine, call: Call, { elements }: t.ArrayExpression, state: State): Path[] {
  return task(machine, state, isAwaitedAtOnce(machine, call), (start) =>
    elements.reduce(
      (paths, element) =>
        andThen(paths, (before) => {
          const isSpread = element?.type === 'SpreadElement'
          const made = element ? evaluate(machine, isSpread ? element.argument : element, before.state) : []
          const done = made.flatMap((path) =>
            waitFor(machine, isSpread ? { ...path, value: promise(all(path.value)) } : path),
          )
          return done.map((path) => ({
            ...path,
            value: concat(before.value, isSpread ? path.value : list([path.value], true)),
          }))
        }),
      pathsOf([start], list([], true)),
    ),
  )
}

/** The platform waits for the work. If that fails, it is no worse than a scope that rejects. */
export function keepAlive(machine: Machine, operands: Operands): Path[] {
  const started = task(machine, operands.state, false, (start) => work(machine, operands, start, false))
  const finished = started.flatMap(({ state, value }) =>
    outcomesOf(value).flatMap(({ ok, gain }) => (ok ? [withKnown(state, gain)] : [])),
  )
  return pathsOf(finished.length > 0 ? finished : [operands.state], nothing)
}
