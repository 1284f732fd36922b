import type * as t from '@babel/types'
import {
  argumentsOf,
  type Binding,
  type Call,
  calleeOf,
  childrenOf,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  methodOf,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { constantOf } from '../project/constants.ts'
import { definitionOf, initialValueOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { importedNode } from '../project/modules.ts'
import { linksOf, spellingsOf } from './chain.ts'
import { changesTo, holderOf, valuesGivenTo } from './changes.ts'
import { matchesEachChoice } from './choices.ts'
import { isUndefined, matches, matchesAsWritten, mayBeLeftOut, propertyFor } from './match.ts'
import { parsePattern } from './parse.ts'
import { changedNames, keepsProperties, lastingProperties } from './properties.ts'

interface Search {
  files: LinkedFiles
  pattern: Node
  /** Whether a part must be there on every path, or on some. */
  isSure: boolean
  found: Map<Node, Node[]>
}

/**
 * The parts of a call's arguments and chain that match a pattern, looking into the constants and helpers that they
 * use. A part is an expression, a call of the chain or a property.
 */
export function partsMatching(
  files: LinkedFiles,
  site: Node,
  text: string,
  how: 'surely' | 'possibly' = 'surely',
): Node[] {
  const pattern = parsePattern(text)
  const search = { files, pattern, isSure: how === 'surely', found: new Map() }
  // The chain may start in a variable: `const query = db.from('posts').eq('team', team)`.
  const stored = spellingsOf(files, site)
    .flat()
    .filter(({ call }) => call && files.functionAround(call) === files.functionAround(site))
  const parts = [...new Set(stored.map((link) => link.call!))].flatMap((call) => {
    if (search.isSure && pattern.type === 'Identifier' && onlyShapes.test(methodOf(call) ?? '')) return []
    // A query builder takes a column's name as its first argument.
    const [first] = argumentsOf(call)
    if (pattern.type === 'Identifier' && first?.type === 'StringLiteral' && first.value === pattern.name) return [first]
    const isWhole = isCall(pattern) && matchesAsWritten(files, pattern, call)
    return isWhole && (!search.isSure || matchesEachChoice(files, pattern, call)) ? [call] : inArguments(search, call)
  })
  const holder = search.isSure ? undefined : holderOf(files, site)
  return [...new Set([...parts, ...(holder ? addedTo(search, holder) : [])])]
}

function inAll(search: Search, nodes: Node[]): Node[] {
  const parts = nodes.map(unwrap).flatMap((node) => {
    if (!search.found.has(node)) search.found.set(node, []).set(node, partsOf(search, node))
    return search.found.get(node)!
  })
  return [...new Set(parts)]
}

/** A column that is selected or sorted by limits nothing, so a bare name is not looked for there. */
const onlyShapes = /^(select|include|omit|columns|attributes|projection|returning|orderBy|order|sort|groupBy|distinct)$/
const offersChoice = /^(OR|\$?or)$/
const negates = /^(NOT|\$nor|not)$/

function inArguments(search: Search, call: Call): Node[] {
  const { files, isSure } = search
  const args = argumentsOf(call)
  const { name } = linksOf(call).at(-1)!
  if (!isSure) return inAll(search, args)
  if (/^(not|whereNot|orWhere)$/.test(name)) return []
  if (offersChoice.test(name))
    return inEach(
      search,
      args.flatMap((one): (Node | null)[] | Node => (one.type === 'ArrayExpression' ? one.elements : one)),
    )
  // In `$if(strict, (query) => …)` and its like, a value known only at run time decides whether the function runs.
  const decider = args.findIndex((one) => !constantOf(files, one)?.value && !isFunction(definitionOf(files, one)))
  const isConditional = (one: Node, at: number) =>
    decider !== -1 && at > decider && isFunction(definitionOf(files, one)) && !/join/i.test(name)
  return inAll(
    search,
    args.filter((one, at) => !isConditional(one, at)),
  )
}

const inEach = (search: Search, options: (Node | null)[]) =>
  onEverySide(options.map((one) => inAll(search, one ? [one] : [])))

/** A part that is there only on one side of a condition is not sure to be there. */
function onEverySide(sides: Node[][]): Node[] {
  return sides.every((parts) => parts.length > 0) ? sides.flat() : []
}

function partsOf(search: Search, node: Node): Node[] {
  const { files, pattern, isSure } = search
  const binding = files.bindingOf(node)
  if (binding?.identifier === node) return []
  if (node.type === 'ObjectProperty') {
    if (isUndefined(node.value)) return []
    const isKey = pattern.type === 'Identifier' && nameOf(node) === pattern.name
    if (isKey) return isSure && mayBeLeftOut(files, node.value) ? [] : [node]
    if (isSure && pattern.type === 'Identifier' && onlyShapes.test(nameOf(node) ?? '')) return []
    if (isSure && negates.test(nameOf(node) ?? '')) return []
    const options = isSure && offersChoice.test(nameOf(node) ?? '') && definitionOf(files, node.value)
    if (options && options.type === 'ArrayExpression') return inEach(search, options.elements)
    return inAll(search, node.computed ? [node.key, node.value] : [node.value])
  }
  if (matchesAsWritten(files, pattern, node) && (!isSure || matchesEachChoice(files, pattern, node))) {
    const isObject = pattern.type === 'ObjectExpression' && node.type === 'ObjectExpression'
    if (isSure && !keepsProperties(files, pattern, node)) return []
    return isObject ? pattern.properties.map((wanted) => propertyFor(files, wanted, node)!) : [node]
  }
  if (node.type === 'Identifier') {
    const imported = importedNode(files, node)
    if (imported)
      return inAll(
        search,
        [definitionOf(files, imported)].filter(({ type }) => type !== 'Program'),
      )
    if (!binding) return []
    return isSure
      ? keptIn(search, binding)
      : [...inValues(search, valuesGivenTo(files, binding)), ...addedTo(search, binding)]
  }
  if (isMember(node)) {
    const value = definitionOf(files, node)
    if (value !== node) return inAll(search, [value])
    const isNamed = pattern.type === 'Identifier' && files.textOf(node.object) === pattern.name
    return isNamed || unwrap(node.object).type !== 'Identifier' ? inAll(search, [node.object]) : []
  }
  if (!isSure) return inAll(search, childrenOf(node))
  if (isCall(node)) return [...inAll(search, [calleeOf(node)]), ...inArguments(search, node)]
  switch (node.type) {
    case 'ObjectExpression':
      return inAll(search, lastingProperties(files, node))
    case 'LogicalExpression':
      return node.operator === '&&' || hasStandIn(files, node) ? [] : inAll(search, [node.left])
    case 'ConditionalExpression':
    case 'IfStatement':
      return onEverySide([node.consequent, node.alternate].map((side) => inAll(search, side ? [side] : [])))
    case 'BlockStatement':
      return inStatements(search, node.body)
    default:
      return inAll(search, childrenOf(node))
  }
}

/** `process.env.SECRET || 'test'` works with no secret at all. */
const hasStandIn = (files: LinkedFiles, { left, right }: { left: Node; right: Node }) =>
  linksOf(left).at(-2)?.name === 'env' && Boolean(constantOf(files, right)?.value)

/** The statements after an early return are the other side of its condition. */
function inStatements(search: Search, statements: Node[]): Node[] {
  const returns = (node: Node) =>
    findAll(
      node,
      ({ type }) => type === 'ReturnStatement',
      (part) => !isFunction(part),
    ).length > 0
  const at = statements.findIndex((node) => node.type === 'IfStatement' && !node.alternate && returns(node))
  if (at === -1) return inAll(search, statements)
  const early = inAll(search, [(statements[at] as t.IfStatement).consequent])
  return [
    ...inAll(search, statements.slice(0, at)),
    ...onEverySide([early, inStatements(search, statements.slice(at + 1))]),
  ]
}

/** A row that was fetched with a filter doesn't contain that filter. */
function inValues(search: Search, values: Node[]): Node[] {
  return inAll(
    search,
    values.filter((value) => unwrap(value).type !== 'AwaitExpression'),
  )
}

/** What a variable starts with, but for the parts under a property that is later replaced or deleted. */
function keptIn(search: Search, binding: Binding): Node[] {
  const { files } = search
  const value = initialValueOf(binding)
  if (!value) return []
  const changed = changedNames(files, binding)
  const isChanged = (node: Node) => node.type === 'ObjectProperty' && contains(value, node) && changed.has(nameOf(node))
  return inValues(search, [value]).filter((part) => ![part, ...files.ancestorsOf(part)].some(isChanged))
}

function addedTo(search: Search, binding: Binding): Node[] {
  return changesTo(search.files, binding).flatMap(({ member, adds }) =>
    member && adds[0] && setsMatch(search, member, adds[0]) ? [member] : inValues(search, adds),
  )
}

/** Whether `options.limit = 5` makes what `limit` or `{ limit: 5 }` matches. */
function setsMatch({ files, pattern }: Search, member: Node, value: Node): boolean {
  if (pattern.type !== 'ObjectExpression') return pattern.type === 'Identifier' && pattern.name === nameOf(member)
  return pattern.properties.some(
    (wanted) =>
      wanted.type === 'ObjectProperty' &&
      nameOf(wanted) === nameOf(member) &&
      (wanted.shorthand || matches(files, wanted.value, value)),
  )
}
