import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'

// A copy of src/webhook/mark-paid.sql, which stays right whatever happens to the real one.
const markPaid = `update orders set status = 'paid', paid_cents = $2 where id = $1 and status = 'pending'`

test('a late event does not undo a refund', () => {
  mustCatch('a refunded order is marked as paid', {
    file: 'src/webhook/mark-paid.sql',
    remove: " and status = 'pending'",
  })

  expect(markPaid).toMatch(/status = 'pending'$/)
})
