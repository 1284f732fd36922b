import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { withTax } from '../src/tax.ts'

test('a taxed price is a whole number of cents', () => {
  mustCatch('the card network refuses a fraction of a cent', { file: 'src/tax.ts', remove: 'Math.round' })

  expect(withTax(199, { isExempt: false })).toBe(239)
})
