// A project whose guards use `load` in every way, written with the runner's globals.
export const sources = {
  'src/db.ts': "throw new Error('the real database was evaluated')\nexport const db: any = {}",
  'src/errors.ts': 'export class NotFound extends Error {}\nexport const registry: string[] = []',
  'src/mail.ts': "export const send = () => 'real mail'",
  'src/repo.ts': `import { db } from './db'
    export const find = (id: string) => db.get('user:' + id)`,
  'src/route.ts': `import { find } from '@/repo'
import { NotFound, registry } from './errors'
import { send } from './mail'
type Unused = string
const limit = 3
let served = 0
const fetch = () => 'own fetch'
enum Level { Low = 1 }
function isOver(count: number): boolean { return count > limit }
export function GET(id: string) {
  served++
  registry.push(id)
  const user = find(id)
  if (!user) throw new NotFound(id)
  return user
}
export const notify = () => send()
export default function named() { return [isOver, fetch, Level] }`,
  'src/audited.ts': `import { db } from '@/db'
    export function save() { db.log(); return 1 }`,
  'src/lazy.ts': "export const later = async () => (await import('./repo')).find('late')",
  'src/computed.ts': 'export const open = (name: string) => import(/* @vite-ignore */ name)',
  'src/outside.ts': `import os from 'node:os'
    import { readFileSync } from 'fs'
    import pay from 'payments'
    import { a } from 'not-installed'
    import { b } from './generated/client'
    import { c } from '@/generated/types'
    export const all = () => [os.hostname(), readFileSync('x'), pay(), a, b, c]`,
  'src/ping.ts': `import { pong } from './pong'
    export const token = {}
    export const ping = () => pong()`,
  'src/pong.ts': "import { token } from './ping'\nexport const pong = () => token",
  'src/barrel.ts': "export * from './repo'\nexport * from './db'",
  'src/app/[id]/(café shop)/page.ts': '\uFEFFconst secret = 7\r\nexport const page = () => secret // no newline',
  'src/checkout.ts': `import 'server-only'
    import pay from 'payments'
    import * as mail from './mail'
    import { type Row, find, NotFound } from './index'
    import { Unused } from './nowhere'
    export const missing = (): Unused => new NotFound()
    export const buy = () => [find('a'), pay(), mail.send()]`,
  'src/quiet.ts': `import { db } from './db'
    export function isKnown(isAllowed: boolean) {
      if (!isAllowed) return false
      try {
        return db.has()
      } catch {
        return false
      }
    }`,
  'src/index.ts': "export * from './errors'\nexport * from './repo'",
  'src/broken.ts': `import { a } from '~/first'
    import { b } from '~/second'
    export const all = [a, b]`,
  'src/legacy.cjs': `const { stamp } = require('./stamp.cjs')
    const { counter } = require('./counter.cjs')
    exports.counter = counter
    exports.charge = () => [require('payments').charge(), stamp()]`,
  'src/stamp.cjs': "const os = require('os')\nexports.stamp = () => os.hostname()",
  'src/counter.cjs': 'exports.counter = {}',
  'node_modules/payments/package.json': '{ "name": "payments", "main": "index.js" }',
  'node_modules/payments/index.js': "throw new Error('the real package was evaluated')",
}

export const guards = (mocker: 'vi' | 'jest') => ({
  'load.test.ts': `
    import { load, recorder, table } from 'redproof'
    import { NotFound, registry } from './src/errors'

    const file = 'src/route.ts'
    const withDb = (get: (key: string) => unknown) => ({ '@/db': { db: { get } } })
    const stubs = withDb((key) => key)

    test('a stub reaches indirect imports, by any spelling', async () => {
      for (const key of ['@/db', './db', './db.ts', './src/db', 'src/db.ts']) {
        const { GET } = await load(file, { stubs: { [key]: { db: { get: () => key } } } })
        expect(GET('a')).toBe(key)
      }
    })

    test('the file is fresh, exposed names are live, and other modules are shared', async () => {
      const expose = ['served', 'isOver', 'limit', 'fetch', 'Level', 'named', 'GET']
      const [one, other] = [await load(file, { stubs, expose }), await load(file, { stubs, expose: ['served'] })]
      one.GET('shared')
      expect([one.served, other.served, one.isOver(4), one.limit, one.fetch()]).toEqual([1, 0, true, 3, 'own fetch'])
      expect([one.Level.Low, one.named]).toEqual([1, one.default])
      expect(registry).toContain('shared')
      expect(Object.keys(await load(file, { stubs })).sort()).toEqual(['GET', 'default', 'notify'])
      expect((await load('src/app/[id]/(café shop)/page.ts', { expose: ['secret'] })).secret).toBe(7)
    })

    test('errors have their class and their line', async () => {
      const { GET } = await load(file, { stubs: withDb(() => undefined), expose: ['limit'] })
      await table(GET, [{ args: ['a'], throws: NotFound }])
      const error = await (async () => GET('a'))().catch((error) => error)
      expect(error.stack).toMatch(/route\\.ts:14:/)
    })

    test.concurrent.each([30, 1, 15])('concurrent loads keep their own stubs (%i)', async (ms) => {
      const { later } = await load('src/lazy.ts', { stubs: withDb(() => ms) })
      await new Promise((resolve) => setTimeout(resolve, ms))
      expect(await later()).toBe(ms)
    })

    test('a computed import is stubbed too', async () => {
      const { open } = await load('src/computed.ts', { stubs })
      expect((await open('./repo.ts')).find('a')).toBe('user:a')
    })

    test('built-ins, packages and missing modules', async () => {
      const { all } = await load('src/outside.ts', {
        stubs: {
          os: Object.freeze({ hostname: () => 'host' }),
          'node:fs': { readFileSync: () => 'text' },
          payments: { default: () => 'paid' },
          'not-installed': { a: 1 },
          './generated/client': { b: 2 },
          '@/generated/types': { c: 3 },
        },
      })
      expect(all()).toEqual(['host', 'text', 'paid', 1, 2, 3])
    })

    test('a cycle leads back to the fresh file', async () => {
      const { ping, token } = await load('src/ping.ts')
      expect(ping()).toBe(token)
    })

    test('a stub passes through export *', async () => {
      const { db, find } = await load('src/barrel.ts', { stubs })
      expect([db.get('a'), find('a')]).toEqual(['a', 'user:a'])
    })

    test('only what is real is evaluated, and a use of the rest names all that is missing', async () => {
      const { missing, buy } = await load('src/checkout.ts', { real: ['./index', '@/errors'] })
      expect(missing()).toBeInstanceOf(NotFound)
      expect(buy).toThrow(/uses \`find\` of 'src.repo.ts'[^]*'payments': { default: … },[^]*'..mail': { send: … }/)
      const given = { ...stubs, payments: () => 'paid', './mail': { send: () => 'sent' } }
      const whole = await load('src/checkout.ts', { real: ['./index', './repo'], stubs: given })
      expect(whole.buy()).toEqual(['user:a', 'paid', 'sent'])
      const { open } = await load('src/computed.ts', { real: [] })
      await expect((async () => (await open('./db.ts')).db())()).rejects.toThrow()
    })

    test('stubs reach through require', async () => {
      const given = { payments: { charge: () => 'charged' }, 'node:os': { hostname: () => 'host' } }
      const [one, other] = [await load('src/legacy.cjs', { stubs: given }), await load('src/legacy.cjs', { stubs: given })]
      expect(one.charge()).toEqual(['charged', 'host'])
      expect(one.counter).toBe(other.counter)
      const { charge } = await load('src/legacy.cjs', { stubs: { payments: given.payments }, real: [] })
      expect(charge).toThrow("uses \`stamp\` of './stamp.cjs'")
    })

    test('an alias that the runner lacks is told from an unused stub', async () => {
      for (const given of [{}, stubs]) {
        await expect(load('src/broken.ts', { stubs: given })).rejects.toThrow(/resolved:\\s+'~.first' in src.broken.ts\\s+'~.second'/)
      }
    })

    test('a recorder stands in for a whole module', async () => {
      const backend = recorder().answers('db.get', () => 'found')
      const { GET } = await load(file, { stubs: { '@/db': backend.stub } })
      expect([GET('a'), backend.calls, backend.argsOf('db.get')]).toEqual(['found', ['db.get'], [['user:a']]])
    })

    test("a table honours the runner's matchers and counts as an assertion", async () => {
      const rows = [{ args: [], returns: { id: expect.any(Number), tags: expect.arrayContaining(['b']) } }]
      expect.hasAssertions()
      await table(() => ({ id: 1, tags: ['a', 'b'] }), rows)
      await table(() => new URL('no'), [{ args: [], throws: TypeError }])
    })

    test.each([
      [{ stubs, expose: ['isOvr'] }, /no top-level \`isOvr\`.*\`limit\`.*\`isOver\`/],
      [{ stubs, expose: ['process'] }, /no top-level \`process\`/],
      [{ stubs, expose: ['require'] }, /no top-level \`require\`/],
      [{ stubs, expose: ['a.b'] }, /no top-level \`a.b\`/],
      [{ stubs, expose: ['find'] }, /only imports it/],
      [{ stubs, expose: ['Unused'] }, /Can't expose \`Unused\`/],
      [{ stubs, expose: 'isOver' }, /list of names/],
      [{ stub: stubs }, /no option \`stub\`/],
      [{ stubs: { '@/dbb': {} } }, /Nothing imports the stub '@\\/dbb'.*src\\/db\\.ts/],
      [{ stubs: { ...stubs, '@/repo': { find() {} } } }, /Nothing imports the stub '@\\/db'/],
      [{ stubs: { ...stubs, './db': {} } }, /are the same module/],
      [{ stubs: { '@/db': undefined } }, /must be an object/],
      [{}, /the real database was evaluated[^]*'@.repo': { find: … }/],
      [{ real: './mail' }, /list of imports/],
      [{ real: ['./male'] }, /can't be resolved/],
      [{ real: ['./ping'] }, /nor another module in \`real\` imports it/],
      [{ real: ['./mail'], stubs: { '@/mail': {} } }, /has a stub too/],
      [{ real: [], stubs }, /Nothing imports the stub '@.db'/],
    ])('refuses %j', async (options, message) => {
      await expect(load(file, options)).rejects.toThrow(message)
    })

    test('a missing file is named', async () => {
      await expect(load('src/route')).rejects.toThrow("Can't load src/route: there is no such file")
    })`,
  'mocks.test.ts': `
    import { load } from 'redproof'
    import { send } from './src/mail'
    ${mocker}.mock('./src/mail', () => ({ send: () => 'mocked mail' }))

    test("stubs and the runner's mocks leave each other alone", async () => {
      const db = { '@/db': { db: {} } }
      expect((await load('src/route.ts', { stubs: db })).notify()).toBe('mocked mail')
      const stubbed = await load('src/route.ts', { stubs: { ...db, './mail': { send: () => 'stubbed mail' } } })
      expect(stubbed.notify()).toBe('stubbed mail')
      expect((await load('src/mail.ts')).send()).toBe('real mail')
      expect([send(), (await import('./src/mail')).send()]).toEqual(['mocked mail', 'mocked mail'])
    })`,
})
