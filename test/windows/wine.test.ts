import { describe, expect, test } from 'vitest'
import { createProject, type Runner } from '../support/project.ts'
import { windowsNode } from '../support/wine.ts'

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

async function onWindows(files: Record<string, string>, commands: string[][], runner?: Runner) {
  const project = createProject(files, { runner, onWindows: true })
  const results = []
  for (const args of commands) results.push(await project.redproof(args))
  for (const file of Object.keys(files)) if (file.startsWith('src/')) expect(project.read(file)).toBe(files[file])
  const report = 'reports/redproof/mutation.json'
  return { results, report: project.exists(report) ? JSON.parse(project.read(report)) : undefined }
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

describe.runIf(windowsNode)('on Windows', { timeout: 180_000 }, () => {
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
      'vitest-4',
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
      'jest-29',
    )
    expect(results[0]!.code, results[0]!.output).toBe(1)
    expect(statusesOf(report), results[0]!.output).toEqual(expected)
  })

  test('run and gate work in a copy', async () => {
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
    )
    expect(results[0]).toMatchObject({
      code: 0,
      output: expect.stringMatching(/1 caught.*1 timeout|1 timeout.*1 caught/),
    })
    expect(results[1]!.output).toContain('could not start')
    expect(results[2]).toMatchObject({ code: 0, output: expect.stringContaining('caught') })
  })
})
