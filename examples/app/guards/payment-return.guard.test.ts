import { load, mustCatch, table } from 'redproof'
import { test } from 'vitest'

const file = 'src/payments/return.ts'
const minute = 60_000

test('only a fresh return link shows a success', async () => {
  mustCatch('an old link shows a success again', { file, from: '15 * 60_000', to: '15 * 3_600_000' })
  mustCatch('a link with no time shows a success', { file, remove: '!Number.isFinite(paidAt) || ' })
  mustCatch('a buyer who is just in time sees no success', { file, from: '> freshForMs', to: '>= freshForMs' })

  const { isStale } = await load<{ isStale(paidAt: number, now: number): boolean }>(file, { expose: ['isStale'] })

  await table(isStale, [
    { name: 'just paid', args: [0, 0], returns: false },
    { name: 'the last moment', args: [0, 15 * minute], returns: false },
    { name: 'a moment too late', args: [0, 15 * minute + 1], returns: true },
    { name: 'no time in the link', args: [Number.NaN, 0], returns: true },
  ])
})
