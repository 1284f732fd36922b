import { asPromise, swallowed } from '@redproof/sdk/runner'
import { textOf } from '@redproof/base'
import { awaitedCall, brief, type BuiltInOperator } from '../edits.ts'

export const swallowError: BuiltInOperator = {
  name: 'SwallowError',
  visit: {
    AwaitExpression(node, site) {
      const call = awaitedCall(node)
      if (!call) return undefined
      const name = `a failure of ${brief(textOf(call, site))} is swallowed`
      return { text: `await ${swallowed(asPromise(textOf(call, site)))}`, name }
    },
  },
}
