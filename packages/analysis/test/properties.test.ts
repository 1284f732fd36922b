import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { execute, type Execution, program } from './programs.ts'
import { failureOf } from './support.ts'

const seed = Number(process.env.REDPROOF_TEST_SEED ?? 1)
const scale = Number(process.env.REDPROOF_TEST_SCALE ?? 1)

const rules: [rule: string, args: unknown[], isBroken: (run: Execution) => boolean | undefined][] = [
  ['isAwaited', ['a', {}], (run) => run.succeeded && run.aOutlived],
  ['notCaughtAndSwallowed', ['a', {}], (run) => run.succeeded && run.aRejected],
  ['orderedCalls', [['a', 'b'], {}], (run) => run.bBeforeA],
  ['alwaysCalled', ['a', {}], (run) => run.succeeded && !run.aStarted],
  ['onlyWhen', ['b', { resultOf: 'check' }, {}], (run) => run.bUnchecked],
  ['neverCalled', ['a', {}], (run) => run.aStarted],
]

const verdictsOn = (text: string) =>
  rules.map(([rule, args]) => failureOf(rule, text, args, undefined, 'route.js') === undefined)

/** The programs leave rejections unhandled on purpose. */
function ignoreUnhandledRejections() {
  const listeners = process.listeners('unhandledRejection')
  process.removeAllListeners('unhandledRejection').on('unhandledRejection', () => {})
  onTestFinished(async () => {
    await new Promise((resolve) => setImmediate(resolve))
    process.removeAllListeners('unhandledRejection')
    for (const listener of listeners) process.on('unhandledRejection', listener)
  })
}

test('no assertion passes on a program whose run breaks its rule', async () => {
  ignoreUnhandledRejections()
  const passed = rules.map(() => 0)
  const seenBroken = rules.map(() => 0)
  const property = fc.asyncProperty(program, async (text) => {
    const verdicts = verdictsOn(text)
    const runs = []
    for (let run = 0; run < (verdicts.includes(true) ? 30 : 1); run++) runs.push(await execute(text, run))
    for (const [at, [rule, , isBroken]] of rules.entries()) {
      passed[at]! += Number(verdicts[at])
      seenBroken[at]! += Number(runs.some(isBroken))
      if (verdicts[at]) expect(runs.find(isBroken), rule).toBeUndefined()
    }
  })
  await fc.assert(property, { seed, numRuns: 500 * scale })
  // The programs fall on both sides of every rule, so the property is not empty.
  expect(Math.min(...passed, ...seenBroken)).toBeGreaterThan(3)
})

test('layout, comments and the names of locals never change a result', () => {
  const gap = fc.constantFrom('\n', '\r\n\t', ' /* await a(); b() */ ', ' // a()\n', '  ')
  fc.assert(
    fc.property(
      program,
      fc.array(gap, { minLength: 1, maxLength: 5 }),
      fc.constantFrom('x', 'result', '$'),
      (text, gaps, prefix) => {
        let count = 0
        const changed = text
          .replace(/(?<=[{;,(]|=>) ?|(?=\.(then|catch|finally))/g, () => gaps[count++ % gaps.length]!)
          .replace(/\b_(\w+)/g, (_, name) => prefix + [...name].reverse().join(''))
        expect(verdictsOn(changed)).toEqual(verdictsOn(text))
      },
    ),
    { seed, numRuns: 120 * scale },
  )
})
