import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { total } from '../src/total.ts'

test('a charity pays no tax', () => {
  mustCatch('checkout forgets who is buying', {
    file: 'src/total.ts',
    from: 'withTax(sum, customer)',
    to: 'withTax(sum, { isExempt: false })',
  })
  // A mutation of another package: this guard must notice if that one drops the rule.
  mustCatch('the exemption is lost', {
    file: '../money/src/tax.ts',
    remove: 'if (customer.isExempt) return cents',
  })

  expect(total([100, 200], { isExempt: true })).toBe(300)
})
