// A variable is spelt as each value that it may hold, which is too much for a part that must always be there.
import { argumentsOf, isCall, type Node, unwrap } from '@redproof/syntax'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { type Link, linksOf, spellingsOf } from './chain.ts'
import { linksMatch, matches, propertyFor } from './match.ts'

/** Both sides of `?:`. Of `a || b` only `a`, which wins whenever it is there. */
function choicesOf(files: LinkedFiles, expression: Node, depth = 0): Node[] {
  const node = definitionOf(files, expression)
  const inner = (one: Node) => choicesOf(files, one, depth + 1)
  if (depth < 10 && node.type === 'ConditionalExpression') return [node.consequent, node.alternate].flatMap(inner)
  return depth < 10 && node.type === 'LogicalExpression' && node.operator !== '&&' ? inner(node.left) : [expression]
}

/** Whether code that matches a pattern does so whichever value its variables have been given. */
export function matchesEachChoice(files: LinkedFiles, pattern: Node, code: Node): boolean {
  const value = definitionOf(files, code)
  if (pattern.type === 'ObjectExpression' && value.type === 'ObjectExpression')
    return pattern.properties.every((wanted) => {
      const found = propertyFor(files, wanted, value)
      if (wanted.type !== 'ObjectProperty' || wanted.shorthand || found?.type !== 'ObjectProperty') return true
      return matchesEachChoice(files, wanted.value, found.value)
    })
  if (isCall(pattern) && isCall(value)) {
    const isGiven = (wanted: Node) => {
      const given = argumentsOf(value).filter((one) => matches(files, wanted, one))
      return given.length === 0 || given.some((one) => matchesEachChoice(files, wanted, one))
    }
    return argumentsOf(pattern).every(isGiven)
  }
  const [names, written] = [linksOf(pattern), linksOf(code)]
  const [root, ...rest] = written
  const fits = (links: Link[]) => linksMatch(files, names, links, links.length - 1)
  if (names[0]!.name === '?' || root!.node.type !== 'Identifier' || root!.call || fits(written)) return true
  return choicesOf(files, root!.node).every(
    (one) => unwrap(one) === root!.node || spellingsOf(files, one).some((links) => fits([...links, ...rest])),
  )
}
