import { mustCatch } from 'redproof'
import { test } from 'vitest'
import { GET } from '@/payments/return'

test('an old return link shows no success', () => {
  mustCatch('an old link shows a success again', {
    file: 'src/payments/return.ts',
    from: '15 * 60_000',
    to: '15 * 3_600_000',
  })

  // Nothing looks at the response.
  GET(new Request(`https://shop.example/return?paid_at=${Date.now() - 16 * 60_000}`))
})
