import { definitionOf, initialValueOf } from '../syntax/definitions.ts'
import type { SourceFile } from '../syntax/file.ts'
import { argumentsOf, childrenOf, isCall, isMember, nameOf, type Node, unwrap } from '../syntax/nodes.ts'
import { spellingsOf } from './chain.ts'
import { isUndefined, matchesAsWritten, propertyFor } from './match.ts'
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
      const value = initialValueOf(file.bindingOf(node))
      // A row that was fetched with a filter doesn't contain that filter.
      if (value && unwrap(value).type !== 'AwaitExpression') search(value)
    } else if (node.type === 'ObjectExpression') {
      for (const property of liveProperties(node.properties)) search(property)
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
  return found
}

/** Of two properties with one name, the last wins. */
function liveProperties(properties: Node[]): Node[] {
  return [...new Map(properties.map((property) => [nameOf(property) ?? property, property])).values()]
}
