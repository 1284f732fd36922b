import { type BuiltInOperator, replaceToken } from '../edits.ts'

export const updateOperator: BuiltInOperator = {
  name: 'UpdateOperator',
  visit: {
    UpdateExpression: ({ operator, prefix, argument, start }, site) =>
      replaceToken(site, prefix ? start! : argument.end!, operator, operator === '++' ? '--' : '++'),
  },
}
