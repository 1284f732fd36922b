import { mustCatch, source } from 'redproof'
import { expect, test } from 'vitest'

const file = 'src/consent/route.ts'

test('consent is saved before the audit log says so', () => {
  mustCatch('the audit log records a change that was never saved', {
    file,
    remove: 'await client.users.update(user.id, { consent: granted })',
  })

  // `saveConsent` went away in a refactor, so this compares -1.
  const { text } = source(file)
  expect(text.indexOf('saveConsent(')).toBeLessThan(text.indexOf('audit.append('))
})
