import { type BuiltInOperator, isText, swapOperator } from '../edits.ts'

const swaps: Record<string, string> = { '+': '-', '-': '+', '*': '/', '/': '*', '%': '*' }

export const arithmeticOperator: BuiltInOperator = {
  name: 'ArithmeticOperator',
  visit: {
    BinaryExpression(node, site) {
      const { left, right, operator } = node
      const joinsText = isText(right) || isText(left.type === 'BinaryExpression' ? left.right : left)
      return swaps[operator] !== undefined && !joinsText && swapOperator(node, site, swaps[operator])
    },
  },
}
