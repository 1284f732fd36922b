import type * as t from '@babel/types'
import { definitionOf, memberNamed } from '../syntax/definitions.ts'
import {
  argumentsOf,
  isCall,
  isClass,
  isFunction,
  isMember,
  literalOf,
  type Member,
  nameOf,
  type Node,
  unwrap,
} from '../syntax/nodes.ts'
import { isFailureShape, statusFields, withStatus } from './answers.ts'
import { escape } from './escape.ts'
import { evaluate, andThen } from './expressions.ts'
import { blur, blurInside, someOf } from './join.ts'
import type { Machine } from './machine.ts'
import { mergeStates, type State, statesOf, withVariable } from './state.ts'
import {
  callable,
  constant,
  derivedFrom,
  functionsIn,
  isFailureStatus,
  list,
  nothing,
  object,
  opaque,
  owner,
  partsOf,
  unknown,
  type Value,
} from './values.ts'
import { type Variable, variableOf } from './variables.ts'

/** The members of the usual status enums that mean failure. */
const failureStatusName =
  /^(BAD_|UNAUTHORI|PAYMENT_REQ|FORBIDDEN|NOT_(FOUND|ACCEPTABLE|IMPLEMENTED)|METHOD_NOT|REQUEST_TIMEOUT|CONFLICT|GONE|PRECONDITION|PAYLOAD_TOO|UNSUPPORTED|UNPROCESSABLE|LOCKED|FAILED_DEP|TOO_MANY|INTERNAL_SERVER|SERVICE_UNAVAILABLE|GATEWAY_TIMEOUT|INSUFFICIENT_STORAGE)/

export function localFunction(machine: Machine, node: t.Function): Value {
  return callable({ form: 'local', node }, machine.matters(node))
}

/** What the syntax alone says of an expression that a path knows nothing about. */
export function staticValue(machine: Machine, expression: Node, depth = 0): Value {
  const { file } = machine
  const node = file.memo(staticValue, expression, () => definitionOf(file, expression))
  if (node.type === 'Identifier' && node.name !== 'undefined') return unknown
  if (isFunction(node)) return localFunction(machine, node)
  if (isClass(node) || node.type === 'ObjectExpression' || node.type === 'TSEnumDeclaration') return owner(node)
  const literal = literalOf(node)
  if (literal) {
    // A property can be assigned from anywhere, so only a name's literal is sure.
    const value = constant(literal.value)
    return isFailureStatus(value) || isNamedLiteral(machine, expression, node) ? value : unknown
  }
  if (isMember(node)) return namesFailureStatus(machine, node) ? opaque(true, undefined, 400) : unknown
  const isModuleLevel = !file.functionAround(node)
  if (depth > 4 || !isModuleLevel || !machine.matters(node)) return unknown
  const parts = isCall(node) ? argumentsOf(node) : node.type === 'ArrayExpression' ? node.elements : []
  const inner = list(
    parts.map((part) => (part ? staticValue(machine, part, depth + 1) : unknown)),
    true,
  )
  if (!isCall(node)) return blur(inner)
  const [first] = functionsIn(inner)
  if (!first) return unknown
  return machine.idioms.awaits.has(node) ? first : callable({ form: 'wrapped', node, inner }, true)
}

function namesFailureStatus({ file }: Machine, node: Member): boolean {
  const name = nameOf(node)
  if (!name || !/^[A-Z]/.test(name) || !/status|http|constants/i.test(file.textOf(node.object))) return false
  return failureStatusName.test(
    name
      .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
      .replace(/^HTTP_STATUS_/, '')
      .toUpperCase(),
  )
}

function isNamedLiteral({ file }: Machine, expression: Node, literal: Node): boolean {
  const declarator = file.placeOf(literal).parent
  if (unwrap(expression).type !== 'Identifier' || declarator?.type !== 'VariableDeclarator') return false
  // A `var` may be read before it is set, and other code can set an exported `let` of a component.
  return (file.parentOf(declarator) as t.VariableDeclaration).kind === 'const'
}

function isTracked(machine: Machine, variable: Variable): boolean {
  if (machine.volatile.has(variable)) return false
  return variable.foreignWrites.length === 0 || machine.frames.some(({ node }) => node === variable.home)
}

export function read(machine: Machine, node: t.Identifier, state: State): Value {
  const variable = variableOf(machine.file, node)
  if (!variable && node.name === 'undefined') return nothing
  const value = variable && !machine.volatile.has(variable) ? state.variables.get(variable) : undefined
  return value ?? staticValue(machine, node)
}

export function write(machine: Machine, node: Node, value: Value, state: State): State[] {
  const variable = variableOf(machine.file, node)
  if (!variable || !isTracked(machine, variable)) return escape(machine, [value], state, node)
  machine.written?.add(variable)
  return [withVariable(state, variable, variable.leaks ? blur(value) : blurInside(value))]
}

/** Remembers how a test of a variable went, for a later test of it. */
export function refine(machine: Machine, node: Node, value: Value, state: State): State {
  const variable = variableOf(machine.file, node)
  const isWorthIt = variable && variable.lastUse > node.end! && isTracked(machine, variable)
  return isWorthIt ? withVariable(state, variable, value) : state
}

/** The values that a member can have. With no name, it is computed at run time. */
export function membersNamed(machine: Machine, value: Value, name: string | undefined): Value[] {
  if (value.kind === 'unknown') {
    if (value.tag !== 'refusal') return [derivedFrom([value])]
    const meansFailure = machine.idioms.failureShapes.some((shape) => shape.has(name!) && !shape.get(name!))
    return [meansFailure ? opaque(true, 'verdict') : value]
  }
  if (value.kind === 'owner') {
    const member = name === undefined ? undefined : memberNamed(machine.file, value.node, name)
    if (name === undefined) return [unknown, ...functionsOfOwner(machine, value.node)]
    const found = member ? staticValue(machine, member) : unknown
    return [found.kind === 'constant' && !isFailureStatus(found) ? unknown : found]
  }
  if (value.kind === 'list' && name === 'length') {
    return [value.exact ? constant(value.items.length) : value.items.length > 0 ? opaque(true, undefined, 1) : unknown]
  }
  if (value.kind === 'list' && value.exact && name !== undefined) return [value.items[Number(name)] ?? unknown]
  if (value.kind === 'object' && name !== undefined) return [value.fields.get(name) ?? unknown]
  const isAnyMember = value.kind !== 'promise' && !Number.isNaN(Number(name ?? 0))
  return [unknown, ...(isAnyMember ? partsOf(value).filter((part) => functionsIn(part).length > 0) : [])]
}

export function functionsOfOwner(machine: Machine, node: Node): Value[] {
  const members: Node[] = isClass(node) ? node.body.body : node.type === 'ObjectExpression' ? node.properties : []
  const values = members
    .filter(machine.matters)
    .map((member) => ('value' in member && member.value ? (member.value as Node) : member))
  return values.map((member) => staticValue(machine, member)).filter(({ kind }) => kind === 'function')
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
      const mayBeMissing = isMissing || (value.kind === 'unknown' && !value.truthy && !value.tag)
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
  const after = machine.rule.assigned?.(target, state, declares) ?? state
  return isMember(target) ? writeMember(machine, target, value, after) : write(machine, target, value, after)
}

function writeMember(
  machine: Machine,
  target: t.MemberExpression | t.OptionalMemberExpression,
  value: Value,
  state: State,
): State[] {
  const name = nameOf(target)
  const base = unwrap(target.object)
  const setsStatus =
    statusFields.includes(name!) && /(^|\.)(res|response|reply|ctx|context|set)$/.test(machine.file.textOf(base))
  const held = base.type === 'Identifier' ? read(machine, base, state) : unknown
  if (held.kind === 'object' && name !== undefined) {
    const fields = new Map(held.fields).set(name, value)
    const decides = statusFields.includes(name) || machine.idioms.failureShapes.some((shape) => shape.has(name))
    return write(machine, base, object(fields, decides ? isFailureShape(machine, fields, target) : held.failure), state)
  }
  const parts = andThen(evaluate(machine, base, setsStatus ? withStatus(state, value) : state), (path) =>
    target.computed ? evaluate(machine, target.property, path.state) : [path],
  )
  return statesOf(parts).flatMap((one) => {
    if (held.kind !== 'list' && held.kind !== 'object') return escape(machine, [value], one, target)
    // The write may replace any member.
    const emptied = held.kind === 'list' ? someOf([]) : unknown
    return escape(machine, [value, held], one, target).flatMap((next) => write(machine, base, emptied, next))
  })
}
