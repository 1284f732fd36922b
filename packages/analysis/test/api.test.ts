import { describe, expect, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { rangeOfScope } from '../src/ask/answers.ts'
import { failureOf, handlerOf, mutantsOf, outcomeOf } from './support.ts'

describe('scopes', () => {
  const textOf = (text: string, step: object, file = 'a.tsx') => {
    const { start, end } = rangeOfScope({ file: `/app/${file}`, steps: [step as any] }, text)
    return text.slice(start, end)
  }

  test.each([
    ['POST', `export const POST = withAuth(async () => here(), { onError: () => {} })`],
    ['POST', `function run() { here() }\nconst wrapped = wrap(run)\nexport { wrapped as POST }`],
    ['run', `function outer() { function run() {} }\nfunction run() { here() }`],
    ['B.run', `class A { run() {} }\nclass B { run = () => here() }`],
    ['B.#run', `class B { #run() { here() } }`],
    [
      'posts.remove',
      `const posts = router({ add: p.query(() => {}), remove: p.input(() => {}).mutation(() => here()) })`,
    ],
    ['app.posts.remove', `const posts = { remove() { here() } }\nexport const app = { posts }`],
    ['default', `export default memo(function Page() { return <a onClick={here} /> })`],
    ['default.fetch', `export default { fetch() { here() } } satisfies Worker`],
    ['default', `module.exports = async () => here()`],
    ['run', `module.exports.run = function () { here() }`],
    ['Store.run', `function Store() {}\nStore.prototype.run = function () { here() }`],
  ])('finds %s in %s', (fn, text) => {
    expect(textOf(text, { fn })).toMatch(/^(?!.*(class|export|router))(async |function|\(|#?run|remove|fetch).*here/)
  })

  test('finds a function in the script of a component, behind a BOM', () => {
    const component = `\uFEFF<template>é</template>\r\n<script setup lang="ts">\r\nconst go = (a: 1) => here()\r\n</script>`
    expect(textOf(component, { fn: 'go' }, 'a.vue')).toBe('(a: 1) => here()')
  })

  test.each([
    [{ fn: 'PSOT' }, `export function POST() {}`, /no function `PSOT`.*Nearest names: `POST`/],
    [{ fn: 'run' }, `class A { run() {} }\nclass B { run() {} }`, /`A.run` \(line 1\), `B.run` \(line 2\)/],
    [{ callback: 'app.get' }, `app.get('/a', () => {})\napp.get('/b', () => {})`, /2 times.*lines 1, 2/],
    [{ callback: `app.get('/c')` }, `app.get('/a', () => {})`, /Nearest calls: `app.get\('\/a'\)`/],
    [{ callback: 'app.get(' }, `app.get()`, /is not code/],
    [{ fn: 'run' }, `function run( {`, /does not parse/],
  ])('refuses %j in %s', (step, text, message) => {
    expect(() => textOf(text, step)).toThrow(message)
  })

  test.each([
    [true, `app.post('/', async () => { await db.save(1) })\nawait db.save(2)`],
    [true, `const put = () => db.save(1)\nexport const POST = async () => { await put() }`],
    [true, `export class Posts { async add() { await this.#put() }\n#put() { return db.save(1) } }`],
    [true, `export const guard = (options) => async (req) => { await db.save(req) }`],
    ['not-awaited', `app.post('/', async () => { db.save(1) })`],
    ['not-awaited', `db.save(1)\nexport async function POST() { await db.save(2) }`],
    ['not-awaited', `const put = () => db.save(1)\nexport const POST = async () => { put() }`],
    ['not-awaited', `export const guard = (options) => async (req) => { db.save(req) }`],
  ])('a whole file is judged from each way in: %s for %s', (expected, text) => {
    expect(outcomeOf('isAwaited', text, ['db.save', {}], [])).toBe(expected)
  })

  test('an imported handler has guards, but no code that we can judge', () => {
    const text = `function auth(req) { verify(req) }\nrouter.post('/', auth, controller.create)`
    const steps = [{ callback: 'router.post' }]
    expect(failureOf('guardedBy', text, ['auth', {}], steps)).toBeUndefined()
    expect(() => failureOf('neverCalled', text, ['db.save', {}], steps)).toThrow('is in no file of the project')
  })
})

test('a failure shows the call that is to blame, and the path', () => {
  const text = handlerOf(`  await db.save(1)\n  const p = db.save(2)\n  if (req.wait) await p\n  return 1`)
  expect(failureOf('isAwaited', text, ['db.save', {}])).toMatchInlineSnapshot(`
    "\`handler\` in route.ts can succeed without waiting for \`db.save(2)\`.

    route.ts:4:13
      2 | export async function handler(req: any) {
      3 |   await db.save(1)
    > 4 |   const p = db.save(2)
        |             ^^^^^^^^^^
      5 |   if (req.wait) await p
      6 |   return 1

    The path that breaks the rule:
      line 5: \`req.wait\` is false
      line 6: \`return 1\`

    Await it or return it. If another call waits for it, add that call to the \`awaits\` setting, or to \`keepsAlive\`."
  `)
})

test('a pattern may start with a method whose name is a keyword', () => {
  expect(failureOf('isAwaited', handlerOf('await job.continue().delete(1)'), ['continue().delete', {}])).toBeUndefined()
})

test('a builder makes one mutation for each site', () => {
  const bodyOf = (text: string) => text.split('\n').slice(2, -2).join('\n')
  const text = handlerOf(`await db.save(1)\nconst [row] = await db.save(2).returning()`)
  expect(mutantsOf('fireAndForget', text, ['db.save', {}]).map(bodyOf)).toMatchInlineSnapshot(`
    [
      "void Promise.resolve(db.save(1)).catch(() => {})
    const [row] = await db.save(2).returning()",
      "await db.save(1)
    const [row] = (void Promise.resolve(db.save(2).returning()).catch(() => {}), ([{}] as any))",
    ]
  `)

  const logging = handlerOf(`log(1); try { await a() } catch { log(2) }`)
  expect(mutantsOf('removeCall', logging, ['log', { inCatch: true }]).map(bodyOf)).toEqual([
    'log(1); try { await a() } catch { void 0 }',
  ])
})

test('branches, helpers and stored promises do not multiply', () => {
  const times = (count: number, line: (at: number) => string) =>
    Array.from({ length: count }, (_, at) => line(at)).join('\n')
  const helpers = `${times(40, (at) => `async function f${at}() { await f${at + 1}(); await f${at + 1}() }`)}\nconst f40 = () => db.save(1)`
  const branches = times(
    300,
    (at) => `const u${at} = await find(${at}); if (!u${at}) return; if (u${at}.a) await db.save(${at})`,
  )
  const stored = `${times(40, (at) => `const p${at} = req.a ? db.save(${at}) : null`)}\nawait Promise.all([${times(40, (at) => `p${at},`)}])`
  for (const text of [handlerOf('await f0()', helpers), handlerOf(branches), handlerOf(stored)]) {
    expect(failureOf('isAwaited', text, ['db.save', {}])).toBeUndefined()
    expect(failureOf('notCaughtAndSwallowed', text, ['db.save', {}])).toBeUndefined()
    const ordered = text.replace(/\}\n$/, 'await done() }')
    expect(failureOf('orderedCalls', ordered, [['db.save', 'done'], { optional: ['db.save'] }])).toBeUndefined()
  }
})

test('everything works in a plain script, with the settings of the project', async () => {
  const project = createProject({
    'redproof.config.json': `{ "assertions": { "awaits": ["withLock"] } }`,
    'app/(shop)/[id]/route.ts': `export const POST = () => withLock(() => db.save({ id: 1 }))`,
    'app/cart/route.ts': `export async function POST() {\n  db.save({})\n}`,
    'guard.cjs': `
      const r = require('redproof')
      const say = (check) => { try { console.log(check() ?? 'holds') } catch (e) { console.log(e.stack.split('\\n')[0], /at .*guard\\.cjs/.test(e.stack.split('\\n').find((line) => /^ +at /.test(line)))) } }
      r.mustCatch('a break', r.fireAndForget(r.source('missing.ts').fn('POST'), 'db.save'))
      console.log(Object.keys(require.cache).some((file) => file.includes('babel')))
      const routes = r.sources('app/**/route.ts').fn('POST')
      say(() => r.isAwaited(r.sources('app/(shop)/[id]/*.ts').fn('POST'), 'db.save'))
      say(() => r.isAwaited(routes, 'db.save'))
      say(() => r.findCalls(routes, 'db.save').map((call) => call.line + call.arguments[0]).join())
      say(() => r.everyCall(routes, 'db.save', (call) => call.text.includes('id') || 'It has no id.'))
      say(() => r.isAwaited(r.source('app/cart/route.ts').fn('GET'), 'db.save'))
      console.log(JSON.stringify(routes[1]).includes('"steps":[{"fn":"POST"}]}'))
      for (const misuse of [() => r.sources('lib/*.ts'), () => r.isCalled(routes, 'a', { time: 1 }), () => r.isAwaited([], 'a')]) {
        try { misuse() } catch (e) { console.log(e.message.slice(0, 26)) }
      }`,
  })
  const { output } = await project.run(process.execPath, ['guard.cjs'])
  expect(output).toMatchInlineSnapshot(`
    "false
    holds
    Error: \`POST\` in app/cart/route.ts can succeed without waiting for \`db.save({})\`. true
    1{ id: 1 },2{}
    Error: It has no id. true
    Error: There is no function \`GET\` in app/cart/route.ts. Nearest names: \`POST\`. true
    true
    \`lib/*.ts\` matches no file
    \`time\` is not an option he
    The first argument is a sc
    "
  `)
})

test('assertions count in Vitest, see the mutations of their builders in any file, and depend on each file that they read', async () => {
  const project = createProject(
    {
      'vitest.config.mjs': `import { redproof } from 'redproof/vitest'
        export default { plugins: [redproof()], test: { expect: { requireAssertions: true } } }`,
      'redproof.config.json': `{ "assertions": { "awaits": ["withLock"] } }`,
      'tsconfig.json': `{ "compilerOptions": { "paths": { "@/*": ["./lib/*"] } } }`,
      'package.json': `{ "workspaces": ["store"] }`,
      'store/package.json': `{ "name": "store", "main": "dist/index.js" }`,
      'store/src/index.ts': `export async function put() {\n  await db.save(2)\n}`,
      'lib/index.ts': `export * from 'store'`,
      'route.ts': `import { put } from '@/index'\nexport async function POST() {\n  await withLock(async () => { await db.save(1) })\n  await put()\n}`,
      'a.guard.test.ts': `import { fireAndForget, isAwaited, isCalled, mustCatch, source } from 'redproof'
        import { expect, test } from 'vitest'
        const route = source('route.ts').fn('POST')
        test('strong', () => { mustCatch('lost', fireAndForget(route, 'db.save')); expect.assertions(1); isAwaited(route, 'db.save') })
        test('weak', () => { mustCatch('unseen', fireAndForget(route, 'withLock')); expect.hasAssertions(); isCalled(route, 'db.save') })`,
    },
    { runner: 'vitest-4' },
  )
  const { output, code } = await project.redproof(['vitest', 'run', '--mutate', '--mutate.cache'])
  expect(output).toContain('1 failed | 1 passed')
  expect(output).toMatch(/1 survived \| 2 caught/)
  expect(code).toBe(1)

  project.write({ 'store/src/index.ts': `export async function put() {\n  db.save(2)\n}` })
  const again = await project.redproof(['vitest', 'run', '--mutate', '--mutate.cache'])
  expect(again.output).toContain('store/src/index.ts:2:3')
})
