// The short cuts for automatic mutants, each beside the case in which it would be wrong.
import { expect } from 'vitest'
import { automatic, mutantsOf, mutateArgs, onEachRunner, projectFor } from './harness.ts'

onEachRunner(
  'a mutant that changes no value gets no trial, unless reading it does something',
  undefined,
  async (runner) => {
    const project = projectFor(runner, {
      'src/limit.ts': `export function limit(n: number, user: { isAdmin: boolean }) {
        if (n > 100) return 100
        if (user.isAdmin) return 0
        return n
      }`,
      'a.test.ts': `import { limit } from './src/limit'
      test('limits', () => {
        let reads = 0
        expect([limit(1, { get isAdmin() { return reads++ < 0 } }), reads]).toEqual([1, 1])
      })`,
    })
    await project.redproof(mutateArgs(runner, '--mutate.auto=src', '--mutate.operators=ConditionalExpression'))
    const falses = mutantsOf(project).filter(({ replacement }) => replacement === 'false')
    expect(falses.map(({ redproof }) => redproof.verdict)).toEqual(['survived', 'caught'])
    expect(falses[0].statusReason).toContain('changes no value')
  },
)

onEachRunner('a value in the braces of JSX is compared too', 'vitest', async (runner) => {
  const project = projectFor(runner, {
    'src/badge.tsx': `/** @jsxRuntime classic */
      /** @jsx h */
      const h = (...parts: unknown[]) => parts
      export const badge = (n: number) => <b hidden={n > 9}>a</b>`,
    'a.test.ts': `import { badge } from './src/badge'
      test('shows', () => { expect(badge(1)[1].hidden).toBe(false) })`,
  })
  await project.redproof(mutateArgs(runner, '--mutate.auto=src', '--mutate.operators=EqualityOperator'))
  const survivor = mutantsOf(project).find(({ replacement }) => replacement === 'n >= 9')
  expect(survivor.statusReason).toContain('changes no value')
})

automatic("a value that another file left in the process doesn't stand for this file's", {
  only: 'vitest',
  files: {
    'src/retry.ts': 'export function delay(isSet: boolean) { if (isSet) return 5; return 1 - 1 }',
    // The larger file runs first.
    'a.test.ts': `import http from 'node:http'
      import './src/retry'
      test('${'long '.repeat(99)}', () => { (http.globalAgent as any).options.retry = true })`,
    'b.test.ts': `import http from 'node:http'
      import { delay } from './src/retry'
      test('b', () => {
        const isSet = Boolean((http.globalAgent as any).options.retry)
        expect(delay(isSet)).toBe(isSet ? 5 : 0)
      })`,
  },
  args: ['--mutate.operators=ConditionalExpression,ArithmeticOperator', '--maxWorkers=1'],
  verdicts: { 'retry.ts true': 'caught', 'retry.ts false': 'survived', 'retry.ts 1 + 1': 'caught' },
})

onEachRunner("a package's endless calls are a timeout, and a great many that end are not", 'newest', async (runner) => {
  const project = projectFor(runner, {
    'node_modules/view/package.json': '{}',
    'node_modules/view/index.js': `exports.render = (draw) => { while (draw()); }
        exports.times = (count, visit) => { for (let n = 0; n < count; n++) if (visit() === false) break }`,
    'src/draw.ts': 'export const draw = () => false',
    'src/find.ts': `export function look() {
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.5)
          return false
        }`,
    'a.test.ts': `import { render, times } from 'view'
        import { draw } from './src/draw'
        import { look } from './src/find'
        test('draws', () => { render(draw) }, 200)
        test('finds', () => { times(1500, look) }, 30_000)`,
  })
  await project.redproof(mutateArgs(runner, '--mutate.auto=src', '--mutate.operators=BooleanLiteral'))
  expect(mutantsOf(project).map(({ redproof }) => redproof.verdict)).toEqual(['timeout', 'survived'])
})

onEachRunner(
  "a caller's slow loop is ended from inside, unless it comes nearer to its end",
  undefined,
  async (runner) => {
    const project = projectFor(
      runner,
      {
        'src/steps.ts': 'export const isDone = () => true\nexport const isBulk = () => true',
        'loops.ts': `import { isBulk, isDone } from './src/steps'
        const work = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.3)
        export function settle() { while (!isDone()) work() }
        export function copy(left: number) { const step = isBulk() ? 2000 : 1; while (left > 0) { work(); left -= step } }`,
        'a.test.ts': `import { copy, settle } from './loops'
        test('settles', () => { settle() })
        test('copies', () => { copy(2000) })`,
      },
      { vitest: 'testTimeout: 20_000', jest: 'testTimeout: 20_000' },
    )
    await project.redproof(mutateArgs(runner, '--mutate.auto=src', '--mutate.operators=BooleanLiteral'))
    expect(mutantsOf(project).map(({ redproof }) => redproof.verdict)).toEqual(['timeout', 'survived'])
    expect(mutantsOf(project)[0].statusReason).toContain('repeats itself')
  },
)

const throughPackage = {
  agent: ['http.globalAgent.maxSockets = 7', 'http.globalAgent.maxSockets === 7'],
  default: ["dns.setDefaultResultOrder('ipv6first')", "dns.getDefaultResultOrder() === 'ipv6first'"],
  method: ['http.ServerResponse.prototype.extra = () => 1', "'extra' in http.ServerResponse.prototype"],
  unread: ["require('cluster').settings = { isSet: true }", "require('cluster').settings.isSet"],
}

automatic('what a package leaves in a built-in module hides no mutant', {
  files: Object.fromEntries(
    Object.entries(throughPackage).flatMap(([name, [effect, check]]) => [
      [
        `node_modules/${name}/index.js`,
        `const http = require('http'), dns = require('dns')
        exports.turnOn = () => { ${effect} }
        exports.isOn = () => ${check}`,
      ],
      [`node_modules/${name}/package.json`, JSON.stringify({ name })],
      [`src/${name}.ts`, `import { turnOn } from '${name}'\nexport function start() { turnOn() }`],
      [
        `${name}.test.ts`,
        `import { isOn } from '${name}'
        import { start } from './src/${name}'
        test('starts', () => { start(); expect(isOn()).toBe(true) })`,
      ],
    ]),
  ),
  args: ['--mutate.operators=BlockStatement'],
  verdicts: Object.fromEntries(Object.keys(throughPackage).map((name) => [`${name}.ts {}`, 'caught'])),
})

onEachRunner("Jest's own resolver is not taken for an addon of the tests", 'jest', async (runner) => {
  const files = {
    'src/cap.js': 'exports.cap = (n) => (n > 5 ? 5 : n)',
    'a.test.js': "test('caps', () => { expect(require('./src/cap').cap(1)).toBe(1) })",
  }
  const project = projectFor(runner, files, { jest: 'transform: {}' })
  await project.redproof(mutateArgs(runner, '--mutate.auto=src', '--mutate.operators=EqualityOperator'))
  expect(mutantsOf(project)[0].statusReason).toContain('changes no value')
})

onEachRunner('a title that differs from run to run sends nothing to the disk', undefined, async (runner) => {
  const project = projectFor(runner, {
    'src/fee.ts': 'export const fee = (n: number) => n * 2 + 1',
    'a.test.ts': "import { fee } from './src/fee'\ntest(`fee ${Math.random()}`, () => { expect(fee(3)).toBe(7) })",
  })
  const args = mutateArgs(runner, '--mutate.auto=src', '--mutate.operators=ArithmeticOperator')
  const { output } = await project.redproof(args, { env: { NODE_DEBUG: 'redproof' } })
  expect(mutantsOf(project).map(({ redproof }) => redproof.verdict)).toEqual(['caught', 'caught'])
  expect(output).toContain('"isBaseline":true')
  expect(output).not.toContain('"onDisk":true')
})
