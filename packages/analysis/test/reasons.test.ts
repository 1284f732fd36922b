import { describe, expect, test } from 'vitest'
import { failureOf, handlerOf } from './support.ts'

const guarded = (text: string, pattern = 'auth') => failureOf('guardedBy', text, [pattern, {}])

describe('a member of a guard', () => {
  test.each([
    'auth.optional(async () => {})',
    'auth().optional(async () => {})',
    'auth.optional().input(schema).query(async () => {})',
    'soft(async () => {}); const soft = auth.optional',
    `auth.get('/', async () => {})`,
  ])('is not the guard: %s', (code) => expect(guarded(`export const handler = ${code}`)).toMatch(/only a part of/))

  test.each([
    ['auth.optional(async () => {})', 'auth.optional'],
    ['auth({ role })(async () => {})', 'auth'],
    ['auth.metadata({}).inputSchema(schema).action(async () => {})', 'auth'],
  ])('%s is guarded by %s', (code, pattern) =>
    expect(guarded(`export const handler = ${code}`, pattern)).toBeUndefined(),
  )
})

describe('a list of guards', () => {
  const route = (setup: string, given = 'list') =>
    guarded(`async function handler() {}\n${setup}\nrouter.post('/', ${given}, handler)`)

  test.each([
    ['const list = [auth]; list.pop()'],
    ['const list = [auth]; if (dev) list.length = 0', '...list'],
    ['const list = [auth]; list[0] = noop'],
    ['const list = [auth]; const same = list; same.splice(0, 1)'],
    ['const list = [auth]; prune(list)'],
    ['const base = [auth]; base.shift(); const list = [...base, log]'],
    ['const all = { list: [auth] }; all.list.pop()', 'all.list'],
    ['const all = { list: [auth] }; const { list } = all; list.pop()', 'all.list'],
    ['const all = { list: [auth] }; Object.assign(all, overrides)', 'all.list'],
    ['const options = { preHandler: auth }; delete options.preHandler', 'options'],
    ['class A { static list = [auth] } A.list = []', 'A.list'],
  ])('proves nothing after %s', (setup, given = 'list') => expect(route(setup, given)).toMatch(/may be changed by/))

  test.each([
    ['export const list = [auth]; list.push(log); console.log(list, list.length)'],
    [`const list = [auth]; router.get('/other', list, other); const copy = [...list]; copy.pop()`],
    ['const all = { list: [auth], other: [] }; all.other.pop(); all.port = 1', 'all.list'],
    ['const options = { preHandler: [auth] }; options.schema = {}', 'options'],
  ])('holds after %s', (setup, given = 'list') => expect(route(setup, given)).toBeUndefined())

  test('that holds the handler too must stay whole', () => {
    const chain = (use: string) => guarded(`async function handler() {}\nconst list = [auth, handler]; ${use}`)
    expect(chain(`router.post('/', list)`)).toBeUndefined()
    expect(chain(`list.shift(); router.post('/', list)`)).toMatch(/may be changed by/)
    expect(chain(`router.post('/', list.slice(1))`)).toMatch(/may be changed by/)
  })
})

test.each([
  ['alwaysCalled', ['audit'], `if (req.a) return next(req.problem); audit()`, /`req.problem` may be empty/],
  ['notCaughtAndSwallowed', ['save'], `try { await save() } catch (e) { return { error: e.code } }`, /may be empty/],
  ['everyCatchCalls', ['report'], `try { a() } catch (e) { await undo(); report(e) }`, /`undo\(\)` fails/],
  ['onlyWhen', ['grant', 'ok'], `let ok = a(); on(() => { ok = b() }); if (ok) { await c(); grant() }`, /`ok = b\(\)`/],
  ['isAwaited', ['save'], `const m = new Map(); for (const i of req) m.set(i, save()); await all(m)`, /key is new/],
])('%s says why it has no proof', (rule, args, body, reason) =>
  expect(failureOf(rule, handlerOf(body), [...args, {}])).toMatch(reason),
)
