import { mustCatch, source } from 'redproof'
import { expect, test } from 'vitest'

const file = 'src/webhook/route.ts'

test('a payment that was not saved is delivered again', () => {
  mustCatch('a paid order stays pending for good', { file, from: "'Not saved', { status: 500 }", to: "'Not saved'" })

  expect(source(file).text).toContain('status: 500')
})
