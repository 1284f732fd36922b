import { argumentsOf, calleeOf, isCall, isMember, methodOf, type Node, unwrap } from '@redproof/syntax'
import type { Operands } from './calls.ts'
import { split } from './conditions.ts'
import { escape } from './escape.ts'
import { concat } from './expressions.ts'
import { invoke } from './functions.ts'
import { someOf } from './join.ts'
import { iterate } from './loops.ts'
import type { Machine } from './machine.ts'
import { isGrowingMap } from './maps.ts'
import { isGlobal } from './promises.ts'
import { merge, mergeStates, type Path, pathsOf, type State, withVariable } from './state.ts'
import { functionsOfOwner } from './static-values.ts'
import { forgetContents, noteChange, write } from './storage.ts'
import { isAwaitedAtOnce } from './tasks.ts'
import { constant, list, nothing, opaque, partsOf, unknown, type Value } from './values.ts'
import { addsItems, newSlot, removesItems, visitors } from './variables.ts'

const flattened = (value: Value) =>
  value.kind === 'list' ? value : value.kind === 'unknown' ? list([], false) : list([value], true)

/** The built-ins of arrays, or undefined if this call is none of them. */
export function callArrayMethod(machine: Machine, operands: Operands): Path[] | undefined {
  const { call, receiver, args, state } = operands
  const callee = calleeOf(call)
  const method = methodOf(call) ?? ''
  const [first = nothing, second] = partsOf(args)
  const give = (value: Value) => [{ state, value }]
  if (call.type === 'NewExpression' && isGlobal(machine, callee, 'Set'))
    return give(someOf(first.kind === 'list' ? first.items : []))
  if (call.type === 'NewExpression' && isGrowingMap(machine.files, call)) return give(someOf([]))
  if (!isMember(callee)) return undefined
  const isPut = method === 'set' && isGrowingMap(machine.files, callee.object)
  if (method === 'from' && isGlobal(machine, callee.object, 'Array')) {
    return second
      ? visit(machine, 'map', { ...operands, receiver: first }, second)
      : give(flattened(first.kind === 'list' ? first : unknown))
  }
  if (method === 'values' && isGlobal(machine, callee.object, 'Object') && first.kind === 'object')
    return give(someOf(partsOf(first)))
  if (method === 'values' && first.kind === 'owner') return give(someOf(functionsOfOwner(machine, first.node)))
  if (visitors.test(method) && first.kind === 'function') return visit(machine, method, operands, first)
  if (isPut || addsItems.test(method) || removesItems.test(method)) noteChange(machine, callee.object)
  if (receiver.kind !== 'list') return undefined

  const base = unwrap(callee.object)
  if (isPut || addsItems.test(method)) {
    const grown = someOf([...receiver.items, ...(isPut ? [second ?? unknown] : partsOf(args))])
    return pathsOf(
      base.type === 'Identifier' ? write(machine, base, grown, state) : escape(machine, [args], state, call),
    )
  }
  if (removesItems.test(method)) {
    const emptied = forgetContents(state, receiver)
    const after = base.type === 'Identifier' ? write(machine, base, list([], false), emptied) : [emptied]
    return pathsOf(after.flatMap((next) => escape(machine, [receiver], next, call)))
  }
  if (method === 'has' && isGrowingMap(machine.files, callee.object)) return give(unknown)
  if (method === 'concat') return give(partsOf(args).map(flattened).reduce(concat, receiver))
  if (method === 'flat') return give(receiver.items.map(flattened).reduce(concat, list([], receiver.exact)))
  const keepsAll =
    /^(reverse|toReversed)$/.test(method) ||
    (method === 'values' && isDrainedAtOnce(machine, call)) ||
    (method === 'slice' && first === nothing)
  const dropsFalsy = method === 'filter' && isGlobal(machine, argumentsOf(call)[0] ?? call, 'Boolean')
  if (keepsAll || dropsFalsy)
    return give(someOf(receiver.items.filter((item) => keepsAll || item.truthy || item.kind === 'promise')))
  return undefined
}

/** An iterator gives each item only once, so one that is kept may be empty by the time it is used. */
function isDrainedAtOnce({ files }: Machine, iterator: Node): boolean {
  const { parent } = files.placeOf(iterator)
  if (isCall(parent)) return /^(Promise\.\w+|Array\.from|Set)$/.test(files.textOf(calleeOf(parent)))
  return parent?.type === 'SpreadElement' || parent?.type === 'ForOfStatement'
}

/** Calls `fn` on the items, and keeps the result so far in a slot of the state. */
function visit(machine: Machine, method: string, { call, receiver, args, state }: Operands, fn: Value): Path[] {
  const slot = newSlot()
  const awaitedAtOnce = (method === 'map' || method === 'flatMap') && isAwaitedAtOnce(machine, call, true)
  const seeks = /^(some|every|find|findLast)$/.test(method)
  const exact = receiver.kind === 'list' && receiver.exact
  const initial =
    method === 'reduce' ? (partsOf(args)[1] ?? unknown) : seeks || method === 'forEach' ? unknown : list([], exact)
  const found: Path[] = []
  const round = (item: Value, before: State): State[] => {
    const sofar = before.variables.get(slot) ?? unknown
    const given = list([...(method === 'reduce' ? [sofar] : []), item, unknown, unknown], true)
    const results = machine.collect(() => invoke(machine, fn, { node: call, args: given, awaitedAtOnce }, before))
    for (const path of results[1]) machine.jump({ ...path, state: withVariable(path.state, slot, unknown) })
    const keep = (path: Path, value: Value) => withVariable(path.state, slot, value)
    if (method === 'forEach') return results[0].map((path) => path.state)
    if (method === 'reduce') return results[0].map((path) => keep(path, path.value))
    if (method === 'map') return results[0].map((path) => keep(path, concat(sofar, list([path.value], true))))
    if (method === 'flatMap') return results[0].map((path) => keep(path, concat(sofar, flattened(path.value))))
    const { yes, no } = split(machine, call, results[0])
    if (method === 'filter')
      return [...yes.map((path) => keep(path, concat(sofar, list([item], true)))), ...no.map((path) => path.state)]
    const [stops, goesOn] = method === 'every' ? [no, yes] : [yes, no]
    // An item that we don't know is taken to be truthy only in a list whose known items are objects.
    const among = partsOf(receiver)
    const match =
      item === unknown && among.length > 0 && among.every(({ kind }) => kind === 'object') ? opaque(true) : item
    found.push(
      ...stops.map((path) => ({ ...path, value: method.startsWith('find') ? match : constant(method === 'some') })),
    )
    return goesOn.map((path) => path.state)
  }
  const ends = iterate(machine, call, receiver, withVariable(state, slot, initial), (item, states) =>
    mergeStates(states.flatMap((before) => round(item, before))),
  )
  const last =
    method.startsWith('find') || method === 'forEach' ? nothing : seeks ? constant(method === 'every') : undefined
  const results = ends.map((end) => ({
    state: withVariable(end, slot, unknown),
    value: last ?? end.variables.get(slot) ?? unknown,
  }))
  return merge([...results, ...found])
}
