import { type BuiltInOperator, isText, replaceToken } from '../edits.ts'

const logicalSwaps: Record<string, string> = { '&&=': '||=', '||=': '&&=', '??=': '&&=' }
const numericSwaps: Record<string, string> = {
  '+=': '-=',
  '-=': '+=',
  '*=': '/=',
  '/=': '*=',
  '%=': '*=',
  '&=': '|=',
  '|=': '&=',
  '^=': '&=',
  '<<=': '>>=',
  '>>=': '<<=',
  '>>>=': '>>=',
}

export const assignmentOperator: BuiltInOperator = {
  name: 'AssignmentOperator',
  visit: {
    AssignmentExpression({ left, operator, right }, site) {
      const swap = logicalSwaps[operator] ?? (isText(right) ? undefined : numericSwaps[operator])
      return swap && replaceToken(site, left.end!, operator, swap)
    },
  },
}
