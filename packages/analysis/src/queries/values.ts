// Follows an expression through variables, choices and helpers, to the code that may give its value.
import type * as t from '@babel/types'
import { RedproofError } from '@redproof/base'
import {
  argumentsOf,
  type Binding,
  type Call,
  calleeOf,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  literalOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { haveRunBefore, mayRunBefore } from './order.ts'

/** What the reading of one scope's queries shares. */
export interface Reader {
  files: LinkedFiles
  /** The calls of a function that the scope can make. Undefined if it may be called from elsewhere too. */
  callersOf(fn: Node): Call[] | undefined
  /** Whether the scope is entered by this function. */
  isEntry(fn: Node): boolean
  stepsLeft: number
}

/** An expression, with what is known on the way to it. */
export interface Code {
  node: Node
  reader: Reader
  /** The arguments of the helpers that were entered. */
  given: ReadonlyMap<Binding, Code>
  /** The names under which its value was read. Later statements may have changed it. */
  names: readonly Node[]
  /** The same for the objects and lists that hold it. */
  holders?: readonly Node[]
  depth: number
}

const deepest = 60

export function at(code: Code, node: Node): Code {
  if (code.reader.stepsLeft-- < 0)
    throw new RedproofError('too-large', 'A query is built in too many ways to follow. Put its filter last.')
  return { ...code, node: unwrap(node), depth: code.depth + 1 }
}

/** A property's value, or an item, of the object or list that `code` is. */
export const inside = (code: Code, node: Node): Code => ({
  ...at(code, node),
  names: [],
  holders: [...(code.holders ?? []), ...code.names],
})

export const isTooDeep = ({ depth }: Code) => depth > deepest
export const argumentsIn = (code: Code) => (isCall(code.node) ? argumentsOf(code.node).map((one) => at(code, one)) : [])

/** The function of the project that an expression names. */
export function functionOf({ reader, node }: Code): t.Function | undefined {
  const target = definitionOf(reader.files, node)
  return isFunction(target) && !target.generator ? target : undefined
}

/** What a function returns, given these arguments. A way out with no value is the function itself, which is no filter. */
export function resultsOf(code: Code, fn: t.Function, args: Code[] = []): Code[] {
  const given = new Map(code.given)
  fn.params.forEach((parameter, index) => {
    const binding = code.reader.files.bindingOf(parameter.type === 'AssignmentPattern' ? parameter.left : parameter)
    if (binding && args[index]) given.set(binding, args[index])
  })
  const body = { ...code, given }
  if (fn.body.type !== 'BlockStatement') return [at(body, fn.body)]
  const isReturn = ({ type }: Node) => type === 'ReturnStatement'
  const returns = findAll(fn.body, isReturn, (node) => !isFunction(node)) as t.ReturnStatement[]
  const results = returns.map(({ argument }) => at(body, argument ?? fn))
  return alwaysLeaves(fn.body) ? results : [...results, at(body, fn)]
}

function alwaysLeaves(node: Node | null | undefined): boolean {
  if (node?.type === 'BlockStatement') return alwaysLeaves(node.body.at(-1))
  if (node?.type === 'IfStatement') return alwaysLeaves(node.consequent) && alwaysLeaves(node.alternate)
  if (node?.type === 'TryStatement')
    return alwaysLeaves(node.block) && (!node.handler || alwaysLeaves(node.handler.body))
  return node?.type === 'ReturnStatement' || node?.type === 'ThrowStatement'
}

/** The arguments that a parameter may have. Undefined if they are not all in sight. */
export function argumentsFor(code: Code, binding: Binding, parameter: Node = binding.identifier): Code[] | undefined {
  const given = code.given.get(binding)
  if (given) return [{ ...given, depth: code.depth + 1 }]
  const index = isFunction(binding.block) ? (binding.block.params as Node[]).indexOf(parameter) : -1
  const calls = index === -1 ? undefined : code.reader.callersOf(binding.block)
  const args = calls?.map((call) => argumentsOf(call).slice(0, index + 1))
  const isPlain = (some: Node[]) => some.length > index && some.every(({ type }) => type !== 'SpreadElement')
  return args?.length && args.every(isPlain) ? args.map((some) => at(code, some[index]!)) : undefined
}

/** What a variable holds before any assignment. Undefined if that can't be told. */
export function startsOf(code: Code, binding: Binding): Code[] | undefined {
  if (binding.kind === 'param' || code.given.has(binding)) return argumentsFor(code, binding)
  const { declaration } = binding
  const isPlain = declaration.type === 'VariableDeclarator' && declaration.id.type === 'Identifier'
  return isPlain && declaration.init ? [at(code, declaration.init)] : undefined
}

export const isPlainAssignment = (node: Node): node is t.AssignmentExpression =>
  node.type === 'AssignmentExpression' && node.operator === '=' && node.left.type === 'Identifier'

function valuesOfVariable(code: Code, binding: Binding): Code[] {
  const { node, reader } = code
  const { files } = reader
  const named = { ...code, names: [...code.names, node] }
  if (!binding.writes.every(isPlainAssignment)) return [named]
  // In `where = { ...where, x }`, only what came before can be meant.
  const isInOwnWrite = binding.writes.some((write) => contains(write, node))
  const writes = binding.writes.filter((write) =>
    isInOwnWrite ? write.end! <= node.start! : mayRunBefore(files, write, node, binding.block),
  )
  const lastSure = writes.findLastIndex((write) => haveRunBefore(files, [write], node))
  const assigned = writes.slice(Math.max(lastSure, 0)).map((write) => at(named, write.right))
  if (haveRunBefore(files, writes, node)) return assigned.flatMap(valuesOf)
  const starts = startsOf(named, binding)?.map((start) => ({
    ...start,
    names: [...new Set([...start.names, ...named.names])],
  }))
  const imported = binding.kind === 'module' ? definitionOf(files, node) : node
  const first = starts?.flatMap(valuesOf) ?? (imported === node ? [named] : valuesOf(at(named, imported)))
  return [...first, ...assigned.flatMap(valuesOf)]
}

/** Never empty. What can't be followed any further stands for itself, and so does the `a && b` that is only `a`. */
export function valuesOf(code: Code): Code[] {
  const { node, reader } = code
  if (isTooDeep(code)) return [code]
  const binding = node.type === 'Identifier' ? reader.files.bindingOf(node) : undefined
  if (binding) return valuesOfVariable(code, binding)
  const among = (...parts: Node[]) => parts.flatMap((part) => valuesOf(at(code, part)))
  if (node.type === 'AwaitExpression') return among(node.argument)
  if (node.type === 'ConditionalExpression') return among(node.consequent, node.alternate)
  if (node.type === 'LogicalExpression')
    return node.operator === '&&' ? [code, ...among(node.right)] : among(node.left, node.right)
  if (isMember(node)) {
    const value = definitionOf(reader.files, node)
    return value === node ? [code] : valuesOf(at({ ...code, holders: [...(code.holders ?? []), rootOf(node)] }, value))
  }
  const helper = isCall(node) && node.type !== 'NewExpression' ? functionOf(at(code, calleeOf(node))) : undefined
  const results = helper ? resultsOf(code, helper, argumentsIn(code)) : []
  return results.length > 0 ? results.flatMap(valuesOf) : [code]
}

const rootOf = (node: Node): Node => (isMember(node) ? rootOf(unwrap(node.object)) : node)

/** The text that an expression surely is. */
export function stringOf(code: Code | undefined): string | undefined {
  const values = code ? valuesOf(code).map(({ node }) => literalOf(node)?.value) : []
  return values.length === 1 && typeof values[0] === 'string' ? values[0] : undefined
}

/** The code that makes a query keep to the column. Undefined if none surely does. */
export type Filters = Node[] | undefined

export function inEvery<Item>(items: Item[], filtersOf: (item: Item) => Filters): Filters {
  const found = []
  for (const item of items) {
    const filters = filtersOf(item)
    if (!filters) return undefined
    found.push(...filters)
  }
  return items.length > 0 ? found : undefined
}

export function inSome<Item>(items: Item[], filtersOf: (item: Item) => Filters): Filters {
  const found = items.map(filtersOf).filter((filters) => filters !== undefined)
  return found.length > 0 ? found.flat() : undefined
}

/** What holds for each value that an expression may have. */
export const surely = (code: Code | undefined, filtersOf: (value: Code) => Filters) =>
  code && inEvery(valuesOf(code), filtersOf)
