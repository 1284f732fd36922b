// Breaks that hide behind a wrapper, a default, a fallback or a helper, each beside its correct form.
import { expect, test } from 'vitest'
import { type Code, type Expected, failureOf, handlerOf, outcomeOf } from './support.ts'

function judge(expected: Expected, ...question: Parameters<typeof outcomeOf>) {
  expect(outcomeOf(...question), failureOf(...question)).toBe(expected)
}

const passport = (onError: string, early = '') => `(req, res, next) => { ${early}
  passport.authenticate('jwt', (err, user) => { if (err) return ${onError}; if (!user && strict) throw new Error('No'); next() })(req, res, next) }`
const factory = (onError: string, strict: boolean) =>
  `const make = (strict) => ${passport(onError, 'if (req.user) return next();')}; const auth = make(${strict})`
const admin = "function auth(req, res, next) { if (req.user.admin) return next(); throw new Error('No') }"
const wrap = 'const wrap = (fn) => (req, res, next) => Promise.resolve(fn(req, res, next)).catch(next)'
const rest = (body: string) => `const wrap = (fn) => (...args) => { const next = args[args.length - 1]; ${body} }`
const routes = (code: string, list: string) => `import { Router } from 'express'; import passport from 'passport'
  ${code}; const ban = (req, res) => res.send('banned'); const router = Router(); router.post('/', ${list})`

test.each<[Expected, string, string]>([
  [true, wrap, admin],
  [true, wrap, factory('next(err)', true)],
  [true, rest('return Promise.resolve(fn(...args)).catch(next)'), admin],
  [true, rest('try { return fn(...args) } catch (error) { next(error) }'), admin],
  ['open-check', wrap, 'const auth = (req, res, next) => next()'],
  ['open-check', "import wrap from 'express-async-handler'", 'const auth = (req, res, next) => next()'],
  ['open-check', wrap, factory('next()', true)],
  ['open-check', wrap, factory('next(err)', false)],
  ['open-check', rest('try { return fn(...args) } catch { next() }'), admin],
  ['open-check', rest('return Promise.resolve(fn(...args)).catch(() => next())'), admin],
])('wrapped middleware is %s with %s; %s', (expected, wrapper, check) => {
  const code = `${wrapper}; ${check}`
  judge(expected, 'guardedBy', routes(code, 'wrap(auth), ban'), ['wrap(auth)', {}], [])
  judge(expected, 'guardedBy', routes(`${code}; const signedIn = wrap(auth)`, 'signedIn, ban'), ['signedIn', {}], [])
})

test.each<[Expected, string]>([
  [true, 'wrap(auth), wrap(ban)'],
  [true, 'wrap((req, res, next) => next()), wrap(auth), wrap(ban)'],
  ['unguarded', 'wrap(ban), wrap(auth)'],
  ['unguarded', 'ban, wrap(auth), wrap((req, res) => res.end())'],
  ['unguarded', 'wrap(ban), wrap(auth), wrap((req, res) => res.end())'],
])('a route is %s with %s', (expected, list) =>
  judge(expected, 'guardedBy', routes(`${wrap}; ${admin}`, list), ['wrap(auth)', {}], []),
)

const row = 'const row = await db.find(req.params.id); if (!row) return false;'
test.each<[Expected, string]>([
  [true, 'if (!req.user) return false; return req.user.isAdmin'],
  [true, 'if (!req.user) return true; return false'],
  [true, `${row} if (row.ownerId !== req.user.id) return false; return true`],
  [true, `${row} if (row.ip !== req.ip) console.warn('Moved'); return row.ownerId === req.user.id`],
  ['open-check', 'if (!req.user) return true; return req.user.isAdmin'],
  ['open-check', `${row} if (row.ownerId !== req.user.id) console.warn('No'); return true`],
])('a class of a guard is %s with %s', (expected, body) => {
  const code = `import { UseGuards } from '@nestjs/common'; import { db } from 'db'
    class G { async canActivate(context) { const req = context.switchToHttp().getRequest(); ${body} } }
    export class C { @UseGuards(G) remove() {} }`
  judge(expected, 'guardedBy', code, ['UseGuards(G)', {}], [{ fn: 'C.remove' }])
})

test.each<[Expected, string]>([
  [true, 'applyDecorators(UseGuards(Jwt, Admin))'],
  [true, 'UseGuards(Admin)'],
  ['unguarded', 'applyDecorators(UseGuards(Jwt))'],
  ['unguarded', 'applyDecorators(live ? UseGuards(Admin) : UseGuards(Jwt))'],
])('a decorator of the project is %s with %s', (expected, made) => {
  const code: Code = {
    'route.ts': "import { AdminOnly } from './only'; export class C { @AdminOnly() list() {} }",
    'only.ts': `import { applyDecorators, UseGuards } from '@nestjs/common'; import { Admin, Jwt } from 'auth'
      export const AdminOnly = () => ${made}`,
  }
  judge(expected, 'guardedBy', code, ['UseGuards(Admin)', {}], [{ fn: 'C.list' }])
})

test.each<[Expected, string]>([
  [true, 'const id = req.user.id'],
  [true, 'const id = req.user.id ?? null'],
  ['part-missing', 'const id = req.query.user || req.user.id'],
  ['part-missing', 'const id = req.query.all ? req.query.user : req.user.id'],
])('a part is %s after %s', (expected, line) => {
  for (const containing of ['owner: req.user.id', 'req.user.id'])
    judge(expected, 'isCalled', handlerOf(`${line}; db.list({ owner: id })`), ['db.list', { containing }])
})

test.each<[Expected, string, string]>([
  [true, 'db = knex', 'touch(trx)'],
  ['forbidden-call', 'db = knex', 'touch()'],
  ['forbidden-call', 'db = knex', 'touch(trx); touch(undefined)'],
  ['forbidden-call', '{ db = knex }', 'touch({})'],
])('a default is %s as %s in %s', (expected, parameter, calls) => {
  const before = `import knex from 'db'; const touch = (${parameter}) => db('users').update({ seen: 1 })`
  judge(expected, 'neverCalled', handlerOf(`knex.transaction((trx) => { ${calls} })`, before), ["knex('users')", {}])
})

test.each<[boolean, string, string]>([
  [true, 'GetUser', 'user.id'],
  [true, 'GetUser', 'GetUser().id'],
  [false, 'Body', 'user.id'],
  [false, 'Other', 'GetUser().id'],
])('a filter holds (%s) by @%s() for %s', (holds, decorator, equals) => {
  const code = `import { Body, GetUser, Other } from 'kit'; import { prisma } from 'db'
    export class C { list(@${decorator}() user) { return prisma.share.findMany({ where: { ownerId: user.id } }) } }`
  expect(outcomeOf('filteredBy', code, ['share.*', 'ownerId', { equals }], [{ fn: 'C.list' }]) === true).toBe(holds)
})

test.each<[Expected, string, string]>([
  [true, 'return { error }', 'return save()'],
  [
    true,
    'return { ok: false, error }',
    'const saved = await save(); if (saved?.ok === false) throw new Error(); pay()',
  ],
  [true, 'throw error', 'await save(); pay()'],
  [true, 'throw error', 'const id = await save().catch(() => null); if (!id) return; pay()'],
  [true, 'throw error', 'return save().catch(() => null)'],
  ['error-ignored', 'return { error }', 'await save(); return { received: true }'],
  ['error-ignored', 'throw error', 'await save().catch((error) => error); pay()'],
  ['error-ignored', 'throw error', 'await save().catch(() => undefined); pay()'],
  ['error-ignored', 'throw error', 'const id = await save().catch(() => { return null }); pay(id)'],
])("a helper's error is %s with %s and %s", (expected, branch, body) => {
  const before = `async function save() { const { error } = await db.insert(); if (error) ${branch}; return 1 }`
  judge(expected, 'resultChecked', handlerOf(body, before), ['db.insert', {}])
})
