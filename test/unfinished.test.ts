// Every route to the flag and every command, crossed with every way of not finishing. None may exit with 0.
import { execFileSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { preloadOption } from '../packages/commands/src/init/npmrc.ts'
import { createProject } from './support/project.ts'
import { repository } from './support/stage.ts'

type Project = ReturnType<typeof createProject>
type Start = (project: Project, args: string[], env: Record<string, string>) => ReturnType<Project['start']>

/** The code that each command runs. It dies or waits when it is told to, and otherwise checks the fee. */
const check = `if (process.env.WAY === 'a killed worker') process.kill(process.pid, 'SIGKILL')
  if (process.env.WAY === 'a signal') {
    require('fs').writeFileSync(process.env.MARK, '')
    await new Promise(() => require('net').createServer().listen(0, '127.0.0.1'))
  }
  require('assert').equal(require('./fee.js').fee(1), 31)`

const files = {
  'package.json': '{}',
  '.gitignore': 'node_modules\n',
  'fee.js': 'exports.fee = (n) => n + 30\n',
  'a.test.js': `const { mustCatch } = require('redproof')
    test('fee', async () => { mustCatch('no fee', { file: 'fee.js', from: '30', to: '0' })\n${check} })`,
  'other.js': 'module.exports = class { sort = (tests) => tests; cacheResults() {}; async runTests() {} }',
  'guard.js': `(async () => { ${check} })()`,
  'job.json':
    '{ "guard": "node guard.js", "mutations": [{ "file": "fee.js", "name": "no fee", "from": "30", "to": "0" }] }',
  'vitest.config.mjs':
    "import { redproof } from 'redproof/vitest'\nexport default { plugins: [redproof()], test: { globals: true } }",
  'jest.config.js': "module.exports = { preset: 'redproof', transform: {}, cacheDirectory: 'node_modules/.cache' }",
}

const flag = '--mutate.report=json'
const routes = (runner: string, ...own: string[]): Record<string, Start> => ({
  [`redproof ${runner}`]: (project, args, env) => project.startRedproof([runner, ...own, flag, ...args], { env }),
  [`REDPROOF_MUTATE ${runner}`]: (project, args, env) =>
    project.start(runner, [...own, ...args], { env: { ...env, REDPROOF_MUTATE: JSON.stringify([flag]) } }),
  [`.npmrc ${runner}`]: (project, args, env) =>
    project.start(runner, [...own, flag, ...args], { env: { ...env, NODE_OPTIONS: preloadOption } }),
})
const command =
  (...own: string[]): Start =>
  (project, args, env) =>
    project.startRedproof([...own, ...args], { env })

const starts: Record<string, Start> = {
  ...routes('vitest', 'run'),
  'vitest --': (project, args, env) => project.start('vitest', ['run', ...args, '--', flag], { env }),
  ...routes('jest'),
  run: command('run', 'job.json', '--report=json', '--workers=1'),
  gate: command(
    'gate',
    '--gate=node guard.js',
    '--target=fee.js',
    '--operators=drop-line',
    '--report=json',
    '--workers=1',
  ),
  merge: command('merge'),
  check: command('check'),
  guard: command('guard', 'HEAD'),
  patch: command('patch', 'HEAD', '--runner=vitest'),
}

const oldVitest = fs.realpathSync(path.join(repository, 'test/runners/vitest-2/node_modules/vitest'))
const runners = /vitest|jest/
const broken = { 'vitest.config.mjs': "import 'nowhere'", 'jest.config.js': "require('nowhere')" }
const plain = {
  'vitest.config.mjs': 'export default { test: { globals: true } }',
  'jest.config.js': 'module.exports = { transform: {} }',
}

/** What each way changes, for whom, and what the user must be told. */
const ways: { way: string; of: RegExp; files?: Record<string, string>; args?: string[]; says: RegExp }[] = [
  { way: 'a bad config', of: runners, files: broken, says: /nowhere/ },
  {
    way: 'a bad config',
    of: /^(run|merge|check|patch|guard)/,
    files: { 'redproof.config.json': '{' },
    args: [],
    says: /config|Name the/,
  },
  // Without the plugin, `vitest -- --mutate` runs no code of ours that could see the flag.
  { way: 'no plugin', of: /(?<=.)(vitest|jest)$/, files: plain, says: /not attached/ },
  {
    way: 'no plugin',
    of: /^(redproof|.npmrc)/,
    files: { ...plain, 'a.test.js': "test('a', () => {})" },
    says: /not attached/,
  },
  { way: 'a bad filter', of: runners, args: ['nothing', '--passWithNoTests'], says: /No test file was selected/ },
  { way: 'a bad filter', of: /^redproof/, args: ['-t', 'nothing', '--mutate.auto=fee.js'], says: /leaves no test/ },
  { way: 'a bad filter', of: /^redproof vitest/, args: ['--project=nothing'], says: /No projects/ },
  { way: 'a bad filter', of: /^redproof vitest/, args: ['--changed=nothing'], says: /nothing|git/ },
  {
    way: 'a bad filter',
    of: /^redproof jest/,
    args: ['--mutate.name=nothing', '--testFailureExitCode=0'],
    says: /No name/,
  },
  { way: 'a bad filter', of: /^run/, args: ['--name=nothing'], says: /no mutation whose name/ },
  { way: 'a bad filter', of: /^gate/, args: ['--operators=repoint-ref'], says: /nothing to change/ },
  { way: 'a bad filter', of: /^merge/, args: ['nothing/*'], says: /no report/ },
  {
    way: 'another runner',
    of: /^REDPROOF_MUTATE jest/,
    args: ['--runner=./other.js', '--testSequencer=./other.js'],
    says: /without Redproof's runner/,
  },
  { way: 'an old runner', of: /vitest/, says: /needs vitest [\d.]+ or later, and this is vitest 2/ },
  { way: 'a killed worker', of: /vitest|jest|^(run|gate|patch)/, says: /does not finish|SIGKILL|137|patch-red/ },
  { way: 'an unwritable report', of: /vitest|jest|^(run|gate)/, files: { reports: '' }, says: /could not be written/ },
  { way: 'a signal', of: /vitest|jest|^(run|gate|patch|guard)/, says: /^/ },
]

for (const [name, start] of Object.entries(starts)) {
  test(`${name} exits with 0 only if it finished`, async () => {
    const runner = name.includes('jest') ? 'jest-30' : 'vitest-4'
    for (const { way, files: changed, args = [], says } of ways.filter(({ of }) => of.test(name))) {
      const project = createProject({ ...files, ...changed }, { runner })
      if (way === 'an old runner') {
        fs.rmSync(path.join(project.root, 'node_modules/vitest'))
        project.link('node_modules/vitest', oldVitest)
      }
      if (/^(patch|guard)/.test(name) || args[0]?.startsWith('--changed')) {
        const git = (line: string) =>
          execFileSync('git', `-c user.name=t -c user.email=t@example.com ${line}`.split(' '), { cwd: project.root })
        for (const line of ['init -q', 'add .', 'commit -qm base']) git(line)
        if (!args[0])
          project.write({ 'fee.js': 'exports.fee = (n) => 30 + n\n', 'a.test.js': `${files['a.test.js']}\n// more` })
      }
      const marks = createProject({})
      const { child, done } = start(project, args, { WAY: way, MARK: `${marks.root}/waiting` })
      if (way === 'a signal') {
        await expect.poll(() => marks.exists('waiting'), { timeout: 60_000 }).toBe(true)
        child.kill('SIGTERM')
      }
      const { code, output } = await done
      expect.soft(code, `${way}\n${output}`).not.toBe(0)
      expect.soft(output, way).toMatch(says)
      if (way === 'a signal' && /vitest|jest|^run/.test(name))
        expect.soft(JSON.parse(project.read('reports/redproof/mutation.json')).redproof.incomplete).toBe(true)
    }
  })
}

test('the same project passes where nothing is in the way', async () => {
  for (const name of ['.npmrc vitest', '.npmrc jest', 'run', 'gate']) {
    const project = createProject(files, { runner: name.includes('jest') ? 'jest-30' : 'vitest-4' })
    const { code, output } = await starts[name](project, [], {}).done
    expect(code, output).toBe(0)
  }
})
