import { parseExpression } from '@babel/parser'
import { expect, test } from 'vitest'
import { needsParentheses } from '../../src/auto/precedence.ts'

const operators = '?? || && | ^ & == != === !== < <= > >= in instanceof << >> >>> + - * / % **'.split(' ')
const children = [...operators.map((sign) => `a ${sign} b`), '-a', 'await a', 'a++', 'a ? b : c', 'a = b', 'a.b']
const parse = (code: string): any => parseExpression(code, { allowAwaitOutsideFunction: true })

/** Whether the parser reads the bare child as that side of the operator. */
function staysWhole(child: string, sign: string, side: string): boolean {
  const code = side === 'left' ? `${child} ${sign} z` : `z ${sign} ${child}`
  try {
    const parent = parse(code)
    return parent.operator === sign && code.slice(parent[side].start, parent[side].end) === child
  } catch {
    return false
  }
}

test.each(operators)('an operand of %s gets parentheses just where the parser needs them', (sign) => {
  const parent = parse(`y ${sign} z`)
  for (const side of ['left', 'right']) {
    const wrapped = children.filter((child) => needsParentheses(parse(child), parent, side))
    expect(wrapped).toEqual(children.filter((child) => !staysWhole(child, sign, side)))
  }
})
