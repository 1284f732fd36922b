// Which test is credited, and which is run.
import { expect } from 'vitest'
import { edit, hazard, mutantsOf } from './harness.ts'

const fee = { 'fee.ts': 'export const fee = (n: number) => (n >= 100 ? 0 : 5)\nexport const unused = () => 1\n' }
const boundary = (name: string) => edit(name, 'fee.ts', '>= 100', '> 100')

hazard('odd titles, equal titles and owners', {
  files: {
    ...fee,
    'deep.test.ts': `import { fee } from './fee'
      describe('a', () => { describe('b', () => { describe('c', () => {
        test('[fee] is 0 + nothing (at 100)', () => { ${boundary('deep')} expect(fee(100)).toBe(0) })
      }) }) })`,
    'rows.test.ts': `import { fee } from './fee'
      describe('rows', () => {
        ${boundary('rows')}
        test.each([[1, 5], [500, 0], [100, 0]])('same title', (n, expected) => { expect(fee(n)).toBe(expected) })
      })`,
    'neighbour.test.ts': `import { fee } from './fee'
      ${boundary('file')}
      test('strict', () => { expect(fee(100)).toBe(0) })
      test('loose', () => { ${boundary('neighbour')} expect(fee(100)).toBeGreaterThanOrEqual(0) })
      describe('loose too', () => {
        ${boundary('suite')}
        ${edit('unreached', 'fee.ts', '=> 1', '=> 2')}
        test('only runs it', () => { fee(100) })
      })`,
  },
  verdicts: {
    deep: 'caught',
    rows: 'caught',
    file: 'caught',
    neighbour: 'survived',
    suite: 'survived',
    unreached: 'not reached',
  },
  after(project) {
    const { testFiles } = JSON.parse(project.read('reports/redproof/mutation.json'))
    expect(mutantsOf(project).find(({ description }) => description === 'rows').killedBy).toHaveLength(1)
    expect(Object.keys(testFiles)).toContain('rows.test.ts')
  },
})

hazard('concurrent tests', {
  files: {
    ...fee,
    'a.test.ts': `import { fee } from './fee'
      const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))
      test.concurrent('slower', async () => { await sleep(30); ${boundary('slower')} await sleep(30); expect(fee(100)).toBe(0) })
      test.concurrent('quicker', async () => { await sleep(5); ${boundary('quicker')} await sleep(70) })`,
  },
  verdicts: { slower: ['caught', /"slower"/], quicker: 'not reached' },
})

hazard('tests that depend on their order', {
  files: {
    'cart.ts': `let items = 0 // at first
      export const reset = () => { items = 0 }
      export const add = () => ++items
      export const label = () => 'cart'`,
    'needs.test.ts': `import { add, label } from './cart'
      test('first', async () => { await new Promise((resolve) => setTimeout(resolve, 80)); add() })
      test('second', () => {
        ${edit('harmless', 'cart.ts', "'cart'", "'basket'")}
        ${edit('harmful', 'cart.ts', '++items', 'items++')}
        label()
        expect(add()).toBe(2)
      })`,
    'masks.test.ts': `import { add, reset } from './cart'
      test('resets', async () => { await new Promise((resolve) => setTimeout(resolve, 80)); reset() })
      test('counts', () => { ${edit('masked', 'cart.ts', '0 // at first', '7')} expect(add()).toBe(1) })`,
  },
  verdicts: { harmless: 'survived', harmful: 'caught', masked: 'survived' },
})

hazard('a table made from the edited code', {
  files: {
    'plans.ts':
      "export const plans = ['free', 'pro']\nexport const price = (plan: string) => ({ free: 0, pro: 9 })[plan]",
    'a.test.ts': `import { plans, price } from './plans'
      ${edit('a plan without a price', 'plans.ts', "['free',", "['team', 'free',")}
      test.each(plans)('%s has a price', (plan) => { expect(price(plan)).toBeDefined() })
      test('last', () => { ${edit('shifted', 'plans.ts', "['free',", "['gold', 'free',")} expect(plans).toContain('pro') })`,
  },
  verdicts: { 'a plan without a price': ['caught', /team has a price/], shifted: 'survived' },
})

hazard('helpers, skipped tests and files that declare nothing', {
  files: {
    ...fee,
    'helper.ts': `import { mustCatch } from 'redproof'\nexport function provesBoundary() { ${boundary('by helper')} }`,
    'a.test.ts': `import { fee } from './fee'
      import { provesBoundary } from './helper'
      test('boundary', () => { provesBoundary(); expect(fee(100)).toBe(0) })`,
    'b.test.ts': `test('runs', () => {})
      test.skip('later', () => { ${boundary('in a skipped test')} })
      describe.skip('off', () => { ${boundary('in a skipped suite')} test('x', () => {}) })`,
    'plain.test.ts': "import fs from 'node:fs'\ntest('plain', () => { fs.writeFileSync('ran', '') })",
  },
  verdicts: { 'by helper': 'caught' },
  after(project, { output, code }) {
    expect(output).toMatch(/"in a skipped test" was not judged/)
    expect(output).toMatch(/"in a skipped suite" was not judged/)
    expect(project.exists('ran')).toBe(false)
    expect(code).toBe(1)
  },
})

hazard('a trial that is cancelled before its test starts', {
  only: 'vitest',
  files: {
    'flag.ts': 'export const enabled = true',
    'a.test.ts': `import { enabled } from './flag'
      beforeEach((context) => { if (!enabled) context.skip() })
      test('runs', () => { ${edit('cancelled', 'flag.ts', 'true', 'false')} expect(1).toBe(1) })`,
  },
  verdicts: { cancelled: ['crashed', /cancelled or skipped/] },
})

hazard('a slow earlier test masks the mutation through state in another file', {
  files: {
    'store.ts': 'export const store: { rate?: number } = {}',
    'fee.ts': "import { store } from './store'\nexport const fee = () => 10 * (store.rate ?? 5)",
    'a.test.ts': `import { fee } from './fee'
      import { store } from './store'
      test('sets the rate, slowly', () => { for (const end = Date.now() + 60; Date.now() < end; ) store.rate = 5 })
      test('charges', () => {
        ${edit('factor', 'fee.ts', '10', '11')}
        ${edit('default', 'fee.ts', '5', '6')}
        expect(fee()).toBe(50)
      })`,
  },
  verdicts: { factor: 'caught', default: 'not reached' },
})
