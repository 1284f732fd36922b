// Runs that could pass, or print a score, without having earned it.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { createProject, type Runner } from './support/project.ts'
import {
  edit,
  kindOf,
  mutantsOf,
  mutateArgs,
  onEachRunner,
  projectFor,
  verdictsOf,
  vitestConfig,
} from './hazards/harness.ts'

/** For what is the engine's own doing, one version of each runner is enough. */
const onBothKinds = (name: string, run: (runner: Runner) => Promise<void>) =>
  test.each<Runner>(['vitest-4', 'jest-30'])(`${name} (%s)`, run)

onBothKinds('a red test leaves no score, and a shard leaves it to a merge of all shards', async (runner) => {
  const project = projectFor(runner, {
    'big.ts': 'export const big = (n: number) => n > 9',
    'small.ts': 'export const small = (n: number) => n < 2',
    'a.test.ts': `import { big } from './big'
      test('big', () => expect(big(11)).toBe(true))
      test('unrelated', () => expect(1).toBe(2))`,
    'b.test.ts':
      "import './missing'\nimport { small } from './small'\ntest('small', () => expect(small(1)).toBe(true))",
  })
  const args = mutateArgs(runner, '--mutate.auto={big,small}.ts', '--mutate.operators=EqualityOperator')
  const { output } = await project.redproof(args)
  expect(output).toMatch(/Redproof: 4 automatic mutants in 2 files[^]*3 already red \| 1 caught \(4\)\n +Score +none: /)

  project.write({ 'missing.ts': '', 'a.test.ts': project.read('a.test.ts').replace('(2)', '(1)') })
  for (const index of [1, 2]) {
    expect((await project.redproof([...args, `--shard=${index}/2`])).output).toContain(
      `none: this is shard ${index} of 2`,
    )
    fs.renameSync(`${project.root}/reports/redproof/mutation.json`, `${project.root}/${index}.json`)
  }
  expect(await project.redproof(['merge', '1.json', '1.json'])).toMatchObject({
    code: 2,
    output: expect.stringContaining('no report of shard 2/2'),
  })
  expect((await project.redproof(['merge', '1.json', '2.json'])).output).toMatch(/Score +50%/)

  await project.redproof([...args, '--shard=2/2', '-t', 'small'])
  expect(await project.redproof(['merge', '1.json', 'reports'])).toMatchObject({
    code: 2,
    output: expect.stringContaining('They differ in -t: none in 1.json, and small in reports/'),
  })
  project.write({ 'b.test.ts': "test('small', () => {})" })
  expect(await project.redproof(['merge', '1.json', '2.json'])).toMatchObject({
    code: 2,
    output: expect.stringContaining('is stale: b.test.ts has changed'),
  })
})

onBothKinds(
  'a guard that the runner skips fails the run, unless a filter or a reason leaves it out',
  async (runner) => {
    const declare = (name: string) => edit(name, 'fee.ts', '5', '6')
    const project = projectFor(runner, {
      'fee.ts': 'export const fee = () => 5',
      'helper.ts': `import { mustCatch as declare } from 'redproof'
      export const breaks = (name) => declare(name, { file: 'fee.ts', from: '5', to: '6' })`,
      'a.test.ts': `import { fee } from './fee'
      import { breaks } from './helper'
      test('runs', () => { ${declare('judged')} expect(fee()).toBe(5) })
      test.skip('on Windows', () => { ${declare('written')} })
      test.skip('by a helper', () => { breaks('helped') })
      describe.skip('suite', () => { beforeEach(() => { ${declare('hooked')} }); test('runs', () => {}) })
      describe('outer', () => { ${declare('collected')} test.skip('inner', () => {}) })
      test.skip('no guard', () => { /* ${declare('comment')} */ })
      test.todo('later')`,
    })
    const { code, output } = await project.redproof(mutateArgs(runner))
    const named = new Set(output.match(/"\w+" was not judged.*/g)!.map((line) => line.replace(/ was.*a.test.ts/, '')))
    expect([code, [...named].sort()], output).toEqual([
      1,
      ['"collected" > outer', '"helped" > by a helper', '"hooked" > suite > runs', '"written" > on Windows'],
    ])
    expect((await project.redproof(mutateArgs(runner, '-t', '^runs'))).code).toBe(0)

    const skip = Object.fromEntries(
      ['on Windows', 'helped', 'suite', 'runs'].map((title) => [`*.ts#${title}`, 'not here']),
    )
    project.write({ 'redproof.config.json': JSON.stringify({ skip }) })
    const asked = await project.redproof(mutateArgs(runner, '-t', 'runs|Windows|helper|inner'))
    expect(new Set(asked.output.match(/"\w+" was not judged/g)), asked.output).toEqual(
      new Set(['"collected" was not judged']),
    )
    expect(asked.output).toMatch(/Skipped +"written" of a.test.ts > on Windows: not here/)
    expect(verdictsOf(project)).toEqual({ judged: 'caught' })
  },
)

const unstubbed = {
  'db.js': 'export const find = () => 1\nexport const wipe = () => 2',
  'route.js':
    "import { find, wipe } from './db.js'\nexport const list = (all) => (all ? find() : 0)\nexport const safe = () => { try { return 5 } catch { return wipe } }",
}
const stubEdits = [
  { name: 'no stub', file: 'route.js', from: 'all ?', to: '!all ?' },
  { name: 'caught', file: 'route.js', from: ': 0', to: ': 1' },
]

onBothKinds('on disk, a red for want of a stub is no catch', async (runner) => {
  const declared = stubEdits.map(({ name, from, to }) => edit(name, 'route.ts', from, to)).join('')
  const project = projectFor(runner, {
    'db.ts': unstubbed['db.js'],
    'route.ts': unstubbed['route.js'].replace('./db.js', './db'),
    'a.test.ts': `import { load, mustCatch } from 'redproof'
      test('lists', async () => { ${declared} expect((await load('route.ts', { real: [] })).list(false)).toBe(0) })`,
  })
  const { output } = await project.redproof(mutateArgs(runner, '--mutate.isolate'))
  expect(verdictsOf(project), output).toEqual({ 'no stub': 'crashed', caught: 'caught' })
})

test.each(['real: []', "stubs: { './db.js': {} }"])('nor is it in a script, with %s', async (option) => {
  const project = createProject({
    ...unstubbed,
    'package.json': '{ "type": "module" }',
    'job.json': JSON.stringify({ guard: 'node guard.js', mutations: stubEdits }),
    'guard.js': `import { load } from 'redproof'
      if ((await load('route.js', { ${option} })).list(false) !== 0) process.exit(1)`,
  })
  const { output } = await project.redproof(['run', '--workers=1', '--report=json', 'job.json'])
  expect(verdictsOf(project), output).toEqual({ 'no stub': 'crashed', caught: 'caught' })
})

onBothKinds('the cache and `since` see a file that appears deep in a listed folder', async (runner) => {
  const guard = (name: string, list: string) => `import fs from 'node:fs'
    test('${name}', () => {
      ${edit(name, 'routes/a/one.js', 'requireUser()', '0')}
      for (const file of ${list}) expect(fs.readFileSync('./' + file, 'utf8')).toContain('requireUser()')
    })`
  const listed = "fs.readdirSync('routes', { recursive: true }).filter((name) => name.endsWith('.js'))"
  const project = projectFor(runner, {
    '.gitignore': 'node_modules\nreports',
    'routes/a/one.js': 'export default () => requireUser()',
    'readdir.test.ts': guard('readdir', `${listed}.map((name) => 'routes/' + name)`),
    ...(kindOf(runner) === 'vitest' && {
      'relative.test.ts': guard('relative', "Object.keys(import.meta.glob('./routes/**/*.js'))"),
      'rooted.test.ts': guard('rooted', "Object.keys(import.meta.glob('/routes/**/*.js'))"),
    }),
  })
  const run = async (...more: string[]) =>
    (await project.redproof(mutateArgs(runner, '--mutate.cache', ...more))).output
  await run()
  expect(await run()).toMatch(/Mutations +(\d) caught \(\1\)\n +Cached +\1 of \1/)
  for (const line of ['init -q', 'add .', 'commit -qm base'])
    execFileSync('git', `-c user.name=t -c user.email=t@example.com ${line}`.split(' '), { cwd: project.root })
  project.write({ 'routes/a/b/two.js': 'export default () => 1' })
  expect(await run('--mutate.since=HEAD')).toMatch(`Mutations  ${kindOf(runner) === 'vitest' ? 3 : 1} already red (`)
})

onEachRunner('related tests include the guards that read, load or mutate the file', undefined, async (runner) => {
  const guard = (body: string) =>
    `import { load, mustCatch, source, sources } from 'redproof'\ntest('a', () => { ${body} })`
  const isVitest = kindOf(runner) === 'vitest'
  const project = projectFor(
    runner,
    {
      'app/src/route.ts': 'export const save = () => {}',
      'app/src/entry.ts': "export { save } from './route'",
      'app/src/other.ts': '',
      'app/reads.test.ts': guard("const file = 'src/route.ts'; source(file)"),
      'app/glob.test.ts': guard("sources('src/**/r*.ts')"),
      'app/loads.test.ts': guard("void (() => load('src/entry.ts'))"),
      'app/mutates.test.ts': guard(edit('a', 'src/route.ts', 'save', 'lose')),
      'app/computed.test.ts': guard("source(['src', 'route.ts'].join('/'))"),
      'app/unrelated.test.ts': guard("source('src/other.ts'); sources('src/**/o*.ts')"),
      'app/no-guard.test.ts': "test('src/route.ts', () => {})",
      ...(isVitest && {
        'vitest.config.js': vitestConfig("projects: ['app']"),
        'app/vitest.config.js': 'export default { test: { globals: true } }',
      }),
    },
    { jest: "rootDir: 'app'" },
  )
  const { output } = await (isVitest
    ? project.run('vitest', ['related', '--run', '--no-isolate', '--reporter=verbose', 'app/src/route.ts'])
    : project.run('jest', ['--listTests', '--findRelatedTests', 'app/src/route.ts']))
  const selected = [...new Set(output.match(/[\w-]+(?=\.test\.ts)/g))].sort()
  expect(selected, output).toEqual(['computed', 'glob', 'loads', 'mutates', 'reads'])
})

onEachRunner('a file with tests in it gets mutants, and its tests none', 'vitest', async (runner) => {
  const tip = `export const tip = (bill: number) => (bill > 100 ? 20 : 0)
    if (import.meta.vitest) test('tips', () => expect(tip(200) > 1).toBe(true))`
  const project = projectFor(runner, { 'src/tip.ts': tip }, { vitest: "includeSource: ['src/*.ts']" })
  await project.redproof(mutateArgs(runner, '--mutate.auto=src', '--mutate.operators=EqualityOperator'))
  expect(
    mutantsOf(project)
      .map(({ replacement, status }) => `${replacement}: ${status}`)
      .sort(),
  ).toEqual(['bill <= 100: Killed', 'bill >= 100: Survived'])
})

onBothKinds('a budget stops a run that would never end, and what it leaves fails the run', async (runner) => {
  const project = projectFor(runner, {
    'big.ts': 'export const big = (n: number) => n > 9',
    'a.test.ts': `import net from 'node:net'\nimport './big'
      test('waits', () => new Promise(() => net.createServer().listen(0, '127.0.0.1')), 600_000)`,
  })
  const { code, output } = await project.redproof(mutateArgs(runner, '--mutate.auto=big.ts', '--mutate.budget=1'))
  expect([code, output]).toEqual([1, expect.stringMatching(/Not judged +5 in big.ts\n +Score +none/)])
  expect(output).toContain('The budget of 1s ran out')
  expect(mutantsOf(project).map(({ status }) => status)).toEqual(Array(5).fill('Pending'))
  expect((await project.redproof(['merge', 'reports'])).code).toBe(2)
})

onBothKinds('a budget ends a trial on disk too, and an audit says how far it got', async (runner) => {
  const project = projectFor(runner, {
    'big.ts': 'export const big = () => true',
    // In a copy, the test never ends.
    'a.test.ts': `import net from 'node:net'\nimport { big } from './big'
      test('big', async () => {
        mustCatch('small', { file: 'big.ts', from: 'true', to: 'false' })
        if (process.cwd().includes('scratch')) await new Promise(() => net.createServer().listen(0, '127.0.0.1'))
        expect(big()).toBe(true)
      }, 600_000)`,
  })
  const { code, output } = await project.redproof(mutateArgs(runner, '--mutate.audit', '--mutate.budget=8'))
  expect(output).toMatch(/Audit +0 of 1 judged again on disk/)
  expect(output).not.toMatch(/did not exit|close timed out/)
  expect(code).toBe(1)
})

onEachRunner('GitHub gets each failure once, and a regression on its source line', undefined, async (runner) => {
  const project = projectFor(
    runner,
    {
      'route.ts':
        'export async function save(db) {\n  db.save()\n}\nexport const fee = (n) => n + 3\nexport const one = 1\nexport const two = 2',
      'a.test.ts': `import { fireAndForget, isAwaited, mustCatch, source } from 'redproof'
        import { fee, two } from './route'
        test('awaited', () => {
          const save = source('route.ts').fn('save')
          ${edit('nothing is stored', 'route.ts', '(db)', '(_)')}
          mustCatch('a write is lost', fireAndForget(save, 'db.save'))
          isAwaited(save, 'db.save')
        })
        test('fee', () => { ${edit('no fee', 'route.ts', 'n + 30', 'n')} expect(fee(1)).toBe(31) })
        describe('weak', () => { ${edit('a\n::warning::b ##[error]', 'route.ts', '= 1', '= 2')} test('runs', () => {}) })
        test('declares nothing', () => expect(1).toBe(2))
        test('two', () => { ${edit('three', 'route.ts', '= 2', '= 3')} expect(two).toBe(0) })`,
    },
    { jest: "reporters: ['default', 'github-actions']" },
  )
  const env = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: `${project.root}/summary.md` }
  const { output } = await project.redproof(mutateArgs(runner), { env })
  const commands = output.split('\n').filter((line) => /^\s*::(error|warning)/.test(line))
  const places = commands.map((line) => /([\w.]+),(?:title=[^,]*,)?line=(\d+)/.exec(line)?.slice(1).join(':'))
  expect(places.sort(), output).toEqual(['a.test.ts:11', 'route.ts:2', 'route.ts:4', 'route.ts:5', 'route.ts:6'])
  expect(commands.find((line) => line.includes('line=2,'))).toMatch(
    /::a write is lost%0A.*Fix the source, at route.ts:2:3/,
  )

  const log = output.replace(/^::group::[^]*?::endgroup::|^::.*/gm, '')
  expect(log.match(/^\s*(RedproofError: )?(a write is lost|no fee)$/gm), output).toHaveLength(2)
  expect(log).toMatch(/no fee\n[^]*Fix the source, at route.ts:4:1[^]*31/)
  expect(log).toContain('The guarded code is at route.ts:6:18, but the fault may be elsewhere')
  expect(log).not.toContain('already red: ')
  expect(project.read('summary.md').match(/<details><summary><code>route.ts:\d/g)).toHaveLength(4)
})
