import { type BuiltInOperator, isNamed } from '../edits.ts'

export const arrowFunction: BuiltInOperator = {
  name: 'ArrowFunction',
  visit: {
    ArrowFunctionExpression: ({ body }) =>
      body.type !== 'BlockStatement' && !isNamed(body, 'undefined') && '() => undefined',
  },
}
