import {
  argumentsOf,
  type Call,
  calleeOf,
  isCall,
  isMember,
  isPromiseMethod,
  methodOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { neverThrows } from '../idioms/outcomes.ts'
import { mergedInto } from '../patterns/changes.ts'
import { definitionOf } from '../project/definitions.ts'
import { isPackageOptions } from '../project/reach.ts'
import { answerOf } from './answers.ts'
import { callArrayMethod } from './arrays.ts'
import { endingOf } from './endings.ts'
import { escape } from './escape.ts'
import { andThen, evaluate, evaluateList, readMember } from './expressions.ts'
import { invoke, watch } from './functions.ts'
import { type Machine, within } from './machine.ts'
import { booleanFrom } from './operators.ts'
import { callPromiseFunction, callWrapper, chain, keepAlive, runInOrder } from './promises.ts'
import { rejectingEarly, startsRace } from './races.ts'
import { type Path, type State, withStep } from './state.ts'
import { forgetContents } from './storage.ts'
import { isAwaitedAtOnce } from './tasks.ts'
import { derivedFrom, exitBy, implicit, list, nothing, partsOf, tagOf, unknown, type Value } from './values.ts'

/** A call whose operands have been evaluated. */
export interface Operands {
  call: Call
  receiver: Value
  callee: Value
  /** A list. */
  args: Value
  state: State
}

export function evaluateCall(machine: Machine, call: Call, state: State): Path[] {
  const node = calleeOf(call)
  const withArguments = (receiver: Value, { state: before, value: callee }: Path): Path[] => {
    const nodes = argumentsOf(call)
    const skipped = maySkip(machine, call, receiver, callee) ? [{ state: before, value: nothing }] : []
    if (receiver.kind === 'constant' && receiver.constant == null && call.type === 'OptionalCallExpression') {
      return [{ state: before, value: nothing }]
    }
    const proceed = (args: Value, next: State) => {
      const make = (last: State) => apply(machine, { call, receiver, callee, args, state: last })
      return machine.isSite(call) ? watch(machine, call, args, next, make) : make(next)
    }
    const batch = nodes[0] && unwrap(nodes[0])
    if (batch?.type === 'ArrayExpression' && machine.idioms.awaits.has(call)) {
      return runInOrder(machine, call, batch, before).flatMap((path) => proceed(list([path.value], true), path.state))
    }
    if (!startsRace(machine, call))
      return [...andThen(evaluateList(machine, nodes, before), (path) => proceed(path.value, path.state)), ...skipped]
    const race = { call, depth: machine.frames.length }
    const started = within(machine.races, race, () => evaluateList(machine, nodes, before))
    const gathered = started.flatMap((path) => proceed(path.value, path.state))
    return [...gathered.flatMap((path) => rejectingEarly(machine, path)), ...skipped]
  }
  if (!isMember(node)) return andThen(evaluate(machine, node, state), (path) => withArguments(unknown, path))
  return andThen(evaluate(machine, node.object, state), (receiver) =>
    readMember(machine, node, receiver).flatMap((path) => withArguments(receiver.value, path)),
  )
}

/** `a?.b()` is skipped if `a` is missing. */
function maySkip(machine: Machine, call: Call, receiver: Value, callee: Value): boolean {
  if (call.type !== 'OptionalCallExpression' || callee.truthy) return false
  return (call.optional || !receiver.truthy) && machine.isRelevant(call)
}

function apply(machine: Machine, operands: Operands): Path[] {
  const { call, receiver, callee, args, state } = operands
  const { idioms } = machine
  const method = methodOf(call)
  const invocation = {
    node: call,
    args,
    awaitedAtOnce: (callee !== unknown || receiver.kind === 'function') && isAwaitedAtOnce(machine, call),
  }
  if (idioms.neverReturns.has(call))
    return machine.raise(
      withStep(state, { node: call, kind: 'return' }),
      exitBy(endingOf(machine, call, partsOf(args))),
    )
  if (idioms.handsBack.has(call)) return [{ state, value: partsOf(args)[0] ?? unknown }]
  if (idioms.keepsAlive.has(call) && machine.hooks.acceptsKeptAlive) return keepAlive(machine, operands)
  // What a setting says of another file's function spares reading what may be beyond us, such as a queue.
  const isRead = callee.kind === 'function' && machine.files.fileOf(callee.callable.node) === machine.files.fileOf(call)
  if (idioms.awaits.has(call) && !isRead) return callWrapper(machine, operands)
  if (callee.kind === 'function' || callee.kind === 'owner') return invoke(machine, callee, invocation, state)
  if (receiver.kind === 'function' && (method === 'call' || method === 'apply')) {
    const rest = partsOf(args).slice(1)
    const exact = args.kind === 'list' && args.exact
    return invoke(
      machine,
      receiver,
      { ...invocation, args: method === 'call' ? list(rest, exact) : (rest[0] ?? list([], exact)) },
      state,
    )
  }
  if (receiver.kind === 'function' && method === 'bind' && partsOf(args).length <= 1)
    return [{ state, value: receiver }]
  if (isPromiseMethod(method)) return chain(machine, method, operands)
  const known = callPromiseFunction(machine, operands) ?? callArrayMethod(machine, operands)
  if (known) return known
  // A method of a list may call its members, but one of an object that we know can't reach the others.
  const handed =
    receiver.kind === 'list' || receiver.kind === 'function' ? escape(machine, [receiver], state, call) : [state]
  return handed
    .flatMap((next) => callUnseen(machine, call, args, next))
    .map((path) => ({ ...path, value: resultOfMethod(receiver, callee, path.value) }))
}

/** A stored query stays that query as it is refined, and a failed response stays failed. */
function resultOfMethod(receiver: Value, method: Value, result: Value): Value {
  if (receiver.kind === 'promise' && receiver.ruleKey) return receiver
  if (receiver.kind === 'object' && receiver.failure && receiver.fields.size === 0) return receiver
  if (tagOf(receiver) === 'refusal') return tagOf(method) === 'refusal' ? receiver : method
  if (tagOf(receiver) === 'exit') return receiver
  return result === unknown && receiver.kind === 'unknown' ? derivedFrom([receiver]) : result
}

/** A call into code that we can't see: it may throw, and may do anything with what it is given. */
export function callUnseen(machine: Machine, node: Node, args: Value, state: State): Path[] {
  const { files, idioms } = machine
  const items = partsOf(args)
  const handler = machine.wrapped && items.findLast(({ kind }) => kind === 'function')
  if (handler) return [{ state, value: handler }]
  if (items[0]?.truthy === false && idioms.asserts.has(node)) return machine.raise(state)
  const truthy = node.type === 'NewExpression' || undefined
  const isBoolean = isCall(node) && files.textOf(calleeOf(node)) === 'Boolean' && items[0]
  const result = isBoolean
    ? booleanFrom([isBoolean], isBoolean.truthy)
    : idioms.logs.has(node)
      ? unknown
      : derivedFrom(items, truthy)
  const isQuiet = idioms.logs.has(node) || neverThrows(files, node)
  const lists = isQuiet ? [] : items.filter(({ kind }) => kind === 'list')
  const changed = machine.hooks.assigned && mergedInto(files, node)
  const start = isQuiet ? state : machine.interrupt(machine.hooks.unseen?.(node, state, machine) ?? state, false)
  const before = changed ? machine.hooks.assigned!(changed, start, false) : start
  const options = isCall(node)
    ? argumentsOf(node)
        .filter((one) => isPackageOptions(files, unwrap(one)))
        .map((one) => definitionOf(files, one))
    : []
  const handed = items.filter(
    (item) => item.kind !== 'owner' || files.fileOf(item.node) === files.home || !options.includes(item.node),
  )
  return escape(machine, handed, lists.reduce(forgetContents, before), node).flatMap((next) => {
    if (!isQuiet) machine.raise(next, implicit, node)
    return machine.resume([answerOf(machine, node, items, { state: next, value: result })])
  })
}
