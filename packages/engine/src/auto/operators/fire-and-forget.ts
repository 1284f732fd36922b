import { textOf } from '@redproof/base'
import { awaitedCall, brief, type BuiltInOperator, withoutRejection } from '../edits.ts'

export const fireAndForget: BuiltInOperator = {
  name: 'FireAndForget',
  visit: {
    AwaitExpression(node, site) {
      const call = awaitedCall(node)
      if (!call || site.parent!.node.type !== 'ExpressionStatement') return undefined
      return {
        text: `void ${withoutRejection(call, site)}`,
        name: `${brief(textOf(call, site))} is fired and forgotten`,
      }
    },
  },
}
