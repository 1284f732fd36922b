import { load, mustCatch } from 'redproof'
import { afterAll, expect, test, vi } from 'vitest'

// The app's own embedded Postgres with its schema, but always in memory.
vi.stubEnv('DATABASE_DIR', undefined)
const { db } = await import('@/lib/db')
afterAll(() => db.close())

test('a late payment event does not undo a refund', async () => {
  mustCatch('a refunded order counts as paid again', {
    file: 'src/webhook/mark-paid.sql',
    remove: " and status = 'pending'",
  })
  const { POST } = await load<typeof import('@/webhook/route')>('src/webhook/route.ts', {
    stubs: { '@/lib/auth': { isSigned: () => true } },
  })
  await db.exec("insert into orders (id, status) values ('new', 'pending'), ('returned', 'refunded')")

  for (const orderId of ['new', 'returned']) {
    const body = JSON.stringify({ orderId, cents: 1250 })
    await POST(new Request('https://shop.example/webhook', { method: 'POST', body }))
  }

  expect((await db.query('select * from orders order by id')).rows).toEqual([
    { id: 'new', status: 'paid', paid_cents: 1250 },
    { id: 'returned', status: 'refunded', paid_cents: null },
  ])
})
