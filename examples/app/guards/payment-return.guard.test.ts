import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { GET } from '@/payments/return'

const file = 'src/payments/return.ts'
const pageFor = (query: string) => GET(new Request(`https://shop.example/return?${query}`)).headers.get('location')

test('only a fresh return link shows a success', () => {
  mustCatch('an old link shows a success again', { file, from: '15 * 60_000', to: '15 * 3_600_000' })
  mustCatch('a link with no time shows a success', { file, remove: '!Number.isFinite(paidAt) || ' })

  expect(pageFor(`paid_at=${Date.now()}`)).toMatch(/thank-you$/)
  expect(pageFor(`paid_at=${Date.now() - 16 * 60_000}`)).toMatch(/orders$/)
  expect(pageFor('')).toMatch(/orders$/)
})
