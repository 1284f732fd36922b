import { expect, test, vi } from 'vitest'
import { edit, hazard, kindOf, onEachRunner, projectFor } from '../hazards/harness.ts'
import { createProject } from '../support/project.ts'
import { guards, sources } from './app.ts'

const alias = "alias: { '@': import.meta.dirname + '/src' }"
const config = { vitest: alias, jest: "moduleNameMapper: { '^@/(.*)': '<rootDir>/src/$1' }" }

onEachRunner('load in a plain run', undefined, async (runner) => {
  const isJest = kindOf(runner) === 'jest'
  const pools = ['forks', 'threads', 'vmThreads'].map((pool) => ({ extends: true, test: { name: pool, pool } }))
  const project = projectFor(
    runner,
    { ...sources, ...guards(isJest ? 'jest' : 'vi') },
    { ...config, vitest: `${alias}, maxWorkers: 1, projects: ${JSON.stringify(pools)}` },
  )
  const { code, output } = await project.redproof(isJest ? ['jest'] : ['vitest', 'run'])
  expect(code, output).toBe(0)
  expect(output).toMatch(/Tests:? +(35|105) passed/)
})

test('load in a plain Node script', async () => {
  const project = createProject({
    ...sources,
    'package.json': '{ "type": "module" }',
    'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } } }',
    'src/plain.js': 'export class Refused extends Error {}',
    'src/job.ts': `import { createRequire } from 'node:module'
      import { Refused } from './plain.js'
      const require = createRequire(import.meta.url)
      export const host: string = await Promise.resolve(require('os').hostname())
      export const refuse = () => { throw new Refused() }`,
    'guard.mjs': `import assert from 'node:assert/strict'
      import { load } from 'redproof'
      import { Refused } from './src/plain.js'
      const stubs = { '@/db': { db: { get: (key) => key } } }

      const route = await load('src/route.ts', { stubs, expose: ['served', 'isOver'] })
      assert.deepEqual([route.GET('a'), route.served, route.isOver(4), route.notify()], ['user:a', 1, true, 'real mail'])
      const empty = await load('src/route.ts', { stubs: { './db': { db: { get() {} } } } })
      assert.throws(() => empty.GET('a'), (error) => /route.ts:14:/.test(error.stack))
      assert.equal(await (await load('src/lazy.ts', { stubs })).later(), 'user:late')
      const { ping, token } = await load('src/ping.ts')
      assert.equal(ping(), token)
      const job = await load('src/job.ts', { stubs: { os: { hostname: () => 'host' } } })
      assert.equal(job.host, 'host')
      assert.throws(job.refuse, Refused)
      const legacy = await load('src/legacy.cjs', { stubs: { payments: { charge: () => 1 }, os: { hostname: () => 2 } } })
      assert.deepEqual(legacy.charge(), [1, 2])
      assert.throws((await load('src/checkout.ts', { real: ['./index'] })).buy, { code: 'missing-stub' })
      await assert.rejects(load('src/broken.ts'), /~.first[^]*~.second[^]*tsconfig/)
      await assert.rejects(load('src/route.ts', { stubs, expose: ['find'] }), { code: 'not-exposed' })
      console.log('all held')`,
  })
  const { output } = await project.run(process.execPath, ['guard.mjs'])
  expect(output.trim()).toBe('all held')

  project.write({
    'quiet.mjs':
      "import { load } from 'redproof'\nconst { isKnown } = await load('src/quiet.ts', { real: [] })\nisKnown(true)",
  })
  const quiet = await project.run(process.execPath, ['quiet.mjs'])
  expect([quiet.code, quiet.output]).toEqual([1, expect.stringContaining('The catch at src/quiet.ts:6')])
})

const mutated = {
  files: {
    ...sources,
    'guard.test.ts': `
      import { load, mustCatch, table } from 'redproof'
      const stubs = { '@/db': { db: { get: (key: string) => key, log() {} } } }

      test('limit', async () => {
        ${edit('exposed', 'src/route.ts', 'count > limit', 'count >= limit')}
        ${edit('indirect', 'src/repo.ts', "'user:'", "'users:'")}
        ${edit('shared', 'src/mail.ts', 'real mail', 'no mail')}
        ${edit('harmless', 'src/route.ts', 'served++', 'served--')}
        ${edit('never run', 'src/route.ts', 'new NotFound(id)', 'new NotFound()')}
        ${edit('stubbed', 'src/db.ts', '{}', '[]')}
        const { isOver, GET, notify } = await load('src/route.ts', { stubs, expose: ['isOver'] })
        await table(isOver, [{ name: 'above', args: [4], returns: true }, { name: 'at the limit', args: [3], returns: false }])
        await table(GET, [{ args: ['a'], returns: 'user:a' }])
        expect(notify()).toBe('real mail')
      })

      test('no assertion sees it', async () => {
        ${edit('reaches a missing stub', 'src/route.ts', 'notify = () => send()', 'notify = () => find()')}
        ${edit('swallows a missing stub', 'src/quiet.ts', '!isAllowed', 'false')}
        ;(await load('src/route.ts', { real: ['./mail'] })).notify()
        ;(await load('src/quiet.ts', { real: [] })).isKnown(false)
      })

      test('save', async () => {
        ${edit('the last use of a stub', 'src/audited.ts', 'db.log()', 'void 0')}
        expect((await load('src/audited.ts', { stubs })).save()).toBe(1)
      })`,
  },
  verdicts: {
    exposed: ['caught', /1 of 2 rows failed: "at the limit"/],
    indirect: ['caught', /row 1 \('a'\)/],
    shared: 'caught',
    harmless: 'survived',
    'never run': 'not reached',
    stubbed: ['not loaded', /replaces src\/db\.ts/],
    'the last use of a stub': 'survived',
    'reaches a missing stub': ['crashed', /uses `find`/],
    'swallows a missing stub': ['crashed', /uses `db`/],
  },
} satisfies Parameters<typeof hazard>[1]

hazard('load under mutations', { ...mutated, config })
hazard('load under mutations in a vm pool', {
  ...mutated,
  only: 'vitest',
  // Each trial starts a worker there, so a few must do.
  args: ['--mutate.name=exposed|harmless'],
  verdicts: { exposed: 'caught', harmless: 'survived' },
  config: { vitest: `${alias}, pool: 'vmThreads'` },
})

onEachRunner('watch mode reruns a guard when what it loads changes', 'vitest', async (runner) => {
  const project = projectFor(runner, {
    'fee.ts': "export { fee } from './rate'",
    'rate.ts': 'export const fee = 5',
    'fee.test.ts': `import { load } from 'redproof'
      test('fee', async () => console.log('fee is', (await load('fee.ts')).fee))`,
  })
  const { seen } = project.startRedproof(['vitest', '--watch'])
  const shows = (text: string) => vi.waitFor(() => expect(seen.output).toContain(text), 30_000)
  await shows('Waiting for file changes')
  project.write({ 'rate.ts': 'export const fee = 6' })
  await shows('fee is 6')
})
