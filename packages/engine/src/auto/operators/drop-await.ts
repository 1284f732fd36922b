import { type Site, textOf } from '@redproof/base'
import { brief, type BuiltInOperator, keepOnly, sitesInFunction } from '../edits.ts'

export const dropAwait: BuiltInOperator = {
  name: 'DropAwait',
  visit: {
    AwaitExpression: ({ argument }, site) =>
      !isNeedless(site) && { ...keepOnly(argument, site), name: `${brief(textOf(argument, site))} is not awaited` },
  },
}

/** Outside a `try`, `return await x` and `return x` do the same, so no test could tell them apart. */
function isNeedless(site: Site): boolean {
  const { type } = site.parent!.node
  const isReturned = type === 'ReturnStatement' || type === 'ArrowFunctionExpression'
  return isReturned && ![...sitesInFunction(site)].some(({ node }) => node.type === 'TryStatement')
}
