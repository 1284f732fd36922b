import type * as t from '@babel/types'
import {
  argumentsOf,
  childrenOf,
  isCall,
  isMember,
  literalOf,
  type Member,
  nameOf,
  type Node,
  unwrap,
  unwrapAwait,
} from '@redproof/syntax'
import { constantOf, constantOfPattern } from '../project/constants.ts'
import { definitionOf, initialValueOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { importedNode } from '../project/modules.ts'
import { argumentsMatch, chainMatches, nameMatches } from './callee.ts'
import { alternativesOf, type Link, linksOf, spellingsOf } from './chain.ts'

const isCalled = ({ call }: Link) => call

/** Whether the pattern's names end at `links[end]`. */
export function linksMatch(files: LinkedFiles, pattern: Link[], links: Link[], end: number): boolean {
  return chainMatches(pattern, links, end, (wanted, link) => linkMatches(files, wanted, link), isCalled)
}

function linkMatches(files: LinkedFiles, wanted: Link, link: Link): boolean {
  if (isMember(wanted.node) && wanted.name === '?') {
    if (!isMember(link.node) || !link.node.computed) return false
    if (!matches(files, wanted.node.property, link.node.property)) return false
  } else if (!nameMatches(wanted.name, link.name) && !isWildcard(wanted.node)) return false
  if (!wanted.call || !link.call) return !wanted.call
  return argumentsMatch(argumentsOf(wanted.call), argumentsOf(link.call), (one, given) => matches(files, one, given))
}

const isWildcard = (node: Node) => node.type === 'Identifier' && node.name === '_'
const isChain = (node: Node) =>
  isCall(node) || isMember(node) || node.type === 'Identifier' || node.type === 'ThisExpression'

/** Whether code has the pattern's shape. Arguments, properties and elements are subsets, and `_` is anything. */
export function matches(files: LinkedFiles, pattern: Node, code: Node | null | undefined, depth = 0): boolean {
  if (!code) return false
  if (isWildcard(pattern) || matchesAsWritten(files, pattern, code)) return true
  const value =
    depth < 10 ? (importedNode(files, unwrap(code)) ?? initialValueOf(files.bindingOf(unwrap(code)))) : undefined
  return value !== undefined && matches(files, pattern, value, depth + 1)
}

/** As `matches`, but a variable doesn't stand for the whole of its value. */
export function matchesAsWritten(files: LinkedFiles, patternNode: Node, codeNode: Node): boolean {
  const [pattern, code] = [unwrapAwait(patternNode), unwrapAwait(codeNode)]
  const wanted = constantOfPattern(files, pattern)
  const found = wanted && (isMember(code) || !literalOf(pattern) ? constantOf(files, code) : literalOf(code))
  if (found && found.value === wanted.value) return true
  if (literalOf(pattern)) return false
  if (isChain(pattern)) {
    const names = linksOf(pattern)
    if (names[0]!.name === '?') return isChain(code) && sameChildren(files, pattern, code)
    const endsHere = (links: Link[]) => linksMatch(files, names, links, links.length - 1)
    return isChain(code) && spellingsOf(files, code).some(endsHere)
  }
  if (pattern.type === 'ObjectExpression' && code.type === 'ObjectExpression') {
    return pattern.properties.every((property) => propertyFor(files, property, code) !== undefined)
  }
  if (pattern.type === 'ArrayExpression' && code.type === 'ArrayExpression') {
    return pattern.elements.every((wanted) => !wanted || code.elements.some((one) => matches(files, wanted, one)))
  }
  if (pattern.type === 'TemplateElement') return pattern.value.raw === (code as t.TemplateElement).value?.raw
  if (pattern.type === 'RegExpLiteral') return pattern.pattern === (code as t.RegExpLiteral).pattern
  const sameOperator = (pattern as t.BinaryExpression).operator === (code as t.BinaryExpression).operator
  return sameOperator && sameChildren(files, pattern, code)
}

function sameChildren(files: LinkedFiles, pattern: Node, code: Node): boolean {
  if (pattern.type !== code.type) return false
  if (isMember(pattern) && !pattern.computed) {
    return nameOf(pattern) === nameOf(code) && matches(files, pattern.object, (code as Member).object)
  }
  const [wanted, given] = [childrenOf(pattern), childrenOf(code)]
  return wanted.length === given.length && wanted.every((one, at) => matches(files, one, given[at]))
}

/** The property of an object that a pattern's property matches. `{ teamId }` asks only for the key. */
export function propertyFor(files: LinkedFiles, wanted: Node, object: t.ObjectExpression, depth = 0): Node | undefined {
  if (wanted.type !== 'ObjectProperty') return undefined
  for (const property of object.properties.toReversed()) {
    if (property.type === 'SpreadElement') {
      const spread = definitionOf(files, property.argument)
      const found = spread.type === 'ObjectExpression' && depth < 10 && propertyFor(files, wanted, spread, depth + 1)
      if (found) return found
    } else if (nameOf(property) === nameOf(wanted)) {
      const value = property.type === 'ObjectProperty' ? property.value : property
      const holds = wanted.shorthand ? !isUndefined(value) : matches(files, wanted.value, value)
      return holds ? property : undefined
    }
  }
  return undefined
}

/** Whether a value is written so that it is sometimes missing, as in `strict ? teamId : undefined` or `strict && teamId`. */
export function mayBeLeftOut(files: LinkedFiles, written: Node): boolean {
  const node = definitionOf(files, written)
  if (node.type === 'LogicalExpression') return node.operator === '&&' || isEmpty(node.right)
  return node.type === 'ConditionalExpression' ? alternativesOf(node).some(isEmpty) : isUndefined(node)
}

const isEmpty = (node: Node) => isUndefined(node) || node.type === 'NullLiteral'

export function isUndefined(node: Node): boolean {
  const inner = unwrap(node)
  return inner.type === 'Identifier'
    ? inner.name === 'undefined'
    : inner.type === 'UnaryExpression' && inner.operator === 'void'
}
