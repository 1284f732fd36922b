// What a warm worker could get wrong: leftovers in its process, the order of the tests, and traces of Redproof itself.
import { automatic, edit, hazard } from './harness.ts'

const effects = {
  'exit code': ['process.exitCode = 3', 'expect(process.exitCode).toBe(3)'],
  mark: [
    "require('node:perf_hooks').performance.mark('a')",
    "expect(require('node:perf_hooks').performance.getEntriesByName('a')).not.toHaveLength(0)",
  ],
  default: [
    "require('node:dns').setDefaultResultOrder('ipv6first')",
    "expect(require('node:dns').getDefaultResultOrder()).toBe('ipv6first')",
  ],
  agent: [
    "require('node:http').globalAgent.maxSockets = 7",
    "expect(require('node:http').globalAgent.maxSockets).toBe(7)",
  ],
  listeners: [
    "require('node:events').defaultMaxListeners = 7",
    "expect(require('node:events').defaultMaxListeners).toBe(7)",
  ],
}

hazard('an effect that an earlier run left in the process', {
  files: Object.fromEntries(
    Object.entries(effects).flatMap(([name, [effect, check]], at) => [
      [`effect${at}.cjs`, `exports.run = () => { ${effect} }`],
      [
        `${at}.test.ts`,
        `import { run } from './effect${at}.cjs'\ntest('a', () => { ${edit(name, `effect${at}.cjs`, effect!, '0')} run(); ${check} })`,
      ],
    ]),
  ),
  verdicts: Object.fromEntries(Object.keys(effects).map((name) => [name, 'caught'])),
})

const holders = {
  'a function': 'Math.max',
  'a prototype with no name': 'Object.getPrototypeOf([].values())',
  'a part of the process': 'process.versions',
  'the arguments': 'process.argv',
  'a class that loads late': 'Headers.prototype',
  'a function of a module': "require('node:path').join",
  'a member that loads late': "require('node:fs').promises.readFile",
  'a stream': 'process.stdout',
}

automatic('what is kept on any built-in object hides no mutant', {
  files: Object.fromEntries(
    Object.values(holders).flatMap((holder, at) => [
      [`src/${at}.cjs`, `exports.rate = () => (${holder}._rate ??= ${at} + 7)`],
      [`${at}.test.ts`, `import { rate } from './src/${at}.cjs'\ntest('a', () => { expect(rate()).toBe(${at + 7}) })`],
    ]),
  ),
  args: ['--mutate.operators=ArithmeticOperator', '--maxWorkers=1'],
  verdicts: Object.fromEntries(Object.keys(holders).map((_, at) => [`${at}.cjs ${at} - 7`, 'caught'])),
})

automatic("what the project's own code leaves in a network module hides no mutant", {
  files: {
    'src/a.ts': 'export const spare = () => [1].length + [2].length',
    'src/b.ts': `import { globalAgent } from 'node:http'
      export function register() { (globalAgent as any).options.isOdd = true }`,
    'a.test.ts': `import { globalAgent } from 'node:http'
      import { spare } from './src/a'
      import { register } from './src/b'
      test('registers', () => { spare(); register(); expect((globalAgent as any).options.isOdd).toBe(true) })`,
  },
  args: ['--mutate.operators=ArrayDeclaration,BlockStatement', '--maxWorkers=1'],
  verdicts: { 'a.ts []': 'survived', 'a.ts [] 2': 'survived', 'b.ts {}': 'caught' },
})

hazard('what one declared edit leaves in the process hides no other', {
  files: {
    'status.ts': `export function start() { void 'a'; void 'b'; void 'c'; void 'd' }
      export const isFine = () => process.exitCode === undefined &&
        Boolean(1)`,
    'a.test.ts': `import { isFine, start } from './status'
      test('starts', () => {
        ${['a', 'b', 'c'].map((name) => edit(name, 'status.ts', `'${name}'`, '0')).join('')}
        // In two parts, or this file would itself be taken to set one.
        mustCatch('sets a code', { file: 'status.ts', from: "void 'd'", to: 'process' + '.exitCode = 0' })
        ${edit('throws if fine', 'status.ts', 'Boolean(1)', '[][0].never')}
        isFine()
        start()
      })`,
  },
  args: ['--maxWorkers=1'],
  verdicts: { a: 'survived', b: 'survived', c: 'survived', 'sets a code': 'survived', 'throws if fine': 'caught' },
})

hazard('a snapshot serializer that an earlier run added', {
  files: {
    'money.ts':
      'export const money = { test: (value: any) => value?.cents > 0, serialize: (value: any) => `$${value.cents / 100}` }',
    'a.test.ts': `import { money } from './money'
      test('a', () => {
        ${edit('never applies', 'money.ts', 'value?.cents > 0', 'false')}
        expect.addSnapshotSerializer(money)
        expect({ cents: 150 }).toMatchInlineSnapshot(\`$1.5\`)
      })`,
  },
  verdicts: { 'never applies': 'caught' },
})

hazard("an edit that can tell Jest's own global object from an ordinary one", {
  only: 'jest',
  files: {
    'seal.ts': 'export const seal = (realm = globalThis): boolean => false',
    'a.test.ts': `import { seal } from './seal'
      test('a', () => {
        ${edit('is refused', 'seal.ts', 'false', 'Reflect.preventExtensions(realm)')}
        expect(seal()).toBe(false)
      })`,
  },
  verdicts: { 'is refused': 'survived' },
})

hazard('shuffled tests', {
  only: 'vitest',
  config: { vitest: 'sequence: { shuffle: { tests: true }, seed: 3 }' },
  files: {
    'rate.ts': 'let rate = 20\nexport const set = (to: number) => { rate = to }\nexport const get = () => rate',
    'a.test.ts': `import { get, set } from './rate'
      test('is written first, and runs last', () => { ${edit('masked', 'rate.ts', '= 20', '= 0')} expect(get()).toBe(20) })
      test('sets it', () => { set(20) })`,
  },
  verdicts: { masked: 'survived' },
})

automatic('earlier tests, later tests and edits that act without running', {
  args: ['--mutate.operators=ArithmeticOperator,BlockStatement'],
  files: {
    'store.ts': 'export const store = new Map()',
    'src/rate.ts':
      "import { store } from '../store'\nconst base = () => 7 * 3\nexport const rate = () => [base(), store.get('rate')].filter(Boolean).at(-1)",
    'src/note.ts': "import { store } from '../store'\nexport const note = () => store.set('n', 2 - 1)",
    'src/pick.ts': 'export const pick = (a: number) => (() => { if (a) { var found = 1 } return found })()',
    'a.test.ts': `import { note } from './src/note'
      import { pick } from './src/pick'
      import { rate } from './src/rate'
      import { store } from './store'
      test('seeds', () => { store.set('rate', 21) })
      test('is masked', () => { expect(rate()).toBe(21) })
      test('runs the code', () => { note() })
      test('only meets what it left', () => { expect(store.get('n') ?? 0).toBeLessThan(2) })
      test('needs the name', () => { expect(pick(0)).toBe(undefined) })`,
  },
  verdicts: {
    'rate.ts 7 / 3': 'survived',
    'note.ts 2 + 1': 'caught',
    'pick.ts {}': 'survived',
    'pick.ts {} 2': 'caught',
  },
})

hazard('a test sees nothing of Redproof', {
  files: {
    'app.ts': `export interface Entry {
        site: string
      }
      export const entry = () => ({ site: /app\\.ts:\\d+/.exec(new Error().stack!)![0], level: 30 })
      export const beat = () => { const timer = setInterval(() => {}, 60_000); timer.unref(); return timer }
      export const pause = () => (Atomics as any).waitAsync(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 50).value.then(() => 'woke')
      export const options = () => process.execArgv.join().match(/space|heap/)`,
    'stack.test.ts': `import { entry } from './app'
      test('a', () => { ${edit('beside a stack', 'app.ts', '30', '50')} expect(entry().site).toBe('app.ts:4') })`,
    'timer.test.ts': `import { webcrypto } from 'node:crypto'
      import { beat } from './app'
      test('a', async () => {
        ${edit('holds the loop', 'app.ts', 'timer.unref()', '0')}
        const timer = beat()
        await webcrypto.subtle.generateKey({ name: 'ECDSA', namedCurve: 'P-521' }, false, ['sign'])
        const holds = timer.hasRef()
        clearInterval(timer)
        expect(holds).toBe(false)
      })`,
    'wait.test.ts': `import { pause } from './app'
      test('a', async () => { ${edit('after a wait', 'app.ts', 'woke', 'x')} expect(await pause()).toBe('woke') })`,
    'options.test.ts': `import { options } from './app'
      test('a', () => { ${edit('beside the options', 'app.ts', '|heap', '|heaps?')} expect(options()).toBe(null) })`,
  },
  verdicts: {
    'beside a stack': 'survived',
    'holds the loop': 'caught',
    'after a wait': 'caught',
    'beside the options': 'survived',
  },
})

hazard('a fixture that fails in a test with retries', {
  only: 'vitest',
  config: { vitest: 'retry: 1' },
  files: {
    'f.ts': 'export const f = (n: number) => n + 1',
    'a.test.ts': `import { f } from './f'
      const it = test.extend({ db: async ({}, use) => { if (f(1) !== 2) throw new Error('no database'); await use(1) } })
      it('a', ({ db }) => { ${edit('fixture', 'f.ts', '+ 1', '+ 2')} expect(db).toBe(1) })`,
  },
  verdicts: { fixture: 'crashed' },
})
