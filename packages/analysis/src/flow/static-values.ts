import type * as t from '@babel/types'
import {
  argumentsOf,
  calleeOf,
  findAll,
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
import { exportsOf } from '../project/modules.ts'
import { isPackageOptions } from '../project/reach.ts'
import type { Machine } from './machine.ts'
import {
  callable,
  constant,
  failureStatus,
  functionsIn,
  isFailureStatus,
  list,
  owner,
  unknown,
  type Value,
} from './values.ts'
import { variableOf } from './variables.ts'
import { madeBy } from './wrappers.ts'

/** The members of the usual status enums that mean failure. */
const failureStatusName =
  /^(BAD_|UNAUTHORI|PAYMENT_REQ|FORBIDDEN|NOT_(FOUND|ACCEPTABLE|IMPLEMENTED)|METHOD_NOT|REQUEST_TIMEOUT|CONFLICT|GONE|PRECONDITION|PAYLOAD_TOO|UNSUPPORTED|UNPROCESSABLE|LOCKED|FAILED_DEP|TOO_MANY|INTERNAL_SERVER|SERVICE_UNAVAILABLE|GATEWAY_TIMEOUT|INSUFFICIENT_STORAGE)/

export function localFunction(machine: Machine, node: t.Function): Value {
  return callable({ form: 'local', node }, machine.isRelevant(node))
}

/** What the syntax alone says of an expression that a path knows nothing about. */
export function staticValue(machine: Machine, expression: Node): Value {
  const { files } = machine
  const node = definitionOf(files, expression)
  if (isFunction(node)) return localFunction(machine, node)
  if (isOwner(node)) return owner(node)
  const literal = literalOf(node)
  if (literal) {
    // A property can be assigned from anywhere, so only a name's literal is sure.
    const value = constant(literal.value)
    return isFailureStatus(value) || isNamedLiteral(machine, expression, node) ? value : unknown
  }
  if (isMember(node) && namesFailureStatus(machine, node)) return failureStatus
  if (!isCall(node) && !machine.isRelevant(expression)) return unknown
  if (!isSetOutside(machine, node)) return unknown
  if (isCall(node) && machine.idioms.handsBack.has(node) && argumentsOf(node)[0])
    return staticValue(machine, argumentsOf(node)[0]!)
  if (!machine.isRelevant(expression)) return unknown
  const made = isCall(node) && madeBy(machine, node)
  if (made) return made
  const functions = functionsBehind(machine, node, new Set()).map((fn) => localFunction(machine, fn))
  if (functions.length === 0) return unknown
  if (isCall(node) && machine.idioms.awaits.has(node)) return functions.at(-1)!
  return callable({ form: 'wrapped', node, inner: list(functions, true) }, true)
}

/** Whether a value was made by code that this run doesn't see, so that no path has seen its functions go anywhere. */
function isSetOutside({ files, frames }: Machine, node: Node): boolean {
  if (node.type === 'Identifier' && !files.bindingOf(node)) return false
  const home = node.type === 'Identifier' ? variableOf(files, node)!.home : files.functionAround(node)
  return !isMember(node) && !frames.some((frame) => frame.node === (home ?? files.fileOf(node).program))
}

/** The functions that a value may hold or call: those that it is made from, and those that its maker defines. */
function functionsBehind(machine: Machine, source: Node, seen: Set<Node>): t.Function[] {
  const { files, isRelevant } = machine
  if (seen.has(source)) return []
  seen.add(source)
  const isLead = (node: Node) => isRelevant(node) && (isFunction(node) || node.type === 'Identifier' || isMember(node))
  const enters = (node: Node) =>
    isRelevant(node) && (files.fileOf(node) === files.home || !isPackageOptions(files, node))
  return findAll(source, (node) => isLead(node) && enters(node), enters).flatMap((lead) => {
    const target = definitionOf(files, lead)
    const call = files.callOf(lead)
    if (isFunction(target)) {
      const isMaker = call && calleeOf(call) === lead
      return isMaker ? (findAll(target.body, isFunction).filter(isRelevant) as t.Function[]) : [target]
    }
    const binding = files.bindingOf(target)
    const sources = binding
      ? binding.kind === 'param'
        ? []
        : [binding.declaration, ...binding.writes]
      : [isMember(target) ? target.object : target]
    return sources.flatMap((next) => functionsBehind(machine, next, seen))
  })
}

function namesFailureStatus({ idioms }: Machine, node: Member): boolean {
  const name = nameOf(node)
  if (!name || !/^[A-Z]/.test(name) || !idioms.statuses.has(node)) return false
  return failureStatusName.test(
    name
      .replace(/(?<=[a-z])(?=[A-Z])/g, '_')
      .replace(/^HTTP_STATUS_/, '')
      .toUpperCase(),
  )
}

function isNamedLiteral({ files }: Machine, expression: Node, literal: Node): boolean {
  const declarator = files.placeOf(literal).parent
  const isName = unwrap(expression).type === 'Identifier' || files.fileOf(expression) !== files.fileOf(literal)
  if (!isName || declarator?.type !== 'VariableDeclarator') return false
  // A `var` may be read before it is set, and other code can set an exported `let` of a component.
  return (files.parentOf(declarator) as t.VariableDeclaration).kind === 'const'
}

export function functionsOfOwner(machine: Machine, node: Node): Value[] {
  if (node.type === 'Program') {
    const exported = [...exportsOf(machine.files, machine.files.fileOf(node)).values()]
    return exported.flatMap((one) => functionsIn(staticValue(machine, one)))
  }
  const members: Node[] = isClass(node) ? node.body.body : node.type === 'ObjectExpression' ? node.properties : []
  const values = members
    .filter(machine.isRelevant)
    .map((member) => ('value' in member && member.value ? (member.value as Node) : member))
  return values.flatMap((member) => functionsBehind(machine, member, new Set())).map((fn) => localFunction(machine, fn))
}
