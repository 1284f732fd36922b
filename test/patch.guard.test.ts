import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { noticingTests } from '../packages/commands/src/patch/judge.ts'
import { patchedOutcome, unfixedOutcome } from '../packages/commands/src/patch/outcomes.ts'

const outcomes = 'packages/commands/src/patch/outcomes.ts'
const run = (result: object): any => ({ errors: [], tests: [{ id: 'a', file: '/p/a', titles: ['a'], ...result }] })

function isNoticed(withoutFix: object, withFix: object = { status: 'passed' }) {
  const reading: any = { root: '/p', locate: () => ({ changed: true, line: 1 }), missing: (each: any) => each.lacks }
  const base = unfixedOutcome(run({ status: 'failed', ...withoutFix }), run(withFix), reading)
  return noticingTests({ base, patched: patchedOutcome(run(withFix), reading), reverted: base }).length > 0
}

test('only a steady failure of the test itself shows that it notices the fix', () => {
  mustCatch('a missing export passes for a failing test', { file: outcomes, from: 'if (missing)', to: 'if (false)' })
  mustCatch('a broken hook passes for a failing test', { file: outcomes, from: 'if (test.inHook)', to: 'if (false)' })
  mustCatch('a flaky test vouches for a fix', { file: outcomes, from: 'if (test.isFlaky)', to: 'if (false)' })
  mustCatch('a test that is always red vouches for a fix', {
    file: 'packages/commands/src/patch/judge.ts',
    remove: " && patched.tests[index]!.status === 'passed'",
  })

  expect(isNoticed({})).toBe(true)
  expect(isNoticed({ lacks: '`size`' })).toBe(false)
  expect(isNoticed({ inHook: true })).toBe(false)
  expect(isNoticed({ isFlaky: true })).toBe(false)
  expect(isNoticed({}, { status: 'failed' })).toBe(false)
})
