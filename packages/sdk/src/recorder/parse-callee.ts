import { RedproofError } from '@redproof/base'
import { parseCallee, splitAlternatives } from '@redproof/analysis'
import { argumentsOf, literalOf, nameOf, type Node } from '@redproof/syntax'
import type { Callee } from './callee.ts'

export function parseRecordedCallee(callee: string): Callee {
  return splitAlternatives(callee).map((one) =>
    parseCallee(one).map(({ name, call }) => ({
      name,
      args: call && argumentsOf(call).map((argument) => testFor(argument, callee)),
    })),
  )
}

function testFor(node: Node | null, callee: string): (actual: unknown) => boolean {
  if (!node || (node.type === 'Identifier' && node.name === '_')) return () => true
  const literal = literalOf(node)
  if (literal) return (actual) => actual === literal.value
  if (node.type === 'ArrayExpression') {
    const tests = node.elements.map((element) => testFor(element, callee))
    return (actual) => Array.isArray(actual) && tests.every((test) => actual.some(test))
  }
  if (node.type === 'ObjectExpression') {
    const tests = node.properties.map((property) => testFor(property, callee))
    return (actual) => Object(actual) === actual && tests.every((test) => test(actual))
  }
  const key = node.type === 'ObjectProperty' ? nameOf(node) : undefined
  if (node.type === 'ObjectProperty' && key !== undefined) {
    const test = node.shorthand ? (value: unknown) => value !== undefined : testFor(node.value, callee)
    return (owner) => key in (owner as object) && test(Reflect.get(owner as object, key))
  }
  throw new RedproofError(
    'bad-pattern',
    `A recorder sees values, not the names that they have in the code. In \`${callee}\`, write a literal or \`_\`.`,
  )
}
