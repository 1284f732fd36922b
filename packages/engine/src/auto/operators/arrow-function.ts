import { isNamed } from '@redproof/syntax'
import { type BuiltInOperator } from '../edits.ts'

export const arrowFunction: BuiltInOperator = {
  name: 'ArrowFunction',
  visit: {
    ArrowFunctionExpression: ({ body }) =>
      body.type !== 'BlockStatement' && !isNamed(body, 'undefined') && '() => undefined',
  },
}
