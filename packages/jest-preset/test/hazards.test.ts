// The hazards that only Jest has: its transformers, its module systems and its kinds of test.
import { expect, test } from 'vitest'
import { edit, hazard, mutateArgs, onEachRunner, projectFor, verdictsOf } from '../../../test/hazards/harness.ts'
import { guards, sources } from '../../../test/loaders/app.ts'

const vmModules = { env: { NODE_OPTIONS: '--experimental-vm-modules' } }

// ts-jest is the same under both versions of Jest, and slow.
test.for([1, 2])('ts-jest with diagnostics, at %i worker(s)', async (workers) => {
  const project = projectFor('jest-30', {
    'jest.config.cjs': `module.exports = require('redproof/jest').withRedproof(async () =>
      ({ preset: 'ts-jest', cacheDirectory: '<rootDir>/node_modules/.cache/jest' }))`,
    'tsconfig.json': '{ "compilerOptions": { "strict": true, "lib": ["es5"], "types": [], "skipLibCheck": true } }',
    'globals.d.ts': 'declare const test: any, expect: any, require: any',
    'kinds.ts': 'export const enum Kind { Free = 1 }\nexport type Cents = number',
    'fee.ts': `import { type Cents, Kind } from './kinds'
      export function fee(n: number) { const flat: Cents = 5; return n > 100 ? 0 : flat }
      export const kind = (): number => Kind.Free
      export const unused = (n?: number) => { if (n === undefined) return 0; return n + 1 }`,
    'a.test.ts': `import { fee, kind } from './fee'
      const { mustCatch } = require('redproof')
      test('fee', () => {
        ${edit('type error', 'fee.ts', 'flat: Cents', 'flat: string')}
        ${edit('in an importer', 'fee.ts', '? 0', "? '0'")}
        ${edit('of a type only', 'kinds.ts', '= number', '= string')}
        ${edit('inlined', 'kinds.ts', '= 1', '= 2')}
        ${edit('harmful', 'fee.ts', '= 5', '= 6')}
        ${edit('harmless', 'fee.ts', '> 100', '>= 100')}
        ${edit('unreached', 'fee.ts', 'n + 1', 'n - 1')}
        const cents: number = fee(1)
        expect([cents, kind()]).toEqual([5, 1])
      })`,
  })
  const { output } = await project.redproof(mutateArgs('jest-30', `--maxWorkers=${workers}`))
  expect(verdictsOf(project), output).toEqual({
    'type error': 'invalid',
    'in an importer': 'invalid',
    'of a type only': 'invalid',
    inlined: 'caught',
    harmful: 'caught',
    harmless: 'survived',
    unreached: 'not reached',
  })
  expect((await project.redproof(['jest'])).code).toBe(0)
})

onEachRunner('native ESM, load, and an environment written in TypeScript', 'jest', async (runner) => {
  const project = projectFor(
    runner,
    {
      ...sources,
      'load.test.ts': guards('jest')['load.test.ts'],
      'shop-environment.ts': `import { TestEnvironment } from 'jest-environment-node'
        export default class extends TestEnvironment {
          async setup(): Promise<void> { await super.setup(); this.global.shop = 'open' }
          async handleTestEvent(event: any) { if (event.name === 'test_start') this.global.title = event.test.name }
        }`,
      'a.test.ts': `/** @jest-environment ./shop-environment.ts */
        import { jest } from '@jest/globals'
        import { load, mustCatch } from 'redproof'
        import { pong } from './src/pong'
        jest.unstable_mockModule('./src/mail', () => ({ send: () => 'mocked' }))
        const { send } = await import('./src/mail')
        test('esm', async () => {
          ${edit('imported', 'src/pong.ts', '=> token', '=> null')}
          ${edit('loaded', 'src/repo.ts', "'user:'", "'users:'")}
          ${edit('harmless', 'src/route.ts', 'served++', 'served--')}
          ${edit('mocked', 'src/mail.ts', 'real mail', 'no mail')}
          const { GET, notify } = await load('src/route.ts', { stubs: { '@/db': { db: { get: (key) => key } } } })
          expect([pong(), GET('a'), send(), notify(), shop, title]).toEqual([{}, 'user:a', 'mocked', 'mocked', 'open', 'esm'])
          expect(import.meta.url).toMatch('a.test.ts')
        })`,
    },
    { jest: "extensionsToTreatAsEsm: ['.ts'], moduleNameMapper: { '^@/(.*)': '<rootDir>/src/$1' }" },
  )
  const plain = await project.redproof(['jest', '--runInBand'], vmModules)
  expect(plain.code, plain.output).toBe(0)
  const { output } = await project.redproof(mutateArgs(runner), vmModules)
  expect(verdictsOf(project), output).toEqual({
    imported: 'caught',
    loaded: 'caught',
    harmless: 'survived',
    mocked: 'not loaded',
  })
})

const fee = (name: string) => edit(name, 'fee.js', '=> 5', '=> 6')

hazard('babel-jest, and every kind of test', {
  only: 'jest',
  args: ['--runInBand', '--coverage', '--randomize', '--seed=3'],
  files: {
    'jest.config.cjs': `module.exports = { preset: 'redproof', cacheDirectory: '<rootDir>/node_modules/.cache/jest',
      coverageThreshold: { global: { lines: 100 } } }`,
    'fee.js': `exports.fee = () => 5
      exports.later = (callback) => { setTimeout(callback, 1, 'late') }
      exports.open = () => 'up'`,
    'a.test.js': `const { mustCatch, neverCalled, source } = require('redproof')
      const { fee, later, open } = require('./fee')
      test('done', (done) => {
        ${edit('in a callback', 'fee.js', "'late'", "'early'")}
        ${edit('never called back', 'fee.js', 'setTimeout(callback, 1, ', 'void (')}
        later((value) => { expect(value).toBe('late'); done() })
      })
      test('generator', function* () { ${fee('generator')} expect(yield Promise.resolve(fee())).toBe(5) })
      test.failing('failing', () => { ${fee('failing')} expect(fee()).toBe(6) })
      test.each([[5]])('each', (cents, done) => { ${fee('each')} expect(fee()).toBe(cents); done() })
      test('isolated', () => { ${fee('isolated')} jest.isolateModules(() => expect(require('./fee').fee()).toBe(5)) })
      test('counted', () => { expect.assertions(1); neverCalled(source('fee.js'), 'eval') })
      test('graceful', () => {
        ${fee('a copy of fs')}
        expect(require('./copy-fs').readFileSync('fee.js', 'utf8')).toMatch('=> 5')
      })
      describe('hooks', () => {
        beforeEach(() => { ${fee('in beforeEach')} })
        beforeAll(() => { if (open() !== 'up') throw new Error('closed') })
        test('loose', () => { fee() })
        test.concurrent('concurrent', async () => { ${edit('before a concurrent test', 'fee.js', "'up'", "'down'")} })
      })
      test.todo('later')`,
    'copy-fs.js': "module.exports = { ...require('fs') }",
    'retry.test.js': `const { mustCatch } = require('redproof')
      const { fee } = require('./fee')
      jest.retryTimes(1)
      let attempts = 0
      test('passes the second time', () => { ${fee('one attempt')} if (attempts++ === 0) expect(fee()).toBe(5) })
      test('fails each time', () => { ${fee('all attempts')} expect(fee()).toBe(5) })`,
  },
  verdicts: {
    'in a callback': 'caught',
    'never called back': 'timeout',
    generator: 'caught',
    failing: 'caught',
    each: 'caught',
    isolated: 'caught',
    'a copy of fs': 'caught',
    'in beforeEach': 'survived',
    'before a concurrent test': 'crashed',
    'one attempt': 'survived',
    'all attempts': 'caught',
  },
  after(_, { output }) {
    expect(output).toContain('● hooks › loose')
    expect(output).not.toMatch(/● counted|threshold/)
  },
})

hazard('a rejection that is handled late, which Jest 30 forgives', {
  only: 'jest',
  files: {
    'pay.ts': "export const pay = async () => { throw new Error('declined') }",
    'a.test.ts': `import { pay } from './pay'
      test('declines', async () => {
        ${edit('message', 'pay.ts', 'declined', 'accepted')}
        const paying = pay()
        if (require('jest/package.json').version >= '30') await new Promise((resolve) => setTimeout(resolve, 5))
        await expect(paying).rejects.toThrow('declined')
        await new Promise((resolve) => setTimeout(resolve, 5))
      })`,
  },
  verdicts: { message: ['caught', /went red/] },
})

const leftBehind = { global: 'globalThis.rate = 9', variable: "process.env.RATE = '9'", page: "document.title = '9'" }

// A jsdom sandbox is kept from trial to trial. Each harmless edit only shows if something of an earlier one is left.
hazard('a kept sandbox, with a package that adds a hook', {
  only: 'jest',
  args: ['--runInBand'],
  config: { jest: "testEnvironment: 'jsdom'" },
  files: {
    'node_modules/render/package.json': '{ "name": "render" }',
    'node_modules/render/index.js': `globalThis.polyfill = 1
      afterEach(() => { document.body.innerHTML = '' })
      exports.render = (tag) => document.body.append(document.createElement(tag))`,
    'mail.ts': "export const send = () => 'real'",
    'form.ts': `export const first = () => 'p'
      export function rate() {
        if (globalThis.rate || process.env.RATE || document.title) return 0 + 1
        return 1 /* start */
      }`,
    'a.test.ts': `import { render } from 'render'
      import { first, rate } from './form'
      test('first', () => { render(first()); expect(require('./mail').send()).toBe('real') })
      test('second', () => {
        ${edit('warms', 'form.ts', '1 /* start */', '2')}
        ${edit('cleaned up by the package', 'form.ts', "'p'", "'button'")}
        ${Object.entries(leftBehind)
          .flatMap(([name, code]) => [
            edit(name, 'form.ts', '1 /* start */', `(${code}, 2)`),
            edit(`after ${name}`, 'form.ts', '0 + 1', `'${name}'`),
          ])
          .join('\n')}
        jest.doMock('./mail', () => ({ send: () => 'mocked' }))
        render('button')
        expect([document.querySelectorAll('button').length, rate(), polyfill]).toEqual([1, 1, 1])
      })`,
  },
  verdicts: {
    warms: 'caught',
    'cleaned up by the package': 'not reached',
    ...Object.fromEntries(
      Object.keys(leftBehind).flatMap((name) => [
        [name, 'caught'],
        [`after ${name}`, 'not reached'],
      ]),
    ),
  },
})
