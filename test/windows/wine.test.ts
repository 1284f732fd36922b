// Node's own Windows build, under Wine. `.ci/run` installs both and sets the variable.
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createProject } from '../support/project.ts'
import { repository, stagedPackage } from '../support/stage.ts'

const node = process.env.REDPROOF_TEST_NODE_WINDOWS
const installed = path.join(repository, '.cache/windows')
let home: string

const fee = `export const fee = (total) => (total > 100 ? 0 : 5)\r\nexport function count(n) {\r\n  while (n > 0) n--\r\n  return n\r\n}\r\n`
const guard = (imports: string) => `${imports}
test('fee', () => {
  mustCatch('large orders pay', { file: 'src\\\\fee.js', from: '? 0', to: '? 1' })
  mustCatch('small orders are free', { file: 'SRC/Fee.js', from: ': 5', to: ': 0' })
  expect(fee(200)).toBe(0)
})
test('count', () => {
  mustCatch('it never ends', { file: 'src/fee.js', from: 'n--', to: 'n++' })
  expect(count(3)).toBe(0)
}, 1000)
test('text', () => {
  mustCatch('the text changes', { file: 'src/fee.js', from: 'total > 100', to: 'total > 1000' })
  expect(fs.readFileSync('src/fee.js', 'utf8')).toContain('total > 100 ')
})
`

/** Runs Redproof in a new project. Its output goes to a file, since Node can't use a pipe that Wine hands it. */
async function onWindows(files: Record<string, string>, commands: string[][], folder = home) {
  const project = createProject({})
  const root = path.join(folder, 'my café')
  fs.rmSync(root, { recursive: true, force: true })
  project.write(files)
  fs.cpSync(project.root, root, { recursive: true, filter: (file) => path.basename(file) !== 'node_modules' })
  const env = {
    LANG: 'C.UTF-8',
    WINEPREFIX: path.join(installed, 'prefix'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    WINEPATH: path.dirname(node!),
  }
  const cli = `Z:${path.join(home, 'node_modules/redproof/dist/cli.js')}`
  const results = []
  for (const args of commands) {
    const line = 'cd "$0" && exec wine "$@" </dev/null >"$OUT" 2>&1'
    const { code } = await project.run('sh', ['-c', line, root, node!, cli, ...args], {
      env: { ...env, OUT: path.join(project.root, 'out.txt') },
    })
    results.push({ code, output: project.read('out.txt') })
  }
  for (const [file, text] of Object.entries(files)) {
    if (file.startsWith('src/')) expect(fs.readFileSync(path.join(root, file), 'utf8')).toBe(text)
  }
  const report = path.join(root, 'reports/redproof/mutation.json')
  return { results, report: fs.existsSync(report) ? JSON.parse(fs.readFileSync(report, 'utf8')) : undefined }
}

function statusesOf(report: any) {
  const { mutants } = report.files['src/fee.js']
  return mutants.map(({ description, status }: any) => `${description}: ${status}`).sort()
}

const expected = [
  'it never ends: Timeout',
  'large orders pay: Killed',
  'small orders are free: Survived',
  'the text changes: Killed',
]

describe.runIf(node)('on Windows', { timeout: 180_000 }, () => {
  beforeAll(() => {
    home = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'redproof-wine-')))
    fs.cpSync(path.join(installed, 'node_modules'), path.join(home, 'node_modules'), { recursive: true })
    fs.cpSync(stagedPackage, path.join(home, 'node_modules/redproof'), { recursive: true })
  })
  afterAll(() => fs.rmSync(home, { recursive: true, force: true }))

  test('Vitest is set up, judges mutations and ends a hang', async () => {
    const { results, report } = await onWindows(
      {
        'package.json': '{ "type": "module", "devDependencies": { "vitest": "4" } }',
        'src/fee.js': fee,
        'fee.test.js': guard(
          "import fs from 'node:fs'; import { mustCatch } from 'redproof'; import { expect, test } from 'vitest'; import { count, fee } from './src/fee.js'",
        ),
      },
      [['init'], ['vitest', 'run', '--maxWorkers=1', '--mutate', '--mutate.report=json']],
    )
    expect(
      results.map(({ code }) => code),
      results[1]!.output,
    ).toEqual([0, 1])
    expect(statusesOf(report), results[1]!.output).toEqual(expected)
  })

  test('so does Jest', async () => {
    const { results, report } = await onWindows(
      {
        'package.json': '{ "jest": { "preset": "redproof", "transform": {} } }',
        'src/fee.js': `${fee.replaceAll('export ', '')}module.exports = { count, fee }`,
        'fee.test.js': guard(
          "const fs = require('node:fs'); const { mustCatch } = require('redproof'); const { count, fee } = require('./src/fee.js')",
        ),
      },
      [['jest', '--maxWorkers=1', '--no-watchman', '--mutate', '--mutate.report=json']],
    )
    expect(results[0]!.code, results[0]!.output).toBe(1)
    expect(statusesOf(report), results[0]!.output).toEqual(expected)
  })

  test('run and gate work in a copy', async () => {
    const alone = createProject({}).root
    fs.rmSync(path.join(alone, 'node_modules'), { recursive: true })
    const mutations = [
      { name: 'free', file: 'src\\limits.json', from: '5', to: '0' },
      { name: 'endless', file: 'src/limits.json', from: '5', to: '-1' },
    ]
    const { results } = await onWindows(
      {
        'package.json': '{}',
        'src/limits.json': '{ "most": 5 }',
        'check.cjs':
          "const { most } = require('./src/limits.json'); while (most < 0); process.exit(most === 5 ? 0 : 1)",
        'a.job.json': JSON.stringify({ guard: 'node check.cjs', mutations }),
        'b.job.json': JSON.stringify({ guard: 'no-such-program check.cjs', mutations }),
      },
      [
        ['run', 'a.job.json', '--workers=1', '--timeout=5'],
        ['run', 'b.job.json', '--workers=1'],
        [
          'gate',
          '--target',
          'src\\limits.json',
          '--workers=1',
          '--timeout=5',
          '--gate',
          'node check.cjs {target} && echo fine',
        ],
      ],
      // With no packages around it, which each run would copy.
      alone,
    )
    expect(results[0]).toMatchObject({
      code: 0,
      output: expect.stringMatching(/1 caught.*1 timeout|1 timeout.*1 caught/),
    })
    expect(results[1]!.output).toContain('could not start')
    expect(results[2]).toMatchObject({ code: 0, output: expect.stringContaining('caught') })
  })
})
