// Which test files an automatic mutant is tried against. Each that is left out must be one that can't catch it.
import { expect } from 'vitest'
import { automatic, mutantsOf, mutateArgs, onEachRunner, projectFor, vitestConfig } from './harness.ts'

const args = ['--mutate.operators=ArithmeticOperator']
const names = 'byName renamed namespace wrapped registered lazy inherited'.split(' ')

onEachRunner('names are followed through barrel files', undefined, async (runner) => {
  const project = projectFor(runner, {
    ...Object.fromEntries(names.map((name, at) => [`src/${name}.ts`, `export const ${name} = () => ${at} + 1`])),
    'src/unused.ts': 'export const unused = () => 8 + 1',
    'lib/index.ts': `export * from '../src/byName'
      export { renamed as other } from '../src/renamed'
      export { unused } from '../src/unused'
      import * as space from '../src/namespace'
      import { wrapped } from '../src/wrapped'
      import { inherited } from '../src/inherited'
      class Base { value = inherited() }
      export class Derived extends Base {}
      export const outer = { call: () => wrapped() }
      export const plain = 0
      export { space }`,
    'lib/register.ts': `import { registered } from '../src/registered'\n;(globalThis as any).hook = registered`,
    'lib/later.ts': `export const later = async () => (await import('../src/lazy')).lazy()`,
    ...Object.fromEntries(
      [
        ["import { byName } from './lib'", 'byName()'],
        ["import { other } from './lib'", 'other()'],
        ["import * as lib from './lib'", 'lib.space.namespace()'],
        ["import { outer } from './lib'", 'outer.call()'],
        ["import './lib/register'", '(globalThis as any).hook()'],
        ["import { later } from './lib/later'", 'await later()'],
        ["import { Derived } from './lib'", 'new Derived().value'],
        ["import * as lib from './lib'", 'lib.plain + 8'],
      ].map(([imports, call], at) => [
        `${at}.test.ts`,
        `${imports}\ntest('a', async () => { expect(${call}).toBe(${at + 1}) })`,
      ]),
    ),
  })
  const run = (...more: string[]) => project.redproof(mutateArgs(runner, '--mutate.auto=src', ...args, ...more))
  const { output } = await run()
  const missed = mutantsOf(project).filter(({ redproof }) => redproof.verdict !== 'caught')
  expect(missed.map(({ replacement, redproof }) => [replacement, redproof.verdict])).toEqual([['8 - 1', 'not reached']])
  expect(output).not.toContain('7.test.ts')
  if (runner === 'vitest-4') expect((await run('--mutate.audit=1')).output).toContain('7.test.ts')
})

automatic('a Vite plugin adds the only import of the mutated file', {
  only: 'vitest',
  files: {
    'src/fee.ts': 'export const fee = (n: number) => n * 2',
    'cart.ts': 'export const total = (n: number) => fee(n)',
    'cart.test.ts': "import { total } from './cart'\ntest('total', () => { expect(total(3)).toBe(6) })",
    'vitest.config.js': vitestConfig(
      '',
      `{ name: 'auto-import',
        resolveId: (id) => (id === 'virtual:all' ? '\\0all' : undefined),
        load: (id) => (id === '\\0all' ? "export * from '/src/fee.ts'" : undefined),
        transform: (code, id) => (id.endsWith('cart.ts') ? "import { fee } from 'virtual:all';" + code : undefined) }`,
    ),
  },
  args,
  verdicts: { 'fee.ts n / 2': 'caught' },
})

automatic('a transformer is seen to add imports, so no test file is left out', {
  only: 'jest',
  files: {
    'src/fee.js': "exports.fee = (n) => n * 2\nexports.label = () => t('fee')",
    'words.js': 'exports.t = (word) => word',
    'cart.js': 'exports.total = (n) => fee(n)',
    'cart.test.js': "test('total', () => { expect(require('./cart').total(3)).toBe(6) })",
    'fee.test.js': "test('label', () => { expect(require('./src/fee').label()).toBe('fee') })",
    'transformer.cjs': `const added = { 'cart.js': "var { fee } = require('./src/fee');", 'fee.js': "var { t } = require('../words');" }
      exports.process = (code, file) => ({ code: (added[require('path').basename(file)] ?? '') + code })`,
    'jest.config.cjs': "module.exports = { preset: 'redproof', transform: { '[.]js$': './transformer.cjs' } }",
  },
  args,
  verdicts: { 'fee.js n / 2': 'caught' },
})
