import { attempt, type Splice } from '@redproof/base'
import { applySplices, isNamed } from '@redproof/syntax'
import { type AST, RegExpParser, visitRegExpAST } from '@eslint-community/regexpp'
import { type BuiltInOperator } from '../edits.ts'

export const regex: BuiltInOperator = {
  name: 'Regex',
  visit: {
    RegExpLiteral: ({ pattern, flags }) => variantsOf(pattern, flags).map((variant) => `/${variant}/${flags}`),
    StringLiteral({ value }, { parent, key, index }) {
      const call = parent!.node
      if (call.type !== 'NewExpression' || !isNamed(call.callee, 'RegExp') || key !== 'arguments' || index !== 0) return
      const [, flags] = call.arguments
      return variantsOf(value, flags?.type === 'StringLiteral' ? flags.value : '').map((text) => JSON.stringify(text))
    },
  },
}

const parser = new RegExpParser()

function parse(pattern: string, flags: string): AST.Pattern | undefined {
  const mode = { unicode: flags.includes('u'), unicodeSets: flags.includes('v') }
  return attempt(() => parser.parsePattern(pattern, 0, pattern.length, mode))
}

/** Drops an anchor or a quantifier, or negates a class or a look-around. */
function variantsOf(pattern: string, flags: string): string[] {
  const tree = parse(pattern, flags)
  if (!tree) return []
  const splices: Splice[] = []
  const put = (start: number, length: number, text: string) => splices.push({ start, end: start + length, text })
  const negateClass = ({ start, negate }: AST.CharacterClass | AST.ExpressionCharacterClass) =>
    negate ? put(start + 1, 1, '') : put(start + 1, 0, '^')
  visitRegExpAST(tree, {
    onAssertionEnter(node) {
      if (node.kind === 'start' || node.kind === 'end') splices.push(withoutAnchor(node))
      if (node.kind === 'lookahead') put(node.start + '(?'.length, 1, node.negate ? '=' : '!')
      if (node.kind === 'lookbehind') put(node.start + '(?<'.length, 1, node.negate ? '=' : '!')
    },
    onQuantifierEnter: ({ element, end }) => put(element.end, end - element.end, ''),
    onCharacterClassEnter: negateClass,
    onExpressionCharacterClassEnter: negateClass,
    onCharacterSetEnter(node) {
      if (node.kind !== 'any') put(node.start + 1, 1, node.raw[1]![node.negate ? 'toLowerCase' : 'toUpperCase']())
    },
  })
  return splices.map((splice) => applySplices(pattern, [splice])).filter((text) => text !== '' && parse(text, flags))
}

/** An anchor that is a whole alternative takes its bar along: `(^|a)` becomes `(a)`. */
function withoutAnchor({ start, end, parent }: AST.EdgeAssertion): Splice {
  const choices = parent.type === 'Alternative' && parent.elements.length === 1 ? parent.parent.alternatives : []
  if (choices.length < 2) return { start, end, text: '' }
  return choices[0] === parent ? { start, end: end + 1, text: '' } : { start: start - 1, end, text: '' }
}
