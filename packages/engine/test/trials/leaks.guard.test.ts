import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { takeSnapshot } from '../../src/worker/leaks.ts'

const file = 'packages/engine/src/worker/leaks.ts'

function watched() {
  class Money {
    round() {}
  }
  const module: any = { Money, rate: 1, kept: 0 }
  const snapshot = takeSnapshot((key) => key === 'kept' || (typeof key === 'string' && key.startsWith('__')))
  snapshot.watch(module, Money)
  return { module, snapshot, round: Money.prototype.round }
}

test('what a trial adds, changes or deletes is put back', () => {
  mustCatch('a deleted method stays deleted for the next mutation', { file, remove: ', ...descriptors.keys()' })
  mustCatch('a changed value is left for the next mutation', {
    file,
    from: 'return is(',
    to: 'return true || is(',
  })
  const { module, snapshot, round } = watched()

  Object.assign(module, { rate: 2, extra: true, kept: 1 })
  delete module.Money.prototype.round
  expect(snapshot.restore(false)).toBe(true)
  expect([module.rate, 'extra' in module, module.kept, module.Money.prototype.round]).toEqual([1, false, 1, round])
})

test("a change that can't be undone is reported", () => {
  mustCatch('a frozen prototype stays for the next mutation', {
    file,
    from: 'isExtensible(target) === wasExtensible',
    to: 'true',
  })
  mustCatch('a fixed property stays for the next mutation', { file, from: 'undone.every(Boolean)', to: 'true' })

  const frozen = watched()
  Object.preventExtensions(frozen.module.Money.prototype)
  expect(frozen.snapshot.restore(false)).toBe(false)
  const fixed = watched()
  Object.defineProperty(fixed.module, 'extra', { value: 1 })
  expect(fixed.snapshot.restore(false)).toBe(false)
})

test("a dependency's polyfill stays as long as the dependency does", async () => {
  mustCatch("a test's own change is taken for a dependency's", { file, from: 'earlier.some(', to: '[].some(' })
  const { module, snapshot } = watched()

  module.rate = 2
  await snapshot.whileLoadingDependency(async () => (module.polyfill = true))
  snapshot.restore(false)
  expect([module.rate, module.polyfill]).toEqual([1, true])
  snapshot.restore(true)
  expect(module.polyfill).toBeUndefined()
})
