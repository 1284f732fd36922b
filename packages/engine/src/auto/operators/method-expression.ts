import type { Site } from '@redproof/base'
import type { CallExpression, OptionalCallExpression } from '@babel/types'
import { isMember } from '@redproof/syntax'
import { type BuiltInOperator, keepOnly } from '../edits.ts'

const removable = new Set(['charAt', 'filter', 'reverse', 'slice', 'sort', 'substr', 'substring', 'trim'])
const pairs: [string, string][] = [
  ['startsWith', 'endsWith'],
  ['some', 'every'],
  ['min', 'max'],
  ['toLowerCase', 'toUpperCase'],
  ['toLocaleLowerCase', 'toLocaleUpperCase'],
  ['trimStart', 'trimEnd'],
  ['setDate', 'setTime'],
  ['setFullYear', 'setMonth'],
  ['setHours', 'setMinutes'],
  ['setSeconds', 'setMilliseconds'],
  ['setUTCFullYear', 'setUTCMonth'],
  ['setUTCHours', 'setUTCMinutes'],
  ['setUTCSeconds', 'setUTCMilliseconds'],
]
const swaps = new Map([...pairs, ...pairs.map(([a, b]) => [b, a] as const), ['setUTCDate', 'setTime']])

function mutateCall({ callee, start, end }: CallExpression | OptionalCallExpression, site: Site) {
  if (!isMember(callee) || callee.property.type !== 'Identifier') return undefined
  const { object, property, computed } = callee
  if (removable.has(property.name)) {
    return object.type !== 'Super' && { ...keepOnly(object, site), name: `the call of \`${property.name}\` is removed` }
  }
  const swap = swaps.get(property.name)
  if (!swap) return undefined
  const [before, after] = [site.source.slice(start!, property.start!), site.source.slice(property.end!, end!)]
  return { text: before + (computed ? `"${swap}"` : swap) + after, name: `\`${property.name}\` becomes \`${swap}\`` }
}

export const methodExpression: BuiltInOperator = {
  name: 'MethodExpression',
  visit: { CallExpression: mutateCall, OptionalCallExpression: mutateCall },
}
