import { inspect } from 'node:util'
import { afterEach, expect, test, vi } from 'vitest'
// The built SDK, because a callee with arguments is parsed in a bundle of its own.
import { anyOf, recorder } from '../../../dist/index.js'

afterEach(() => void vi.useRealTimers())

test('notes calls in order, and finds them by whole trailing names', async () => {
  const { stub, calls, argsOf, after } = recorder()
  await stub.client.users.update('u1', { consent: false })
  await stub.olddb.save.call(stub.olddb, 1)
  await stub.olddb.save.bind(stub.olddb)(2)
  await stub.rpc.peer.call('sum')

  expect(calls).toEqual(['client.users.update', 'olddb.save', 'olddb.save', 'rpc.peer.call'])
  expect(argsOf('users.update')).toEqual([['u1', { consent: false }]])
  expect(argsOf('olddb.*')).toEqual([[1], [2]])
  expect(after('save')).toEqual(['olddb.save', 'rpc.peer.call'])
  expect(() => after('db.save')).toThrow('`db.save` was never called. The recorder saw `client.users.update`, ')
})

test('is no thenable, and can be printed and constructed', async () => {
  const { stub, calls } = recorder()
  expect(await stub).toBe(stub)
  expect(await stub.users).toBe(stub.users)
  expect([`${stub.users}`, JSON.stringify({ stub }), inspect(stub)]).toEqual([
    '[recorder.users]',
    '{}',
    expect.any(String),
  ])
  await new stub.Client('url').connect()
  expect(calls).toEqual(['Client.connect'])
})

test('resolves, rejects and answers, the later rule first', async () => {
  const backend = recorder().resolves('find', 1).resolves('users.find', 2).rejects('save')
  const { stub } = backend.answers('$transaction', (work) => work(backend.stub))
  expect([await stub.posts.find(), await stub.users.find(), await stub.other()]).toEqual([1, 2, undefined])
  await expect(stub.$transaction((tx: any) => tx.save())).rejects.toThrow('save failed')
  expect(backend.after('$transaction')).toEqual(['save'])
})

test('a builder chain is one call, which takes the outcome of any of its links', async () => {
  const backend = recorder().rejects("from('prices').delete()").resolves('select', [1])
  const prices = backend.stub.from('prices')
  await backend.stub.log()
  await expect(prices.delete().eq('id', 1)).rejects.toThrow('failed')
  expect(await prices.select().limit(1)).toEqual([1])
  expect(await backend.stub.from('users').delete()).toBeUndefined()

  expect(backend.calls).toEqual(['log', 'from.delete.eq', 'from.select.limit', 'from.delete'])
  expect(backend.argsOf('eq(_, 1)')).toEqual([['id', 1]])
  expect(() => backend.rejects('db.insert(users)')).toThrow('write a literal or `_`')
})

test('whilePending tells an awaited call from a forgotten one, also under fake timers', async () => {
  vi.useFakeTimers()
  const { stub, whilePending } = recorder().resolves('save', 'saved')
  const awaited = async () => [await stub.save(), await stub.log()][0]
  const forgotten = async () => {
    void stub.save().catch(() => {})
    await stub.log()
  }
  const together = () => Promise.all([stub.save(), stub.log()]).then(() => {})

  expect(await whilePending('save', awaited)).toEqual({ followed: [], finished: false, result: 'saved' })
  expect(await whilePending('save', forgotten)).toEqual({ followed: ['log'], finished: true })
  expect(await whilePending('save', together)).toEqual({ followed: ['log'], finished: false })
  await expect(whilePending('save', () => stub.log())).rejects.toThrow('`save` was never called')
  expect(await stub.save()).toBe('saved')
})

test('a callee matches as it does in the static assertions', () => {
  const { stub, argsOf } = recorder()
  stub.users.update('id', { granted: true })
  stub.users.updateMany({ name: 'x' })
  stub.posts.remove(1)

  expect(argsOf('update({ granted: _ })')).toEqual([['id', { granted: true }]])
  expect(argsOf('users.update*')).toHaveLength(2)
  expect(argsOf(anyOf('updateMany', 'posts.*'))).toEqual([[{ name: 'x' }], [1]])
  for (const callee of ['updateMany({ granted: _ })', "update({ granted: _ }, 'id')", 'remove(1, _)'])
    expect(() => argsOf(callee)).toThrow(expect.objectContaining({ code: 'never-called' }))
})
