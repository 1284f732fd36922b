import { type BuiltInOperator, keepOnly } from '../edits.ts'

export const booleanLiteral: BuiltInOperator = {
  name: 'BooleanLiteral',
  visit: {
    BooleanLiteral: ({ value }) => String(!value),
    UnaryExpression: ({ operator, argument }, site) => operator === '!' && keepOnly(argument, site),
  },
}
