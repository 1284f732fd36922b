import type { BuiltInOperator } from '../edits.ts'

export const objectLiteral: BuiltInOperator = {
  name: 'ObjectLiteral',
  visit: { ObjectExpression: ({ properties }) => properties.length > 0 && '{}' },
}
