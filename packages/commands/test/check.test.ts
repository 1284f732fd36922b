import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { createProject, jestRunners, type Runner, vitestRunners } from '../../../test/support/project.ts'

const fee = 'export const fee = (cents) => cents + 30\n'
const guard = (from = '+ 30', file = 'src/fee.js') => `import { mustCatch } from 'redproof'
test('fee', () => {
  mustCatch('the fee is lost', { file: '${file}', from: '${from}', to: '+ 0' })
  throw new Error('check must run no test')
})
`
const job = (command: string, from = '+ 30') =>
  JSON.stringify({ guard: command, mutations: [{ file: 'src/fee.js', name: 'no fee', from, to: '+ 0' }] })

function repository(files: Record<string, string>, runner?: Runner) {
  const project = createProject(
    { 'package.json': '{}', '.gitignore': 'node_modules\n', 'src/fee.js': fee, ...files },
    { runner },
  )
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=t', '-c', 'user.email=t@example.com', ...args], {
      cwd: project.root,
      // Hooks inherit this, and the caller's CI would colour their output.
      env: { PATH: process.env.PATH },
      stdio: 'pipe',
    })
  git('init')
  git('add', '.')
  async function findings(options = {}, args: string[] = []) {
    const { stdout, stderr, code } = await project.redproof(['check', '--json', ...args], options)
    expect(stderr).toBe('')
    const found = JSON.parse(stdout).findings.map(({ kind, file }: any) => `${kind}: ${file}`)
    expect(code).toBe(found.length > 0 ? 1 : 0)
    return found.sort()
  }
  const remove = (file: string) => fs.rmSync(path.join(project.root, file), { recursive: true })
  return { ...project, git, findings, remove }
}

test('reports each kind of fault, with its next step', async () => {
  const project = repository(
    {
      'redproof.config.ts': `export default {
        guards: ['**/*.guard.*', 'qa/gone.mjs'] as string[],
        jobs: ['qa/*.json'],
        skip: { 'qa/paid.guard.mjs': 'it costs money', 'old/**': 'needs a build' },
      }`,
      'vitest.config.mjs': "export default { test: { exclude: ['left-out/**', '**/node_modules/**'] } }",
      'good.guard.test.js': guard(),
      'stale.test.js': guard('+ 40'),
      'plain.test.js': "test('no guard', () => {}) // mustCatch('in a comment')",
      'empty.guard.test.js': "test('nothing', () => {})",
      'left-out/a.test.js': guard(),
      'qa/paid.guard.mjs': '',
      'qa/fee.mjs': '',
      'qa/fee.json': job('node qa/fee.mjs', 'cents'),
    },
    'vitest-4',
  )
  project.write({ 'new.guard.test.js': guard(), 'dist/good.guard.test.js': '', '.gitignore': 'dist\nnode_modules' })
  const { output, code } = await project.redproof(['check', '--list'])
  expect(code).toBe(1)
  expect(output).toMatchInlineSnapshot(`
    "empty.guard.test.js (vitest)
      no mutation
    good.guard.test.js (vitest)
      the fee is lost
    left-out/a.test.js (not run)
      the fee is lost
    new.guard.test.js (vitest)
      the fee is lost
    qa/fee.mjs (qa/fee.json)
      no fee
    qa/paid.guard.mjs (skipped: it costs money)
      no mutation
    stale.test.js (vitest)
      the fee is lost

    × not run  left-out/a.test.js  No runner or job would run it.
      Next: Make the runner's config include it, name its job file in \`jobs\`, or give the reason in \`skip\`. If it is no guard, narrow \`guards\`.

    × untracked  new.guard.test.js  Git does not track it.
      Next: Run \`git add\` on it. If git ignores it, mend the ignore rule.

    × no mutation  empty.guard.test.js  Nothing proves that it can fail.
      Next: Declare one with \`mustCatch\` or in its job. To adopt gradually, run \`redproof check --record\`.

    × missing  qa/gone.mjs  The settings list it, and it does not exist.
      Next: Restore the file, or take it out of the list.

    × stale edit  stale.test.js:3  "the fee is lost": \`from\` matches nothing in src/fee.js. If the code has changed, update the edit.
    × stale edit  qa/fee.json:1  "no fee": \`from\` matches 2 times in src/fee.js (lines 1, 1). Add neighbouring text, or narrow the search with \`in\`.
      Next: Update the edit to the code as it is now.

    × unused skip  redproof.config.ts  The skip "old/**" matches no guard.
      Next: Remove the skip, or mend its path.

        Skipped  qa/paid.guard.mjs: it costs money
        Skipped  old/**: needs a build
         Guards  1 unproven | 1 skipped | 5 with mutations (7)
      Mutations  5
       Findings  1 not run | 1 untracked | 1 no mutation | 1 missing | 2 stale edit | 1 unused skip (7)
    "
  `)
})

test('is right after every change, and asks the runner only when it must', async () => {
  const config = `import fs from 'node:fs'
    import { include } from './shared.mjs'
    fs.appendFileSync('node_modules/asked', 'x')
    export default { test: { include: process.env.ONLY ? [process.env.ONLY] : include } }`
  const project = repository(
    {
      'vitest.config.mjs': config,
      'shared.mjs': "export const include = ['*.test.js']",
      'a.guard.test.js': guard(),
      'b.test.js': '',
    },
    'vitest-4',
  )
  expect(await project.findings()).toEqual([])
  project.write({ 'src/fee.js': fee.replace('30', '31') })
  expect(await project.findings()).toEqual(['stale edit: a.guard.test.js'])
  project.write({ 'a.guard.test.js': guard('+ 31'), 'src/new.js': '' })
  expect(await project.findings()).toEqual([])
  project.git('rm', '--cached', '-f', 'a.guard.test.js')
  expect(await project.findings()).toEqual(['untracked: a.guard.test.js'])
  project.git('add', '.')
  expect(await project.findings()).toEqual([])
  expect(project.read('node_modules/asked')).toBe('x')

  project.write({ 'b.test.js': guard() })
  expect(await project.findings()).toEqual(['stale edit: b.test.js'])
  project.remove('b.test.js')
  expect(await project.findings()).toEqual([])
  expect(await project.findings({ env: { ONLY: 'none.js' } })).toEqual(['not run: a.guard.test.js'])
  expect(await project.findings({ cwd: 'src' })).toEqual([])
  project.write({ 'shared.mjs': "export const include = ['*.spec.js']" })
  expect(await project.findings({ cwd: 'src' })).toEqual(['not run: ../a.guard.test.js'])
  project.write({ 'redproof.config.json': '{ "skip": { "a.guard.test.js": "nightly" } }' })
  expect(await project.findings({ cwd: 'src' })).toEqual([])
})

test('a repeated run does not evaluate the settings again, and a damaged cache is discarded', async () => {
  const project = repository({
    'redproof.config.ts': "export default { jobs: ['*.job.json'] as string[] }",
    'a.job.json': job('npm run qa', 'gone'),
    'package.json': '{ "scripts": { "qa": "node a.guard.mjs" } }',
    'a.guard.mjs': '',
    'node_modules/spy.cjs': "process.on('exit', () => console.error(Object.keys(require.cache).join('\\n')))",
  })
  expect(await project.findings()).toEqual(['stale edit: a.job.json'])
  await project.findings()
  const { stderr } = await project.redproof(['check'], { env: { NODE_OPTIONS: '-r ./node_modules/spy.cjs' } })
  expect(stderr).toContain('check.cjs')
  expect(stderr).not.toMatch(/jiti|valibot/)

  const cache = 'node_modules/.cache/redproof'
  for (const damage of [
    (text: string) => text.replaceAll('a.guard.mjs', 'b.guard.mjs'),
    (text: string) => text.slice(0, 99),
  ]) {
    for (const name of fs.readdirSync(path.join(project.root, cache))) {
      project.write({ [`${cache}/${name}`]: damage(project.read(`${cache}/${name}`)) })
    }
    expect(await project.findings()).toEqual(['stale edit: a.job.json'])
  }
  project.remove('a.guard.mjs')
  expect(await project.findings()).toEqual(['missing: a.guard.mjs', 'stale edit: a.job.json'])
})

test.each(vitestRunners)("follows the projects of %s, and each package's own script", async (runner) => {
  const member = (name: string, manifest = '{}') => ({
    [`packages/${name}/package.json`]: manifest,
    [`packages/${name}/vitest.config.mjs`]: 'export default {}',
    [`packages/${name}/src/${name}.js`]: fee,
    [`packages/${name}/a.guard.test.js`]: guard('+ 30', `src/${name}.js`),
  })
  const project = repository(
    {
      'package.json': '{ "workspaces": ["packages/*"] }',
      'vitest.config.mjs': "export default { test: { projects: ['packages/listed'] } }",
      ...member('listed'),
      ...member('forgotten', '{ "scripts": { "vitest": "redproof vitest" } }'),
      ...member('own', '{ "scripts": { "e2e": "MODE=qa vitest run -c qa.mjs --coverage" } }'),
      'packages/own/qa.mjs': 'export default { test: { include: [`${process.env.MODE}/*.js`] } }',
      'packages/own/qa/odd-name.js': guard('gone', 'src/own.js'),
    },
    runner,
  )
  expect(await project.findings()).toEqual([
    'not run: packages/forgotten/a.guard.test.js',
    'not run: packages/own/a.guard.test.js',
    'stale edit: packages/own/qa/odd-name.js',
  ])
})

test.each(jestRunners)('follows the projects of %s', async (runner) => {
  const project = repository(
    {
      'jest.config.js': "console.log('[noise]'); module.exports = { projects: ['<rootDir>/app'] }",
      'app/package.json': '{ "jest": { "testPathIgnorePatterns": ["ignored"] } }',
      'app/src/app.js': fee,
      'app/__tests__/a.js': guard('gone', 'src/app.js'),
      'app/b.guard.test.js': guard('+ 30', 'src/app.js'),
      'app/ignored.guard.test.js': guard('+ 30', 'src/app.js'),
    },
    runner,
  )
  expect(await project.findings()).toEqual(['not run: app/ignored.guard.test.js', 'stale edit: app/__tests__/a.js'])
})

test('a config that the runner refuses is no finding: nothing could be judged', async () => {
  const project = repository({ 'jest.config.js': 'throw new Error("broken")', 'a.guard.test.js': guard() }, 'jest-30')
  const { output, code } = await project.redproof(['check'])
  expect(output).toMatch(/jest could not list its test files[^]*broken/)
  expect(code).toBe(2)
})

test('an exclusion holds for every kind of guard, and alone it keeps the default glob', async () => {
  const project = repository({
    'redproof.config.json': '{ "guards": ["!fixtures/**"] }',
    'fixtures/a.guard.mjs': '',
    'fixtures/b.test.js': guard(),
    'c.guard.sh': '',
  })
  expect(await project.findings()).toEqual(['no mutation: c.guard.sh', 'not run: c.guard.sh'])
})

test('in a commit hook, a guard counts as tracked if that commit has it', async () => {
  const project = repository({
    'redproof.config.json': '{ "jobs": ["*.job.json"] }',
    'a.job.json': job('node a.mjs'),
    'a.mjs': '',
  })
  project.write({ '.git/hooks/pre-commit': '#!/bin/sh\nnode node_modules/redproof/dist/cli.js check\n' })
  fs.chmodSync(path.join(project.root, '.git/hooks/pre-commit'), 0o755)
  expect(await project.findings()).toEqual([])
  expect(() => project.git('commit', '-m', 'job only', 'a.job.json')).toThrow(/untracked {2}a\.mjs/)
  project.git('commit', '-m', 'all')
})

test('the record of unproven guards may only shrink', async () => {
  const unproven = (name: string) => ({
    [`${name}.mjs`]: '',
    [`${name}.job.json`]: `{ "guard": "node ${name}.mjs", "mutations": [] }`,
  })
  const project = repository({
    'redproof.config.json': '{ "jobs": ["*.job.json"] }',
    ...unproven('a'),
    ...unproven('b'),
  })
  const recorded = () => JSON.parse(project.read('redproof.unproven.json'))
  expect(await project.findings({}, ['--record'])).toEqual([])
  expect(recorded()).toEqual({ version: 1, guards: ['a.mjs', 'b.mjs'] })
  project.git('add', '.')
  project.git('commit', '-m', 'record')

  project.write({ 'a.job.json': job('node a.mjs'), ...unproven('c') })
  project.git('add', '.')
  expect(await project.findings()).toEqual(['no mutation: c.mjs', 'stale record: redproof.unproven.json'])
  expect(await project.findings({}, ['--record'])).toEqual(['no mutation: c.mjs'])
  expect(recorded().guards).toEqual(['b.mjs'])

  project.write({ 'redproof.unproven.json': '\uFEFF{ "version": 1, "guards": ["./b.mjs", "c.mjs",] } // by hand\r\n' })
  expect(await project.findings()).toEqual(['grown record: redproof.unproven.json'])
  project.git('commit', '-am', 'grow')
  expect(await project.findings()).toEqual([])
  expect(await project.findings({}, ['--base', 'HEAD~'])).toEqual(['grown record: redproof.unproven.json'])
})

test('--list with a file gives the guards that protect it, and their mutations of it', async () => {
  const project = repository(
    {
      'src/tax.js': 'export const tax = async (db) => { await db.save() }',
      'src/shop.js': "export { fee } from './fee.js'",
      'redproof.config.json': '{ "jobs": ["qa/*.json"] }',
      'both.test.js': `${guard()}
        import { fireAndForget, source } from 'redproof'
        const lost = (file) => mustCatch('a write is lost', fireAndForget(source(file).fn('tax'), 'db.save'))
        test('tax', () => lost('src/tax.js'))`,
      'all.test.js': `import { mustCatch, sources } from 'redproof'
        test('all', () => { for (const { file } of sources('src/f*.js')) mustCatch('any', { file, remove: 'export' }) })`,
      'loads.guard.test.js': "import { load } from 'redproof'\ntest('shop', () => load('src/shop.js'))",
      'qa/fee.mjs': '',
      'qa/fee.json': job('node qa/fee.mjs'),
    },
    'vitest-4',
  )
  async function guardsOf(name: string) {
    const { stdout, code } = await project.redproof(['check', '--json', '--list', name])
    return [code, ...JSON.parse(stdout).guards.map(({ file, mutations }: any) => `${file}: ${mutations}`)]
  }
  expect(await guardsOf('src/tax.js')).toEqual([0, 'both.test.js: a write is lost'])
  expect(await guardsOf('./src/fee.js')).toEqual([
    1,
    'all.test.js: any',
    'both.test.js: the fee is lost',
    'loads.guard.test.js: ',
    'qa/fee.mjs: no fee',
  ])
  expect(await project.redproof(['check', '--list', 'src/no.js'])).toMatchObject({ code: 2 })
})
