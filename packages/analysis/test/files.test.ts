// Rules whose code lies in several files. `route.ts` holds the scope, which is `handler` unless a row says otherwise.
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { openScope } from '../src/scopes/resolve.ts'
import { type Expected, failureOf, mutantsOf, outcomeOf, projectOf } from './support.ts'

type Files = Record<string, string>
type Row = [Expected, route: string, others?: string | Files, steps?: object[]]

const builders: Record<string, string> = {
  isAwaited: 'fireAndForget',
  notCaughtAndSwallowed: 'swallowError',
  alwaysCalled: 'skipCall',
  onlyWhen: 'dropCondition',
  orderedCalls: 'swapCalls',
  resultChecked: 'ignoreResult',
  guardedBy: 'dropGuard',
}

/** A string for `others` is `lib.ts`. The last of `args` may be the options. */
function rows([rule, ...args]: [string, ...unknown[]], ...cases: Row[]) {
  const last = args.at(-1) as object
  const all = typeof last === 'object' && !Array.isArray(last) && !('resultOf' in last) ? args : [...args, {}]
  for (const [expected, route, others = {}, steps] of cases) {
    const files = { 'route.ts': route, ...(typeof others === 'string' ? { 'lib.ts': others } : others) }
    test(`${rule} ${expected}: ${Object.values(files).join(' | ')}`, () => {
      expect(outcomeOf(rule, files, all, steps), failureOf(rule, files, all, steps)).toBe(expected)
      if (expected !== true || !builders[rule]) return
      const mutants = mutantsOf(builders[rule], files, all, steps)
      expect(mutants).not.toEqual([])
      for (const mutant of mutants) expect(outcomeOf(rule, mutant, all, steps), JSON.stringify(mutant)).not.toBe(true)
    })
  }
}

const handler = (body: string) => `export async function handler(req, res, next) { ${body} }`
const using = (names: string, body: string) => `import { ${names} } from './lib'\n${handler(body)}`
const whole: object[] = []

describe('a call is followed', () => {
  const ways = (work: string): [string, string | Files][] => {
    const put = `async function put() { ${work} }`
    const store = `class Store { async put() { ${work} } }`
    return [
      [using('put as store', 'await store()'), `export ${put}`],
      [`import put from './lib'\n${handler('await put()')}`, `export default ${put}`],
      [`import * as lib from './lib'\n${handler('await lib.put()')}`, `export ${put}`],
      [`import * as lib from './lib'\n${handler('await lib[req.action]()')}\nlib.put`, `export ${put}`],
      [
        using('put', 'await put()'),
        { 'lib.ts': `export * from './a'; export * from './b'`, 'a.ts': 'not code (', 'b.ts': `export ${put}` },
      ],
      [
        using('put', 'await put()'),
        { 'lib.ts': `export { default as put } from './b'`, 'b.ts': `export default ${put}` },
      ],
      [using('all', 'await all.put()'), { 'lib.ts': `export * as all from './b'`, 'b.ts': `export ${put}` }],
      [
        using('put', 'await put()'),
        { 'lib.ts': `export * from './b'`, 'b.ts': `export * from './lib'; export ${put}` },
      ],
      [handler(`const { put } = await import('./lib'); await put()`), `export ${put}`],
      [`const { put } = require('./lib')\n${handler('await put()')}`, `${put}\nmodule.exports = { put }`],
      [`const lib = require('./lib')\n${handler('await lib.put()')}`, `exports.put = ${put}`],
      [`const put = require('./lib')\n${handler('await put()')}`, `module.exports = ${put}`],
      [using('store', 'await store.put()'), `${store}\nexport const store = new Store()`],
      [using('store', 'await store.put()'), `export const store = Object.freeze({ async put() { ${work} } })`],
      [
        using('store', 'await store.put()'),
        `const make = () => ({ async put() { ${work} } })\nexport const store = make()`,
      ],
      [using('open', 'await (await open()).put()'), `${store}\nexport const open = async () => new Store()`],
      [using('Store', 'await use(new Store())') + '\nconst use = (one) => one.put()', `export ${store}`],
      [using('Store', 'await container.resolve(Store).put()'), `export ${store}`],
      [using('put', 'await put()'), `const logged = (fn) => (...all) => fn(...all)\nexport const put = logged(${put})`],
      [using('put', 'await put()'), `import { cache } from 'react'\nexport const put = cache(${put})`],
      [using('put', 'await put(db)'), `export ${put.replace('put()', 'put(client)').replace('db.', 'client.')}`],
      [`import type { Store } from './lib'\nexport const handler = (store: Store) => store.put()`, `export ${store}`],
      ...[
        'constructor(private store: Store) {}',
        '@Inject() store!: Store',
        'constructor(given: Store) { this.store = given }',
        'store = inject(Store)',
      ].map((field): [string, string] => [
        `import { Store } from './lib'\nexport class A { ${field}\nhandler() { return this.store.put() } }`,
        `export ${store}`,
      ]),
      [
        `import { Base } from './lib'\nexport class A extends Base { handler() { return this.store.put() } }`,
        {
          'lib.ts': `import { Store } from './b'\nexport class Base { constructor(protected store: Store) {} }`,
          'b.ts': `export ${store}`,
        },
      ],
      [`export { put as handler } from './lib'`, `export ${put}`],
      [`export * from './lib'`, `export ${put.replace('put', 'handler')}`],
      [`import { make } from './lib'\nexport const handler = make('a')`, `export const make = (kind) => ${put}`],
    ]
  }
  rows(
    ['isAwaited', 'db.save'],
    ...ways('await db.save(1)').map(([route, others]): Row => [true, route, others]),
    ...ways('db.save(1)').map(([route, others]): Row => ['not-awaited', route, others]),
    [true, using('db', 'await db.save(1)'), 'export const db = { save() { throw new Error() } }'],
    ['not-awaited', using('put', 'put()'), 'export const put = () => db.save(1)'],
    [true, using('store', 'await store.save(1)'), `export { db as store } from 'database'`],
    [
      true,
      using('auth', 'await auth(); await db.save(1)'),
      `import Auth from 'a'\nexport const auth = Auth({ onSignIn() { db.save(2) } })`,
    ],
    [
      true,
      using('options', 'await session(options); await db.save(1)'),
      'export const options = { onSignIn() { db.save(2) } }',
    ],
    [
      'not-awaited',
      using('steps', 'for (const step of Object.values(steps)) await step(); await db.save(1)'),
      'export const steps = { one() { db.save(2) } }',
    ],
    [
      'not-awaited',
      `import { posts } from './lib'\nexport const all = router({ posts })`,
      'export const posts = router({ add: open.mutation(() => { db.save(1) }) })',
      whole,
    ],
    [
      true,
      using('put, other', 'await put()'),
      'export const put = () => db.save(1)\nexport function other() { db.save(2) }',
    ],
  )
  rows(
    ['isAwaited', 'db.save', { opaque: ['touch'] }],
    [true, using('touch', 'touch(); await db.save(1)'), 'export function touch() { db.save(2) }'],
  )

  test('a builder edits the file where the call is, in its language', () => {
    const files = {
      'route.ts': using('put', 'await put()'),
      'lib.js': '\uFEFFexport const put = async () => use(await db.save(1))',
    }
    const [mutant] = mutantsOf('removeCall', files, ['db.save', {}])
    expect(mutant).toEqual({ ...files, 'lib.js': '\uFEFFexport const put = async () => use(await ({}))' })
  })

  test('a failure names each file of its path', () => {
    const files = {
      'route.ts': using('put', 'await put()'),
      'lib.ts': 'export async function put() {\n  if (a) db.save(1)\n}',
    }
    expect(failureOf('isAwaited', files, ['db.save', {}])).toMatch(
      /lib\.ts:2:10[^]*line 2: `put\(\)`\n  line 2 of lib\.ts: `a` is true/,
    )
  })
})

describe('wrappers', () => {
  const route = `import { safe } from './lib'\nexport const handler = safe(async (req) => { await db.save(req) })`
  const catching = (then: string, more = '') =>
    `export const safe = (run) => async (req) => { try { return await run(req) } catch (e) { ${then} } }\n${more}`
  rows(
    ['notCaughtAndSwallowed', 'db.save'],
    ['swallowed', route, catching('return Response.json({ ok: true })')],
    ['swallowed', route, catching('return Response.json({ ok: true })'), whole],
    ['swallowed', `${catching('log(e)')}export const handler = safe(() => db.save(1))`],
    ['swallowed', route, `import { trace } from 'a'\nexport const safe = (run) => trace((req) => run(req).catch(log))`],
    ['swallowed', route.replace('safe(', 'safe(1)('), catching('').replace('(run)', '(level) => (run)')],
    [
      'swallowed',
      `import { safe } from './lib'\napp.post('/', safe(() => db.save(1)))`,
      catching(''),
      [{ callback: 'app.post' }],
    ],
    ['swallowed', route, catching('return Response.json({}, { status: e.status })')],
    [
      'swallowed',
      route,
      catching('return Response.json({}, { status: codes[e.code] })', 'const codes = { a: 200, b: 500 }'),
    ],
    [true, route, catching('return Response.json({}, { status: codes[e.code] })', 'const codes = { a: 404, b: 500 }')],
    [true, route, catching('return Response.json({}, { status: e.status ?? 500 })')],
    [true, route, catching('if (e instanceof HttpError) return Response.json({}, { status: e.status }); throw e')],
    [true, route, catching('return answer(500)', 'const answer = (status) => new Response(null, { status })')],
    [
      true,
      route,
      `export const safe = (run) => (req, res, next) => { Promise.resolve(run(req, res, next)).catch(next) }`,
    ],
    [true, route, `export const safe = (run) => { all.push(run); return 1 }`],
  )
  rows(
    ['isAwaited', 'db.save'],
    [true, route, `export const safe = (run) => (req, res, next) => { run(req, res, next).catch((e) => next(e)) }`],
    ['not-awaited', route, `export const safe = (run) => (req) => { run(req).catch(log); return new Response() }`],
  )
  const signedIn = (test: string) =>
    `export const safe = (run) => async (req) => { const user = await getUser(); ${test}; return run(req) }`
  rows(
    ['onlyWhen', 'db.save', { resultOf: 'getUser' }],
    [true, route, signedIn('if (!user) return null')],
    ['unchecked', route, signedIn('if (!user && req.strict) return null')],
  )
})

describe('small helpers', () => {
  const audited = (first: string) => using('refuse', `if (!req.user) ${first}; await audit()`)
  rows(
    ['alwaysCalled', 'audit'],
    [true, audited('return refuse()'), 'export const refuse = () => Response.json({}, { status: 401 })'],
    [true, audited('return refuse(res)'), 'export const refuse = (out) => out.status(401).end()'],
    [true, audited('refuse()'), 'export function refuse() { throw new Error() }'],
    [true, audited('return { error: refuse.signIn }'), `export const refuse = { signIn: 'Sign in' }`],
    [true, audited(`refuse('/login')`), `export { redirect as refuse } from 'next/navigation'`],
    ['skipped', audited('return refuse()'), 'export const refuse = () => Response.json({})'],
    ['skipped', using('NoError', 'if (req.a) return { error: NoError }; await audit()'), 'export const NoError = null'],
    ['skipped', `import { Warning } from 'a'\n${handler('if (req.a) return next(Warning); await audit()')}`],
    [
      'skipped',
      using('createError', `if (req.a) return next(createError('x')); await audit()`),
      'export const createError = () => undefined',
    ],
    [
      'skipped',
      using('Status', 'if (req.a) return new Response(null, { status: Status.NOT_FOUND }); await audit()'),
      'export enum Status { NOT_FOUND = 200 }',
    ],
    ['skipped', `import { sendError } from 'a'\n${handler('if (req.a) return sendError(500); await audit()')}`],
    [
      'skipped',
      using('LOGIN_URL', 'if (req.a) redirect(LOGIN_URL); await audit()'),
      `export const LOGIN_URL = '/home'`,
    ],
  )
  rows(
    ['isAwaited', 'db.save'],
    [
      'not-awaited',
      using('transaction', 'await transaction(() => db.save(1))'),
      'export const transaction = (run) => { run() }',
    ],
    ['not-awaited', `import { transaction } from 'a'\n${handler('await transaction(() => db.save(1))')}`],
    ['not-awaited', `import { waitUntil } from './gone'\n${handler('waitUntil(db.save(1))')}`],
    [
      true,
      using('client', 'await client.$transaction(() => db.save(1))'),
      `import { PrismaClient } from '@prisma/client'\nclass Mine extends PrismaClient {}\nexport const client = global.client ?? new Mine()`,
    ],
  )
})

describe('a file, a class or an object', () => {
  const checked = 'export async function GET() { await requireUser() }\n'
  rows(
    ['alwaysCalled', 'requireUser'],
    [true, `${checked}export const limit = 1\nconst unused = () => {}`, {}, whole],
    [true, `${checked}export const schema = z.string().refine(() => true)`, {}, whole],
    [true, `${checked}export async function requireUser() { await verify() }`, {}, whole],
    ['skipped', `${checked}export async function DELETE() {}`, {}, whole],
    ['skipped', `${checked}export const DELETE = withLog(async () => {})`, {}, whole],
    ['skipped', `${checked}export { DELETE } from './lib'`, 'export async function DELETE() {}', whole],
    ['skipped', `app.get('/a', () => requireUser())\napp.delete('/a', () => {})`, {}, whole],
    [
      'skipped',
      `export const posts = router({ a: open.query(() => requireUser()), b: open.mutation(() => {}) })`,
      {},
      whole,
    ],
    ['skipped', `class A { a() { requireUser() }\nb() {} }`, {}, [{ fn: 'A' }]],
    [true, `class A { a() { requireUser(); this.b() }\nprivate b() {} }`, {}, [{ fn: 'A' }]],
  )
  rows(['alwaysCalled', 'audit', { when: 'req.granted' }], ['not-tested', handler('await audit()')])
  rows(
    ['neverCalled', 'Public'],
    ['forbidden-call', 'class A { @Public() b() {} }', {}, [{ fn: 'A' }]],
    ['forbidden-call', 'class A { @Public() b() {} }', {}, [{ fn: 'A.b' }]],
    [true, 'class A { @Public() a() {}\nb() {} }', {}, [{ fn: 'A.b' }]],
  )
})

describe('conditions', () => {
  const unless = (test: string) => using('may, Role, ADMIN', `${test} return; await db.remove()`)
  rows(
    ['onlyWhen', 'db.remove', 'may(req)'],
    [true, unless('if (!may(req))'), 'export const may = (req) => req.a === 1'],
    [true, unless('if (!(await may(req)))'), 'export const may = async (req) => req.a'],
    ['unchecked', unless('if (!may(req))'), 'export const may = async (req) => req.a'],
    ['unchecked', unless('if (!may(req))'), 'export const may = (req) => db.find(req)'],
    ['unchecked', unless('if (!may(req))'), `export { may } from 'a'`],
    ['unchecked', handler('if (!req.may(req)) return; await db.remove()')],
  )
  rows(
    ['onlyWhen', 'db.remove', 'ok'],
    ['unchecked', unless('const ok = may(); if (!ok)'), 'export const may = async () => a'],
  )
  rows(
    ['onlyWhen', 'db.remove', `may() !== 'banned'`],
    [true, unless(`if ((await may()) === 'banned')`), 'export const may = async () => a'],
    ['unchecked', unless(`if (may() === 'banned')`), 'export const may = async () => a'],
  )
  const verdict = 'export const may = async () => ({ success: a })'
  rows(
    ['onlyWhen', 'db.remove', { resultOf: 'may' }],
    [true, unless('if (!(await may()).success)'), verdict],
    [true, unless('if (!(await may()))'), 'export async function may() { if (a) return { id: 1 } }'],
    [true, unless('if (!(await may()))'), 'export async function may() { await db.remove(old); return a }'],
    ['unchecked', unless('if (!(await may()))'), verdict],
    ['unchecked', unless('if ((await may()) === false)'), verdict],
    [
      'unchecked',
      unless('if (!(await may()))'),
      'export async function may() { if (a) return null; return b ? { ok: false } : c }',
    ],
    [
      'unchecked',
      unless('if (!(await may()))'),
      `import { Ratelimit } from '@upstash/ratelimit'\nconst one = new Ratelimit()\nexport const may = () => one.limit()`,
    ],
  )
  rows(
    ['onlyWhen', 'db.*', 'user'],
    [
      true,
      using('find, note', 'const user = await find(); if (!user) return; await note(); await db.remove()'),
      'export const find = () => db.sessions.find()\nexport async function note() { const user = await other(); if (user) log(user) }',
    ],
  )
  const roles = `export enum Role { USER = 'user', ADMIN = 'admin' }\nexport const ADMIN = 'admin'`
  for (const value of [`'admin'`, 'Role.ADMIN', 'ADMIN']) {
    rows(
      ['onlyWhen', 'db.remove', `req.role === ${value}`],
      ...[`req.role !== 'admin'`, 'req.role !== Role.ADMIN', 'ADMIN !== req.role', '![ADMIN].includes(req.role)'].map(
        (test): Row => [true, unless(`if (${test})`), roles],
      ),
      ['unchecked', unless('if (req.role !== Role.USER)'), roles],
    )
  }
  rows(
    ['onlyWhen', 'db.remove', 'req.role === 1'],
    [true, unless('if (req.role !== Role.ADMIN)'), 'export enum Role { USER, ADMIN }'],
  )
  rows(
    ['onlyWhen', 'db.remove', `access.role === 'admin'`],
    ['unknown-name', handler(`const member = await find(); if (member.role !== 'admin') return; await db.remove()`)],
    ['unchecked', handler(`const access = await find(); await db.remove()`)],
  )
})

describe('a property', () => {
  const set = (first: string) => using('build', `${first}; if (req.isAdmin) data.role = req.role`)
  rows(
    ['onlyWhen', 'data.role', 'req.isAdmin'],
    [true, set('const data = { name: req.name }')],
    [true, set('const { role, ...rest } = req.body; const data = { ...rest }')],
    [true, handler('const data = { ...(req.isAdmin && { role: req.role }) }')],
    [true, handler('const data = {}; if (req.isAdmin) Object.assign(data, { role: req.role })')],
    ...[
      'const data = { role: req.role }',
      'let data; data = req.a ? { role } : {}',
      'const data = { ...req.body }',
      'const data = {}; Object.assign(data, { role })',
      'const data = {}; Object.assign(data, req.body)',
      'const data = Object.assign({}, req.body)',
      'const base = { role }; const data = { ...base }',
      'const data = {}; data[req.key] = req.value',
      'const data = {}; ({ role: data.role } = req.body)',
      `const data = {}; Reflect.set(data, 'role', role)`,
      'const data = build(req)',
    ].map((first): Row => ['unchecked', set(first), 'export const build = ({ role }) => ({ role })']),
  )
})

describe('a branch for an error', () => {
  const branch = (body: string, after = 'await wipe()') =>
    using('refuse', `const { error } = await db.save(); if (error) ${body}\n${after}`)
  const refuse = 'export const refuse = () => Response.json({}, { status: 401 })'
  rows(
    ['resultChecked', 'db.save'],
    ['goes-on', branch('{ res.status(401).end() }')],
    ['goes-on', branch('next(error)')],
    ['goes-on', branch('toast(error)')],
    ['error-ignored', branch('refuse()', ''), refuse],
    ['goes-on', branch('toast(error)', 'return { saved: true }')],
    ['goes-on', branch('res.status(401).end(); else note()')],
    [true, branch('return refuse()'), refuse],
    [true, branch('res.status(401); else await wipe()', 'res.end()')],
    [true, branch('failures.push(error)')],
  )
  rows(
    ['resultChecked', 'db.save', { handledBy: ['report', 'next'] }],
    [true, branch('report(error)')],
    ['goes-on', branch('next(error)')],
  )
})

describe('a filter', () => {
  rows(
    ['isCalled', 'db.find', { containing: 'teamId' }],
    [true, handler('db.find({ where: { teamId }, select: { id: true } })')],
    [true, handler('db.find({ where: { OR: [{ teamId, a }, { teamId, b }] } })')],
    [true, handler(`db.find().$call((q) => q.where('teamId', '=', teamId))`)],
    [true, using('mine', 'db.find({ where: mine(req) })'), 'export const mine = (req) => ({ teamId: req.team })'],
    ...[
      'db.find({ where: { id }, select: { teamId: true } })',
      'db.find({ where: { OR: [{ teamId }, { open: true }] } })',
      'db.find({ where: { NOT: { teamId } } })',
      `db.find().select('teamId')`,
      `db.find().$if(req.strict, (q) => q.where('teamId', '=', teamId))`,
      'db.find().where(or(eq(a, teamId), eq(b, true)))',
    ].map((body): Row => ['part-missing', handler(body)]),
  )
})

describe('route guards', () => {
  const routes = `import { app, auth } from './lib'\napp.use('/admin', auth)\napp.get('/admin/users', () => {})`
  const get = [{ callback: 'app.get' }]
  const express = `import express from 'express'\nexport const app = express()\n`
  rows(
    ['guardedBy', 'auth'],
    ['unguarded', routes, `import { Hono } from 'hono'\nexport const app = new Hono()`, get],
    ['unguarded', `export default (app) => { app.use('/admin', auth); app.get('/admin/users', () => {}) }`, {}, get],
    [true, `// Not Hono.\n${routes}`, express, get],
    [true, `import { app } from './lib'\napp.get('/a', () => {})`, `${express}app.use(auth)`, get],
    [
      'unguarded',
      `import { app } from './lib'\napp.get('/a', () => {})`,
      `import './route'\n${express}app.use(auth)`,
      get,
    ],
    [
      'unguarded',
      `import { list } from './lib'\nlist.pop()\napp.get('/a', list, () => {})`,
      'export const list = [auth]',
      get,
    ],
  )
  const controller = (decorator: string) =>
    `import { Jwt, Public, Roles } from './lib'\n@UseGuards(Jwt) export class A { ${decorator} handler() {} }`
  const guard = (body: string) => `const KEY = 'open'
    export const Public = () => SetMetadata(KEY, true), Roles = Reflector.createDecorator()
    export class Jwt { canActivate(context) { const open = this.reflector.get(KEY), roles = this.reflector.get(Roles); ${body} } }`
  const usual = guard(
    'if (open) return true; verify(context); if (!roles) return true; if (roles.includes(a)) return true; return false',
  )
  rows(
    ['guardedBy', 'UseGuards(Jwt)'],
    ['guard-skipped', controller('@Public()'), usual],
    ['guard-skipped', controller(`@SetMetadata('open', true)`), usual],
    ['guard-skipped', controller('@Public()'), guard('return open || verify(context)')],
    ['guard-skipped', controller('@Public()'), guard('if (!open) verify(context); return true')],
    ['guard-skipped', controller('@Public()')],
    [true, controller(`@Roles(['admin'])`), usual],
    [true, controller('@Public()'), guard('return verify(context)')],
  )
})

describe("a check's own code", () => {
  const asking = using('may', 'if (!(await may(req.a, req.b))) return; await db.remove()')
  const may = (body: string) => `import { compare } from 'bcrypt'; import { find } from 'orm'
    export async function may(secret, user) { ${body} }`
  rows(
    ['onlyWhen', 'db.remove', { resultOf: 'may' }],
    [true, asking, may('return compare(secret, user.hash)')],
    [
      true,
      asking,
      may('if (!secret) return false; try { return await compare(secret, user.hash) } catch { return false }'),
    ],
    [true, asking, may('if (user.isAdmin) return true; return (await find(user.id)) !== null')],
    [
      true,
      asking,
      may('const row = await find(user.id); if (!row) return false; if (!secret) return row; return find(secret)'),
    ],
    ['open-check', asking, may(`if (secret === 'master') return true; return compare(secret, user.hash)`)],
    ['open-check', asking, may('return secret === process.env.MASTER || compare(secret, user.hash)')],
    ['open-check', asking, may(`return (await find(secret)) || secret === 'master'`)],
    [
      'open-check',
      asking,
      may(
        `const row = await find(user.id); if (!row) return false; return secret === 'a' || compare(secret, row.hash)`,
      ),
    ],
    ['open-check', asking, may('if (process.env.DEMO) return true; return find(user.id)')],
    ['open-check', asking, may('try { return await find(user.id) } catch { return true }')],
    ['open-check', asking, may('if (!compare(secret, user.hash)) return false; return true')],
    ['open-check', asking, may('await find(user.id); return true')],
    ['renamed', using('mayRead as may', 'if (await may()) await db.remove()'), `export { mayRead } from 'a'`],
  )
  rows(['onlyWhen', 'db.remove', { resultOf: 'may' }, { opaque: ['may'] }], [true, asking, may('return true')])

  const first = using('requireUser', 'await requireUser(req); await db.remove()')
  const requireUser = (body: string) =>
    `import { session } from 'a'; export async function requireUser(req) { ${body} }`
  rows(
    ['orderedCalls', ['requireUser', 'db.*']],
    [true, first, requireUser('const user = await session(req); if (!user) throw new Error(); return user')],
    [true, first, requireUser('if (!req.headers.token) throw new Error(); return session(req.headers.token)')],
    ['open-check', first, requireUser('if (req.query.debug) return {}; if (!(await session(req))) throw new Error()')],
    [
      'open-check',
      first,
      requireUser('const user = await session(req); if (!user && !req.query.debug) throw new Error()'),
    ],
    ['open-check', first, requireUser(`if (!(await session(req))) console.warn('No user')`)],
  )

  const route = `import { auth } from './lib'\nrouter.post('/', auth, (req, res) => {})`
  const auth = (body: string) => `import { verify } from 'a'; export async function auth(req, res, next) { ${body} }`
  const inRoute = [{ callback: 'router.post' }]
  rows(
    ['guardedBy', 'auth'],
    [true, route, auth('if (!req.user) return res.status(401).end(); next()'), inRoute],
    [true, route, auth('try { await verify(req) } catch (error) { return next(error) } next()'), whole],
    ['open-check', route, auth('next()'), inRoute],
    ['open-check', route, auth('if (!req.user) res.status(401).end(); next()'), inRoute],
    [
      'open-check',
      route,
      auth('if (req.headers.debug) return next(); if (!req.user) throw new Error(); next()'),
      inRoute,
    ],
    ['open-check', route, auth('if (!req.user && process.env.LIVE) throw new Error(); next()'), inRoute],
    ['open-check', route, auth('try { await verify(req); next() } catch { next() }'), inRoute],
  )

  const guarded = (before: string) => `${before}\n@UseGuards(Jwt) export class A { handler() {} }`
  rows(
    ['guardedBy', 'UseGuards(Jwt)'],
    ['renamed', guarded(`import { Open as Jwt } from 'a'`)],
    ['renamed', guarded(`import { Open } from 'a'; const Jwt = Open`)],
    ['open-check', guarded('class Jwt { canActivate() { return true } }')],
  )
  rows(
    ['guardedBy', `Roles('admin')`],
    ['unguarded', `@Roles('admin', 'guest') export class A { handler() {} }`],
    ['unguarded', `@Roles('admin') export class A { @Roles('guest') handler() {} }`],
  )
})

describe('a value that is set before its test', () => {
  const tested = (change: string) =>
    handler(`let errors = await validate(req); ${change}; if (errors.length > 0) throw new Error(); await db.save()`)
  rows(
    ['onlyWhen', 'db.save', 'errors.length === 0'],
    [true, tested('errors.push(...more(req))')],
    ['forced-test', tested('errors.length = 0')],
    ['forced-test', tested('errors.splice(0)')],
    ['forced-test', tested('if (req.a) errors = []')],
  )
  const role = (value: string) => handler(`if (req.a) req.role = '${value}'; if (req.role === 'admin') await db.save()`)
  rows(['onlyWhen', 'db.save', `req.role === 'admin'`], [true, role('guest')], ['forced-test', role('admin')])
})

describe('a name alone', () => {
  rows(
    ['alwaysCalled', 'audit'],
    ['skipped', handler('if (req.a) { const res = jobs.last(); res.status(500); return } await audit()')],
    ['skipped', handler('if (req.a) { const next = queue.shift(); return next(new Error()) } await audit()')],
    [
      true,
      `app.get('/', (a, b, c) => { if (a.x) return c(new Error()); if (a.y) { b.status(400); return } audit() })`,
      {},
      [{ callback: 'app.get' }],
    ],
  )
  rows(['orderedCalls', ['saveSync', 'notify']], ['starts-too-early', handler('req.store.saveSync(); notify()')])
  rows(['neverCalled', 'prisma.*'], [true, handler('const list = req.lists[req.key]; list.push(1)')])
})

describe('an import by an unknown alias', () => {
  const purge = `import { purge } from '~/jobs'\n${handler('await purge()')}`
  rows(['neverCalled', 'db.remove'], ['unread-import', purge])
  rows(['neverCalled', 'db.remove', { opaque: ['purge'] }], [true, purge])
})

describe('a filter that the library itself undoes', () => {
  const query = (code: string) => handler(`return db.${code}`)
  rows(
    ['filteredBy', 'db.*', 'teamId'],
    ['unfiltered', query(`selectFrom('posts').where('teamId', '=', sql.ref('teamId'))`)],
    ['unfiltered', query(`insertInto('posts').values({ id, teamId }).orReplace()`)],
    [
      'unfiltered',
      query(`createQueryBuilder('p').where('p.teamId = :id', { id: teamId }).andWhere('p.id = :id', { id })`),
    ],
    ['unfiltered', query(`find({ $or: [{ teamId }] }).or([{ title }])`)],
    [true, query(`find({ teamId }).or([{ title }])`)],
    [true, query(`post.create({ data: { team: { connect: { id: teamId } } } })`)],
  )
})

describe('what real applications write', () => {
  const typed = `import type { Request } from 'express'; import { session } from 'a'
    export async function requireUser(req: Request) { if (req.headers.debug) return; if (!(await session(req))) throw new Error() }`
  const first = using('requireUser', 'await requireUser(req); await remove()')
  const inverted = `import { session } from 'a'
    export async function requireUser(req) { const user = await session(req); if (user) throw new Error(); return user }`
  const orNull = `import { session } from 'a'; export async function requireUser(req) { if (!(await session(req))) return null; return req }`
  rows(
    ['orderedCalls', ['requireUser', 'db.*']],
    [true, using('requireUser', 'const user = await requireUser(req); if (!user) return; await db.remove()'), orNull],
    ['open-check', using('requireUser', 'await requireUser(req); await db.remove()'), orNull],
  )
  rows(['orderedCalls', ['requireUser', 'remove']], ['open-check', first, typed], ['open-check', first, inverted])
  rows(
    ['onlyWhen', 'req.user.save', { resultOf: 'compare' }],
    [
      true,
      handler(
        'if (!(await compare(req.old, req.user.hash))) return; req.user.hash = hash(req.new); await req.user.save()',
      ),
    ],
  )
  rows(
    ['isCalled', 'verify', { containing: 'process.env.SECRET' }],
    ['part-missing', handler(`verify(process.env.SECRET || 'test')`)],
  )
  rows(
    ['guardedBy', 'UseGuards(A, B)'],
    [true, '@UseGuards(A) export class C { @UseGuards(B) handler() {} }'],
    ['unguarded', '@UseGuards(A) export class C { handler() {} }'],
  )
})

describe('a setting', () => {
  const told = (setting: string, body: string, ...cases: [Expected, string][]) =>
    rows(
      ['isCalled', 'db.save', { [setting]: ['it'] }],
      ...cases.map(([expected, code]): Row => [
        expected,
        using('it', `await db.save(1); ${body}`),
        `export const it = ${code}`,
      ]),
    )
  const no = 'contradicted-setting'
  told('sync', 'it()', [no, 'async () => {}'], [no, '() => a().then(b)'], [true, '() => a()'])
  told(
    'neverReturns',
    'it()',
    [no, '() => { if (a) throw b }'],
    [no, '(res) => res.status(401).end()'],
    [true, '() => { leave() }'],
  )
  told(
    'awaits',
    'await it(() => a())',
    [no, '(run) => { run() }'],
    [no, '(run) => {}'],
    [no, 'async (run) => { setTimeout(run) }'],
    [no, 'async (run) => { try { await run() } catch {} }'],
    [true, 'async (run) => { await lock(); try { return await run() } finally { unlock() } }'],
    [true, '(run) => locks.using(run)'],
  )
  told('keepsAlive', 'it(a())', [no, '(work) => { work.catch(log) }'], [true, '(work) => { pending.add(work) }'])
  told('handledBy', 'it(a)', [no, '(error) => {}'], [true, '(error) => report(error)'])
  told('logs', 'it(a)', [no, '(error) => { throw error }'], [true, '(error) => write(error)'])
  rows(
    ['isAwaited', 'db.save', { awaits: ['it'] }],
    [true, using('it', 'await it(() => db.save(1))'), 'export const it = (run) => locks.using(run)'],
  )
})

describe('a check that returns its refusal', () => {
  const then = (first: string) => using('need', `${first}; await db.remove()`)
  const giving = (refusal: string, kind = 'async') =>
    `export const need = ${kind} (res) => { if (!a) return ${refusal}; return { user } }`
  const response = 'Response.json({}, { status: 403 })'
  rows(
    ['orderedCalls', ['need', 'db.remove']],
    ['runs-after-failure', then('await need()'), giving(response)],
    ['runs-after-failure', then('need()'), giving(response, '')],
    ['runs-after-failure', then('await need(res)'), giving('void res.status(403).end()')],
    ['runs-after-failure', then('await need()'), giving(`{ error: 'No' }`)],
    [true, then('const r = await need(); if (r instanceof Response) return r'), giving(response)],
    [true, then(`const r = await need(); if ('error' in r) return r; use(r)`), giving(`{ error: 'No' }`)],
    [true, then('const r = await need(); if (!r.ok) return r; use(r)'), giving('{ ok: false }')],
  )
  rows(
    ['orderedCalls', ['jwt.verify', 'db.remove']],
    [true, `import jwt from 'jsonwebtoken'\n${handler('jwt.verify(req, key); await db.remove()')}`],
    [
      'starts-too-early',
      `import jwt from 'jsonwebtoken'\n${handler('jwt.verify(req, key, (error) => log(error)); await db.remove()')}`,
    ],
  )
  rows(
    ['resultChecked', 'db.save'],
    ['error-ignored', handler('const { error } = await db.save(); if (error) { log(error); return key }\nreturn key')],
    [true, handler('const { error } = await db.save(); if (error) return key; await more(); return key')],
  )
})

describe('names in other files', () => {
  rows(
    ['onlyWhen', 'db.remove', 'user.isAdmin'],
    [
      true,
      using('need', 'const user = await need(); await db.remove(user.id)'),
      'export async function need() { const user = await find(); if (!user.isAdmin) throw a; return user }',
    ],
    [
      true,
      using('drop', 'const { user } = req; if (!user.isAdmin) return; await drop(req.id)'),
      'export async function drop(id) { const user = await find(id); await db.remove(user) }',
    ],
    [
      true,
      `import { safe } from './lib'\nexport const handler = safe(({ user }) => db.remove(user))`,
      'export const safe = (run) => async () => { const user = await find(); if (user.isAdmin) return run({ user }) }',
    ],
    [
      'unchecked',
      using('drop', 'await drop()'),
      'export async function drop() { const user = await find(); if (user.isMember) await db.remove() }',
    ],
  )
  for (const condition of ['!(errors.length > 0)', 'errors.length === 0', '!errors.length']) {
    rows(
      ['onlyWhen', 'db.remove', condition],
      ...['errors.length', 'errors.length > 0', 'errors.length >= 1', 'errors.length !== 0'].map((test): Row => [
        true,
        handler(`const errors = a(); if (${test}) return; await db.remove()`),
      ]),
      ['unchecked', handler('const errors = a(); if (errors.length > 1) return; await db.remove()')],
    )
  }
})

test('a call is found at any depth, and code that leads to none is not run for each scope', () => {
  const chain = (last: string) => {
    const files: Files = {
      'route.ts': `import { f } from './f0'\n${handler('await f(); await db.save(1)')}`,
      'f30.ts': `export const f = async () => { ${last} }`,
    }
    for (let at = 0; at < 30; at++)
      files[`f${at}.ts`] = `import { f as g } from './f${at + 1}'\nexport const f = () => g()`
    return files
  }
  expect(outcomeOf('isAwaited', chain('db.save(2)'), ['db.save', {}])).toBe('not-awaited')
  expect(outcomeOf('everyCatchCalls', chain('await a().catch(() => {})'), ['report', {}])).toBe('silent-catch')
  const scope = { file: path.resolve('route.ts'), steps: [{ fn: 'handler' }] }
  expect(openScope(projectOf(chain('other()'), 'route.ts'), scope, 'db.save').files.parts).toHaveLength(3)
})
