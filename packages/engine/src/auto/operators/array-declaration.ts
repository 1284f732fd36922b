import type { CallExpression, NewExpression } from '@babel/types'
import { isNamed } from '@redproof/syntax'
import { type BuiltInOperator, filler } from '../edits.ts'

function constructed({ type, callee, arguments: items }: CallExpression | NewExpression) {
  return isNamed(callee, 'Array') && `${type === 'NewExpression' ? 'new ' : ''}Array(${items.length > 0 ? '' : '[]'})`
}

export const arrayDeclaration: BuiltInOperator = {
  name: 'ArrayDeclaration',
  visit: {
    ArrayExpression: ({ elements }) => (elements.length > 0 ? '[]' : `["${filler}"]`),
    CallExpression: constructed,
    NewExpression: constructed,
  },
}
