import { textOf } from '@redproof/base'
import { brief, type BuiltInOperator, removeStatement } from '../edits.ts'

const exits = new Set(['ReturnStatement', 'ThrowStatement', 'ContinueStatement', 'BreakStatement'])

export const dropEarlyExit: BuiltInOperator = {
  name: 'DropEarlyExit',
  visit: {
    IfStatement({ test, consequent, alternate }, site) {
      const last = consequent.type === 'BlockStatement' ? consequent.body.at(-1) : consequent
      if (alternate || !last || !exits.has(last.type)) return undefined
      return removeStatement(site, `the early exit on ${brief(textOf(test, site))} is dropped`)
    },
  },
}
