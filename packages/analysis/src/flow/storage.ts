import type * as t from '@babel/types'
import { isMember, literalOf, nameOf, type Node, unwrap } from '@redproof/syntax'
import type { FailureShape } from '../idioms/idioms.ts'
import { definitionOf, memberNamed } from '../project/definitions.ts'
import { isFailureShape, statusFields, withStatus } from './answers.ts'
import { escape } from './escape.ts'
import { andThen, evaluate } from './expressions.ts'
import { someOf, widen, widenInside } from './join.ts'
import type { Machine } from './machine.ts'
import { isContested, isOrderFree, isShared } from './races.ts'
import { isFromFramework, namesStatus } from './responses.ts'
import { ANSWERED_FAILURE, mergeStates, type State, statesOf, withFlags, without, withVariable } from './state.ts'
import { functionsOfOwner, staticValue } from './static-values.ts'
import {
  constant,
  derivedFrom,
  failure,
  failureStatus,
  functionsIn,
  isFailureStatus,
  list,
  nothing,
  object,
  opaque,
  partsOf,
  refusalOf,
  tagOf,
  unknown,
  type Value,
} from './values.ts'
import { type Variable, variableOf } from './variables.ts'

function isTracked(machine: Machine, variable: Variable): boolean {
  if (machine.volatile.has(variable)) return false
  return variable.foreignWrites.length === 0 || machine.frames.some(({ node }) => node === variable.home)
}

export function read(machine: Machine, node: t.Identifier, state: State): Value {
  const variable = variableOf(machine.files, node)
  if (!variable && node.name === 'undefined') return nothing
  const value = variable && !machine.volatile.has(variable) ? state.variables.get(variable) : undefined
  const isUnsure = value && isContested(machine, variable!, node)
  return (isUnsure && functionsIn(value).length === 0 ? undefined : value) ?? staticValue(machine, node)
}

export function write(machine: Machine, node: Node, value: Value, state: State): State[] {
  const variable = variableOf(machine.files, node)
  if (!variable || !isTracked(machine, variable)) return escape(machine, [value], state, node)
  machine.written?.add(variable)
  if (isShared(machine, variable)) {
    machine.raced.add(variable)
    if (!isOrderFree(machine, variable)) return escape(machine, [value], withVariable(state, variable, unknown), node)
  }
  // Another task may store a promise of its own there, before this one comes to wait for it.
  const { node: running } = machine.frames.at(-1)!
  if (value.kind === 'promise' && running !== variable.home && 'async' in running && running.async)
    return [withVariable(state, variable, unknown)]
  return [withVariable(state, variable, variable.leaks ? widen(value) : widenInside(value))]
}

/** The contents of a variable change, though this path knows nothing of them. Its caller's path may. */
export function noteChange(machine: Machine, expression: Node): void {
  const node = unwrap(expression)
  const variable = variableOf(machine.files, node)
  if (variable) machine.written?.add(variable)
  else if (isMember(node)) noteChange(machine, node.object)
}

/** The contents of a list or object may have changed, and any variable that looks the same may be another name of it. */
export function forgetContents(state: State, changed: Value): State {
  if (!canBeForgotten(changed)) return state
  return without(state, ({ block }, { ruleKey }) => block !== undefined && ruleKey === changed.ruleKey)
}

/** A function that a rule must see run is never forgotten. */
export function canBeForgotten(value: Value): boolean {
  return value.ruleKey !== '' && (value.kind === 'list' || value.kind === 'object') && functionsIn(value).length === 0
}

/** Remembers how a test of a variable went, for a later test of it. */
export function refine(machine: Machine, node: Node, value: Value, state: State): State {
  const variable = variableOf(machine.files, node)
  const isWorthIt =
    variable && variable.lastUse > node.end! && isTracked(machine, variable) && !isShared(machine, variable)
  return isWorthIt ? withVariable(state, variable, value) : state
}

/** After `if (!result.ok)` or `if (result.error)`, the result is known to be a failure. */
export function refineResult(machine: Machine, node: Node, field: Value, state: State): State {
  if (!isMember(node) || node.object.type !== 'Identifier' || field.key) return state
  const name = nameOf(node)!
  const isSign = (shape: FailureShape) =>
    shape.size === 1 &&
    shape.has(name) &&
    (shape.get(name) ? shape.get(name)!.value === false && !field.truthy : field.truthy)
  if (!machine.idioms.failureShapes.some(isSign)) return state
  const held = read(machine, node.object, state)
  const isPlain = held.kind === 'unknown' && !held.key && !variableOf(machine.files, node.object)?.changes
  return isPlain ? refine(machine, node.object, object(new Map([[name, field]]), true), state) : state
}

/** Fields of a check's result that are set when it says no: always, or for some of its reasons. */
const saysNo = /^(is|has)?_?(err|errors?|denied|invalid|failed|failure|forbidden|rejected|unauthori[sz]ed)$/i
const maySayNo = /^(is|has)?_?(reason|message|issues|expired|revoked|blocked|banned|disabled|locked|(rate_?)?limited)$/i

/** The values that a member can have. With no name, it is computed at run time. */
export function membersNamed(machine: Machine, value: Value, name: string | undefined): Value[] {
  if (value.kind === 'unknown') {
    if (value.tag !== 'refusal') return [derivedFrom([value])]
    const meansFailure = machine.idioms.failureShapes.some((shape) => shape.has(name!) && !shape.get(name!))
    if (meansFailure || saysNo.test(name ?? '')) return [opaque(true, 'decision')]
    return [maySayNo.test(name ?? '') ? unknown : refusalOf(name ?? '')]
  }
  if (value.kind === 'function' && value.callable.form === 'wrapped') return [value]
  if (value.kind === 'owner') {
    const member = name === undefined ? undefined : memberNamed(machine.files, value.node, name)
    if (name === undefined && holdsOnlyFailures(machine, value.node)) return [failureStatus]
    if (name === undefined) return [unknown, ...functionsOfOwner(machine, value.node)]
    const found = member ? staticValue(machine, member) : unknown
    return [found.kind === 'constant' && !isFailureStatus(found) ? unknown : found]
  }
  if (value.kind === 'list' && name === 'length') {
    return [value.exact ? constant(value.items.length) : value.items.length > 0 ? opaque(true, undefined, 1) : unknown]
  }
  if (value.kind === 'list' && value.exact && name !== undefined) return [value.items[Number(name)] ?? unknown]
  if (value === failure && name === 'ok') return [constant(false)]
  if (value.kind === 'object' && name !== undefined) return [value.fields.get(name) ?? unknown]
  const isAnyMember = value.kind !== 'promise' && !Number.isNaN(Number(name ?? 0))
  return [unknown, ...(isAnyMember ? partsOf(value).filter((part) => functionsIn(part).length > 0) : [])]
}

/** A table from the codes of errors to their statuses. */
function holdsOnlyFailures(machine: Machine, table: Node): boolean {
  const values =
    table.type === 'ObjectExpression'
      ? table.properties.map((one) => one.type === 'ObjectProperty' && one.value)
      : table.type === 'TSEnumDeclaration'
        ? table.members.map((one) => one.initializer)
        : []
  return values.length > 0 && values.every((value) => value && isFailureStatus(staticValue(machine, value)))
}

/** Stores a value in a variable, a member or a destructuring pattern. */
export function assign(machine: Machine, written: Node, value: Value, state: State, declares: boolean): State[] {
  const target = unwrap(written)
  const inTurn = (parts: (readonly [Node, Value[]])[]) =>
    parts.reduce(
      (states, [part, values]) =>
        mergeStates(states.flatMap((one) => values.flatMap((each) => assign(machine, part, each, one, declares)))),
      [state],
    )
  switch (target.type) {
    case 'TSParameterProperty':
      return assign(machine, target.parameter, value, state, declares)
    case 'RestElement':
      return assign(machine, target.argument, value, state, declares)
    case 'AssignmentPattern': {
      const isMissing = value.kind === 'constant' && value.constant === undefined
      // `const { valid = true } = await verify()` lets a refusal with no such field through.
      const hidesRefusal = tagOf(value) === 'refusal' && Boolean(literalOf(target.right)?.value)
      const mayBeMissing = isMissing || hidesRefusal || (value.kind === 'unknown' && !value.truthy && !value.tag)
      const paths = [
        ...(isMissing ? [] : [{ state, value }]),
        ...(mayBeMissing ? evaluate(machine, target.right, state) : []),
      ]
      return mergeStates(paths.flatMap((path) => assign(machine, target.left, path.value, path.state, declares)))
    }
    case 'ObjectPattern': {
      const taken = new Set(target.properties.map(nameOf))
      const rest = () =>
        value.kind === 'object' ? object(new Map([...value.fields].filter(([name]) => !taken.has(name)))) : unknown
      return inTurn(
        target.properties.map((one) =>
          one.type === 'RestElement' ? [one, [rest()]] : [one.value, membersNamed(machine, value, nameOf(one))],
        ),
      )
    }
    case 'ArrayPattern': {
      const rest = (at: number) => (value.kind === 'list' && value.exact ? list(value.items.slice(at), true) : unknown)
      return inTurn(
        target.elements.flatMap((one, at) =>
          one
            ? [[one, one.type === 'RestElement' ? [rest(at)] : membersNamed(machine, value, String(at))] as const]
            : [],
        ),
      )
    }
  }
  const after = machine.hooks.assigned?.(target, state, declares) ?? state
  return isMember(target) ? writeMember(machine, target, value, after) : write(machine, target, value, after)
}

function writeMember(
  machine: Machine,
  target: t.MemberExpression | t.OptionalMemberExpression,
  value: Value,
  state: State,
): State[] {
  // `this.save = this.save.bind(this)` hands nothing out.
  if (value.kind === 'function' && definitionOf(machine.files, target) === value.callable.node) return [state]
  const name = nameOf(target)
  const base = unwrap(target.object)
  noteChange(machine, base)
  const isStatus = namesStatus(machine.files, target, name)
  // Any other object with such a name can't make the answer a failure, but may still be one that takes it back.
  const setsStatus = isStatus && (!isFailureStatus(value) || isFromFramework(machine.files, base))
  if (machine.files.textOf(target) === 'process.exitCode')
    return [value.truthy ? withFlags(state, ANSWERED_FAILURE) : withFlags(state, 0, ANSWERED_FAILURE)]
  const held = base.type === 'Identifier' ? read(machine, base, state) : unknown
  if (held.kind === 'object' && name !== undefined) {
    const fields = new Map(held.fields).set(name, value)
    const decides = statusFields.includes(name) || machine.idioms.failureShapes.some((shape) => shape.has(name))
    return write(
      machine,
      base,
      object(fields, decides ? isFailureShape(machine, fields, target) : held.failure),
      forgetContents(state, held),
    )
  }
  if (
    statusFields.includes(name!) &&
    isFailureStatus(value) &&
    !setsStatus &&
    base.type === 'Identifier' &&
    held.kind === 'unknown' &&
    !held.key
  )
    return write(machine, base, object(new Map([[name!, value]]), true), state)
  const parts = andThen(evaluate(machine, base, setsStatus ? withStatus(state, value) : state), (path) =>
    target.computed ? evaluate(machine, target.property, path.state) : [path],
  )
  return statesOf(parts).flatMap((one) => {
    if (held.kind !== 'list' && held.kind !== 'object') return escape(machine, [value], one, target)
    // The write may replace any member.
    const emptied = held.kind === 'list' ? someOf([]) : unknown
    return escape(machine, [value, held], forgetContents(one, held), target).flatMap((next) =>
      write(machine, base, emptied, next),
    )
  })
}
