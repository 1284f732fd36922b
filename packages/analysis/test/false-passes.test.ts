// Breaks that keep every name of a rule, each beside the correct code that looks most like it.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { filesOf } from '../../sdk/src/sources.ts'
import { liveCalls } from '../src/rules/is-called.ts'
import { openScope } from '../src/scopes/resolve.ts'
import { type Expected, failureOf, handlerOf, outcomeOf, projectOf } from './support.ts'

type Row = [Expected, body: string, before?: string]

function rows([rule, ...args]: [string, ...unknown[]], ...cases: Row[]) {
  test.each(cases.map(([expected, body, before = '']) => [expected, body, before] as const))(
    `${rule} %s: %s | %s`,
    (expected, body, before) => {
      const code = handlerOf(body, before)
      expect(outcomeOf(rule, code, args), failureOf(rule, code, args)).toBe(expected)
    },
  )
}

describe("a check's refusal", () => {
  const check = (name: string, kind = 'async') =>
    `${kind} function ${name}(req) { if (!sessions.has(req)) throw new Error('No') }`
  for (const name of ['requireUser', 'currentUser'])
    rows(
      ['alwaysCalled', name, {}],
      [true, `await ${name}(req); return 1`, check(name)],
      [true, `${name}(req); return 1`, check(name, '')],
      [true, `await Promise.all([${name}(req), warm()]); return 1`, check(name)],
      [true, `try { await ${name}(req) } catch { return new Response('', { status: 401 }) }`, check(name)],
      [true, `try { await ${name}(req) } catch (error) { return toAnswer(error) }`, check(name)],
      ['refusal-lost', `${name}(req); return 1`, check(name)],
      ['refusal-lost', `await ${name}(req).catch(() => null); return 1`, check(name)],
      ['refusal-lost', `try { ${name}(req) } catch (error) { console.warn(error) } return 1`, check(name, '')],
    )
  rows(
    ['alwaysCalled', 'requireUser || requireKey', {}],
    [true, 'try { await requireUser(req) } catch { await requireKey(req) } return 1'],
    ['refusal-lost', 'try { await requireUser(req) } catch {} return 1'],
  )
  rows(['alwaysCalled', 'send', {}], [true, 'void send(req); return 1', check('send')])
  rows(['alwaysCalled', 'send', { opaque: ['send'] }], [true, 'send(req).catch(log); return 1', check('send')])
})

describe('the value by which a check says no', () => {
  const testing = (test: string) => `const user = await find(req); if (${test}) return; grant()`
  const giving = (no: string) => `async function find(req) { if (!(await db.has(req))) return ${no}; return { id: 1 } }`
  rows(
    ['onlyWhen', 'grant', { resultOf: 'find' }, {}],
    ['unchecked', testing('user === undefined')],
    [true, testing('user == undefined')],
    [true, testing('user === null || user === undefined')],
    ['unchecked', testing('user === undefined'), giving('null')],
    ['unchecked', testing('user === false'), giving('null')],
    ['unchecked', testing('user === null'), giving('')],
    ['unchecked', testing('user == null'), giving('false')],
    [true, testing('user === null'), giving('null')],
    [true, testing('user === undefined'), giving('undefined')],
    [true, testing('user === undefined'), `import knex from 'knex'\nconst find = (id) => knex().where({ id }).first()`],
  )
  const other = 'export async function other(req) { const { user } = await req.locals.find() }'
  rows(
    ['onlyWhen', 'grant', { resultOf: 'find' }, {}],
    ['unchecked', 'const user = await req.locals.find(); if (user) grant()', other],
    [true, 'const { user } = await req.locals.find(); if (user) grant()', other],
    [true, 'const user = await req.locals.find(); if (user) grant()'],
  )
})

test.each([
  [true, 'auth', "import auth from './auth'"],
  [true, 'auth', "const auth = require('./auth.middleware')"],
  ['renamed', 'auth', "import auth from './validate'"],
  ['renamed', 'auth', "const auth = require('./optionalAuth')"],
  [true, 'auth || validate', "import auth from './validate'"],
])('a default import is %s as %s: %s', (expected, pattern, line) => {
  const wrapper = '(run) => async (req) => { if (!(await ask(req))) throw new Error(); return run(req) }'
  const files = {
    'route.ts': `${line}\nexport const handler = auth(() => 1)`,
    'auth.ts': `const signedIn = ${wrapper}\nexport default signedIn`,
    'validate.ts': `export default ${wrapper}`,
    'auth.middleware.ts': `module.exports = ${wrapper}`,
    'optionalAuth.ts': `module.exports = ${wrapper}`,
  }
  expect(outcomeOf('guardedBy', files, [pattern, {}])).toBe(expected)
})

describe('a computed callee', () => {
  rows(
    ['neverCalled', 'db.remove', {}],
    ['forbidden-call', 'handlers[req.type]()', 'const handlers = { read: db.read, drop: db.remove }'],
    ['forbidden-call', 'const run = steps[req.at]; run()', 'const { remove } = db, steps = [db.read, remove]'],
    [true, 'handlers[req.type]()', 'const handlers = { read: db.read }'],
  )
  rows(
    ['neverCalled', 'exec', {}],
    ['forbidden-call', 'shell[req.type]()', "import * as shell from 'node:child_process'"],
    [true, "shell[req.fast ? 'fork' : 'spawn']()", "import * as shell from 'node:child_process'"],
    [true, 'handlers[req.type](); console[req.level](1)', 'const handlers = { read() {} }'],
  )
})

describe('another way to a filtered table', () => {
  const after = (query: string) => `await prisma.post.findMany({ where: { teamId: req.teamId } }); await ${query}`
  const nested = (owner: string, write: string) => after(`prisma.${owner}, data: { posts: { ${write} } } })`)
  rows(
    ['filteredBy', 'post.*', 'teamId', { equals: 'req.teamId' }],
    ['unfiltered', after('prisma.$queryRaw`select * from "Post"`')],
    ['unfiltered', after('prisma.$queryRaw`select * from posts where team_id = ${req.body.id}`')],
    ['unfiltered', after('prisma.$queryRaw`select * from posts where team_id = ${req.teamId} or public`')],
    ['unfiltered', after('prisma.$executeRawUnsafe(req.sql)')],
    ['unfiltered', after("pool.query('delete from posts where id = $1', [req.id])")],
    [true, after('prisma.$queryRaw`select * from posts p where p.team_id = ${req.teamId} order by id`')],
    [true, after('prisma.$queryRaw`select count(*) from plans`')],
    ['unfiltered', nested('user.update({ where: { id }', 'deleteMany: {}')],
    ['unfiltered', nested('team.update({ where: { id: req.body.id }', 'deleteMany: {}')],
    [true, nested('user.update({ where: { id }', 'deleteMany: { teamId: req.teamId }')],
    [true, nested('user.update({ where: { id, teamId: req.teamId }', 'deleteMany: {}')],
    [true, nested('team.update({ where: { id: req.teamId }', 'create: { title }')],
  )
})

test("with TypeORM and Mongoose installed, an unknown client's find({ teamId }) is no filter", () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'redproof-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(path.join(folder, 'package.json'), JSON.stringify({ dependencies: { typeorm: '0.3', mongoose: '8' } }))
  const outcomeAfter = (before: string) => {
    const files = { 'route.ts': handlerOf('await posts.find({ teamId })', before) }
    return outcomeOf('filteredBy', files, ['find', 'teamId', {}], undefined, path.join(folder, 'route.ts'))
  }
  expect(outcomeAfter('')).toBe('unfiltered')
  expect(outcomeAfter("import { model } from 'mongoose'\nconst posts = model('Post')")).toBe(true)
})

describe("a check in a package's callback", () => {
  const verifying = (body: string) => `jwt.verify(req.token, key, (err, user) => { ${body} })`
  const promised = (body: string) =>
    `return new Promise((resolve, reject) => { passport.authenticate('jwt', (err, user) => { ${body} })(req, res) })` +
    '.then(() => next()).catch((error) => next(error))'
  test.each([
    [true, verifying('if (err) return res.sendStatus(403); req.user = user; next()')],
    [true, verifying('if (err) return next(err); next()')],
    ['open-check', verifying('req.user = user; next()')],
    ['open-check', verifying('if (!err) return res.sendStatus(403); next()')],
    [true, promised('if (err || !user) return reject(new Error()); resolve()')],
    [true, promised('if (err || !user) return reject(new Refusal()); resolve()').replace('(err, user)', 'async $&')],
    ['open-check', promised('if (err || !user) return resolve(); resolve()')],
    ['open-check', promised('if (err) return reject(err); resolve()')],
  ])('%s: %s', (expected, body) => {
    const code = `import express from 'express'; import jwt from 'jsonwebtoken'; import passport from 'passport'
      function auth(req, res, next) { ${body} }
      express().get('/', auth, (req, res) => res.end())`
    expect(outcomeOf('guardedBy', code, ['auth', {}], []), failureOf('guardedBy', code, ['auth', {}], [])).toBe(
      expected,
    )
  })
})

test.each([
  ['unguarded', "router.use('/b', (req, res) => res.json(secrets))"],
  ['unguarded', 'router.get(`${base}/b`, serve)'],
  ['unguarded', 'for (const path of paths) router.get(path, (req, res) => res.end())'],
  [true, "router.use('/b', auth, (req, res) => res.json(secrets)); router.get(`${base}/b`, auth, serve)"],
  [true, "router.use('/b', (req, res, next) => { count(req); next() }); cache.get(key, () => 1)"],
])('a file of routes is %s with %s', (expected, line) => {
  const code = `import express from 'express'; import { auth, serve } from 'kit'
    const router = express.Router(); router.get('/a', auth, (req, res) => res.end()); ${line}`
  expect(outcomeOf('guardedBy', code, ['auth', {}], [])).toBe(expected)
})

test("a glob takes in the dot folders of the source, and not a tool's", () => {
  const folder = mkdtempSync(path.join(tmpdir(), 'redproof-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const [route, built] = ['app/.well-known/route.ts', '.next/route.ts'].map((file) => path.join(folder, file))
  for (const file of [route!, built!, path.join(folder, 'package.json')]) {
    mkdirSync(path.dirname(file), { recursive: true })
    writeFileSync(file, '{}')
  }
  expect(filesOf('**/route.ts', folder)).toEqual([route])
  expect(filesOf('.next/*.ts', folder)).toEqual([built])
})

test('a helper that leads to nothing watched is run once for all the scopes that share it', () => {
  const route = `import { outer } from './lib'\n${handlerOf('outer(); db.save()')}`
  const lib = 'function inner() { log() }\nexport function outer() { inner() }'
  const project = projectOf({ 'a.ts': route, 'b.ts': route, 'lib.ts': lib }, 'a.ts')
  const [first, second] = ['a.ts', 'b.ts'].map((file) => {
    const scope = openScope(project, { file: path.resolve(file), steps: [{ fn: 'handler' }] })
    return liveCalls(scope, 'db.save', {}).machine.entered.size
  })
  expect([first, second]).toEqual([3, 2])
})
