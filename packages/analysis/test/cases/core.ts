// Each body is the inside of `export async function handler(req: any) { ... }`, and `before` is module-level code
// above it. A row is [true or the violation's code, what it shows, body, before?, options?].

// isAwaited(source(file).fn('handler'), 'db.save')
export const isAwaited = [
  [true, 'plain await', `await db.save(req)`],
  [true, 'split over lines', `await db\n  .save({\n    a: { b: 1 },\n  })`],
  [true, 'returned', `return db.save(req)`],
  [true, 'behind type-only syntax', `await (db!.save<string>(req) as Promise<void>)`],
  [true, 'optional chain', `await db?.save(req)`],
  [true, 'then-chain that is awaited', `await db.save(req).then(toJson)`],
  [true, 'inside an awaited Promise.all', `await Promise.all([db.save(req), other()])`],
  [true, 'mapped into an awaited Promise.all', `await Promise.all(req.items.map((i: any) => db.save(i)))`],
  [true, 'stored, then awaited', `const p = db.save(req); log(); await p`],
  [
    true,
    'in a local helper that is awaited',
    `await persist(req)`,
    `async function persist(r: any) { await db.save(r) }`,
  ],
  [true, 'end of a builder chain', `await this.db.save(req).where(eq(a, b)).returning()`],
  [true, 'imported under another name', `await store.save(req)`, `import { db as store } from './db'`],
  ['not-awaited', 'bare call', `db.save(req)`],
  ['not-awaited', 'void with an empty catch', `void db.save(req).catch(() => {})`],
  ['not-awaited', 'only the argument is awaited', `db.save(await req.json())`],
  ['not-awaited', 'one of two calls floats', `await db.save(1); db.save(2)`],
  ['not-awaited', 'stored, awaited on one path only', `const p = db.save(req); if (req.wait) await p`],
  ['not-awaited', 'inside forEach', `req.items.forEach(async (i: any) => { await db.save(i) })`],
  ['not-awaited', 'an awaited array is not its promises', `await req.items.map((i: any) => db.save(i))`],
  ['not-awaited', 'raced against a timer', `await Promise.race([db.save(req), sleep(50)])`],
  [
    'not-awaited',
    'in a local helper that floats',
    `persist(req)`,
    `async function persist(r: any) { await db.save(r) }`,
  ],
  ['no-live-call', 'only in a comment and a string', `// await db.save(req)\nlog('await db.save(req)')`],
  ['no-live-call', 'only in dead code', `return 1; await db.save(req)`],
  ['no-live-call', 'only in another function', `return 1`, `export async function other() { await db.save(1) }`],
]

// notCaughtAndSwallowed(source(file).fn('handler'), 'db.save', options)
export const notCaughtAndSwallowed = [
  [true, 'no handler', `await db.save(req)`],
  [true, 'logged and rethrown', `try { await db.save(req) } catch (e) { log(e); throw e }`],
  [
    true,
    'wrapped in .catch and rethrown',
    `await db.save(req).catch((e: any) => { throw new Error('x', { cause: e }) })`,
  ],
  [true, 'try with only a finally', `try { await db.save(req) } finally { close() }`],
  [
    true,
    'answered with an error status',
    `try { await db.save(req) } catch { return Response.json({}, { status: 500 }) }`,
  ],
  [true, 'status by position', `try { await db.save(req) } catch { return c.json({}, 500) }`],
  [true, 'status by chain and enum', `try { await db.save(req) } catch { res.status(HttpStatus.BAD_GATEWAY).end() }`],
  [true, 'a neighbour is swallowed, not this call', `try { await ping() } catch {}\nawait db.save(req)`],
  [
    true,
    'passed to a named handler',
    `try { await db.save(req) } catch (e) { return next(e) }`,
    ``,
    { handledBy: ['next'] },
  ],
  ['swallowed', 'empty .catch', `await db.save(req).catch(() => {})`],
  ['swallowed', 'second argument of .then', `await db.save(req).then(ok, () => null)`],
  ['swallowed', 'logged only', `try { await db.save(req) } catch (e) { log(e) }`],
  ['swallowed', 'rethrown on one branch only', `try { await db.save(req) } catch (e: any) { if (e.fatal) throw e }`],
  ['swallowed', 'answered with success', `try { await db.save(req) } catch { return Response.json({ ok: true }) }`],
  [
    'swallowed',
    'rethrown inside, swallowed outside',
    `try { try { await db.save(req) } catch (e) { throw e } } catch {}`,
  ],
  ['swallowed', 'return in finally', `try { await db.save(req) } finally { return 1 }`],
  ['swallowed', 'allSettled, result unread', `await Promise.allSettled([db.save(req)])`],
  [
    'swallowed',
    'swallowed by the caller of a local helper',
    `try { await persist(req) } catch {}`,
    `async function persist(r: any) { await db.save(r) }`,
  ],
  ['no-live-call', 'the call is gone', `await db.update(req)`],
]

// orderedCalls(source(file).fn('handler'), ['blobs.remove', 'rows.remove'], options)
export const orderedCalls = [
  [true, 'in order', `await blobs.remove(req); await rows.remove(req)`],
  [true, 'synchronous, in order', `blobs.remove(req); rows.remove(req)`, ``, { sync: ['blobs.remove'] }],
  [
    true,
    'first is conditional, and said to be',
    `if (req.image) await blobs.remove(req); await rows.remove(req)`,
    ``,
    { optional: ['blobs.remove'] },
  ],
  [true, 'argument runs first', `await rows.remove(await blobs.remove(req))`],
  [true, 'early return before both', `if (!req) return; await blobs.remove(req); await rows.remove(req)`],
  [
    true,
    'first on both branches',
    `if (req.a) await blobs.remove(1); else await blobs.remove(2)\nawait rows.remove(req)`,
  ],
  [
    true,
    'helper written above, called after',
    `await blobs.remove(req); await dropRows(req)`,
    `async function dropRows(r: any) { await rows.remove(r) }`,
  ],
  [true, 'chained by then', `await blobs.remove(req).then(() => rows.remove(req))`],
  ['nothing-before', 'reversed', `await rows.remove(req); await blobs.remove(req)`],
  ['no-live-call', 'first is missing (the indexOf -1 trap)', `await rows.remove(req)`],
  ['no-live-call', 'second is missing', `await blobs.remove(req)`],
  ['nothing-before', 'first is conditional', `if (req.a) await blobs.remove(req); await rows.remove(req)`],
  ['starts-too-early', 'first lost its await', `blobs.remove(req); await rows.remove(req)`],
  [
    'starts-too-early',
    'first is fired and forgotten',
    `void blobs.remove(req).catch(() => {}); await rows.remove(req)`,
  ],
  ['starts-too-early', 'first is awaited too late', `const p = blobs.remove(req); await rows.remove(req); await p`],
  ['starts-too-early', 'both at once', `await Promise.all([blobs.remove(req), rows.remove(req)])`],
  ['starts-too-early', 'first is deferred', `setTimeout(() => blobs.remove(req)); await rows.remove(req)`],
  [
    'runs-after-failure',
    'first may fail and the second still runs',
    `try { await blobs.remove(req) } catch {}\nawait rows.remove(req)`,
  ],
  [
    'nothing-before',
    'text order is right, run order is not',
    `const later = () => blobs.remove(req); await rows.remove(req); await later()`,
  ],
]
