import {
  dropCondition,
  everyCatchCalls,
  mustCatch,
  notCaughtAndSwallowed,
  onlyWhen,
  removeCall,
  source,
  swallowError,
} from 'redproof'
import { test } from 'vitest'

const file = 'src/webhook/route.ts'
const route = source(file).fn('POST')

test('a payment that was not saved is delivered again', () => {
  mustCatch('a paid order stays pending for good', { file, from: "'Not saved', { status: 500 }", to: "'Not saved'" })
  mustCatch('a failed write counts as saved', swallowError(route, 'db.query'))
  mustCatch('nobody learns why a payment was not saved', removeCall(route, 'console.error'))

  notCaughtAndSwallowed(route, 'db.query')
  everyCatchCalls(route, 'console.error')
})

test('only a signed event marks an order as paid', () => {
  mustCatch('anyone can mark an order as paid', dropCondition(route, 'db.query', 'isSigned(body)'))

  onlyWhen(route, 'db.query', 'isSigned(body)')
})
