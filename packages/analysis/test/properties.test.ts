import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { execute, type Execution, type Program, program } from './programs.ts'
import * as sdk from '../../sdk/src/assertions.ts'
import { failureOf } from './support.ts'

const seed = Number(process.env.REDPROOF_TEST_SEED ?? 1)
const scale = Number(process.env.REDPROOF_TEST_SCALE ?? 1)

const rules: [rule: string, args: unknown[], isBroken: (run: Execution) => boolean | undefined][] = [
  ['isAwaited', ['a', {}], (run) => run.succeeded && run.aOutlived],
  ['notCaughtAndSwallowed', ['a', {}], (run) => run.succeeded && run.aRejected],
  ['orderedCalls', [['a', 'b'], {}], (run) => run.bBeforeA],
  ['alwaysCalled', ['a', {}], (run) => run.succeeded && !run.aStarted],
  ['onlyWhen', ['b', { resultOf: 'check' }, {}], (run) => run.bUnchecked],
  ['onlyWhen', ['b', 'may()', {}], (run) => run.bUnchecked],
  ['neverCalled', ['a', {}], (run) => run.aStarted],
  ['isCalled', ['a', { containing: 'team' }], (run) => run.aUnscoped],
  ['resultChecked', ['query', {}], (run) => run.succeeded && run.ignored > 0],
  ['everyCatchCalls', ['report', {}], (run) => run.silent > 0],
  ['guardedBy', ['withAuth', {}], (run) => run.unguarded],
  ['filteredBy', ['prisma.post.findMany', 'team', {}], (run) => run.unfiltered],
]

const passesOn = (files: Program) =>
  rules.map(([rule, args]) => failureOf(rule, files, args, undefined, 'route.js') === undefined)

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
  expect(new Set(rules.map(([rule]) => rule))).toEqual(
    new Set(Object.keys(sdk).filter((name) => name !== 'anyOf' && name !== 'resultOf')),
  )
  const passed = rules.map(() => 0)
  const seenBroken = rules.map(() => 0)
  const property = fc.asyncProperty(program, async (files) => {
    const passes = passesOn(files)
    const runs = []
    for (let run = 0; run < (passes.filter(Boolean).length > 1 ? 20 : 3); run++) runs.push(await execute(files, run))
    for (const [at, [rule, , isBroken]] of rules.entries()) {
      passed[at]! += Number(passes[at])
      seenBroken[at]! += Number(runs.some(isBroken))
      if (passes[at]) expect(runs.find(isBroken), rule).toBeUndefined()
    }
  })
  await fc.assert(property, { seed, numRuns: 400 * scale })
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
      (files, gaps, prefix) => {
        let count = 0
        const change = (text: string) =>
          text
            .replace(/(?<=[{;,(]|=>) ?|(?=\.(then|catch|finally))/g, () => gaps[count++ % gaps.length]!)
            .replace(/\b_(\w+)/g, (_, name) => prefix + [...name].reverse().join(''))
        const changed = Object.fromEntries(Object.entries(files).map(([name, text]) => [name, change(text)]))
        expect(passesOn(changed)).toEqual(passesOn(files))
      },
    ),
    { seed, numRuns: 60 * scale },
  )
})
