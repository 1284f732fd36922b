import type { Site } from '@redproof/base'
import { type BuiltInOperator, swapOperator } from '../edits.ts'

const swaps: Record<string, string[]> = {
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '==': ['!='],
  '!=': ['=='],
  '===': ['!=='],
  '!==': ['==='],
}

export const equalityOperator: BuiltInOperator = {
  name: 'EqualityOperator',
  visit: {
    BinaryExpression: (node, site) =>
      swaps[node.operator]?.map((operator) => {
        const swapped = swapOperator(node, site, operator)
        return closesAngle(site, operator) ? { text: `(${swapped.text})` } : swapped
      }),
  },
}

/** TypeScript reads `f(a < b, c > (d))` as a call of `a` with type arguments. */
function closesAngle({ node, index, source }: Site, operator: string): boolean {
  if (index === undefined) return false
  if (operator === '<') return /^\s*,[^;=]*>\s*[(`]/.test(source.slice(node.end!, node.end! + 200))
  const before = source.slice(Math.max(0, node.start! - 200), node.start!)
  return operator === '>' && /<[^;=>]*,\s*$/.test(before) && /=\s*[(`]/.test(source.slice(node.start!, node.end!))
}
