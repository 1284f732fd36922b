import type * as t from '@babel/types'
import {
  childrenOf,
  isCall,
  isClass,
  isFunction,
  isMember,
  literalOf,
  type Member,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { definitionOf, isOwner } from '../project/definitions.ts'
import { isFailureShape, statusFields, testOfResult } from './answers.ts'
import { evaluateCall } from './calls.ts'
import { defineClass } from './classes.ts'
import { branchOn, evaluateLogical, negate } from './conditions.ts'
import { isStatusOfError } from './error-values.ts'
import { escape } from './escape.ts'
import { someOf } from './join.ts'
import type { Machine } from './machine.ts'
import { operate } from './operators.ts'
import { merge, type Path, pathsOf, type State } from './state.ts'
import { localFunction, staticValue } from './static-values.ts'
import { assign, membersNamed, read } from './storage.ts'
import { waitFor } from './tasks.ts'
import {
  callable,
  constant,
  derivedFrom,
  failureStatus,
  isError,
  list,
  nothing,
  object,
  owner,
  partsOf,
  unknown,
  type Value,
} from './values.ts'

/** Past this length, a literal list is summed up, so that its cost stays linear. */
const longestExactList = 24

export function andThen(paths: Path[], next: (path: Path) => Path[]): Path[] {
  return merge(paths.length === 1 ? next(paths[0]!) : paths.flatMap(next))
}

/** Every way in which an expression can give a value. The ways in which it throws go to the machine. */
export function evaluate(machine: Machine, expression: Node, state: State): Path[] {
  machine.step()
  const node = unwrap(expression)
  const value = plainValue(machine, node, state)
  if (value) return [{ state, value }]
  if (!machine.isWatched(node)) return evaluateBare(machine, node, state)
  const paths = machine.report(node, evaluateBare(machine, node, state))
  if (isCall(node) || !machine.isSite(node)) return paths
  return paths.map((path) => ({ ...path, value: callable({ form: 'site', node, inner: path.value }, true) }))
}

function evaluateBare(machine: Machine, node: Node, state: State): Path[] {
  if (node.type === 'Identifier') return [{ state, value: read(machine, node, state) }]
  const literal = literalOf(node)
  if (literal) return [{ state, value: constant(literal.value) }]
  const module =
    (node.type === 'CallExpression' || node.type === 'AwaitExpression') && definitionOf(machine.files, node)
  if (
    module &&
    module !== node &&
    !isFunction(module) &&
    machine.files.fileOf(module) !== machine.files.fileOf(node) &&
    isOwner(module)
  )
    return (node.type === 'AwaitExpression' ? waitFor(machine, { state, value: unknown }, node) : [{ state }]).map(
      (path) => ({ ...path, value: owner(module) }),
    )
  if (isCall(node)) return evaluateCall(machine, node, state)
  if (isMember(node)) return andThen(evaluate(machine, node.object, state), (path) => readMember(machine, node, path))
  if (isFunction(node)) return [{ state, value: localFunction(machine, node) }]
  if (isClass(node)) return pathsOf(defineClass(machine, node, state))
  switch (node.type) {
    case 'ThisExpression':
    case 'Super':
      return [{ state, value: staticValue(machine, node) }]
    case 'AwaitExpression':
      return andThen(evaluate(machine, node.argument, state), (path) => waitFor(machine, path, node))
    case 'LogicalExpression':
      return evaluateLogical(machine, node, node.operator, state, (next) => evaluate(machine, node.right, next))
    case 'ConditionalExpression': {
      const { yes, no } = branchOn(machine, node.test, [state], node.consequent, node.alternate)
      const side = (states: State[], part: Node) => states.flatMap((next) => evaluate(machine, part, next))
      return merge([...side(yes, node.consequent), ...side(no, node.alternate)])
    }
    case 'SequenceExpression':
      return node.expressions.reduce(
        (paths, part) => andThen(paths, (path) => evaluate(machine, part, path.state)),
        pathsOf([state]),
      )
    case 'AssignmentExpression':
      return evaluateAssignment(machine, node, state)
    case 'UpdateExpression':
      return andThen(evaluate(machine, node.argument, state), (path) => {
        const value = operate(node.operator[0]!, path.value, constant(1))
        return pathsOf(assign(machine, node.argument, value, path.state, false), node.prefix ? value : path.value)
      })
    case 'UnaryExpression':
      return andThen(evaluate(machine, node.argument, state), (path) => {
        if (node.operator === 'delete') return pathsOf(assign(machine, node.argument, nothing, path.state, false))
        if (node.operator === '!') return [{ ...path, value: negate(path.value) }]
        const value = node.operator === '-' ? operate('-', constant(0), path.value) : derivedFrom([path.value])
        return [{ ...path, value: node.operator === 'void' ? nothing : value }]
      })
    case 'BinaryExpression':
      return andThen(evaluate(machine, node.left, state), (left) =>
        evaluate(machine, node.right, left.state).map((right) => ({
          ...right,
          value: testOfResult(node, left.value, right.value) ?? operate(node.operator, left.value, right.value),
        })),
      )
    case 'ArrayExpression':
      return evaluateList(machine, node.elements, state)
    case 'ObjectExpression':
      return evaluateObject(machine, node, state)
    case 'TemplateLiteral': {
      const truthy = node.quasis.some(({ value }) => value.raw) || undefined
      return evaluateList(machine, node.expressions, state).map((path) => ({
        ...path,
        value: derivedFrom([path.value], truthy),
      }))
    }
    default:
      // JSX, `yield` and anything newer: its parts run in order, and go where we can't follow.
      return childrenOf(node).reduce(
        (paths, child) =>
          andThen(
            andThen(paths, (path) => evaluate(machine, child, path.state)),
            (path) => pathsOf(escape(machine, [path.value], path.state, node)),
          ),
        pathsOf([state]),
      )
  }
}

export function readMember(machine: Machine, node: Member, { state, value }: Path): Path[] {
  const named = (name: string | undefined, next: State) =>
    membersNamed(machine, value, name).map((member) => ({
      state: next,
      value: member === unknown && (value === unknown || value.kind === 'owner') ? staticValue(machine, node) : member,
    }))
  if (value.kind === 'constant' && value.constant == null && node.type === 'OptionalMemberExpression')
    return [{ state, value: nothing }]
  if (isError(value) && isStatusOfError(machine, node)) return [{ state, value: failureStatus }]
  if (!node.computed) return named(nameOf(node), state)
  const keys = evaluate(machine, node.property, state)
  const found = keys.flatMap((key) =>
    named(key.value.kind === 'constant' ? String(key.value.constant) : undefined, key.state),
  )
  const mayBeSkipped = node.type === 'OptionalMemberExpression' && !value.truthy
  return mayBeSkipped ? [...found, { state, value: nothing }] : found
}

/** The value of an expression that has no effect and goes only one way, if this is one. Most arguments are. */
function plainValue(machine: Machine, node: Node | null | undefined, state: State): Value | undefined {
  if (node && machine.wrapped?.node === node) return machine.wrapped.value
  if (!node || machine.isWatched(node)) return undefined
  if (node.type === 'Identifier') return read(machine, node, state)
  if (node.type === 'StringLiteral' || node.type === 'NumericLiteral' || node.type === 'BooleanLiteral')
    return constant(node.value)
  if (node.type !== 'MemberExpression' || node.computed) return undefined
  return plainValue(machine, node.object, state) === unknown ? staticValue(machine, node) : undefined
}

function plainStart(machine: Machine, nodes: readonly (Node | null | undefined)[], state: State): Value[] {
  const values = []
  for (let value; (value = plainValue(machine, nodes[values.length], state));) values.push(value)
  return values
}

/** The elements of an array, or the arguments of a call, as one list. */
export function evaluateList(machine: Machine, elements: readonly (Node | null)[], state: State): Path[] {
  const first = plainStart(machine, elements, state)
  let paths = [{ state, value: first.length <= longestExactList ? list(first, true) : someOf(first) }]
  for (const element of elements.slice(first.length)) {
    const isSpread = element?.type === 'SpreadElement'
    paths = andThen(paths, (before) =>
      (element
        ? evaluate(machine, isSpread ? element.argument : element, before.state)
        : [{ ...before, value: nothing }]
      ).map((path) => ({ ...path, value: concat(before.value, isSpread ? path.value : list([path.value], true)) })),
    )
  }
  return paths
}

export function concat(first: Value, second: Value): Value {
  const items = [...(first.kind === 'list' ? first.items : []), ...(second.kind === 'list' ? second.items : [])]
  const exact = first.kind === 'list' && first.exact && second.kind === 'list' && second.exact
  return exact && items.length <= longestExactList ? list(items, true) : someOf(items)
}

function evaluateObject(machine: Machine, node: t.ObjectExpression, state: State): Path[] {
  const named = node.properties
    .slice(0, longestExactList)
    .map((one) => (one.type === 'ObjectProperty' && !one.computed ? one.value : undefined))
  const first = plainStart(machine, named, state)
  let paths = [{ state, value: object(new Map(first.map((value, at) => [nameOf(node.properties[at]!)!, value]))) }]
  const fieldsOf = (value: Value) => (value.kind === 'object' ? value.fields : new Map<string, Value>())
  for (const property of node.properties.slice(first.length)) {
    const name = nameOf(property)
    const part =
      property.type === 'SpreadElement'
        ? property.argument
        : property.type === 'ObjectProperty'
          ? property.value
          : property
    paths = andThen(paths, (before) => {
      const keyed =
        'computed' in property && property.computed ? evaluate(machine, property.key, before.state) : [before]
      return andThen(keyed, (path) => evaluate(machine, part, path.state)).map((path) => {
        const fields = new Map(fieldsOf(before.value))
        // A spread or a computed key may replace the fields before it, and a long object keeps only what matters.
        if (name === undefined || fields.size > longestExactList)
          for (const [old, { key }] of fields)
            if (!key && !machine.idioms.failureShapes.some((shape) => shape.has(old))) fields.delete(old)
        // Options that we can't see may bring a status of their own.
        if (name === undefined && path.value.kind !== 'object') for (const status of statusFields) fields.delete(status)
        if (property.type !== 'SpreadElement') fields.set(name ?? `[${property.start}]`, path.value)
        else for (const [added, value] of fieldsOf(path.value)) fields.set(added, value)
        return { ...path, value: object(fields) }
      })
    })
  }
  return paths.map((path) => {
    const fails = partsOf(path.value).length > 0 && isFailureShape(machine, fieldsOf(path.value), node)
    return fails ? { ...path, value: object(fieldsOf(path.value), true) } : path
  })
}

/** Paths that store different functions in one variable stay apart, since it may be called for the answer. */
const keyedIfFunction = (value: Value): Value =>
  value.kind === 'function' && !value.key ? { ...value, key: `f${value.callable.node.start}` } : value

function evaluateAssignment(machine: Machine, node: t.AssignmentExpression, state: State): Path[] {
  const operator = node.operator.slice(0, -1)
  const store = (next: State, old?: Value) =>
    andThen(evaluate(machine, node.right, next), (path) => {
      const value = old ? operate(operator, old, path.value) : keyedIfFunction(path.value)
      return pathsOf(assign(machine, node.left, value, path.state, false), value)
    })
  if (operator === '') return store(state)
  if (operator === '&&' || operator === '||' || operator === '??')
    return evaluateLogical(machine, node, operator, state, store)
  return andThen(evaluate(machine, node.left, state), (path) => store(path.state, path.value))
}
