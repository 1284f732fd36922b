import { type BuiltInOperator, replaceToken } from '../edits.ts'

export const optionalChaining: BuiltInOperator = {
  name: 'OptionalChaining',
  visit: {
    OptionalMemberExpression({ optional, object, computed }, site) {
      const dot = object.type === 'NumericLiteral' ? ' .' : '.'
      return optional && replaceToken(site, object.end!, '?.', computed ? '' : dot)
    },
    OptionalCallExpression: ({ optional, callee }, site) => optional && replaceToken(site, callee.end!, '?.', ''),
  },
}
