import type { Site } from '@redproof/base'
import type { Node } from '@babel/types'
import { brief, type BuiltInOperator, replaceToken } from '../edits.ts'
import { findToken } from '../tokens.ts'

const loops = new Set(['ForStatement', 'WhileStatement', 'DoWhileStatement'])
const givesBoolean = new Set(['==', '!=', '===', '!==', '<', '<=', '>', '>=', '&&', '||'])

export const conditionalExpression: BuiltInOperator = {
  name: 'ConditionalExpression',
  visit: {
    '*': constantsFor,
    ForStatement: ({ init, test, start }, site) =>
      !test && { text: replaceToken(site, init?.end ?? start!, ';', '; false'), name: 'the endless loop never runs' },
    SwitchCase({ test, consequent, start }, { source }) {
      if (consequent.length === 0) return undefined
      const label = source.slice(start!, findToken(source, test?.end ?? start!, ':') + 1)
      return { text: label, name: `${brief(label)} is emptied` }
    },
  },
}

function constantsFor(node: Node, { parent, key }: Site): string[] | undefined {
  const holder = parent?.node
  if (key === 'test' && loops.has(holder!.type)) return ['false']
  if (key === 'test' && holder!.type === 'IfStatement') return ['true', 'false']
  if (!('operator' in node) || !givesBoolean.has(node.operator!)) return undefined
  // The other constant would decide the whole condition, which has a mutant of its own.
  if (holder?.type === 'LogicalExpression' && holder.operator !== '??') return [String(holder.operator === '&&')]
  return ['true', 'false']
}
