// Code in which a rule may be broken although no line says so, next to its like in which the rule holds.
import type { Group } from '../support.ts'

const audited = `await audit.append(1); redirect('/done')`
const remix = `import { redirect } from 'react-router'`

export const redirects: Group[] = [
  [
    ['alwaysCalled', 'audit.append', {}],
    ['skipped', `if (req.cached) redirect('/orders'); ${audited}`],
    ['skipped', `if (req.cached) redirect('/orders'); await audit.append(1); return { ok: true }`],
    ['skipped', `if (req.cached) permanentRedirect(req.next); ${audited}`],
    ['skipped', `if (req.cached) redirect("/done"); ${audited}`],
    ['skipped', `if (req.cached) redirect('/settings/login-history'); ${audited}`],
    ['skipped', `if (req.cached) redirect('/home?from=/login'); ${audited}`],
    ['skipped', `if (req.cached) redirect(req.user ? '/home' : '/login'); ${audited}`],
    ['skipped', `if (req.cached) go('/orders'); ${audited}`, `function go(to: string) { redirect(to) }`],
    ['skipped', `if (req.cached) redirect('/login?again'); await audit.append(1); redirect('/login')`],
    ['skipped', `if (req.cached) throw redirect('/orders'); await audit.append(1); return null`, remix],
    ['skipped', `if (req.cached) throw Response.redirect(req.next); await audit.append(1)`],
    ['skipped', `if (req.cached) process.exit(req.code); await audit.append(1)`],
    ['skipped', `if (req.cached) return res.redirect('/login'); await audit.append(1); res.redirect('/login')`],
    ['skipped', `if (req.cached) return NextResponse.redirect(new URL('/orders', req.url)); await audit.append(1)`],
    [true, `if (!req.user) redirect(\`/\${req.locale}/sign-in?next=\${req.url}\`); ${audited}`],
    [true, `if (!req.user) redirect(routes.signIn); ${audited}`],
    [true, `if (!req.user) redirect(LOGIN_URL); ${audited}`],
    [true, `if (!req.user) redirect(entry); ${audited}`, `const entry = '/auth/login'`],
    [true, `if (!req.user) go('/login'); ${audited}`, `function go(to: string) { redirect(to) }`],
    [true, `if (!req.user) redirect(303, '/login'); await audit.append(1)`, `import { redirect } from '@sveltejs/kit'`],
    [true, `if (!req.user) throw redirect('/login'); await audit.append(1); throw redirect('/done')`, remix],
    [true, `if (!req.user) return redirect('/login'); await audit.append(1); return redirect('/done')`, remix],
    [true, `if (!req.user) { res.redirect('/login'); return } await audit.append(1); res.redirect('/done')`],
    [true, `if (!req.user) return NextResponse.redirect(new URL('/login', req.url)); await audit.append(1)`],
    [true, `if (!req.name) redirect('/done?error=' + encodeURIComponent(req.why)); ${audited}`],
    [true, `if (!req.a) notFound(); await audit.append(1); if (!req.b) notFound()`],
    [true, `if (!req.a) process.exit(1); await audit.append(1)`],
  ],
  [
    ['alwaysCalled', 'audit.append', { failures: [`redirect('/pricing')`] }],
    [true, `if (!req.plan) redirect('/pricing'); ${audited}`],
    ['skipped', `if (!req.plan) redirect('/orders'); ${audited}`],
  ],
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    ['swallowed', `try { await db.save(1) } catch { redirect('/orders') } redirect('/done')`],
    ['swallowed', `try { await db.save(1) } catch { redirect('/done') } return { ok: true }`],
    ['swallowed', `try { await db.save(1) } catch { throw redirect('/orders') }`, remix],
    ['swallowed', `try { await db.save(1) } catch { process.exit(0) }`],
    [true, `try { await db.save(1) } catch (e) { redirect(\`/form?message=\${e.message}\`) } redirect('/done')`],
    [true, `try { await db.save(1) } catch { return res.redirect('/checkout/failed') } res.redirect('/done')`],
  ],
]

const slow = (code: string) => `(async () => { await other().catch(() => {}); ${code} })()`
const each = (code: string) => `Promise.all(req.items.map(async (item) => { ${code} }))`
const saving = (handler: string) => each(`try { await db.save(item) } catch (e) { ${handler} }`)

export const races: Group[] = [
  [
    ['alwaysCalled', 'audit.append', {}],
    ['skipped', `let on; await Promise.all([${slow('on = false')}, ${slow('on = true')}]); if (on) audit.append(1)`],
    ['skipped', `let on; await Promise.all([${slow('on = true')}, ${slow('if (on) audit.append(1)')}])`],
    ['skipped', `let on = true; await Promise.all([${slow('if (on) audit.append(1)')}, ${slow('on = false')}])`],
    ['skipped', `let on; await Promise.all([${slow('on = true')}, on ? audit.append(1) : null])`],
    [
      'skipped',
      `let on; const set = async (to) => { await other(); on = to }; await Promise.all([set(false), set(true)]); if (on) audit.append(1)`,
    ],
    [
      'skipped',
      `let on; await Promise.all([false, true].map(async (to) => { await other(); on = to })); if (on) audit.append(1)`,
    ],
    ['skipped', `let on; await [${slow('on = true')}]; if (on) audit.append(1)`],
    [true, `let on; await ${slow('on = false')}; await ${slow('on = true')}; if (on) audit.append(1)`],
    [true, `let on; await Promise.all([${slow('on = true')}, ${slow('on = true')}]); if (on) audit.append(1)`],
    [
      true,
      `await Promise.all([other(), ${slow('let on; const set = async () => { on = true }; await set(); if (on) audit.append(1)')}])`,
    ],
  ],
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    [
      'swallowed',
      `let ok; await Promise.all([other().then(() => { ok = true }), db.save(1).catch(() => { ok = false })]); if (!ok) throw new Error()`,
    ],
    [
      'swallowed',
      `let failed; await Promise.all([db.save(1).catch(() => { failed = true }), ${slow('if (failed) throw new Error()')}])`,
    ],
    [
      'swallowed',
      `let failed; try { await Promise.all([db.save(1).catch(() => { failed = true }), other()]) } catch {} if (failed) throw new Error()`,
    ],
    [
      'swallowed',
      `let failed; await req.items.map(async (item) => { try { await db.save(item) } catch { failed = true } }); if (failed) throw new Error()`,
    ],
    [true, `let failed = false; await ${saving('failed = true')}; if (failed) throw new Error()`],
    [true, `let last; await ${saving('last = e')}; if (last) throw last`],
    [true, `let first; await ${saving('first ??= e')}; if (first) throw first`],
    [true, `const errors = []; await ${saving('errors.push(e)')}; if (errors.length) throw new AggregateError(errors)`],
    [true, `let failures = 0; await ${saving('failures++')}; if (failures > 0) throw new Error()`],
    ['swallowed', `let failures = 0; await ${saving('failures++')}; if (failures > 1) throw new Error()`],
  ],
  [
    ['onlyWhen', 'grant', { resultOf: 'verify' }, {}],
    ['unchecked', `let ok; await Promise.all([${slow('ok = true')}, ${slow('ok = await verify()')}]); if (ok) grant()`],
    [true, `const [ok] = await Promise.all([verify(), other()]); if (ok) grant()`],
    [true, `let ok; await Promise.all([other(), ${slow('ok = await verify()')}]); if (ok) grant()`],
  ],
]

const tree = `function make(depth) { if (!depth) return { run: () => db.remove() }; const inner = make(depth - 1)
  return depth % 2 ? { run: () => inner.run() } : { run: () => [inner.run(), inner.run()] } }`

export const cycles: Group[] = [
  [
    ['neverCalled', 'db.remove', {}],
    ['forbidden-call', `make(req.depth).run()`, tree],
  ],
  [
    ['isAwaited', 'db.remove', {}],
    ['not-awaited', `make(req.depth).run()`, tree],
  ],
]

const thrown = `const { error } = await db.save(1); if (error) throw error`

export const caughtResults: Group[] = [
  [
    ['resultChecked', 'db.save', {}],
    ['error-ignored', `try { ${thrown} } catch (e) { console.error(e) }`],
    ['error-ignored', `await db.save(1).throwOnError().catch(() => {})`],
    ['error-ignored', `await db.save(1).throwOnError().catch(console.error)`],
    ['error-ignored', `db.save(1).throwOnError()`],
    [true, `try { ${thrown} } catch (e) { showError(e) }`],
    [true, `try { await db.save(1).throwOnError() } catch { return null }`],
  ],
]

export const propertyReads: Group[] = [
  [
    ['alwaysCalled', 'audit.append', {}],
    ['skipped', `try { const id = req.session.user.id; await audit.append(id) } catch {}`],
    ['skipped', `const user = await find(); try { const { id } = user; await audit.append(id) } catch {}`],
    [
      'skipped',
      `await note(req).catch(() => {})`,
      `async function note(req) { const id = req.user.id; await audit.append(id) }`,
    ],
    [true, `try { const id = req.session?.user?.id; await audit.append(id) } catch {}`],
    [
      true,
      `const user = await find(); if (!user) throw new Error(); try { const row = { id: user.id }; await audit.append(row) } catch {}`,
    ],
    [true, `try { await audit.append(req.session.user.id) } catch {}`],
    [
      true,
      `try { const row = { by: this.name, kind: Kind.Login, env: process.env.NODE_ENV }; await audit.append(row) } catch {}`,
    ],
  ],
]

export const computedNames: Group[] = [
  [
    ['neverCalled', 'null().optional', {}],
    ['forbidden-call', `z.null().optional()`],
    [true, `z.void().optional()`],
  ],
  [
    ['neverCalled', 'db.remove', {}],
    ['forbidden-call', `await db[req.method](1)`],
    ['forbidden-call', `const name = 'remove'; await db[name](1)`],
    ['forbidden-call', `await db[req.hard ? 'remove' : 'archive'](1)`],
    ['forbidden-call', `const act = db[req.method]; await act(1)`],
    [true, `await db[req.fresh ? 'save' : 'archive'](1)`],
    [true, `await handlers[req.type](1)`],
  ],
  [
    ['neverCalled', 'prisma.user.delete', {}],
    ['forbidden-call', `await prisma[req.model].delete(1)`],
    [true, `await prisma[req.model].findMany()`],
  ],
  [
    ['isAwaited', 'db.save', {}],
    ['not-awaited', `await db.save(1); db[req.method](2)`],
    ['no-live-call', `await db[req.method](2)`],
    [true, `const name = 'save'; await db[name](1)`],
  ],
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    ['swallowed', `await db.save(1); await db[req.method](2).catch(() => {})`],
  ],
  [
    ['resultChecked', 'db.save', {}],
    ['error-ignored', `await db.save(1).throwOnError(); await db[req.method](2)`],
  ],
  [
    ['onlyWhen', 'db.remove', 'req.admin', {}],
    ['unchecked', `if (req.admin) await db.remove(1); await db[req.method](2)`],
  ],
  [
    ['orderedCalls', ['blobs.remove', 'rows.remove'], {}],
    ['nothing-before', `await rows[req.method](); await blobs.remove(); await rows.remove()`],
  ],
  [
    ['alwaysCalled', 'audit.append', {}],
    ['skipped', `if (req.a) await audit.append(1); else await audit[req.method](1)`],
  ],
]

export const repeatedCalls: Group[] = [
  [
    ['orderedCalls', ['blobs.remove', 'rows.remove'], { optional: ['blobs.remove'] }],
    [
      'runs-after-failure',
      `let bad; for (const f of req.files) { try { await blobs.remove(f); bad = false } catch { bad = true } } if (!bad) await rows.remove()`,
    ],
    [
      'runs-after-failure',
      `const drop = async (f) => { await blobs.remove(f) }; await drop(1).catch(() => {}); await drop(2); await rows.remove()`,
    ],
    [
      true,
      `for (const f of req.files) for (let n = 0; ; n++) { try { await blobs.remove(f); break } catch (e) { if (n > 2) throw e } } await rows.remove()`,
    ],
  ],
]

export const laterChanges: Group[] = [
  [
    ['onlyWhen', 'grant', 'user.isAdmin', {}],
    ['unchecked', `if (!user.isAdmin) return; Object.assign(user, req.body); grant()`],
  ],
  [
    ['isCalled', 'db.remove', { containing: '{ where: { teamId } }' }],
    ['part-missing', `db.remove({ where: { teamId, ...req.body } })`],
    ['part-missing', `db.remove({ where: { teamId }, ...req.options })`],
    ['part-missing', `const where = { teamId }; delete where.teamId; db.remove({ where })`],
    ['part-missing', `db.remove({ where: { teamId: req.a ? 1 : undefined } })`],
    [true, `const where = { teamId, ...(req.id && { id: req.id }) }; db.remove({ where })`],
  ],
  [
    ['onlyWhen', 'grant', { resultOf: 'verify' }, {}],
    ['unchecked', `const { valid = true } = await verify(); if (valid) grant()`],
  ],
  [
    ['notCaughtAndSwallowed', 'db.save', {}],
    ['swallowed', `try { await db.save(1) } catch (e) { return { statusCode: 200, error: e } }`],
  ],
  [
    ['neverCalled', 'db.find', { containing: 'withDeleted' }],
    ['forbidden-call', `const options = {}; if (req.all) options.withDeleted = true; await db.find(options)`],
    ['forbidden-call', `let options = {}; if (req.all) options = { withDeleted: true }; await db.find(options)`],
    ['forbidden-call', `const options = {}; Object.assign(options, { withDeleted: true }); await db.find(options)`],
    ['forbidden-call', `const parts = []; parts.push(withDeleted); await db.find(parts)`],
    ['forbidden-call', `await find({ withDeleted: true })`, `function find(options) { return db.find(options) }`],
    [true, `const options = {}; options.take = 1; await db.find(options)`],
  ],
  [
    ['neverCalled', 'db.find', { containing: 'withDeleted()' }],
    ['forbidden-call', `let query = db.find(); if (req.all) query = query.withDeleted(); await query`],
    ['forbidden-call', `const query = db.find(); if (req.all) query.withDeleted(); await query`],
    [true, `const query = db.find(); if (req.all) query.limit(1); await query`],
  ],
  [
    ['isCalled', 'db.remove', { containing: 'teamId' }],
    ['part-missing', `const where = { id, teamId }; if (req.all) delete where.teamId; await db.remove({ where })`],
    ['part-missing', `const args = { where: { teamId } }; if (req.all) args.where = {}; await db.remove(args)`],
    ['part-missing', `await db.remove({ where: { teamId }, ...{ where: {} } })`],
    [true, `const where = { teamId }; if (req.id) where.id = req.id; await db.remove({ where })`],
  ],
]
