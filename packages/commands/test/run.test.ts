import fs from 'node:fs'
import { createRequire } from 'node:module'
import path from 'node:path'
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { createProject } from '../../../test/support/project.ts'
import { repository } from '../../../test/support/stage.ts'

type Project = ReturnType<typeof createProject>

const edit = (name: string, to: string, from = 'good') => ({ file: 'a.txt', name, from, to })
const job = (guard: string, ...mutations: object[]) => JSON.stringify({ guard, mutations })

async function verdictsOf(project: Project, ...args: string[]) {
  const { code, output } = await project.redproof(['run', '--workers=2', '--report=json', ...args])
  const { files } = JSON.parse(project.read('reports/redproof/mutation.json'))
  const mutants = Object.values<any>(files).flatMap((file) => file.mutants)
  return {
    code,
    output,
    verdicts: Object.fromEntries(mutants.map((each) => [each.description, each.redproof.verdict])),
  }
}

test('the example finds its dead check, and its job follows the schema', async () => {
  const project = createProject({}, { from: path.join(repository, 'examples/script-guard') })
  const { code, output, verdicts } = await verdictsOf(project, 'qa/consent.job.json')
  expect(verdicts).toEqual({
    'a user who opted out stays public': 'caught',
    'an opt-out is stored as consent': 'caught',
    'the audit log misses a revocation': 'survived',
  })
  expect(output).toContain('Declared at qa/consent.job.json:16:5')
  expect(code).toBe(1)

  const Ajv = createRequire(path.join(repository, 'examples/gate/'))('ajv')
  const isJob = new Ajv({ strict: false }).compile(
    JSON.parse(project.read('node_modules/redproof/schemas/job.schema.json')),
  )
  expect(isJob(JSON.parse(project.read('qa/consent.job.json')))).toBe(true)
  expect(isJob(JSON.parse(job('true', edit('empty', ''))))).toBe(false)
})

test('an edit that is not working code is invalid, in any language', async () => {
  const project = createProject({
    'a.js': 'const a = 1',
    'a.py': 'a = 1\n',
    'a.yaml': 'a: 1\n',
    'job.json': job(
      'python3 a.py && ! grep -q [+[] a.js a.py a.yaml',
      { file: 'a.js', name: 'js', from: '1', to: '1 +' },
      { file: 'a.py', name: 'python', from: '1', to: '1 +' },
      { file: 'a.py', name: 'unknown name', from: '1', to: 'nowhere' },
      { file: 'a.yaml', name: 'yaml', from: '1', to: '[' },
      { file: 'a.js', name: 'no match', from: '2', to: '3' },
    ),
  })
  const { code, verdicts } = await verdictsOf(project, 'job.json')
  expect(Object.values(verdicts)).toEqual(Array(5).fill('invalid'))
  expect(code).toBe(1)
})

test('an edit that only keeps the guard from loading is invalid, however the guard imports', async () => {
  const mutations = (file: string, edits: Record<string, [string, string]>) =>
    Object.entries(edits).map(([name, [from, to]]) => ({ file, name, from, to }))
  const project = createProject({
    'rates.mjs': 'export const fee = 30\nexport const unused = 0',
    'total.mjs': "import { fee } from './rates.mjs'\nexport const total = (cents) => cents + fee",
    'esm.mjs': "#!/usr/bin/env node\nimport { total } from './total.mjs'\nif (total(1) !== 31) process.exit(1)",
    'esm.json': job(
      'grep -q unused rates.mjs && node esm.mjs',
      ...mutations('total.mjs', { 'no such name': ['{ fee }', '{ other as fee }'], 'no such file': ['rates', 'old'] }),
      ...mutations('rates.mjs', {
        'a renamed export': ['const fee', 'const fees'],
        'a throw at load': ['30', 'null.x'],
        'a wrong constant': ['30', '31'],
        'seen by an earlier command': ['unused', 'gone'],
      }),
    ),
    'fee.cjs': "const path = require('path')\nexports.fee = 30",
    'late.cjs': "console.log('start')\nif (require('./fee.cjs').fee !== 30) process.exit(1)",
    'late.json': job(
      'node late.cjs',
      ...mutations('fee.cjs', { late: ["'path'", "'./no'"], 'late, wrong': ['30', '3'] }),
    ),
    'fee.py': 'import math\nFEE = 30\n',
    'qa.py': '"""A guard."""\nfrom fee import FEE\nassert FEE == 30\n',
    'py.json': job(
      'python3 -S qa.py',
      ...mutations('fee.py', { python: ['math', 'maths'], 'python, wrong': ['30', '3'] }),
    ),
  })
  const { code, output, verdicts } = await verdictsOf(project, 'esm.json', 'late.json', 'py.json')
  const named = (verdict: string) => Object.keys(verdicts).filter((name) => verdicts[name] === verdict)
  expect(named('caught').sort()).toEqual([
    'a wrong constant',
    'late, wrong',
    'python, wrong',
    'seen by an earlier command',
  ])
  expect(named('invalid')).toHaveLength(6)
  expect([code, output]).toEqual([1, expect.stringContaining('It keeps esm.mjs from getting past its imports')])
})

/** A server that keeps what it is sent, since a trial's files are put back. `add` sends it a.txt, and prints all it has. */
async function startLedger() {
  const rows: string[] = []
  const server = createServer((socket) =>
    socket.once('data', (row) => rows.push(`${row}`) && socket.end(rows.join(''))),
  )
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const connect = `net.connect(${server.address().port}, "127.0.0.1")`
  return { rows, add: `node -e 's = ${connect}; s.write(fs.readFileSync("a.txt")); s.pipe(process.stdout)'` }
}

test('a trial sees ignored files and no earlier trial, and identical changes run once', async () => {
  const ledger = await startLedger()
  const project = createProject({
    '.gitignore': '.env\n',
    '.env': 'A=1',
    'a.txt': 'good\n',
    'job.json': job(
      `${ledger.add}; test -f .env && test ! -e left && touch left && echo x > a.txt`,
      edit('one', 'gold'),
      edit('the same', 'ld', 'od'),
      edit('two', 'bad'),
    ),
  })
  const { verdicts } = await verdictsOf(project, '--workers=1', 'job.json')
  expect(verdicts).toEqual({ one: 'survived', 'the same': 'survived', two: 'survived' })
  expect(ledger.rows).toEqual(['good\n', 'gold\n', 'bad\n'])
  expect([project.read('a.txt'), project.exists('left')]).toEqual(['good\n', false])
})

test('Python never runs stale bytecode', async () => {
  const mutation = (to: string) => ({ file: 'fee.py', name: to, from: '5', to })
  const guard = 'PYTHONPYCACHEPREFIX=$TMPDIR/cache python3 -S -c "import fee; assert fee.FEE % 2"'
  const project = createProject({ 'fee.py': 'FEE = 5\n', 'job.json': job(guard, ...['6', '7', '8'].map(mutation)) })
  expect((await verdictsOf(project, '--workers=1', 'job.json')).verdicts).toEqual({
    6: 'caught',
    7: 'survived',
    8: 'caught',
  })
})

test('with many installed packages, a workspace link still leads into the copy, and no edit reaches them', async () => {
  const many = Object.fromEntries(Array.from({ length: 1100 }, (_, at) => [`node_modules/big/${at}`, '']))
  const mutation = { file: '../lib/index.js', name: 'wrong', from: '1', to: '2' }
  const project = createProject({
    ...many,
    'package.json': '{}',
    'lib/index.js': 'exports.one = 1',
    'app/reads.json': job(`node -e 'require.resolve("big/0"); process.exit(require("lib").one - 1)'`, mutation),
    'app/writes.json': job('cp ../lib/index.js ../node_*/big/0; grep 1 ../node_*/big/0', mutation),
  })
  project.link('node_modules/lib', '../lib')
  expect((await project.redproof(['run', 'reads.json'], { cwd: 'app' })).code).toBe(0)
  expect((await project.redproof(['run', 'writes.json'], { cwd: 'app' })).code).toBe(0)
  expect(project.read('node_modules/big/0')).not.toContain('2')
})

test('a hang is a timeout, and a single stall is not', async () => {
  // A server remembers the stall, since what a trial writes is cleared away.
  const stalls = ['stall']
  const server = createServer((socket) => {
    socket.on('error', () => {})
    socket.once('data', (text) => `${text}` === 'hang' || (`${text}` === 'stall' && stalls.pop()) || socket.end())
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  const project = createProject({
    'a.txt': 'good',
    'ask.cjs': `require('net').connect(${server.address().port}, '127.0.0.1').resume().write(require('fs').readFileSync('a.txt'))`,
    'job.json': job('node ask.cjs', edit('hang', 'hang'), edit('stall', 'stall')),
  })
  expect((await verdictsOf(project, '--timeout=1.5', 'job.json')).verdicts).toEqual({
    hang: 'timeout',
    stall: 'survived',
  })
})

test('a guard that holds a lock is not caught by its own twin', async () => {
  const { root } = createProject({})
  const guard = `mkdir ${root}/lock && sleep 0.3 && rmdir ${root}/lock`
  const project = createProject({ 'a.txt': 'good', 'job.json': job(guard, edit('a', 'a'), edit('b', 'b')) })
  expect((await verdictsOf(project, 'job.json')).verdicts).toEqual({ a: 'survived', b: 'survived' })
})

test('an external guard must be green again after a catch', async () => {
  const ledger = await startLedger()
  const project = createProject({
    'redproof.config.json': '{"external": ["qa/*.sh"]}',
    'qa/db.sh': `! ${ledger.add} | grep -q bad`,
    'a.txt': 'good',
    'job.json': job('sh qa/db.sh', edit('pollutes', 'bad'), edit('harmless', 'fine')),
  })
  const { code, verdicts } = await verdictsOf(project, 'job.json')
  expect([code, verdicts]).toEqual([2, { pollutes: 'already red', harmless: 'already red' }])
})

test.each([
  ['echo broken; false', /already red: .*exited with 1.\n {2}\| broken/],
  ['no-such-program', /could not start/],
])('`%s` can judge nothing', async (guard, message) => {
  const project = createProject({ 'a.txt': 'good', 'job.json': job(guard, edit('a', 'bad')) })
  expect(await project.redproof(['run', 'job.json'])).toMatchObject({ code: 2, output: expect.stringMatching(message) })
})

test('--baseline runs each registered script once, but no skipped one and no runner test', async () => {
  const project = createProject({
    'redproof.config.json': '{"guards": ["qa/*"], "jobs": ["jobs/*.json"], "skip": {"qa/paid.sh": "costs money"}}',
    'jobs/a.json': job('sh qa/a.sh'),
    'qa/a.sh': 'true',
    "qa/it's forgotten.sh": 'false',
    'qa/paid.sh': 'false',
    'qa/names.js': "const runner = 'vitest'",
    'qa/b.test.js': "import 'vitest'",
  })
  const { code, output } = await project.redproof(['run', '--baseline'])
  expect(output).toMatchInlineSnapshot(`
    "✓ sh qa/a.sh
    × bash 'qa/it'\\''s forgotten.sh' exited with 1
    ✓ node qa/names.js
    ↓ Skipped qa/paid.sh: costs money

    Scripts  1 red | 2 green (3)
    "
  `)
  expect(code).toBe(2)
})

test.each([
  ['{"guard": "true", "mutations": [}', 'job.json:1:33 is not valid JSON'],
  ['{"mutations": []}', '`guard` must be a command'],
  ['\uFEFF{"guard": "true", // later\r\n"mutations": [],}', 'There is no mutation to run'],
])('refuses %j', async (text, message) => {
  const result = await createProject({ 'job.json': text }).redproof(['run', 'job.json'])
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) })
})

test.each(['SIGINT', 'SIGTERM', 'SIGKILL'] as const)('nothing is left after %s', async (signal) => {
  const [temporary, marks] = [createProject({}), createProject({})]
  const guard = `if grep -q slow a.txt; then touch ${marks.root}/started; sleep 5; fi; grep -q good a.txt`
  const project = createProject({ 'a.txt': 'good', 'job.json': job(guard, edit('quick', 'bad'), edit('slow', 'slow')) })
  const options = { env: { TMPDIR: temporary.root } }
  const { child, done } = project.startRedproof(['run', '--workers=1', 'job.json'], options)
  await expect.poll(() => marks.exists('started'), { timeout: 60_000 }).toBe(true)
  child.kill(signal)
  const { output } = await done
  if (signal === 'SIGKILL') await project.redproof(['run', '--name=quick', 'job.json'], options)
  else expect(output).toMatch(/1 caught[^]*Stopped after 1 of 2/)
  expect(fs.readdirSync(temporary.root)).toEqual(['node_modules'])
  expect(project.read('a.txt')).toBe('good')
})

test('without a repository, an edit in a neighbouring folder is what the guard loads', async () => {
  const project = createProject({
    'src/index.js': "module.exports = require('./fee.js')",
    'src/fee.js': 'module.exports = 0',
    'qa/job.json': job(`node -e 'process.exit(require("../src"))'`, {
      file: '../src/fee.js',
      name: 'fee',
      from: '0',
      to: '1',
    }),
  })
  expect((await project.redproof(['run', 'job.json'], { cwd: 'qa' })).code).toBe(0)
})
