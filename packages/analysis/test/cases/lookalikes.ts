// Code that looks as if it kept a rule and doesn't, next to its like that does.
import type { Group } from '../support.ts'

const then = (first: string) => `${first}; await audit.append(1)`
const caught = (handler: string) => `try { await db.save(1) } catch (e) { ${handler} }`

export const emptyErrors: Group[] = [
  [
    ['alwaysCalled', 'audit.append', {}],
    [false, then(`if (req.cached) return next(req.problem)`)],
    [false, then(`const problem = validate(req); if (req.cached) return next(problem)`)],
    [false, then(`const problem = validate(req); if (!problem) return next(problem)`)],
    [false, then(`if (req.cached) return next(findError(req))`)],
    [false, then(`if (req.cached) return { error: req.warning }`)],
    [false, then(`if (req.cached) return { error: req.last?.message }`)],
    [false, then(`const { data, error } = await load(); if (error || !data) return { error }`)],
    [false, then(`const r = await load(); if (r.ok) return { error: r.error }`)],
    [false, then(`const r = await load(); if (r.a.b) { r.a = other(); return { error: r.a.b } }`)],
    [false, then(`const out = {}; if (req.cached) { out.error = req.warning; return out }`)],
    [false, then(`if (req.cached) return next(req.validationErrors())`)],
    [false, then(`const errors = validate(req); if (req.cached) return next(errors.pop())`)],
    [false, then(`if (req.cached) return { error: Store.lastError }`)],
    [false, then(`if (req.cached) return { error: ERRORS[req.code] }`)],
    [false, then(`const r = await load(); if (req.cached) return { error: r.error?.message }`)],
    [false, then(`const errors = validate(req); if (errors.length === 0) return { errors }`)],
    [true, then(`const errors = validate(req); if (errors.length > 0) return { errors }`)],
    [true, then(`const errors = validate(req); if (errors.length) return { error: errors[0] }`)],
    [true, then(`const errors = validate(req); if (Object.keys(errors).length !== 0) return { errors }`)],
    [true, then(`const errors = validationResult(req); if (!errors.isEmpty()) return { errors: errors.array() }`)],
    [true, then(`const r = parse(req); if (!r.success) return { error: r.error.issues[0]?.message }`)],
    [true, then(`const r = parse(req); if (!r.success) return { errors: r.error.flatten().fieldErrors }`)],
    [true, then(`const r = await load(); if (r instanceof Error) return { error: r.message }`)],
    [true, then(`const problem = validate(req); if (problem !== null) return next(problem)`)],
    [true, then(`if (!req.user) return { error: messages.signIn }`), `import { messages } from './text'`],
    [true, then(`const problem = validate(req); if (problem) return next(problem)`)],
    [true, then(`if (req.problem) return next(req.problem)`)],
    [true, then(`if (!req.user) return next(createError('Sign in'))`)],
    [true, then(`if (!req.user) return next(Boom.unauthorized())`)],
    [true, then(`if (!req.user) return next(ApiError.forbidden())`)],
    [true, then(`if (!req.user) return { error: t('signIn') }`)],
    [true, then(`if (!req.user) return { error: ERRORS.signIn }`)],
    [true, then(`if (!req.user) return { error: req.why ?? 'Sign in' }`)],
    [true, then(`const r = await load(); if (!r.ok) return { error: r.error }`)],
    [true, then(`const r = await load(); if (r.error) return { error: r.error }`)],
    [true, then(`const { error } = await load(); if (error) return { error: error.message }`)],
    [true, then(`const { success, error } = parse(req); if (!success) return { error }`)],
  ],
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    [false, caught(`return { error: req.warning }`)],
    [false, caught(`return { error: e.cause }`)],
    [false, caught(`const { code } = e; return { error: code }`)],
    [true, caught(`return { error: e.message }`)],
    [true, caught(`return { error: e.code ?? 'unknown' }`)],
    [true, caught(`const error = e instanceof Error ? e.message : String(e); return { error }`)],
  ],
]

export const namedResponse: Group[] = [
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    [false, `const response = await load(); ${caught('response.status = 500')} return Response.json(response)`],
    [false, caught('response.status = 500'), `const response = { status: 200 }`],
    [false, `const job = { response: {} }; ${caught('job.response.status = 500')}`],
    [false, caught('req.body.response.status = 500')],
    [false, caught('mark(load())'), `function mark(response) { response.status = 500 }`],
    [false, caught('await load().then((response) => { response.status = 500 })')],
    [true, `const response = await load(); ${caught('response.statusCode = 500')} return response`],
    [false, `const { body: response } = req; ${caught('response.status = 500')}`],
    [false, caught('res.status = 500')],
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
    [false, checked(`each(req, () => { allowed = false })`), flag],
    [false, checked(`each(req, revoke)`), `${flag}; function revoke() { allowed = false }`],
    [false, checked(`bus.emit('revoke')`), `${flag}; bus.on('revoke', () => { allowed = false })`],
    [false, checked(`await pause()`), `${flag}; export function set(to) { allowed = to }`],
    [false, `let allowed = load(); watch((to) => { allowed = to }); ${checked('await pause()')}`],
    [false, `if (allowed) setTimeout(() => grant())`, `${flag}; export function set(to) { allowed = to }`],
    [true, checked(`console.log(1)`), `${flag}; bus.on('revoke', () => { allowed = false })`],
    [true, checked(`prepare()`), `${flag}; export function set(to) { allowed = to }`],
    [true, checked(`await pause()`), `${flag}; bus.on('ready', () => { allowed = true })`],
    [true, checked(`await pause()`), `${flag}; function other(allowed) { allowed = false }`],
    [true, `let allowed = load(); req.items.forEach((i) => { allowed = i.ok }); ${checked('await pause()')}`],
  ],
  [
    ['onlyWhen', 'grant', 'state.open', {}],
    [false, `if (!state.open) return; each(req, () => { state.open = false }); grant()`, `const state = load()`],
    [false, `if (!state.open) return; each(req, () => Object.assign(state, req)); grant()`, `const state = load()`],
    [true, `if (!state.open) return; each(req, () => { state.count++ }); grant()`, `const state = load()`],
  ],
]

export const classBodies: Group[] = [
  [
    ['neverCalled', 'db.drop', {}],
    [false, `class A { static done = db.drop() }`],
    [false, `class A { static { db.drop() } }`],
    [false, `return class extends mixin(db.drop()) {}`],
    [false, `class A { [db.drop()]() {} }`],
    [false, `class A { @tag(db.drop()) run() {} }`],
    [false, `class A { done = db.drop() } register(A)`],
    [true, `class A { static done = false && db.drop() }`],
  ],
  [
    ['isAwaited', 'db.save', {}],
    [false, `await db.save(1); class A { static saved = db.save(2) }`],
  ],
  [
    ['alwaysCalled', 'audit.append', {}],
    [false, `class A { done = audit.append(1) } register(A)`],
  ],
]

export const catchesCutShort: Group[] = [
  [
    ['everyCatchCalls', 'report', {}],
    [false, caught(`await rollback(); report(e)`)],
    [false, caught(`fs.unlinkSync(req.path); report(e)`)],
    [false, caught(`const body = JSON.parse(e.body); report(body)`)],
    [false, caught(`report(e, await req.json())`)],
    [false, caught(`await undo(); report(e)`), `async function undo() { await rollback() }`],
    [false, `await db.save(1).catch(async (e) => { await rollback(); report(e) })`],
    [false, caught(`const undone = rollback(); report(e); return undone`)],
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
    [false, inMap(`for (const i of req.items) jobs.set(i.id, db.save(i))`)],
    [false, inMap(`jobs.set('a', db.save(1)); jobs.set('a', other())`)],
    [false, inMap(`jobs.set('a', db.save(1)); jobs.delete('a')`)],
    [
      false,
      `const jobs = new Map(); jobs.set(1, db.save(1)); const rest = jobs.values(); rest.next(); await Promise.all(rest)`,
    ],
    [false, inMap(`jobs.set('a', db.save(1)); prune(jobs)`)],
    [false, inMap(`jobs.set(db.save(1), 'a')`)],
    [false, inMap(`for (const row of req.rows) for (let i = 0; i < 2; i++) jobs.set(i, db.save(row))`)],
    [false, inMap(`if (!jobs.has(req.id)) for (const i of req.items) jobs.set(req.id, db.save(i))`)],
    [false, `const jobs = new Map(); jobs.set('a', db.save(1)); await Promise.all(jobs)`],
    [false, `const jobs = new Map(); const all = Promise.all(jobs.values()); jobs.set('a', db.save(1)); await all`],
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
    [false, tallied(refuse, `req.items.forEach(async (i) => { ${attempt} })`)],
    [false, tallied(`if (stats.failed > 1) throw new Error('x')`)],
    [false, tallied(`if (stats.ok === 0) throw new Error('x')`)],
    [false, tallied(`stats.failed = 0; ${refuse}`)],
    [false, tallied(`stats[req.name] = 0; ${refuse}`)],
    [false, tallied(`reset(stats); ${refuse}`)],
    [false, tallied(`const same = stats; same.failed = 0; ${refuse}`)],
    [false, tallied(`each(() => { stats.failed = 0 }); ${refuse}`)],
    [false, tallied(`each(() => { [stats.failed] = [0] }); ${refuse}`)],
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
    [false, retried('req.ids[attempt]')],
    [false, retried('req.id, `part-${attempt}`')],
    [false, retried('req.id, page', 'page')],
    [false, retried('{ id: attempt }')],
    [false, untilOneWorks('req.ids[i]', 'i++')],
    [false, untilOneWorks('req.ids.pop()')],
  ],
]

const listed = (list: string) => `if (!${list}.includes(req.role)) return; grant()`

export const listsOfLiterals: Group[] = [
  [
    ['onlyWhen', 'grant', `req.role === 'admin'`, {}],
    [true, listed(`['admin']`)],
    [true, `if (roles.has(req.role)) grant()`, `const roles = new Set(['admin'])`],
    [false, listed(`['admin', 'guest']`)],
    [false, listed(`['admin', ,]`)],
    [false, listed(`['admin', ...more]`)],
    [false, listed('roles'), `const roles = ['admin']; roles.push('guest')`],
    [false, listed('roles'), `const roles = ['admin']; extend(roles)`],
    [false, listed('config.roles'), `const config = { roles: ['admin'] }; config.roles.push('guest')`],
  ],
  [
    ['onlyWhen', 'grant', `req.role === 'admin' || req.role === 'owner'`, {}],
    [true, listed(`['owner', 'admin']`)],
    [false, listed(`['owner', 'admin', 'guest']`)],
    [false, `if (['owner', 'admin'].includes(req.role)) return; grant()`],
    [false, `if (!['owner', 'admin'].includes(req.role)) return; req.role = other(); grant()`],
  ],
  [
    ['onlyWhen', 'grant', `req.key !== '__proto__' && req.key !== 'constructor'`, {}],
    [true, `if (['__proto__', 'constructor'].includes(req.key)) return; grant()`],
    [false, `if (['__proto__', 'prototype'].includes(req.key)) return; grant()`],
  ],
  [
    ['onlyWhen', 'grant', `['admin'].includes(req.role)`, {}],
    [true, listed(`['admin']`)],
    [false, listed(`['admin', 'guest']`)],
  ],
]
