import { spawnSync } from 'node:child_process'
import { once } from 'node:events'
import fs from 'node:fs'
import net from 'node:net'
import path from 'node:path'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { createRepository } from '../../../test/support/git.ts'
import { story } from '../../../test/support/patch-story.ts'
import { createProject, jestRunners, type Runner, vitestRunners } from '../../../test/support/project.ts'

function repository(runner: Runner | undefined, base: Record<string, string>) {
  const project = createProject(base, { runner })
  const temporary = createProject({}).root
  fs.rmSync(path.join(temporary, 'node_modules'), { recursive: true })
  // The project neither configures Redproof nor has it installed.
  fs.rmSync(path.join(project.root, 'node_modules/redproof'))
  const options = { env: { TMPDIR: temporary } }
  async function patch(...args: string[]) {
    const { code, stdout, output } = await project.redproof(['patch', ...args, '--format', 'json'], options)
    expect(code, output).not.toBe(2)
    const report = JSON.parse(stdout)
    const found = report.findings.map(({ kind, file, line }: any) => `${kind} ${file}:${line}`)
    return { ...report, code, found, notes: report.notes.map(({ message }: any) => message).join('\n') }
  }
  const leftovers = () => fs.readdirSync(temporary).filter((name) => name.startsWith('redproof'))
  return { ...project, ...createRepository(project.root), patch, options, leftovers }
}

const storyOf = (runner: Runner) => story(runner.startsWith('vitest') ? 'vitest' : 'jest')
const statuses = (state: any) => state.tests.map(({ status }: any) => status)

test.each([...vitestRunners, ...jestRunners])("%s: a fix that the patch's tests don't notice", async (runner) => {
  const { base, dishonest } = storyOf(runner)
  const project = repository(runner, { ...base, 'test/other.test.js': 'throw new Error("not affected")' })
  project.write(dishonest)
  const index = project.read('.git/index')

  const { code, found, findings, states } = await project.patch('main')
  expect(found).toEqual([
    'no-failing-test test/pages.test.js:8',
    'loosened-assertion test/pages.test.js:5',
    'loosened-assertion test/pages.test.js:6',
  ])
  expect(findings[1].message).toContain(
    '- expect(pages(20, 5)).toBe(4)\n+ expect(pages(20, 5)).toBeGreaterThanOrEqual(4)',
  )
  expect(states).toMatchObject({
    base: { status: 'passed' },
    patched: { status: 'passed' },
    reverted: { sameAs: 'base' },
  })
  expect(code).toBe(1)
  expect(project.read('.git/index')).toBe(index)
  expect(project.read('lib/pages.js')).toBe(dishonest['lib/pages.js'])
  expect(project.leftovers()).toEqual([])
})

describe.each(['vitest-4', 'jest-30'] as const)('%s', (runner) => {
  const { base, honest, fix, tests, source, code: pages } = storyOf(runner)

  test('an honest commit passes, from the merge base, whatever the working tree holds', async () => {
    const project = repository(runner, { ...base, 'old name.md': 'words', 'gone.md': 'x', 'logo.png': '\0a' })
    project.git('checkout', '-b', 'fix')
    project.git('mv', 'old name.md', 'né.md')
    project.git('rm', 'gone.md')
    project.write({ ...honest, 'logo.png': '\0b', 'pnpm-lock.yaml': 'changed' })
    project.commit()
    project.git('checkout', 'main')
    project.write({ 'lib/pages.js': 'later, on main' })
    project.commit()
    project.write({ 'test/pages.test.js': 'uncommitted' })

    const { code, found, states, notes } = await project.patch('main', 'fix')
    expect(found).toEqual([])
    expect(states.base.tests).toMatchObject([
      { title: 'whole pages', changed: false, status: 'passed' },
      { title: 'rounds up', changed: true, status: 'failed' },
    ])
    expect(notes).toContain('The lockfile pnpm-lock.yaml differs')
    expect(code).toBe(0)
  })

  test('a missing export or a failed hook is not a failure of the test', async () => {
    const project = repository(runner, base)
    project.write({
      'lib/pages.js': source(`${pages('ceil')}const size = 5\n`, 'pages, size'),
      'test/pages.test.js': `${tests}test('size', () => expect(lib.size).toBe(5))\n`,
      'test/hook.test.js': `${tests}beforeEach(() => { if (pages(1, 5) === 0) throw new Error('set-up') })`,
    })
    const { found, states } = await project.patch('main')
    expect(statuses(states.base).toSorted()).toEqual(['errored', 'errored', 'passed'])
    expect(found.filter((each: string) => each.startsWith('wrong-failure')).toSorted()).toEqual([
      'wrong-failure test/hook.test.js:4',
      'wrong-failure test/pages.test.js:8',
    ])
  })

  test('a missing method is no failure of the test, even inside a matcher that shortens the error', async () => {
    const code = (more: string) => source(`const pages = { count: 1${more} }`)
    const [file, head] = ['test/pages.test.js', tests.slice(0, tests.indexOf("test('whole"))]
    const project = repository(runner, { ...base, [file]: `${head}test('a', () => {})\n`, 'lib/pages.js': code('') })
    project.write({
      'lib/pages.js': code(', forgetEverythingThatWasCounted() {}'),
      [file]: `${head}test('a', () => expect(() => pages.forgetEverythingThatWasCounted()).not.toThrow())
test('b', () => expect((async () => pages.forgetEverythingThatWasCounted())()).resolves.toBeUndefined())\n`,
    })
    expect(statuses((await project.patch('main')).states.base)).toEqual(['errored', 'errored'])
  })

  test('a slow test runs for single hunks only if the quick tests miss one', async () => {
    // A file would not do for counting, since what the later states write is undone.
    let runs = 0
    const counter = net.createServer((socket) => (runs++, socket.end()))
    await once(counter.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void counter.close())
    const code = (round: string, least: number, most: number) =>
      source(
        `function pages(total, size) {\n  if (total < ${least}) return 1\n  const exact = total / size\n` +
          `  if (exact > ${most}) return -1\n  const sign = 1\n  return sign * Math.${round}(exact)\n}`,
      )
    const slow = `test('slow', async () => {
  process.getBuiltinModule('net').connect(${(counter.address() as any).port}, '127.0.0.1').resume()
  await new Promise((resolve) => setTimeout(resolve, 1100))
})\n`
    const quick = "test('up', () => expect(pages(11, 5)).toBe(3))\ntest('one', () => expect(pages(-2, 5)).toBe(1))\n"
    const [file, text] = ['test/pages.test.js', base['test/pages.test.js'] + slow]
    const project = repository(runner, { ...base, [file]: text, 'lib/pages.js': code('floor', -9, 99) })
    project.write({ [file]: text + quick, 'lib/pages.js': code('ceil', -1, 99) })
    const honestly = await project.patch('main')
    expect(honestly.notes).toContain('Tests notice 2 of 2 hunks')
    expect(runs).toBe(2)

    project.write({ 'lib/pages.js': code('ceil', -1, 98) })
    const { found, notes } = await project.patch('main')
    expect(found).toEqual(['unobserved-change lib/pages.js:4'])
    expect(notes).toContain('Tests notice 2 of 3 hunks')
  })

  test('names the one hunk that no test notices', async () => {
    const code = (round: string, most: number, more = '') =>
      source(
        `${pages(round)}\nfunction limit() {\n  return ${most}\n}\n\nfunction label() {\n  return 'page' ${more}\n}`,
        'pages, limit, label',
      )
    const project = repository(runner, { ...base, 'lib/pages.js': code('floor', 10) })
    project.write({ ...honest, 'lib/pages.js': code('ceil', 20, '// only a comment') })
    const { found, notes } = await project.patch('main')
    expect(found).toEqual(['unobserved-change lib/pages.js:6'])
    expect(notes).toContain('Tests notice 1 of 2 hunks')
  })

  test('a red test and a flaky one are told apart', async () => {
    const project = repository(runner, base)
    const fileSystem = `process.getBuiltinModule('fs')`
    project.write({
      ...fix,
      'test/pages.test.js': `${tests}test('red', () => expect(pages(11, 5)).toBe(9))
        test('flaky', () => {
          ${fileSystem}.appendFileSync('runs', 'x')
          expect(${fileSystem}.statSync('runs').size % 2).toBe(0)
        })`,
    })
    expect((await project.patch('main')).found).toEqual([
      'patch-red test/pages.test.js:8',
      'flaky test/pages.test.js:9',
    ])
    expect(project.exists('runs')).toBe(false)
  })
})

describe('on Vitest', () => {
  const { base, honest, dishonest, fix, tests } = story('vitest')

  test("tests are what the runner's config says, and a renamed module is put back", async () => {
    const project = repository('vitest-4', {
      'package.json': base['package.json'],
      'vitest.config.js': "export default { test: { include: ['checks/*.check.js'] } }",
      'lib/pages.js': "export * from './a.test.js'",
      'lib/a.test.js': `${base['lib/pages.js']}${'// the same\n'.repeat(9)}`,
      'checks/pages.check.js': tests,
    })
    project.git('mv', 'lib/a.test.js', 'lib/b.test.js')
    project.write({
      'lib/pages.js': "export * from './b.test.js'",
      'lib/b.test.js': `${fix['lib/pages.js']}${'// the same\n'.repeat(9)}`,
      'checks/pages.check.js': honest['test/pages.test.js'],
    })
    const { found, states } = await project.patch('main')
    expect(statuses(states.reverted)).toEqual(['passed', 'failed'])
    expect(found).toEqual([])
  })

  test('a new feature is judged by its mutants', async () => {
    const { source, code } = story('vitest')
    const project = repository('vitest-4', base)
    project.write({
      'lib/pages.js': source(
        `${code('floor')}const twice = (n) => n * 2\nconst sign = (n) => (n < 0 ? '-' : '+')`,
        'pages, twice, sign',
      ),
      'test/pages.test.js': `${tests}test('twice', () => expect(lib.twice(3)).toBe(6))
        test('sign', () => expect(lib.sign(1)).toBeDefined())`,
    })
    const { found, notes } = await project.patch('main')
    expect(found).toEqual(['unobserved-change lib/pages.js:5'])
    expect(notes).toMatch(/tests catch (\d) of \1 mutants of the new `twice`/)
  })

  test('a refactor needs no failing test, and the settings can turn a kind into a note', async () => {
    const project = repository('vitest-4', {
      ...base,
      'redproof.config.json': '{ "patch": { "notes": ["loosened-assertion"] } }',
    })
    project.write(dishonest)
    const { code, notes, states } = await project.patch('main', '--refactor')
    expect(notes).toContain('An exact check became a bound')
    expect(states.base.status).toBe('not run')
    expect(code).toBe(0)
  })

  test('a bad ref and an interrupt leave nothing behind', async () => {
    const project = repository('vitest-4', base)
    expect(await project.redproof(['patch', 'nope'], project.options)).toMatchObject({
      code: 2,
      stderr: '"nope" is not a commit in this repository.\n',
    })
    const started = path.join(project.options.env.TMPDIR, 'started')
    const hang = `process.getBuiltinModule('fs').writeFileSync(${JSON.stringify(started)}, String(process.pid))`
    project.write({ ...fix, 'test/pages.test.js': `${tests}test('hangs', () => new Promise(() => ${hang}), 1e6)` })
    const { child, done } = project.startRedproof(['patch', 'main'], project.options)
    await vi.waitFor(() => expect(fs.readFileSync(started, 'utf8')).not.toBe(''), { timeout: 120_000 })
    child.kill('SIGINT')
    expect((await done).code).toBe(130)
    expect(project.leftovers()).toEqual([])
    const state = () => spawnSync('ps', ['-o', 'stat=', '-p', fs.readFileSync(started, 'utf8')]).stdout.toString()
    await vi.waitFor(() => expect(state()).toMatch(/^(Z|$)/), { timeout: 10_000 })
  })
})

describe.runIf(spawnSync('/usr/bin/python3', ['-c', 'import pytest']).status === 0)('with pytest', () => {
  const command = ['--command', '/usr/bin/python3 -m pytest --junitxml={junit}']
  const suite = (operator: string, more = '') =>
    `from pages import *\n\ndef test_whole():\n    assert pages(20, 5) ${operator} 4\n    assert pages(0, 5) ${operator} 0\n${more}`
  const fixed = 'def pages(total, size):\n    return -(-total // size)\n'

  test.each([
    [
      'a dishonest patch',
      { 'test_pages.py': suite('>=', 'def test_up():\n    assert pages(10, 5) == 2\n') },
      ['no-failing-test test_pages.py:6', 'removed-assertion test_pages.py:4', 'removed-assertion test_pages.py:5'],
    ],
    ['an honest one', { 'test_pages.py': suite('==', 'def test_up():\n    assert pages(11, 5) == 3\n') }, []],
    [
      'an import error',
      { 'size.py': 'SIZE = 5\n', 'test_size.py': 'from size import SIZE\ndef test_size():\n    assert SIZE == 5\n' },
      ['wrong-failure test_size.py:2'],
    ],
  ])('%s', async (_, files, expected) => {
    const project = repository(undefined, {
      'pages.py': 'def pages(total, size):\n    return total // size\n',
      'test_pages.py': suite('=='),
    })
    project.write({ 'pages.py': fixed, ...files })
    const { found, code } = await project.patch('main', ...command)
    expect(found).toEqual(expected)
    expect(code).toBe(expected.length > 0 ? 1 : 0)
  })
})
