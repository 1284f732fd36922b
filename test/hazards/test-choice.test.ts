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

automatic('a Babel plugin adds the only import of the mutated file', {
  only: 'jest',
  files: {
    'src/fee.js': 'exports.fee = (n) => n * 2',
    'cart.js': 'exports.total = (n) => fee(n)',
    'cart.test.js': "test('total', () => { expect(require('./cart').total(3)).toBe(6) })",
    'babel.config.cjs': `const autoImport = ({ template }) => ({ visitor: { Program(program, { filename }) {
        if (filename.endsWith('cart.js')) program.unshiftContainer('body', template.ast("var { fee } = require('./src/fee')"))
      } } })
      module.exports = { plugins: [autoImport] }`,
    'jest.config.cjs': "module.exports = { preset: 'redproof' }",
  },
  args,
  verdicts: { 'fee.js n / 2': 'caught' },
})

automatic("the mutated file is the project's own JSX runtime", {
  only: 'jest',
  files: {
    'src/jsx-runtime.js': 'exports.jsx = (_, { size }) => size * 2',
    'view.test.js': "import 'path'\ntest('size', () => { expect(<p size={3} />).toBe(6) })",
    'jest.config.cjs': `const jsc = { parser: { syntax: 'ecmascript', jsx: true }, transform: { react: { runtime: 'automatic', importSource: './src' } } }
      module.exports = { preset: 'redproof', transform: { '[.]js$': ['@swc/jest', { jsc }] } }`,
  },
  args,
  verdicts: { 'jsx-runtime.js size / 2': 'caught' },
})
