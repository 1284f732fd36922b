import { expect, test } from 'vitest'
import { hazard, mutantsOf, mutateArgs, onEachRunner, projectFor, verdictsOf } from './hazards/harness.ts'
import { createProject } from './support/project.ts'

const app = {
  'lib/posts.ts': `import { db } from 'database'
export const list = (teamId: string) => db.post.findMany({ where: { teamId } })
export const wipe = () => db.post.deleteMany()`,
  'app/(shop)/[id]/route.ts': `import { requireUser } from 'auth'
import { list, wipe } from '../../../lib/posts'
export async function GET() { return list((await requireUser()).teamId) }
export async function DELETE() { await wipe() }`,
  'app/health/route.ts': "export const GET = () => 'ok'\nexport const runtime = 'edge'",
  'app/moved/route.ts': "export * from '../../lib/moved'",
  'lib/moved.ts': "import { wipe } from './posts'\nexport async function POST() { await requireUser(); await wipe() }",
  'other/destructured.ts': "import { handlers } from 'auth'\nexport const { GET } = handlers",
  'server/express.ts': `export function mount(router) {
  router.use(auth)
  router.get('/a', () => db.a()).post('/a', () => db.b())
  router.route('/b').get(() => 1).put(save)
}
function save() { db.c() }
cron.schedule('daily', () => db.d())
app.route({ url: '/c', handler() { db.e() } })`,
  'server/nest.ts': `export class Posts { find() { return this.load() } count() { return 1 } private load() { return db.a() } }
export const router = t.router({ remove: procedure.mutation(() => db.b()), ping: procedure.query(() => 1) })
@Controller() class Hidden { find() { return db.c() } }`,
  'lib/paged.ts': 'export const page = (model) => db[model].findMany()',
  'server/paged.ts': "import { page } from '../lib/paged'\nexport const posts = () => page('post')",
  'server/tags.ts': "import { page } from '../lib/paged'\nexport const tags = () => page('tag')",
  'server/any.ts': "import { page } from '../lib/paged'\nexport const any = (names) => [page('tag'), names.map(page)]",
  'server/old.cjs': 'function save() { db.a() }\nmodule.exports = { save }',
  'server/unnamed.ts': 'export const jobs = [() => db.a()]\nexport const other = () => db.b()',
}

test('selections, exemptions and the list of violations', async () => {
  const project = createProject({
    ...app,
    'guard.cjs': `const r = require('redproof'), path = require('node:path')
      const say = (what, run) => { try { console.log(what + ':', run() ?? 'holds') } catch (e) { console.log(what + ':', e.message.split('\\n\\n')[0]) } }
      const names = (list) => list.map(({ file, steps }) => path.basename(path.dirname(file)) + '#' + steps.flatMap(Object.values)).join(' ')
      const files = r.sources('app/**/route.ts'), routes = files.fn(['GET', 'POST', 'DELETE'])
      const open = { 'app/health': 'public', 'app/(shop)/[id]/route.ts#DELETE': 'a known bug' }
      say('reads nothing yet', () => Object.keys(require.cache).some((file) => file.includes('babel')))
      say('fn', () => names(routes))
      say('calling', () => names(files.calling('post.*')))
      for (const name of ['express.ts', 'nest.ts', 'old.cjs', 'unnamed.ts']) say(name, () => names(r.sources('server/' + name).calling('db.*')))
      say('computed', () => names(r.sources('server/{paged,tags,any}.ts').calling('db.post.*')))
      say('all', () => r.alwaysCalled(routes, 'requireUser'))
      say('exempt', () => r.alwaysCalled(routes.except(open), 'requireUser'))
      say('exempt in files', () => r.alwaysCalled(files.except(open), 'requireUser'))
      say('stale', () => r.alwaysCalled(routes.except({ ...open, 'app/moved/route.ts': 'x', 'app/gone.ts': 'x', 'app/health/route.ts#PUT': 'x' }), 'requireUser'))
      say('forbidden', () => r.neverCalled(r.sources('server/unnamed.ts').except({ 'server/unnamed.ts#other': 'x' }), 'db.*'))
      say('filter', () => r.filteredBy(files.calling('post.*'), 'post.*', 'teamId'))
      say('own', () => r.everyCall(files.calling('post.*').except({ '**/moved/*': 'x', 'app/(shop)/[id]/route.ts#DELETE': 'x' }), 'post.*', (call) => call.arguments.length > 0))
      say('no function behind it', () => r.isCalled(r.sources('other/*').fn(['GET']), 'x') && 0)
      say('no name', () => r.isCalled(files.fn(['PUT', 'HEAD']), 'x'))
      say('no call', () => r.isCalled(r.sources('app/health/*').calling('db.*'), 'x'))
      say('all exempt', () => r.isCalled(routes.except({ app: 'x' }), 'x'))
      say('no reason', () => routes.except({ app: '' }))`,
  })
  const { output } = await project.run(process.execPath, ['guard.cjs'])
  expect(output).toMatchInlineSnapshot(`
    "reads nothing yet: false
    fn: [id]#GET [id]#DELETE health#GET moved#POST
    calling: [id]#GET [id]#DELETE moved#POST
    express.ts: server#post('/a') server#router.get('/a') server#router.route('/b').put() server#cron.schedule('daily') server#app.route({ url: '/c' }),handler
    nest.ts: server#Posts.find server#router.remove server#Hidden.find
    old.cjs: server#save
    unnamed.ts: server#other server#
    computed: server#any server#posts
    all: The rule is broken in 2 places:
      app/(shop)/[id]/route.ts:4:8  There is no live call of \`requireUser\` in \`DELETE\` in app/(shop)/[id]/route.ts.
      app/health/route.ts:1:20  There is no live call of \`requireUser\` in \`GET\` in app/health/route.ts.
    exempt: holds
    exempt in files: holds
    stale: The rule is broken in 3 places:
      The exemption 'app/gone.ts' matches no scope. Correct its path, or remove it.
      The exemption 'app/health/route.ts#PUT' matches no scope. In that file are: 'app/health/route.ts#GET'.
      The exemption 'app/moved/route.ts' isn't needed: the rule holds there. Remove it.
    forbidden: server/unnamed.ts can call \`db.a()\`.
    filter: \`db.post.deleteMany()\` can touch rows that don't match on \`teamId\`.
    own: holds
    no function behind it: There is no function \`GET\` in other/destructured.ts. For a function with no name, use \`.callback()\`.
    no name: There is no function \`PUT\` or \`HEAD\` in any of these 3 scopes.
    no call: No entry point in app/health/route.ts can reach \`db.*\`. It has no calls.
    all exempt: Every scope is exempt, so the rule would say nothing.
    no reason: Each exemption needs its reason, as in \`except({ 'app/api/health/route.ts#GET': 'It is public' })\`.
    "
  `)
})

const guarded = {
  'a.ts': `export async function GET(request) {
  const user = await getUser(request)
  if (!user) throw new Error('Sign in')
  const page = request.page > 0 ? request.page - 1 : 0
  if (user.plan === 'free') return []
  return await db.list({ page, order: 'name' })
}`,
  'b.ts': 'export async function POST(request) {\n  if (await getUser(request)) await db.save(1 + 1)\n}',
  'c.ts': 'export async function PUT(request) {\n  await requireUser(request)\n  await db.save(2 * 3)\n}',
  'a.test.ts': `import { alwaysCalled, dropCondition, mustCatch, onlyWhen, resultOf, source, sources } from 'redproof'
    const routes = sources('{a,b}.ts').calling('db.*')
    test('signed in', () => {
      mustCatch('a stranger', dropCondition(routes, 'db.*', resultOf('getUser')))
      onlyWhen(routes, 'db.*', resultOf('getUser'))
    })
    test('a weak guard', () => alwaysCalled(source('c.ts').fn('PUT'), 'requireUser'))`,
}

onEachRunner('a builder breaks each scope, and with no glob, only the rule is attacked', undefined, async (runner) => {
  const project = projectFor(runner, guarded)
  const { output } = await project.redproof(mutateArgs(runner, '--mutate.auto'))
  expect(verdictsOf(project), output).toMatchObject({
    'a stranger (site 1 of 2, a.ts:3)': 'caught',
    'a stranger (site 2 of 2, b.ts:2)': 'caught',
  })
  const automatic = mutantsOf(project).filter(({ redproof }) => redproof.mode === 'automatic')
  expect(
    automatic
      .map(({ location, mutatorName, redproof }) => `${location.start.line} ${mutatorName} ${redproof.verdict}`)
      .sort(),
  ).toEqual(
    [
      '2 DropAwait caught',
      '3 DropEarlyExit caught',
      '3 ConditionalExpression caught',
      '3 BooleanLiteral caught',
      '2 ConditionalExpression caught',
      '2 DropAwait caught',
      '2 FireAndForget survived',
      '2 DropAwait survived',
      '2 SwallowError survived',
    ].sort(),
  )
})

test('check notices a scope, a callee or an exemption that is gone', async () => {
  const guard = `import * as r from 'redproof'
    const routes = r.sources('app/**/route.ts').fn(['GET', 'DELETE']).except({ 'app/health/route.ts#GET': 'public' })
    const moved = r.source('app/moved/route.ts').fn('POST')
    test('a', () => {
      r.mustCatch('a stranger', r.skipCall(routes, r.anyOf('requireUser', 'requireKey')))
      r.filteredBy(moved, 'post.deleteMany', 'teamId')
      r.neverCalled(r.sources('app/**/route.ts').calling('post.*'), 'eval')
      r.guardedBy(r.source('server/express.ts'), 'auth')
      expect(() => r.isCalled(moved, 'nothing')).toThrow()
    })`
  const project = projectFor('vitest-4', { ...app, 'a.guard.test.ts': guard })
  async function findings() {
    const { stdout } = await project.redproof(['check', '--json'])
    return JSON.parse(stdout).findings.map(({ kind, line, message }) => `${kind} ${line} ${message.split('. ')[0]}`)
  }
  expect(await findings()).toEqual([])

  project.write({
    'lib/posts.ts': app['lib/posts.ts'].replace('deleteMany', 'updateMany'),
    'server/express.ts': app['server/express.ts'].replace('auth', 'log'),
    'app/health/route.ts': 'export const HEAD = () => 1',
  })
  expect(await findings()).toEqual([
    "stale scope 5 The exemption 'app/health/route.ts#GET' matches no scope",
    'stale scope 6 There is no live call of `post.deleteMany` in `POST` in app/moved/route.ts',
    'stale scope 8 Nothing in server/express.ts can match `auth`: a name in it is gone.',
  ])
  project.write({ 'lib/moved.ts': 'export function PUT() {}' })
  expect(await findings()).toContain('stale scope 6 There is no function `POST` in app/moved/route.ts')
})

hazard("assertions and builders follow an alias that only the runner's config has", {
  only: 'newest',
  config: {
    vitest: `alias: { '@lib': import.meta.dirname + '/shared' }`,
    jest: `moduleNameMapper: { '^@lib/(.*)$': '<rootDir>/shared/$1' }`,
  },
  files: {
    'shared/posts.js': 'export async function save() { await db.save() }',
    'route.js': "import { save } from '@lib/posts'\nexport async function POST() { await save() }",
    'a.test.ts': `import { fireAndForget, isAwaited, mustCatch, source } from 'redproof'
      test('a', () => {
        mustCatch('the write floats', fireAndForget(source('route.js').fn('POST'), 'db.save'))
        isAwaited(source('route.js').fn('POST'), 'db.save')
      })`,
  },
  verdicts: { 'the write floats': 'caught' },
})
