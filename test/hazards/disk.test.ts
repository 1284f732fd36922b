// Edits that are seen where no worker is, and those that change which tests there are.
import { once } from 'node:events'
import { type AddressInfo, createServer } from 'node:net'
import { expect } from 'vitest'
import { automatic, edit, hazard, vitestConfig } from './harness.ts'

const rate = {
  'rate.cjs': 'exports.vat = (net) => net + net / 5\nexports.gross = 120',
  'other.ts': 'export const n = 1',
}

hazard('a global set-up that runs the edited code', {
  config: { vitest: "globalSetup: ['./seed.cjs']", jest: "globalSetup: './seed.cjs'" },
  files: {
    ...rate,
    'greeting.txt': 'hello',
    'seed.cjs': `module.exports = () => {
      process.env.GROSS = require('./rate.cjs').vat(100)
      process.env.GREETING = require('node:fs').readFileSync('greeting.txt', 'utf8')
    }`,
    'a.test.ts': `import { gross, vat } from './rate.cjs'
      import { n } from './other'
      test('agrees with itself', () => { ${edit('on both sides', 'rate.cjs', '/ 5', '/ 10')} expect(+process.env.GROSS).toBe(vat(100)) })
      test('is seeded', () => {
        ${edit('only in the set-up', 'rate.cjs', 'net + net', 'net - net')}
        ${edit('read by the set-up', 'greeting.txt', 'hello', 'bye')}
        ${edit('elsewhere', 'other.ts', '1', '2')}
        expect([+process.env.GROSS, process.env.GREETING, n]).toEqual([gross, 'hello', 1])
      })`,
  },
  verdicts: {
    'on both sides': 'survived',
    'only in the set-up': 'caught',
    'read by the set-up': 'caught',
    elsewhere: 'caught',
  },
  after(project, { output }) {
    expect(output).toMatch(/Judged on disk.*a\.test\.ts, because the config or the global set-up uses rate\.cjs/)
    expect(output).not.toMatch(/uses other\.ts/)
    expect(project.read('greeting.txt')).toBe('hello')
  },
})

/** Not with `fetch`, which can't connect in Wine 8. */
const clientOf = (...edits: string[]) => `import fs from 'node:fs'
  import http from 'node:http'
  import { text } from 'node:stream/consumers'
  import { n } from './other'
  const get = (port) => new Promise((resolve, reject) => {
    http.get('http://127.0.0.1:' + port, { agent: false }, resolve).on('error', reject)
  }).then(text)
  test('is served', async () => {
    ${edits.join('\n')}
    expect([await get(fs.readFileSync('port', 'utf8')), n]).toEqual(['120', 1])
    if (process.env.SECOND_PORT) expect(await get(process.env.SECOND_PORT)).toBe('120')
  })`

async function chooseFreePort(project: { write(files: Record<string, string>): void }) {
  const server = createServer()
  await once(server.listen(0, '127.0.0.1'), 'listening')
  project.write({ port: String((server.address() as AddressInfo).port) })
  await once(server.close(), 'close')
}

const withTeardown = {
  vitest: "globalSetup: ['./both.js']",
  jest: "globalSetup: './up.cjs', globalTeardown: './down.cjs'",
}
const both = "export { default as setup } from './up.cjs'\nexport { default as teardown } from './down.cjs'"

hazard('a global set-up with a fixed port, a random one and a lock', {
  only: 'newest',
  config: withTeardown,
  before: chooseFreePort,
  files: {
    ...rate,
    'both.js': both,
    'up.cjs': `const fs = require('node:fs')
      const serve = (port) => new Promise((resolve, reject) => {
        const server = require('node:http').createServer((_, out) => out.end(String(require('./rate.cjs').vat(100))))
        server.unref().on('error', reject).listen(port, '127.0.0.1', () => resolve(server.address().port))
      })
      module.exports = async () => {
        fs.mkdirSync('lock')
        await serve(+fs.readFileSync('port', 'utf8'))
        process.env.SECOND_PORT ??= await serve(0)
      }`,
    'down.cjs': "module.exports = () => require('node:fs').rmdirSync('lock')",
    'a.test.ts': clientOf(
      edit('served', 'rate.cjs', '/ 5', '/ 10'),
      edit('in a worker, afterwards', 'other.ts', '1', '2'),
      edit('harmless', 'rate.cjs', '120', '121'),
    ),
  },
  verdicts: { served: 'caught', 'in a worker, afterwards': 'caught', harmless: 'survived' },
  after(project, { output }) {
    expect(output).not.toContain('ENOENT')
    expect(project.exists('lock')).toBe(false)
  },
})

hazard("a global set-up whose server would lose its port to the run's own, and say nothing", {
  only: 'newest',
  config: withTeardown,
  before: chooseFreePort,
  files: {
    ...rate,
    'both.js': both,
    'server.cjs': `require('node:http').createServer((_, out) => out.end(String(require('./rate.cjs').vat(100))))
      .on('error', () => console.log('taken'))
      .listen(+require('node:fs').readFileSync('port', 'utf8'), '127.0.0.1', () => console.log('up'))`,
    'up.cjs': `module.exports = async () => {
      globalThis.server = require('node:child_process').spawn(process.execPath, ['server.cjs'])
      await require('node:events').once(server.stdout, 'data')
    }`,
    'down.cjs': 'module.exports = () => void server.kill()',
    'a.test.ts': clientOf(edit('served', 'rate.cjs', '/ 5', '/ 10')),
  },
  verdicts: { served: 'caught' },
})

automatic('a snapshot serializer or a custom environment runs the mutated code', {
  only: 'newest',
  config: {
    vitest: "snapshotSerializers: ['./serializer.cjs'], environment: './environment'",
    jest: "snapshotSerializers: ['./serializer.cjs'], testEnvironment: './environment.cjs'",
  },
  files: {
    'src/cents.cjs': 'exports.cents = (n) => n * 100',
    'src/port.cjs': 'exports.port = () => 8000 + 1',
    'serializer.cjs': `const { cents } = require('./src/cents.cjs')
      module.exports = { test: (value) => value?.euros, serialize: ({ euros }) => cents(euros) + ' cents' }`,
    'environment.js': `import { createRequire } from 'node:module'
      const require = createRequire(import.meta.url), { port } = require('./src/port.cjs')
      export default { name: 'own', viteEnvironment: 'ssr', setup(realm) { realm.PORT = port(); return { teardown() {} } } }`,
    'environment.cjs': `module.exports = class extends require('jest-environment-jsdom').TestEnvironment {
      async setup() { await super.setup(); this.global.PORT = require('./src/port.cjs').port() }
    }`,
    'a.test.ts':
      "test('a', () => { expect({ euros: 2 }).toMatchInlineSnapshot(`200 cents`); expect(PORT).toBe(8001) })",
  },
  args: ['--mutate.operators=ArithmeticOperator'],
  verdicts: { 'cents.cjs n / 100': 'caught', 'port.cjs 8000 - 1': 'caught' },
})

hazard('another program reads the edited file', {
  files: {
    'motd.txt': 'open today',
    'a.test.ts': `import { execSync } from 'node:child_process'
      test('is open', () => {
        ${edit('asserted', 'motd.txt', 'open', 'closed')}
        ${edit('not asserted', 'motd.txt', 'today', 'never')}
        expect(String(execSync((process.platform === 'win32' ? 'type' : 'cat') + ' motd.txt'))).toMatch(/open/)
      })`,
  },
  verdicts: { asserted: 'caught', 'not asserted': 'survived' },
})

automatic('a mutant changes which tests there are', {
  only: 'vitest',
  files: {
    'src/table.ts': 'export const kinds = [1]',
    'src/gate.ts': 'export const supported = true',
    'src/skip.ts': 'export const enabled = false',
    'table.test.ts': `import { kinds } from './src/table'
      describe('kinds', () => { test.each(kinds)('%s', () => {}) })\ntest('other', () => {})`,
    'gate.test.ts': "import { supported } from './src/gate'\ntest.runIf(supported)('only', () => {})",
    'skip.test.ts': `import { enabled } from './src/skip'
      test.runIf(enabled)('new', () => { expect(1).toBe(2) })\ntest('other', () => {})`,
  },
  verdicts: { 'table.ts []': 'caught', 'gate.ts false': 'survived', 'skip.ts true': 'caught' },
})

hazard('--mutate.isolate', {
  args: ['--mutate.isolate'],
  config: { vitest: 'testTimeout: 300', jest: 'testTimeout: 300' },
  files: {
    'fee.ts': `export const fee = async (n: number) => (n >= 100 ? 0 : 5)
      export const unused = () => 1
      export const limit = 2 * 50
      if (limit > 500) throw new Error('too high')`,
    'a.test.ts': `import { fee } from './fee'
      test('is free from 100', async () => {
        ${edit('caught', 'fee.ts', '>=', '>')}
        ${edit('survived', 'fee.ts', '>= 100', '>= 99')}
        ${edit('not reached', 'fee.ts', '=> 1', '=> 2')}
        ${edit('crashed', 'fee.ts', '2 * 50', '20 * 50')}
        ${edit('timeout', 'fee.ts', '? 0', '? new Promise(() => {})')}
        expect(await fee(100)).toBe(0)
      })`,
  },
  verdicts: {
    caught: 'caught',
    survived: 'survived',
    'not reached': 'not reached',
    crashed: 'crashed',
    timeout: 'timeout',
  },
})

hazard('an audit', {
  args: ['--mutate.audit'],
  files: {
    'fee.ts': 'export const fee = () => 5\nexport const tip = () => 1',
    // Only the real project is in this folder, so only there is the second test strict.
    'a.test.ts': `import { fee, tip } from './fee'
      test('fee', () => { ${edit('agreed', 'fee.ts', '5', '6')} expect(fee()).toBe(5) })
      test('tip', () => { ${edit('disputed', 'fee.ts', '1', '2')} if (!process.cwd().includes('scratch')) expect(tip()).toBe(1) })`,
  },
  verdicts: { agreed: 'caught', disputed: 'caught' },
  after(_, { output, code }) {
    expect(output).toMatch(/Audit +2 judged again on disk, and 1 differed/)
    expect(output).toMatch(/The audit disagrees with caught: "disputed"/)
    expect(code).toBe(1)
  },
})

hazard("a compiler's warning about a mutant is not shown, and one about the real code is", {
  only: 'vitest',
  files: {
    'vitest.config.js': vitestConfig(
      '',
      `{ name: 'warns', transform(code, id) { if (id.endsWith('rate.ts')) this.warn('rate of ' + /\\d+/.exec(code)[0]) } }`,
    ),
    'rate.ts': 'export const rate = () => 55',
    'a.test.ts': `import { rate } from './rate'
      test('rate', () => { ${edit('wrong', 'rate.ts', '55', '66')} expect(rate()).toBe(55) })`,
  },
  verdicts: { wrong: 'caught' },
  after: (_, { output }) => expect([...new Set(output.match(/rate of \d\d/g))]).toEqual(['rate of 55']),
})

hazard('a file that a Vite plugin reads, once a plain run has filled the cache', {
  only: 'vitest',
  files: {
    'vitest.config.js': `import fs from 'node:fs'
      ${vitestConfig(
        'experimental: { fsModuleCache: true }',
        `{ name: 'rate', transform: (code, id) =>
          id.endsWith('rate.ts') ? code.replace('RATE', fs.readFileSync('rate.txt', 'utf8')) : null }`,
      )}`,
    'rate.txt': '5 + 0',
    'rate.ts': 'export const rate = () => RATE',
    'a.test.ts': `import { rate } from './rate'
      test('rate', () => {
        ${edit('harmless', 'rate.txt', '+', '-')} ${edit('wrong', 'rate.txt', '5', '6')}
        expect(rate()).toBe(5)
      })`,
  },
  before: (project) => project.redproof(['vitest', 'run']),
  verdicts: { harmless: 'survived', wrong: 'caught' },
})
