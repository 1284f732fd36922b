import { mustCatch } from 'redproof'
import { expect, test } from 'vitest'
import { noticingTests } from '../packages/commands/src/patch/judge.ts'
import { patchedOutcome, unfixedOutcome } from '../packages/commands/src/patch/outcomes.ts'
import { compareTests } from '../packages/engine/src/patch/assertions/compare.ts'
import { rewritesOf } from '../packages/engine/src/patch/assertions/rewrites.ts'
import { onlyAppendsTests } from '../packages/engine/src/patch/assertions/set-up.ts'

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

function rewrites(check: string) {
  const version = (body: string) => `test('full', () => { ${body} })`
  const { match } = compareTests([{ file: 'a.js', before: version('expect(f(12)).toBe(2)'), after: version(check) }])
  return [...match.tests.pairs.keys()].flatMap((old) => rewritesOf(old, match)).length
}

test('only another value for the same subject excuses a broken test', () => {
  const file = 'packages/engine/src/patch/assertions/rewrites.ts'
  mustCatch('a changed input hides a break', { file, from: 'pathBetween(after, before))', to: 'true)' })
  mustCatch('a looser check hides a break', { file, remove: '    !howLooser(old, now) &&\n' })
  mustCatch('a check of a call against itself hides a break', { file, from: '!repeatsSubject(now)', to: 'true' })
  mustCatch('a matcher that accepts anything hides a break', { file, from: '!isOpaque(now)', to: 'true' })

  expect(rewrites('expect(f(12)).toBe(3)')).toBe(1)
  expect(rewrites('expect(f(11)).toBe(2)')).toBe(0)
  expect(rewrites('expect(f(12)).toBeGreaterThan(1)')).toBe(0)
  expect(rewrites('expect(f(12)).toBe(f(12))')).toBe(0)
  expect(rewrites('expect(() => f(12)).not.toThrow(TypeError)')).toBe(0)
  expect(rewrites('expect(f(12)).toSatisfy(Boolean)')).toBe(0)
})

test('the old tests are run unless the patch only appends tests that cannot reach them', () => {
  const file = 'packages/engine/src/patch/assertions/set-up.ts'
  mustCatch('a mock that is hoisted out of a new test hides a break', { file, remove: ' && !reachesOut(node)' })
  mustCatch('a new hook hides a break', { file, remove: 'isOnlyTests(node) && ' })
  const old = "describe('a', () => { test('old', () => {});"
  const appends = (code: string) => onlyAppendsTests({ file: 'a.js', before: `${old} })`, after: `${code} })` })

  expect(appends(`${old} test('new', () => {})`)).toBe(true)
  expect(appends(`${old} test('new', () => vi.mock('./f'))`)).toBe(false)
  expect(appends(`${old} beforeEach(stub)`)).toBe(false)
  expect(appends(`test('first', stub); ${old}`)).toBe(false)
})
