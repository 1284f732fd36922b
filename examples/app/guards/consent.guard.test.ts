import { mustCatch, source } from 'redproof'
import { expect, test } from 'vitest'

const file = 'src/consent/route.ts'

test('consent is saved before the audit log says so', () => {
  mustCatch('a user who opted out stays public', {
    file,
    from: 'await client.users.update',
    to: 'void client.users.update',
  })

  expect(source(file).text).toMatch(/await client\.users\.update\(.*\)\n\s*await client\.audit\.append/)
})
