import { textOf } from '@redproof/base'
import { awaitedCall, brief, type BuiltInOperator, withoutRejection } from '../edits.ts'

export const swallowError: BuiltInOperator = {
  name: 'SwallowError',
  visit: {
    AwaitExpression(node, site) {
      const call = awaitedCall(node)
      if (!call) return undefined
      const name = `a failure of ${brief(textOf(call, site))} is swallowed`
      return { text: `await ${withoutRejection(call, site)}`, name }
    },
  },
}
