import { expect, test } from 'vitest'
import { anyOf, resultOf } from '../../sdk/src/assertions.ts'
import { type Expected, failureOf, handlerOf, mutantsOf, outcomeOf } from './support.ts'

const signIn = anyOf('requireUser', 'requireAdmin')
const allowed = anyOf(resultOf('isOwner'), "req.role === 'admin'")
const either = resultOf(anyOf('isOwner', 'isAdmin'))
const builders = { alwaysCalled: 'skipCall', isAwaited: 'fireAndForget', onlyWhen: 'dropCondition' }

test.each<[Expected, string, unknown[], string]>([
  [true, 'alwaysCalled', [signIn], 'if (req.a) await requireUser(); else await requireAdmin()'],
  ['skipped', 'alwaysCalled', [signIn], 'if (req.a) await requireUser(); else await requireNothing()'],
  [true, 'alwaysCalled', ['require*'], 'if (req.a) await requireUser(); else await auth.requireAdmin()'],
  ['no-live-call', 'alwaysCalled', ['require*'], 'await prerequire()'],
  [
    true,
    'isAwaited',
    [anyOf('delete', "from('a || b').insert")],
    "await db.delete(); await db.from('a || b').insert()",
  ],
  ['not-awaited', 'isAwaited', [anyOf('delete', 'db.update*')], 'await db.delete(); db.updateMany()'],
  ['forbidden-call', 'neverCalled', ['db.delete*'], "db[req.all ? 'deleteMany' : 'find']()"],
  [true, 'isAwaited', ['db.*'], 'const rows = await db.posts.list(); return rows.map(format)'],
  ['not-awaited', 'isAwaited', ['db.*'], 'const db = await connect(), { posts } = db; posts.save()'],
  [true, 'neverCalled', ['db.delete*'], "db[req.all ? 'findMany' : 'find']()"],
  [true, 'onlyWhen', ['db.remove', allowed], "if (req.role !== 'admin' && !(await isOwner())) return; db.remove()"],
  ['unchecked', 'onlyWhen', ['db.remove', allowed], "if (req.role !== 'admin' && !isOwner()) return; db.remove()"],
  [true, 'onlyWhen', ['db.remove', either], 'const a = await isOwner(), b = await isAdmin(); if (a || b) db.remove()'],
  [
    'unchecked',
    'onlyWhen',
    ['db.remove', either],
    'const a = await isOwner(), b = await isAdmin(); if (a || !b) db.remove()',
  ],
  [true, 'onlyWhen', ['db.remove', resultOf('can*')], 'if (await canRemove()) db.remove()'],
  [true, 'onlyWhen', ['db.remove', 'req.a*2 > 1'], 'if (req.a * 2 > 1) db.remove()'],
  [true, 'onlyWhen', [anyOf('db.remove', 'user.role = _'), 'req.ok'], 'if (req.ok) { db.remove(); user.role = 1 }'],
  ['unchecked', 'onlyWhen', [anyOf('db.remove', 'user.role = _'), 'req.ok'], 'if (req.ok) db.remove(); user.role = 1'],
])('%s: %s %j in %s', (expected, rule, args, body) => {
  const [text, all] = [handlerOf(body), [...args, {}]]
  expect(outcomeOf(rule, text, all)).toBe(expected)
  if (expected !== true || !(rule in builders)) return
  const mutants = mutantsOf(builders[rule], text, all)
  expect(mutants).not.toEqual([])
  for (const mutant of mutants) expect(failureOf(rule, mutant, all), mutant).toBeDefined()
})

test('each function may have another of the guards', () => {
  const args = [anyOf('withUser', 'withAdmin*'), {}]
  const text = 'export const GET = withUser(() => {})\nexport const PUT = withAdminKey(() => {})\n'
  expect(failureOf('guardedBy', text, args, [])).toBeUndefined()
  expect(failureOf('guardedBy', `${text}export const POST = withLog(() => {})`, args, [])).toBeDefined()
  const mutants = mutantsOf('dropGuard', text, args, [])
  expect(mutants.map((mutant) => failureOf('guardedBy', mutant, args, []) !== undefined)).toEqual([true, true])
})
