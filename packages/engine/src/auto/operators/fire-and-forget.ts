import { asPromise, forgotten } from '@redproof/sdk/runner'
import { textOf } from '@redproof/base'
import { awaitedCall, brief, type BuiltInOperator } from '../edits.ts'

export const fireAndForget: BuiltInOperator = {
  name: 'FireAndForget',
  visit: {
    AwaitExpression(node, site) {
      const call = awaitedCall(node)
      if (!call || site.parent!.node.type !== 'ExpressionStatement') return undefined
      return {
        text: forgotten(asPromise(textOf(call, site))),
        name: `${brief(textOf(call, site))} is fired and forgotten`,
      }
    },
  },
}
