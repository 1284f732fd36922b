import { type BuiltInOperator, swapOperator } from '../edits.ts'

const swaps: Record<string, string> = { '&': '|', '|': '&', '^': '&', '<<': '>>', '>>': '<<', '>>>': '>>' }

export const bitwiseOperator: BuiltInOperator = {
  name: 'BitwiseOperator',
  visit: {
    BinaryExpression: (node, site) => node.operator in swaps && swapOperator(node, site, swaps[node.operator]!),
  },
}
