import {
  alwaysCalled,
  dropCondition,
  fireAndForget,
  isAwaited,
  mustCatch,
  notCaughtAndSwallowed,
  onlyWhen,
  orderedCalls,
  resultOf,
  source,
  swallowError,
  swapCalls,
} from 'redproof'
import { test } from 'vitest'

const file = 'src/consent/route.ts'
const route = source(file).fn('POST')

test('consent is saved before the audit log says so', () => {
  mustCatch('a user who opted out stays public', fireAndForget(route, 'users.update'))
  mustCatch('a user is told of a revocation that failed', swallowError(route, 'users.update'))
  mustCatch('the audit log tells of a change that never happened', swapCalls(route, ['users.update', 'audit.append']))
  mustCatch('the audit log misses a revocation', {
    file,
    from: 'await client.audit.append(entry)',
    to: 'if (granted) await client.audit.append(entry)',
  })

  isAwaited(route, 'users.update')
  notCaughtAndSwallowed(route, 'users.update')
  orderedCalls(route, ['users.update', 'audit.append', 'showcase.unpublish'])
  alwaysCalled(route, 'audit.append')
})

test('only a signed-in user changes consent', () => {
  mustCatch('anyone can change consent', dropCondition(route, 'users.update', resultOf('currentUser')))

  onlyWhen(route, 'users.update', resultOf('currentUser'))
})
