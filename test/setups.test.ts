// Projects and systems that are laid out in other ways than our own.
import fs from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { processesIn } from './support/processes.ts'
import { createProject } from './support/project.ts'

const json = JSON.stringify

test('a test file is run for a mutant by whatever way it may reach it', async () => {
  const testOf = (body: string) => `import { expect, test } from 'vitest'\ntest('it', async () => { ${body} })`
  const project = createProject(
    {
      'vitest.config.mjs': "import { redproof } from 'redproof/vitest'\nexport default { plugins: [redproof()] }",
      'src/users.$id.js': 'export const value = true',
      'src/lazy.js': 'export const value = true',
      'src/computed.js': 'export const value = true',
      'route.test.js': `import { value } from './src/users.$id.js'\n${testOf('expect(value).toBe(true)')}`,
      'lazy.test.js': testOf("expect((await import(/* a chunk */ './src/lazy.js')).value).toBe(true)"),
      'computed.test.js': testOf("expect((await import('./src/' + 'computed.js')).value).toBe(true)"),
      'unrelated.test.js': testOf('expect(1).toBe(1)'),
    },
    { runner: 'vitest-4' },
  )
  const { output } = await project.redproof(['vitest', 'run', '--maxWorkers=1', '--mutate.auto=src'])
  expect(output).toContain('3 caught (3)')
  expect(output).not.toContain('unrelated')
})

test("paths and output follow the package, whatever Jest's rootDir is", async () => {
  const project = createProject(
    {
      'package.json': '{}',
      'config/jest.config.js': "module.exports = { preset: 'redproof', rootDir: '../src', transform: {} }",
      'src/a.js': 'exports.isOn = true',
      'src/a.test.js': `const { mustCatch } = require('redproof')
        test('on', () => {
          mustCatch('from the root of Jest', { file: 'a.js', from: 'true', to: '0' })
          mustCatch('from the package', { file: 'src/a.js', from: 'true', to: 'null' })
          expect(require('./a.js').isOn).toBe(true)
        })`,
    },
    { runner: 'jest-30' },
  )
  const flags = ['--mutate.auto=src/a.js', '--mutate.cache', '--mutate.report=json']
  const { output, code } = await project.redproof(['jest', '-i', '--config=config/jest.config.js', ...flags])
  expect(code, output).toBe(0)
  expect(JSON.parse(project.read('reports/redproof/mutation.json')).files['src/a.js'].mutants).toHaveLength(3)
  expect(project.exists('node_modules/.cache/redproof')).toBe(true)
  expect(fs.readdirSync(path.join(project.root, 'src'))).toEqual(['a.js', 'a.test.js'])
})

test("another preset's runner and runtime are wrapped, and a cache that can't be written is a warning", async () => {
  const stock = (name: string) =>
    `require(require.resolve('${name}', { paths: [require.resolve('@jest/core', { paths: [require.resolve('jest')] })] })).default`
  const project = createProject(
    {
      'package.json': '{}',
      'jest.config.js': "module.exports = require('redproof/jest').withRedproof({ preset: 'team', transform: {} })",
      'node_modules/team/jest-preset.cjs':
        "module.exports = { runner: 'team', runtime: require.resolve('./runtime.js') }",
      'node_modules/team/runtime.js': `module.exports = class extends ${stock('jest-runtime')} {
        constructor(...args) { super(...args); args[1].global.fromRuntime = true } }`,
      'node_modules/jest-runner-team/index.js': `process.env.FROM_RUNNER = 'yes'; module.exports = ${stock('jest-runner')}`,
      'node_modules/.cache': 'A file, so that no folder can be made here.',
      'a.js': 'exports.isOn = true',
      'a.test.js': `test('on', () => {
          require('redproof').mustCatch('it is off', { file: 'a.js', from: 'true', to: 'false' })
          expect([require('./a.js').isOn, fromRuntime, process.env.FROM_RUNNER]).toEqual([true, true, 'yes'])
        })`,
    },
    { runner: 'jest-30' },
  )
  expect(await project.redproof(['jest', '-i'])).toMatchObject({ code: 0 })
  const { output, code } = await project.redproof(['jest', '-i', '--mutate.cache'])
  expect(code, output).toBe(0)
  expect(output).toMatch(/Warning: the cache .* could not be written[^]*1 caught/)
})

test.each(['vitest-4', 'jest-30'] as const)("init gives %s the paths of the project's tsconfig", async (runner) => {
  const name = runner.split('-')[0]!
  const project = createProject(
    {
      'package.json': json({ dependencies: { '@nestjs/common': '*' }, devDependencies: { [name]: '*' } }),
      'tsconfig.json': '{ "extends": "./config/base.json" }',
      'config/base.json': json({ compilerOptions: { paths: { '@/*': ['../src/*'], '@/fee': ['../lib/fee.js'] } } }),
      'src/a.js': 'globalThis.a = 1',
      'src/auth.guard.ts': 'export class AuthGuard {}',
      'lib/fee.js': 'globalThis.fee = 2',
      'a.test.js': `${name === 'jest' ? "require('@/a'); require('@/fee')" : "import { expect, test } from 'vitest'; import '@/a'; import '@/fee'"}
        test('loads', () => expect([a, fee]).toEqual([1, 2]))`,
    },
    { runner },
  )
  expect(await project.redproof(['init'])).toMatchObject({ code: 0 })
  expect(await project.redproof([name, name === 'jest' ? '-i' : 'run'])).toMatchObject({ code: 0 })
  expect(await project.redproof(['check'])).toMatchObject({ code: 0, output: expect.not.stringContaining('auth') })
  expect((await project.redproof(['init'])).output).toContain('Everything is set up already.')
})

test('settings in UTF-16 are refused by that name', async () => {
  for (const [file, text] of [
    ['redproof.config.json', '{}'],
    ['redproof.config.js', 'export default {}'],
  ]) {
    const project = createProject({})
    fs.writeFileSync(path.join(project.root, file!), `\uFEFF${text}`, 'utf16le')
    expect(await project.redproof(['run'])).toMatchObject({ code: 2, output: expect.stringContaining('UTF-16') })
  }
})

test('as on macOS, under a long temporary folder that is a link, a copy has its own and leaves no daemon', async () => {
  const outside = createProject({ [`${'long'.repeat(10)}/file`]: '' })
  outside.link('T', path.join(outside.root, 'long'.repeat(10)))
  const project = createProject({
    'package.json': '{}',
    'darwin.cjs':
      "if (/cli\\.js$/.test(process.argv[1])) Object.defineProperty(process, 'platform', { value: 'darwin' })",
    'src/fee.txt': '5',
    'check.cjs': `const options = { detached: true, stdio: 'ignore' }
      const daemon = require('node:child_process').spawn('sleep', ['60'], options)
      daemon.unref()
      console.log('seen', require('node:os').tmpdir())
      process.exitCode = 1`,
    'job.json': json({
      guard: 'node check.cjs',
      mutations: [{ name: 'free', file: 'src\\fee.txt', from: '5', to: '0' }],
    }),
  })
  const env = { TMPDIR: path.join(outside.root, 'T'), NODE_OPTIONS: `-r ${path.join(project.root, 'darwin.cjs')}` }
  const { output } = await project.redproof(['run', 'job.json', '--workers=1'], { env })
  const [, folder] = /seen (\S+)/.exec(output) ?? []
  expect(output).toContain('1 already red (1)')
  expect(folder).toMatch(/^\/tmp\/redproof-scratch-[\w-]+\/tmp$/)
  expect(fs.existsSync(folder!)).toBe(false)
  await expect.poll(() => processesIn(outside.root)).toEqual([])
})
