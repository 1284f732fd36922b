import { definitionOf, initialValueOf } from '../syntax/definitions.ts'
import type { Binding, SourceFile } from '../syntax/file.ts'
import { argumentsOf, childrenOf, contains, isCall, isMember, nameOf, type Node, unwrap } from '../syntax/nodes.ts'
import { argumentsFor, spellingsOf } from './chain.ts'
import { changesTo, holderOf } from './changes.ts'
import { isUndefined, matches, matchesAsWritten, propertyFor } from './match.ts'
import { parsePattern } from './parse.ts'

/**
 * The parts of a call's arguments and chain that match a pattern, looking into the constants and helpers that they
 * use. A part is an expression, a call of the chain or a property.
 */
export function partsMatching(
  file: SourceFile,
  site: Node,
  text: string,
  how: 'surely' | 'possibly' = 'surely',
): Node[] {
  const pattern = parsePattern(text)
  const found: Node[] = []
  const seen = new Set<Node>()
  const search = (written: Node): void => {
    const node = unwrap(written)
    if (seen.has(node) || file.bindingOf(node)?.identifier === node) return
    seen.add(node)
    if (node.type === 'ObjectProperty') {
      if (isUndefined(node.value)) return
      if (pattern.type === 'Identifier' && nameOf(node) === pattern.name) found.push(node)
      else for (const part of node.computed ? [node.key, node.value] : [node.value]) search(part)
    } else if (matchesAsWritten(file, pattern, node)) {
      const isObject = pattern.type === 'ObjectExpression' && node.type === 'ObjectExpression'
      found.push(...(isObject ? pattern.properties.map((wanted) => propertyFor(file, wanted, node)!) : [node]))
    } else if (node.type === 'Identifier') {
      const binding = file.bindingOf(node)
      if (binding) (how === 'surely' ? searchKept : searchEver)(binding)
    } else if (node.type === 'ObjectExpression') {
      for (const property of liveProperties(file, node.properties)) search(property)
    } else if (isMember(node)) {
      const value = definitionOf(file, node)
      if (value !== node) search(value)
      else if (
        unwrap(node.object).type !== 'Identifier' ||
        (pattern.type === 'Identifier' && file.textOf(node.object) === pattern.name)
      )
        search(node.object)
    } else if (how === 'surely' && (node.type === 'ConditionalExpression' || node.type === 'LogicalExpression')) {
      searchEitherWay(node)
    } else for (const child of childrenOf(node)) search(child)
  }
  // A row that was fetched with a filter doesn't contain that filter.
  const searchValue = (value: Node | undefined) => value && unwrap(value).type !== 'AwaitExpression' && search(value)
  /** What the variable starts with, but for the parts under a property that is later replaced or deleted. */
  const searchKept = (binding: Binding) => {
    const before = found.length
    const value = initialValueOf(binding)
    searchValue(value)
    const changes = changesTo(file, binding).filter(({ member }) => member)
    const isLost = (part: Node) => {
      const keys = [part, ...file.ancestorsOf(part)].filter(
        (one) => one.type === 'ObjectProperty' && contains(value!, one),
      )
      return changes.some(({ member }) => keys.some((key) => nameOf(key) === nameOf(member!)))
    }
    found.push(...found.splice(before).filter((part) => !isLost(part)))
  }
  /** All that the variable is given, at any time. */
  const searchEver = (binding: Binding) => {
    for (const source of givenTo(file, binding)) searchValue(source)
    searchChanges(binding)
  }
  const searchChanges = (binding: Binding) => {
    for (const { member, adds } of changesTo(file, binding)) {
      if (member && adds[0] && setsMatch(file, pattern, member, adds[0])) found.push(member)
      for (const added of adds) searchValue(added)
    }
  }
  /** A part that is there only on one side of a condition is not sure to be there. */
  const searchEitherWay = (node: Extract<Node, { type: 'ConditionalExpression' | 'LogicalExpression' }>) => {
    if (node.type === 'LogicalExpression')
      return node.operator === '&&' ? undefined : [node.left, node.right].forEach(search)
    const sides = [node.consequent, node.alternate].map((side) => {
      const before = found.length
      search(side)
      return found.splice(before)
    })
    if (sides.every((side) => side.length > 0)) found.push(...sides.flat())
  }
  // The chain may start in a variable: `const query = db.from('posts').eq('team', team)`.
  const stored = spellingsOf(file, site)
    .flat()
    .filter(({ call }) => call && file.functionAround(call) === file.functionAround(site))
  for (const call of new Set(stored.map((link) => link.call!))) {
    // A query builder takes a column's name as its first argument.
    const [first] = argumentsOf(call)
    if (pattern.type === 'Identifier' && first?.type === 'StringLiteral' && first.value === pattern.name)
      found.push(first)
    else if (isCall(pattern) && matchesAsWritten(file, pattern, call)) found.push(call)
    else for (const argument of argumentsOf(call)) search(argument)
  }
  const holder = how === 'possibly' ? holderOf(file, site) : undefined
  if (holder) searchChanges(holder)
  return found
}

/** Whether `options.limit = 5` makes what `limit` or `{ limit: 5 }` matches. */
function setsMatch(file: SourceFile, pattern: Node, member: Node, value: Node): boolean {
  if (pattern.type !== 'ObjectExpression') return pattern.type === 'Identifier' && pattern.name === nameOf(member)
  return pattern.properties.some(
    (wanted) =>
      wanted.type === 'ObjectProperty' &&
      nameOf(wanted) === nameOf(member) &&
      (wanted.shorthand || matches(file, wanted.value, value)),
  )
}

/** The first value of a variable, or the arguments that the file's calls give for a parameter. */
function givenTo(file: SourceFile, binding: Binding): Node[] {
  const { declaration } = binding
  if (binding.kind === 'param') return argumentsFor(file, binding.block, binding.identifier)
  const isPlain = declaration.type === 'VariableDeclarator' && declaration.id.type === 'Identifier'
  return [(isPlain ? declaration.init : initialValueOf(binding)) ?? []].flat()
}

/** Of two properties with one name, the last wins, also if a spread brings it. */
function liveProperties(file: SourceFile, properties: Node[]): Node[] {
  const namesIn = (property: Node) => {
    const spread = property.type === 'SpreadElement' ? definitionOf(file, property.argument) : undefined
    return spread?.type === 'ObjectExpression' ? spread.properties.map(nameOf) : [nameOf(property)]
  }
  const last = new Map(properties.flatMap((property) => namesIn(property).map((name) => [name, property] as const)))
  return properties.filter((property) => nameOf(property) === undefined || last.get(nameOf(property)) === property)
}
