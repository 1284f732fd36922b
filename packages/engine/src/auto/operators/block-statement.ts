import type { Site } from '@redproof/base'
import type { ClassBody } from '@babel/types'
import { brief, type BuiltInOperator } from '../edits.ts'
import { childrenOf } from '../walk.ts'

export const blockStatement: BuiltInOperator = {
  name: 'BlockStatement',
  visit: {
    BlockStatement: ({ body, start, end }, site) =>
      body.length > 0 &&
      !mustCallSuper(site) && { text: '{}', name: `the block ${brief(site.source.slice(start!, end!))} is emptied` },
  },
}

/** Compilers put the initialisers of properties after `super()`, and refuse a constructor that has none. */
function mustCallSuper(body: Site): boolean {
  const method = body.parent?.node
  if (method?.type !== 'ClassMethod' || method.kind !== 'constructor') return false
  const members = (body.parent!.parent!.node as ClassBody).body
  const initialises =
    method.params.some(({ type }) => type === 'TSParameterProperty') ||
    members.some((member) => member.type === 'ClassProperty' && member.value)
  return initialises && callsSuper(body)
}

function callsSuper(site: Site): boolean {
  return (site.node.type === 'Super' && site.key === 'callee') || childrenOf(site).some(callsSuper)
}
