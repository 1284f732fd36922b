// Every route to the flag and every command, crossed with every way of not finishing. None may exit with 0.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { preloadOption } from '../packages/commands/src/init/npmrc.ts'
import { commands } from '../packages/commands/src/public/index.ts'
import { createRepository } from './support/git.ts'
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

const report = (problems: string[]) =>
  JSON.stringify({ files: {}, testFiles: {}, redproof: { version: 1, durationMs: 0, skipped: [], problems } })

const files = {
  'package.json': '{ "devDependencies": { "vitest": "*", "redproof": "*" } }',
  'shard.json': report([]),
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
function launch(project: Project, args: string[], env: Record<string, string>) {
  if (!env.OUTPUT) return project.startRedproof(args, { env })
  return project.start('sh', ['-c', 'exec redproof "$@" > "$OUTPUT"', 'sh', ...args], { env })
}
const command =
  (...own: string[]): Start =>
  (project, args, env) =>
    launch(project, [...own, ...args], env)

/** A server's verdict is its answer, so a request that succeeds stands for exit code 0. */
const server =
  (own: string[], requests: (file: string) => object[], frame: (json: string) => string): Start =>
  (project, [file = 'fee.js'], env) => {
    const { child, seen, done } = launch(project, own, env)
    const messages = requests(file).map((message) => frame(JSON.stringify({ jsonrpc: '2.0', ...message })))
    child.stdin.on('error', () => {}).write(messages.join(''))
    child.stdout.on('data', () => seen.stdout.includes('"id":"last"') && child.stdin.end())
    const isRefusal = (stdout: string) => /"error":|"isError":true|"passed":false/.test(stdout)
    return { child, seen, done: done.then((end) => ({ ...end, code: isRefusal(end.stdout) ? 1 : end.code })) }
  }
const greeting = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'test', version: '1' } }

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
  merge: command('merge', 'shard.json'),
  check: command('check'),
  init: command('init'),
  guard: command('guard', 'HEAD', '--runner=vitest'),
  patch: command('patch', 'HEAD', '--runner=vitest'),
  serve: server(
    ['serve', 'stdio', '--runner=vitest'],
    (file) => [{ id: 'last', method: 'mutationTest', params: { files: [{ path: file }] } }],
    (json) => `Content-Length: ${json.length}\r\n\r\n${json}`,
  ),
  mcp: server(
    ['mcp', '--runner=vitest'],
    (file) => [
      { id: 1, method: 'initialize', params: greeting },
      { method: 'notifications/initialized' },
      { id: 'last', method: 'tools/call', params: { name: 'mutate', arguments: { file } } },
    ],
    (json) => `${json}\n`,
  ),
}

const oldVitest = fs.realpathSync(path.join(repository, 'test/runners/vitest-2/node_modules/vitest'))
const runners = /vitest|jest/
const broken = { 'vitest.config.mjs': "import 'nowhere'", 'jest.config.js': "require('nowhere')" }
const plain = {
  'vitest.config.mjs': 'export default { test: { globals: true } }',
  'jest.config.js': 'module.exports = { transform: {} }',
}

const sdkOnly = { 'a.test.js': "require('redproof')\ntest('a', () => {})" }
const noSdk = { 'a.test.js': "test('a', () => {})" }
/** For a command that runs no test. */
const waitingSettings = {
  'redproof.config.cjs': `require('fs').writeFileSync(process.env.MARK, '')
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60000)`,
}
/** Only in such a project does `init` read the settings. */
const nest = { 'package.json': '{ "devDependencies": { "vitest": "*", "@nestjs/common": "*" } }' }
const dyingConfig = { 'vitest.config.mjs': "process.kill(process.pid, 'SIGKILL')" }
const servers = /^(serve|mcp)/

interface Case {
  of: RegExp
  files?: Record<string, string>
  args?: string[]
  env?: Record<string, string>
  /** What the user must be told. */
  says: RegExp
}

/** For each way: the cases, and why there can be none for the other commands. */
const ways: Record<string, (Case | { of: RegExp; cannot: string })[]> = {
  'a bad config': [
    { of: /vitest|jest|^(check|serve|mcp|patch|guard)/, files: broken, says: /nowhere/ },
    { of: /^(run|merge|check|patch|guard)/, files: { 'redproof.config.json': '{' }, says: /redproof.config.json/ },
    { of: /^init/, files: { ...nest, 'redproof.config.json': '{' }, says: /redproof.config.json/ },
    { of: /^gate/, files: { 'redproof.reviewed.json': '{' }, says: /redproof.reviewed.json/ },
    { of: /^init/, files: { 'vitest.config.mjs': 'export default {' }, says: /does not parse/ },
  ],
  'no plugin': [
    { of: /^REDPROOF_MUTATE/, files: { ...plain, ...sdkOnly }, says: /not attached/ },
    { of: /^(redproof|.npmrc)/, files: { ...plain, ...noSdk }, says: /not attached/ },
    {
      of: /^REDPROOF_MUTATE/,
      files: { ...plain, ...noSdk },
      env: { NODE_OPTIONS: preloadOption },
      says: /not attached/,
    },
    { of: /^vitest --/, files: { ...plain, ...noSdk }, env: { NODE_OPTIONS: preloadOption }, says: /not attached/ },
    {
      of: /^(vitest --|REDPROOF_MUTATE vitest)/,
      files: { ...noSdk, 'vitest.config.mjs': `import 'redproof/vitest'\n${plain['vitest.config.mjs']}` },
      says: /not attached/,
    },
    { of: /^(run|gate|merge)/, cannot: 'It starts no Vitest or Jest.' },
    { of: /^check/, cannot: 'It only has the runner list its files, which needs no plugin.' },
    { of: /^init/, cannot: 'To add the plugin is its job.' },
    { of: /^(patch|guard|serve|mcp)/, cannot: 'Its driver brings the plugin, so it finishes without one.' },
  ],
  'a bad filter': [
    { of: runners, args: ['nothing', '--passWithNoTests'], says: /No test file was selected/ },
    { of: /^redproof/, args: ['-t', 'nothing', '--mutate.auto=fee.js'], says: /leaves no test/ },
    { of: /^redproof vitest/, args: ['--project=nothing'], says: /No projects/ },
    { of: /^redproof vitest/, args: ['--changed=nothing'], says: /nothing|git/ },
    { of: /^redproof jest/, args: ['--mutate.name=nothing', '--testFailureExitCode=0'], says: /No name/ },
    { of: /^run/, args: ['--name=nothing'], says: /no mutation whose name/ },
    { of: /^gate/, args: ['--operators=repoint-ref'], says: /nothing to change/ },
    { of: /^merge/, args: ['nothing/*'], says: /no report/ },
    { of: /^check/, args: ['--list', 'nothing.js'], says: /does not exist/ },
    { of: /^(patch|guard)/, args: ['nothing'], says: /nothing/ },
    { of: servers, args: ['nothing.js'], says: /nothing.js/ },
    { of: /^init/, cannot: 'It takes no filter.' },
  ],
  'another runner': [
    {
      of: /^REDPROOF_MUTATE jest/,
      args: ['--runner=./other.js', '--testSequencer=./other.js'],
      says: /without Redproof's runner/,
    },
  ],
  'an old runner': [{ of: /vitest/, says: /needs vitest [\d.]+ or later, and this is vitest 2/ }],
  'a killed worker': [
    { of: /vitest|jest|^(run|gate|patch|guard|serve|mcp)/, says: /does not finish|SIGKILL|137|patch-red|is unguarded/ },
    { of: /^check/, files: dyingConfig, says: /could not list/ },
    { of: /^merge/, files: { 'shard.json': report(['a.test.js does not finish']) }, says: /does not finish/ },
    { of: /^init/, cannot: 'It starts no process.' },
  ],
  'an unwritable report': [
    { of: /vitest|jest|^(run|gate|merge)/, files: { reports: '' }, says: /could not be written/ },
    { of: /^(check|init|serve|mcp)/, env: { OUTPUT: '/dev/full' }, says: /output could not be written/ },
    { of: /^(patch|guard)/, env: { OUTPUT: '/dev/full' }, args: ['--help'], says: /output could not be written/ },
  ],
  'a signal': [
    { of: /vitest|jest|^(run|gate|patch|guard|serve|mcp)/, says: /^/ },
    { of: /^(merge|check)/, files: waitingSettings, says: /^/ },
    { of: /^init/, files: { ...nest, ...waitingSettings }, says: /^/ },
  ],
}
/** These are about one runner. */
const extraWays = ['another runner', 'an old runner']

test('each command has cases of each way, or else the reason why it can have none', () => {
  expect(Object.keys(starts)).toEqual(expect.arrayContaining(Object.keys(commands)))
  for (const [way, rows] of Object.entries(ways).filter(([name]) => !extraWays.includes(name))) {
    for (const name of Object.keys(starts)) {
      const kinds = new Set(rows.filter(({ of }) => of.test(name)).map((row) => 'cannot' in row))
      expect.soft(kinds.size, `${name} with ${way}`).toBe(1)
    }
  }
})

function projectOf(name: string, changed?: Record<string, string>) {
  const project = createProject({ ...files, ...changed }, { runner: name.includes('jest') ? 'jest-30' : 'vitest-4' })
  if (/^(patch|guard|check|redproof vitest)/.test(name)) createRepository(project.root)
  if (/^(patch|guard)/.test(name))
    project.write({ 'fee.js': 'exports.fee = (n) => 30 + n\n', 'a.test.js': `${files['a.test.js']}\n// more` })
  return project
}

for (const [name, start] of Object.entries(starts)) {
  test(`${name} exits with 0 only if it finished`, async () => {
    for (const [way, row] of Object.entries(ways).flatMap(([key, rows]) => rows.map((each) => [key, each] as const))) {
      if ('cannot' in row || !row.of.test(name) || (row.env?.OUTPUT && !fs.existsSync(row.env.OUTPUT))) continue
      const project = projectOf(name, row.files)
      if (way === 'an old runner') {
        fs.rmSync(path.join(project.root, 'node_modules/vitest'))
        project.link('node_modules/vitest', oldVitest)
      }
      const marks = createProject({})
      const { child, done } = start(project, row.args ?? [], { WAY: way, MARK: `${marks.root}/waiting`, ...row.env })
      if (way === 'a signal') {
        await expect.poll(() => marks.exists('waiting'), { timeout: 60_000 }).toBe(true)
        child.kill('SIGTERM')
      }
      const { code, output } = await done
      expect.soft(code, `${way}\n${output}`).not.toBe(0)
      expect.soft(output, way).toMatch(row.says)
      if (way === 'a signal' && /vitest|jest|^run/.test(name))
        expect.soft(JSON.parse(project.read('reports/redproof/mutation.json')).redproof.incomplete).toBe(true)
    }
  })
}

test('the same project passes where nothing is in the way', async () => {
  for (const name of ['.npmrc vitest', '.npmrc jest', 'run', 'gate', 'merge', 'check', 'init', 'serve', 'mcp']) {
    const { code, output } = await starts[name](projectOf(name, servers.test(name) ? plain : {}), [], {}).done
    expect.soft(code, `${name}\n${output}`).toBe(0)
  }
})
