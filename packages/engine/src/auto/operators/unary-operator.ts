import { type BuiltInOperator, keepOnly, replaceToken } from '../edits.ts'

export const unaryOperator: BuiltInOperator = {
  name: 'UnaryOperator',
  visit: {
    UnaryExpression({ operator, argument, start }, site) {
      if (operator === '~') return keepOnly(argument, site)
      return (
        (operator === '+' || operator === '-') && replaceToken(site, start!, operator, operator === '+' ? '-' : '+')
      )
    },
  },
}
