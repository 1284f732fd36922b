import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { mutantsOf } from '../packages/engine/test/auto/support.ts'

const file = 'packages/engine/src/auto/fit.ts'

test('a mutant is read as its operator meant it', () => {
  mustCatch('a mutant that does not parse counts as caught', {
    file,
    from: 'needsParentheses(shape, parent.node, key)',
    to: 'false',
  })
  mustCatch('a mutant calls the line before it, and the crash counts as caught', {
    file,
    from: 'text = `;${text}`',
    to: 'text = `${text}`',
  })

  expect(mutantsOf('a\nb ?? c ?? d', ['LogicalOperator'])).toEqual(['a\n;(b ?? c) && d', 'a\n;(b && c) ?? d'])
})
