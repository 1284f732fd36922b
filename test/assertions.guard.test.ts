import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { failureOf, handlerOf } from '../packages/analysis/test/support.ts'

test('what a task knows reaches its caller only through an await', () => {
  mustCatch('a write in a floating helper counts as awaited', {
    file: 'packages/analysis/src/flow/tasks.ts',
    from: 'withKnown(end.state, 0, ~state.known)',
    to: 'end.state',
  })

  const text = handlerOf('persist()', 'async function persist() { await db.save(1) }')
  expect(failureOf('isAwaited', text, ['db.save', {}])).toContain('without waiting')
})

test('a callback that goes to unseen code may run', () => {
  mustCatch('a forbidden call hides in a callback', {
    file: 'packages/analysis/src/flow/escape.ts',
    from: 'if (functions.length === 0) return [state]',
    to: 'return [state]',
  })

  expect(failureOf('neverCalled', handlerOf('later(() => db.drop())'), ['db.drop', {}])).toContain('can call')
})

test('an edit of the same length is not answered from the cache', () => {
  mustCatch('a mutation is judged on the original text', {
    file: 'packages/syntax/src/file.ts',
    from: 'cached?.text === text',
    to: 'cached',
  })

  expect(failureOf('isAwaited', handlerOf('await db.save(1)'), ['db.save', {}])).toBeUndefined()
  expect(failureOf('isAwaited', handlerOf('void  db.save(1)'), ['db.save', {}])).toBeDefined()
})

test('what is kept of a scope is dropped when a file that it leads to changes', () => {
  mustCatch('a mutation of a helper is judged on the original text', {
    file: 'packages/analysis/src/project/project.ts',
    from: 'read(path) === text',
    to: 'true',
  })

  const route = handlerOf('await put()', `import { put } from './lib'`)
  const failureWith = (body: string) =>
    failureOf('isAwaited', { 'route.ts': route, 'lib.ts': `export const put = async () => { ${body} }` }, [
      'db.save',
      {},
    ])
  expect(failureWith('await db.save(1)')).toBeUndefined()
  expect(failureWith('db.save(1)')).toBeDefined()
})

test("a handler is judged with the project's wrappers around it", () => {
  mustCatch('a wrapper answers 200 to a failed save', {
    file: 'packages/analysis/src/flow/wrappers.ts',
    from: 'made.length > 0 ? made : [value]',
    to: '[value]',
  })

  const text = 'const safe = (run) => () => run().catch(log)\nexport const handler = safe(() => db.save(1))'
  expect(failureOf('notCaughtAndSwallowed', text, ['db.save', {}])).toBeDefined()
})
