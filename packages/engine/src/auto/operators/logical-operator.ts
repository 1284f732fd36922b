import { type BuiltInOperator, swapOperator } from '../edits.ts'

export const logicalOperator: BuiltInOperator = {
  name: 'LogicalOperator',
  visit: { LogicalExpression: (node, site) => swapOperator(node, site, node.operator === '&&' ? '||' : '&&') },
}
