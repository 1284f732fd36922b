// Code that looks as if it kept a rule and doesn't, next to its like that does.
import type { Group } from '../support.ts'

const then = (first: string) => `${first}; await audit.append(1)`
const caught = (handler: string) => `try { await db.save(1) } catch (e) { ${handler} }`

export const emptyErrors: Group[] = [
  [
    ['alwaysCalled', 'audit.append', {}],
    ['skipped', then(`if (req.cached) return next(req.problem)`)],
    ['skipped', then(`const problem = validate(req); if (req.cached) return next(problem)`)],
    ['skipped', then(`const problem = validate(req); if (!problem) return next(problem)`)],
    ['skipped', then(`if (req.cached) return next(findError(req))`)],
    ['skipped', then(`if (req.cached) return { error: req.warning }`)],
    ['skipped', then(`if (req.cached) return { error: req.last?.message }`)],
    ['skipped', then(`const { data, error } = await load(); if (error || !data) return { error }`)],
    ['skipped', then(`const r = await load(); if (r.ok) return { error: r.error }`)],
    ['skipped', then(`const r = await load(); if (r.a.b) { r.a = other(); return { error: r.a.b } }`)],
    ['skipped', then(`const out = {}; if (req.cached) { out.error = req.warning; return out }`)],
    ['skipped', then(`if (req.cached) return next(req.validationErrors())`)],
    ['skipped', then(`const errors = validate(req); if (req.cached) return next(errors.pop())`)],
    ['skipped', then(`if (req.cached) return { error: Store.lastError }`)],
    ['skipped', then(`if (req.cached) return { error: ERRORS[req.code] }`)],
    ['skipped', then(`const r = await load(); if (req.cached) return { error: r.error?.message }`)],
    ['skipped', then(`const errors = validate(req); if (errors.length === 0) return { errors }`)],
    [true, then(`const errors = validate(req); if (errors.length > 0) return { errors }`)],
    [true, then(`const errors = validate(req); if (errors.length) return { error: errors[0] }`)],
    [true, then(`const errors = validate(req); if (Object.keys(errors).length !== 0) return { errors }`)],
    [true, then(`const errors = validationResult(req); if (!errors.isEmpty()) return { errors: errors.array() }`)],
    [true, then(`const r = parse(req); if (!r.success) return { error: r.error.issues[0]?.message }`)],
    [true, then(`const r = parse(req); if (!r.success) return { errors: r.error.flatten().fieldErrors }`)],
    [true, then(`const r = await load(); if (r instanceof Error) return { error: r.message }`)],
    [true, then(`const problem = validate(req); if (problem !== null) return next(problem)`)],
    [true, then(`if (!req.user) return { error: messages.signIn }`), `const messages = { signIn: 'Sign in' }`],
    ['skipped', then(`if (!req.user) return { error: messages.signIn }`), `import { messages } from './text'`],
    [true, then(`const problem = validate(req); if (problem) return next(problem)`)],
    [true, then(`if (req.problem) return next(req.problem)`)],
    [true, then(`if (!req.user) return next(createError('Sign in'))`)],
    [true, then(`if (!req.user) return next(Boom.unauthorized())`)],
    [
      true,
      then(`if (!req.user) return next(ApiError.forbidden())`),
      `class ApiError { static forbidden() { return new ApiError() } }`,
    ],
    [true, then(`if (!req.user) return { error: t('signIn') }`)],
    ['skipped', then(`if (!req.user) return { error: ERRORS.signIn }`)],
    [true, then(`if (!req.user) return { error: req.why ?? 'Sign in' }`)],
    [true, then(`const r = await load(); if (!r.ok) return { error: r.error }`)],
    [true, then(`const r = await load(); if (r.error) return { error: r.error }`)],
    [true, then(`const { error } = await load(); if (error) return { error: error.message }`)],
    [true, then(`const { success, error } = parse(req); if (!success) return { error }`)],
  ],
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    ['swallowed', caught(`return { error: req.warning }`)],
    ['swallowed', caught(`return { error: e.cause }`)],
    ['swallowed', caught(`const { code } = e; return { error: code }`)],
    [true, caught(`return { error: e.message }`)],
    [true, caught(`return { error: e.code ?? 'unknown' }`)],
    [true, caught(`const error = e instanceof Error ? e.message : String(e); return { error }`)],
  ],
]

export const namedResponse: Group[] = [
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    ['swallowed', `const response = await load(); ${caught('response.status = 500')} return Response.json(response)`],
    ['swallowed', caught('response.status = 500'), `const response = { status: 200 }`],
    ['swallowed', `const job = { response: {} }; ${caught('job.response.status = 500')}`],
    ['swallowed', caught('req.body.response.status = 500')],
    ['swallowed', caught('mark(load())'), `function mark(response) { response.status = 500 }`],
    ['swallowed', caught('await load().then((response) => { response.status = 500 })')],
    [true, `const response = await load(); ${caught('response.statusCode = 500')} return response`],
    ['swallowed', `const { body: response } = req; ${caught('response.status = 500')}`],
    ['swallowed', caught('res.status = 500')],
    [true, `const { response } = req; ${caught('response.status = 500')}`],
    [true, caught('mark(req.res)'), `function mark(res) { res.statusCode = 500 }`],
    [true, `const res = req.switchToHttp().getResponse(); ${caught('res.statusCode = 500')}`],
  ],
]

const flag = `let allowed = load()`
const checked = (between: string) => `if (!allowed) return; ${between}; grant()`

export const changedConditions: Group[] = [
  [
    ['onlyWhen', 'grant', 'allowed', {}],
    ['unchecked', checked(`each(req, () => { allowed = false })`), flag],
    ['unchecked', checked(`each(req, revoke)`), `${flag}; function revoke() { allowed = false }`],
    ['unchecked', checked(`bus.emit('revoke')`), `${flag}; bus.on('revoke', () => { allowed = false })`],
    ['unchecked', checked(`await pause()`), `${flag}; export function set(to) { allowed = to }`],
    ['unchecked', `let allowed = load(); watch((to) => { allowed = to }); ${checked('await pause()')}`],
    ['unchecked', `if (allowed) setTimeout(() => grant())`, `${flag}; export function set(to) { allowed = to }`],
    [true, checked(`console.log(1)`), `${flag}; bus.on('revoke', () => { allowed = false })`],
    [true, checked(`prepare()`), `${flag}; export function set(to) { allowed = to }`],
    [true, checked(`await pause()`), `${flag}; bus.on('ready', () => { allowed = true })`],
    [true, checked(`await pause()`), `${flag}; function other(allowed) { allowed = false }`],
    [true, `let allowed = load(); req.items.forEach((i) => { allowed = i.ok }); ${checked('await pause()')}`],
  ],
  [
    ['onlyWhen', 'grant', 'state.open', {}],
    ['unchecked', `if (!state.open) return; each(req, () => { state.open = false }); grant()`, `const state = load()`],
    [
      'unchecked',
      `if (!state.open) return; each(req, () => Object.assign(state, req)); grant()`,
      `const state = load()`,
    ],
    [true, `if (!state.open) return; each(req, () => { state.count++ }); grant()`, `const state = load()`],
  ],
]

export const classBodies: Group[] = [
  [
    ['neverCalled', 'db.drop', {}],
    ['forbidden-call', `class A { static done = db.drop() }`],
    ['forbidden-call', `class A { static { db.drop() } }`],
    ['forbidden-call', `return class extends mixin(db.drop()) {}`],
    ['forbidden-call', `class A { [db.drop()]() {} }`],
    ['forbidden-call', `class A { @tag(db.drop()) run() {} }`],
    ['forbidden-call', `class A { done = db.drop() } register(A)`],
    [true, `class A { static done = false && db.drop() }`],
  ],
  [
    ['isAwaited', 'db.save', {}],
    ['not-awaited', `await db.save(1); class A { static saved = db.save(2) }`],
  ],
  [
    ['alwaysCalled', 'audit.append', {}],
    ['skipped', `class A { done = audit.append(1) } register(A)`],
  ],
]

export const catchesCutShort: Group[] = [
  [
    ['everyCatchCalls', 'report', {}],
    ['silent-catch', caught(`await rollback(); report(e)`)],
    ['silent-catch', caught(`fs.unlinkSync(req.path); report(e)`)],
    ['silent-catch', caught(`const body = JSON.parse(e.body); report(body)`)],
    ['silent-catch', caught(`report(e, await req.json())`)],
    ['silent-catch', caught(`await undo(); report(e)`), `async function undo() { await rollback() }`],
    ['silent-catch', `await db.save(1).catch(async (e) => { await rollback(); report(e) })`],
    ['silent-catch', caught(`const undone = rollback(); report(e); return undone`)],
    [true, caught(`report(e); await rollback()`)],
    [true, caught(`await rollback().catch(report); report(e)`)],
    [true, caught(`const url = req.headers.get('url'); failed.push(e); report(e, { url })`)],
    [true, caught(`try { await rollback() } finally { report(e) }`)],
    [true, caught(`console.error(inspect(req)); await logger.error(e); report(e, idOf(req))`)],
    [true, caught(`const text = describe(e).trim(); if (isKnown(e)) log(text); report(text)`)],
    [true, caught(`clearTimeout(req.timer); res.status(500).json({}); report(e)`)],
    [true, caught(`await note(e)`), `async function note(e) { const at = e.a.b; report(format(e), at) }`],
  ],
]

const inMap = (fill: string) => `const jobs = new Map(); ${fill}; await Promise.all(jobs.values())`

export const promisesInMaps: Group[] = [
  [
    ['isAwaited', 'db.save', {}],
    [true, inMap(`jobs.set('a', db.save(1)); jobs.set('b', db.save(2))`)],
    [true, inMap(`for (const i of req.items) if (!jobs.has(i.id)) jobs.set(i.id, db.save(i))`)],
    [true, inMap(`for (const i of req.items) { if (jobs.has(i)) continue; const p = db.save(i); jobs.set(i, p) }`)],
    [true, inMap(`for (let i = 0; i < req.n; i++) jobs.set(i, db.save(i))`)],
    [true, inMap(`for (const id of new Set(req.ids)) jobs.set(id, db.save(id))`)],
    [true, inMap(`for (const [id, row] of Object.entries(req)) jobs.set(id, db.save(row))`)],
    [true, inMap(`req.items.forEach((item, at) => { jobs.set(at, db.save(item)) })`)],
    [true, `const jobs = new Map(); jobs.set(req.id, db.save(1)); await Promise.all([...jobs.values()])`],
    ['not-awaited', inMap(`for (const i of req.items) jobs.set(i.id, db.save(i))`)],
    ['not-awaited', inMap(`jobs.set('a', db.save(1)); jobs.set('a', other())`)],
    ['not-awaited', inMap(`jobs.set('a', db.save(1)); jobs.delete('a')`)],
    [
      'not-awaited',
      `const jobs = new Map(); jobs.set(1, db.save(1)); const rest = jobs.values(); rest.next(); await Promise.all(rest)`,
    ],
    ['not-awaited', inMap(`jobs.set('a', db.save(1)); prune(jobs)`)],
    ['not-awaited', inMap(`jobs.set(db.save(1), 'a')`)],
    ['not-awaited', inMap(`for (const row of req.rows) for (let i = 0; i < 2; i++) jobs.set(i, db.save(row))`)],
    ['not-awaited', inMap(`if (!jobs.has(req.id)) for (const i of req.items) jobs.set(req.id, db.save(i))`)],
    ['not-awaited', `const jobs = new Map(); jobs.set('a', db.save(1)); await Promise.all(jobs)`],
    [
      'not-awaited',
      `const jobs = new Map(); const all = Promise.all(jobs.values()); jobs.set('a', db.save(1)); await all`,
    ],
  ],
]

const attempt = `try { await db.save(i); stats.ok++ } catch { stats.failed++ }`
const tallied = (after: string, work = `for (const i of req.items) { ${attempt} }`) =>
  `const stats = { ok: 0, failed: 0 }; ${work}; ${after}`
const refuse = `if (stats.failed > 0) throw new Error('x')`

export const tallies: Group[] = [
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    [true, tallied(refuse)],
    [true, tallied(`console.log(stats); return Response.json({ stats }, { status: stats.failed ? 500 : 200 })`)],
    [true, tallied(refuse, `await Promise.all(req.items.map(async (i) => { ${attempt} }))`)],
    ['swallowed', tallied(refuse, `req.items.forEach(async (i) => { ${attempt} })`)],
    ['swallowed', tallied(`if (stats.failed > 1) throw new Error('x')`)],
    ['swallowed', tallied(`if (stats.ok === 0) throw new Error('x')`)],
    ['swallowed', tallied(`stats.failed = 0; ${refuse}`)],
    ['swallowed', tallied(`stats[req.name] = 0; ${refuse}`)],
    ['swallowed', tallied(`reset(stats); ${refuse}`)],
    ['swallowed', tallied(`const same = stats; same.failed = 0; ${refuse}`)],
    ['swallowed', tallied(`each(() => { stats.failed = 0 }); ${refuse}`)],
    ['swallowed', tallied(`each(() => { [stats.failed] = [0] }); ${refuse}`)],
  ],
]

const retried = (args: string, counter = 'attempt') =>
  `for (let ${counter} = 1; ; ${counter}++) { try { await blobs.remove(${args}); break } catch (e) { if (${counter} >= 3) throw e } } await rows.remove(1)`
const untilOneWorks = (args: string, step = '') =>
  `let i = 0; while (true) { try { await blobs.remove(${args}); break } catch { ${step} } } await rows.remove(1)`

export const countedRetries: Group[] = [
  [
    ['orderedCalls', ['blobs.remove', 'rows.remove'], {}],
    [true, retried('req.id, attempt')],
    [true, retried('{ id: req.id, attempt }')],
    [true, retried('req.id, { timeout: 100 * i }', 'i')],
    ['runs-after-failure', retried('req.ids[attempt]')],
    ['runs-after-failure', retried('req.id, `part-${attempt}`')],
    ['runs-after-failure', retried('req.id, page', 'page')],
    ['runs-after-failure', retried('{ id: attempt }')],
    ['runs-after-failure', untilOneWorks('req.ids[i]', 'i++')],
    ['runs-after-failure', untilOneWorks('req.ids.pop()')],
  ],
]

const listed = (list: string) => `if (!${list}.includes(req.role)) return; grant()`

export const listsOfLiterals: Group[] = [
  [
    ['onlyWhen', 'grant', `req.role === 'admin'`, {}],
    [true, listed(`['admin']`)],
    [true, `if (roles.has(req.role)) grant()`, `const roles = new Set(['admin'])`],
    ['unchecked', listed(`['admin', 'guest']`)],
    ['unchecked', listed(`['admin', ,]`)],
    ['unchecked', listed(`['admin', ...more]`)],
    ['unchecked', listed('roles'), `const roles = ['admin']; roles.push('guest')`],
    ['unchecked', listed('roles'), `const roles = ['admin']; extend(roles)`],
    ['unchecked', listed('config.roles'), `const config = { roles: ['admin'] }; config.roles.push('guest')`],
  ],
  [
    ['onlyWhen', 'grant', `req.role === 'admin' || req.role === 'owner'`, {}],
    [true, listed(`['owner', 'admin']`)],
    ['unchecked', listed(`['owner', 'admin', 'guest']`)],
    ['unchecked', `if (['owner', 'admin'].includes(req.role)) return; grant()`],
    ['unchecked', `if (!['owner', 'admin'].includes(req.role)) return; req.role = other(); grant()`],
  ],
  [
    ['onlyWhen', 'grant', `req.key !== '__proto__' && req.key !== 'constructor'`, {}],
    [true, `if (['__proto__', 'constructor'].includes(req.key)) return; grant()`],
    ['unchecked', `if (['__proto__', 'prototype'].includes(req.key)) return; grant()`],
  ],
  [
    ['onlyWhen', 'grant', `['admin'].includes(req.role)`, {}],
    [true, listed(`['admin']`)],
    ['unchecked', listed(`['admin', 'guest']`)],
  ],
]
