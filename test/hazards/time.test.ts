// Spins, hangs, stalls and memory.
import { expect } from 'vitest'
import { processesIn } from '../support/processes.ts'
import { counter, edit, hazard } from './harness.ts'

const timeout = (ms: number) => ({ vitest: `testTimeout: ${ms}`, jest: `testTimeout: ${ms}` })

hazard('spins and hangs under fake timers', {
  config: timeout(1500),
  files: {
    'work.ts': `export function sum(n: number) { let total = 0; for (let i = 0; i < n; i++) total += i; return total }
      export const wait = async () => { await Promise.resolve(); return 'done' }
      export const fill = (n: number) => { const all = []; while (all.length < n) all.push({ n }); return all }
      const isDone = () => true
      export function poll() { while (!isDone()) {} }`,
    'a.test.ts': `import { fill, poll, sum, wait } from './work'
      beforeEach(() => { vi.useFakeTimers() })
      afterEach(() => { vi.useRealTimers() })
      test('also spins', () => { sum(3) })
      test('works', async () => {
        ${edit('spin', 'work.ts', 'i++', 'i--')}
        ${edit('opaque spin', 'work.ts', '() => true', '() => false')}
        ${edit('hang', 'work.ts', 'Promise.resolve()', 'new Promise(() => {})')}
        ${edit('growth', 'work.ts', 'all.length < n', 'true')}
        ${edit('later', 'work.ts', "'done'", "'over'")}
        poll()
        expect([sum(3), await wait(), fill(2).length]).toEqual([3, 'done', 2])
      })`,
  },
  verdicts: { spin: 'timeout', 'opaque spin': 'timeout', hang: 'timeout', growth: 'timeout', later: 'caught' },
  after: async (project, { code }) => {
    expect(code).toBe(0)
    await expect.poll(() => processesIn(project.root)).toEqual([])
  },
})

hazard('a spin at import', {
  files: {
    'table.ts': 'export const table: number[] = []\nfor (let i = 0; i < 3; i++) table[0] = i',
    'a.test.ts': `import './table'\ntest('asserts nothing', () => { ${edit('spin', 'table.ts', 'i++', 'i--')} })`,
  },
  verdicts: { spin: ['crashed', /import/] },
})

hazard('slow is no timeout', {
  before: counter.before,
  files: {
    'greet.ts': "export const greet = async () => 'hello'",
    'a.test.ts': `${counter.code}
      import { greet } from './greet'
      test('greets', async () => {
        ${edit('stalls once', 'greet.ts', "'hello'", "'stall'")}
        ${edit('busy', 'greet.ts', "'hello'", "{ const end = Date.now() + 700; while (Date.now() < end) {} return 'hi' }")}
        ${edit('sleeps', 'greet.ts', "'hello'", "{ await new Promise((resolve) => setTimeout(resolve, 700).unref()); return 'hi' }")}
        const greeting = await greet()
        if ((await nextRun(greeting)) === 1 && greeting === 'stall') {
          Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 7000)
        }
      })`,
  },
  verdicts: { 'stalls once': 'survived', busy: 'survived', sleeps: 'survived' },
})

hazard('a timeout too small for the original', {
  config: timeout(20),
  files: {
    'greet.ts': "export const greet = () => new Promise((resolve) => setTimeout(resolve, 200, 'hello'))",
    'a.test.ts': `import { greet } from './greet'
      test('greets', async () => { ${edit('any', 'greet.ts', 'hello', 'hi')} await greet() })`,
  },
  verdicts: { any: 'already red' },
})

const leaks = Array.from({ length: 40 }, (_, n) => `leak ${n}`)

hazard('a suite that leaks', {
  files: {
    'n.ts': 'export const n = 0.5',
    'a.test.ts': `
      import os from 'node:os'
      import { n } from './n'
      ${leaks.map((name, index) => edit(name, 'n.ts', '0.5', `${index}`)).join('\n')}
      test('leaks 40 MB where no clean-up finds it', () => {
        ;((os.cpus as any).kept ??= []).push(Buffer.alloc(40e6, 1))
        if (process.memoryUsage.rss() < 1.2e9) expect(n).toBe(0.5)
      })`,
  },
  verdicts: Object.fromEntries(leaks.map((name) => [name, 'caught'])),
})
