// Code that clears up after an earlier use, or guards against one. Without that code a test still passes the first time,
// and fails only on what an earlier trial left. A control run passes too, so it can't tell.
import { createRequire } from 'node:module'
import { expect, test } from 'vitest'
import { automatic, edit, hazard, mutantsOf, mutateArgs, onEachRunner, projectFor } from './harness.ts'

/** Where a list of names is kept. The package is slow to load and has many modules, so that a worker would keep it. */
const lists = {
  package: ["import { names } from 'registry'", 'names'],
  process: ["import http from 'node:http'", '((http.globalAgent as any).options.names ??= [])'],
}
const parts = Array.from({ length: 25 }, (_, at) => `node_modules/registry/${at}.js`)
const registry = {
  'node_modules/registry/package.json': '{ "name": "registry" }',
  'node_modules/registry/index.js': `for (let at = 0; at < 25; at++) require('./' + at)
    for (const end = Date.now() + 30; Date.now() < end; );
    exports.names = []`,
  ...Object.fromEntries(parts.map((file) => [file, ''])),
}

for (const [place, [imports, list]] of Object.entries(lists)) {
  const files = (declarations = '') => ({
    ...registry,
    'src/plugins.ts': `${imports}
      import { register } from '../register'
      const has = () => ${list}.includes('a')
      export function install() { if (!has()) register(${list}, 'a'); return ${list}.length }`,
    'register.ts': `export function register(names: string[], name: string) {
      if (names.includes(name)) throw new Error('twice')
      names.push(name)
    }`,
    'a.test.ts': `import { install } from './src/plugins'
      test('installs', () => { ${declarations} expect(install()).toBe(1) })`,
  })
  const always = ['true', '1'].map((to) => [`always ${to}`, to] as const)

  hazard(`what an earlier trial left in a ${place} is no catch`, {
    only: 'newest',
    files: files(
      [['never', 'false'], ...always].map(([name, to]) => edit(name!, 'src/plugins.ts', '!has()', to!)).join(''),
    ),
    args: ['--maxWorkers=1'],
    verdicts: { never: 'caught', ...Object.fromEntries(always.map(([name]) => [name, 'survived'])) },
  })

  automatic(`what an earlier trial left in a ${place} catches no automatic mutant`, {
    files: files(),
    only: 'newest',
    args: ['--mutate.operators=ConditionalExpression,ArrowFunction', '--maxWorkers=1'],
    verdicts: { 'plugins.ts () => undefined': 'survived', 'plugins.ts false': 'caught', 'plugins.ts true': 'survived' },
  })
}

hazard('what an earlier trial left in a DOM is no catch', {
  files: {
    'tag.ts': `export function define() {
        if (!customElements.get('x-tag')) customElements.define('x-tag', class extends HTMLElement {})
        return customElements.get('x-tag')
      }`,
    'a.test.ts': `/**\n * @vitest-environment jsdom\n * @jest-environment jsdom\n */
      import { define } from './tag'
      test('defines', () => {
        ${['false', 'true', '1'].map((to) => edit(to, 'tag.ts', "!customElements.get('x-tag')", to)).join('')}
        expect(define()).toBeDefined()
      })`,
  },
  only: 'newest',
  args: ['--maxWorkers=1'],
  verdicts: { false: 'caught', true: 'survived', 1: 'survived' },
})

/** What `code` gives in the deciding trial of each of three catches, read from the test's failure. */
async function seenInTrials(runner: Parameters<typeof projectFor>[0], setUp: string, code: string) {
  const project = projectFor(runner, {
    'sum.ts': 'export const sum = () => 1 + 2 + 3',
    'a.test.ts': `import { sum } from './sum'
      ${setUp}
      test('sum', () => {
        ${['1', '2', '3'].map((n) => edit(n, 'sum.ts', n, '0')).join('')}
        if (sum() !== 6) throw new Error('saw ' + ${code})
      })`,
  })
  await project.redproof(mutateArgs(runner, '--maxWorkers=1'))
  return mutantsOf(project).map(({ statusReason }) => /saw (\d+)/.exec(statusReason)![1])
}

onEachRunner('an addon is never used by two deciding trials', 'newest', async (runner) => {
  const from = (file: string, name: string) => createRequire(file).resolve(name)
  const withAddon = ['vitest', 'vite', 'lightningcss'].reduce(from, import.meta.url)
  expect(new Set(await seenInTrials(runner, `require(${JSON.stringify(withAddon)})`, 'process.pid')).size).toBe(3)
})

test('Vitest 4 keeps no mock of an earlier trial', async () => {
  const count = `function countMocks() {
    const { forEach } = Set.prototype
    let size
    Set.prototype.forEach = function () { size = this.size }
    vi.fn(), vi.clearAllMocks()
    Set.prototype.forEach = forEach
    return size
  }`
  expect(await seenInTrials('vitest-4', count, 'countMocks()')).toEqual(['1', '1', '1'])
})
