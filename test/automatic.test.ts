import { expect } from 'vitest'
import { edit, mutantsOf, mutateArgs, onEachRunner, projectFor } from './hazards/harness.ts'

/** Each automatic mutant as `line replacement: verdict`. */
const verdictsByLine = (project) =>
  mutantsOf(project)
    .filter(({ redproof }) => redproof.mode === 'automatic')
    .map(({ location, replacement, redproof }) => `${location.start.line} ${replacement}: ${redproof.verdict}`)

onEachRunner('automatic mutants of a suite with no mustCatch', undefined, async (runner) => {
  const project = projectFor(runner, {
    'src/price.ts': [
      'export const unit = 2 * 3',
      'if (unit % 1) throw new Error()',
      'export function total(n: number) { return n * unit }',
      'export function unused(n: number) { return n + 1 }',
      'let memo: number | undefined',
      'export function once(n: number) { return (memo ??= n + 1) }',
      'export function loose(n: number) { return n - 1 }',
    ].join('\n'),
    'src/orphan.ts': 'export const orphan = 1 + 1',
    'price.test.ts': `import { loose, once, total } from './src/price'
      test('total', () => { expect(total(2)).toBe(12) })
      test('fills the memo', () => { once(1) })
      test('reads the memo', () => { expect(once(1)).toBe(2) })
      test('loose', () => { loose(1) })`,
    'other.test.ts':
      "import fs from 'node:fs'\nimport './src/price'\ntest('covers no function', () => { fs.appendFileSync('runs', '.') })",
  })
  const args = mutateArgs(runner, '--mutate.auto=src/*.ts', '--mutate.operators=ArithmeticOperator')
  const { output, code } = await project.redproof(args)

  expect(verdictsByLine(project).sort(), output).toEqual([
    '1 1 - 1: not loaded',
    '1 2 / 3: caught',
    '2 unit * 1: caught',
    '3 n / unit: caught',
    '4 n - 1: not reached',
    '6 n - 1: caught',
    '7 n + 1: survived',
  ])
  expect(code).toBe(0)
  expect(output).toMatch(/Unobserved: the result of `loose` changed[^]*loose[^]*mustCatch\(/)
  // Its baseline, and at most the two mutants that its import runs.
  expect(project.read('runs').length).toBeLessThanOrEqual(3)

  project.write({ 'redproof.config.json': '{ "threshold": 60 }' })
  await project.redproof([...args, '--mutate.cache'])
  const again = await project.redproof([...args, '--mutate.cache'])
  expect([again.code, again.output]).toEqual([
    1,
    expect.stringMatching(/Cached +\d of 7[^]*57\.14%, below the threshold/),
  ])
})

onEachRunner('with no glob, the functions that the guards protect', undefined, async (runner) => {
  const project = projectFor(runner, {
    'pay.ts':
      'export function pay(n: number) {\n  return n > 9 ? n - 1 : n * 2\n}\nexport const other = (n: number) => n + 1',
    'a.test.ts': `import { pay } from './pay'
      test('pay', () => { ${edit('doubles', 'pay.ts', '* 2', '* 3')} expect(pay(3)).toBe(6) })`,
  })
  await project.redproof(mutateArgs(runner, '--mutate.auto', '--mutate.operators=ArithmeticOperator'))
  expect(verdictsByLine(project)).toEqual(['2 n + 1: not reached', '2 n / 2: caught'])
})
