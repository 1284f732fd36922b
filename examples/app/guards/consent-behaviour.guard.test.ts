import { fireAndForget, load, mustCatch, recorder, source } from 'redproof'
import { expect, test } from 'vitest'
import type { client } from '@/lib/client'

const file = 'src/consent/route.ts'

/** The real route. The real auth and database are never evaluated. */
async function setUp() {
  const backend = recorder<typeof client>()
  const { POST } = await load<typeof import('@/consent/route')>(file, {
    stubs: {
      '@/lib/auth': { currentUser: async () => ({ id: 'u1' }) },
      '@/lib/client': { client: backend.stub },
    },
  })
  const revoke = () => POST(new Request('https://app.example/consent', { method: 'POST', body: '{"granted":false}' }))
  return { backend, revoke }
}

test('nothing follows until the revocation is saved', async () => {
  mustCatch('a user who opted out stays public', fireAndForget(source(file).fn('POST'), 'users.update'))
  mustCatch('the audit log misses a revocation', {
    file,
    from: 'await client.audit.append(entry)',
    to: 'if (granted) await client.audit.append(entry)',
  })
  const { backend, revoke } = await setUp()

  const { followed, finished } = await backend.whilePending('users.update', revoke)

  expect(followed).toEqual([])
  expect(finished).toBe(false)
  expect(backend.calls).toEqual(['users.update', 'audit.append', 'showcase.unpublish'])
  expect(backend.argsOf('users.update')).toEqual([['u1', { consent: false }]])
})

test('a revocation that was not saved is not logged', async () => {
  mustCatch('a user is told of a revocation that failed', {
    file,
    from: '{ consent: granted })',
    to: '{ consent: granted }).catch(() => {})',
  })
  const { backend, revoke } = await setUp()
  backend.rejects('users.update', new Error('the database is down'))

  await expect(revoke()).rejects.toThrow('the database is down')
  expect(backend.after('users.update')).toEqual([])
})
