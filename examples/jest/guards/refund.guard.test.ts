import { expect, jest, test } from '@jest/globals'
import { fireAndForget, isAwaited, load, mustCatch, orderedCalls, source, table } from 'redproof'
import { gateway } from '@/gateway'
import { refund } from '@/refund'

jest.mock('@/gateway')
jest.mock('@/mail')

const file = 'src/refund.ts'

test('the mail follows the refund', () => {
  const scope = source(file).fn('refund')
  mustCatch('a customer is told of a refund that failed', fireAndForget(scope, 'gateway.refund'))

  isAwaited(scope, 'gateway.refund')
  orderedCalls(scope, ['gateway.refund', 'sendMail'])
})

test('the whole amount is paid back', async () => {
  mustCatch('a customer gets a hundredth of their money', { file, from: 'order.cents', to: 'order.cents / 100' })

  await refund({ id: 'o1', email: 'customer@shop.example', cents: 1250, ageInDays: 2 })

  expect(gateway.refund).toHaveBeenCalledWith('o1', 1250)
})

test('the last day still counts', async () => {
  mustCatch('a refund on day 30 is refused', { file, from: '<= 30', to: '< 30' })
  const { isRefundable } = await load(file, { expose: ['isRefundable'] })

  await table(isRefundable, [
    { args: [{ ageInDays: 30 }], returns: true },
    { args: [{ ageInDays: 31 }], returns: false },
  ])
})
