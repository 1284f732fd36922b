// A trial may leave out the tests that come after its own. What goes wrong only for that is no one's failure.
import { expect } from 'vitest'
import { automatic, counter, edit, hazard, mutantsOf, mutateArgs, onEachRunner, projectFor } from './harness.ts'

const greet = "export const greet = () => 'hello'"
const tearDown = `let cleanUp: () => void
  test('starts', () => { cleanUp = () => {} })
  afterAll(() => cleanUp())`
const sleep = (ms: number) => `await new Promise((resolve) => setTimeout(resolve, ${ms}))`

automatic('a tear-down that needs a later test makes no test flaky', {
  only: 'newest',
  files: {
    'src/greet.ts': greet,
    'a.test.ts': `import { greet } from './src/greet'
      test('greets', async () => { ${sleep(1)}; expect(greet()).toBe('hello') })
      ${tearDown}`,
  },
  verdicts: { 'greet.ts () => undefined': 'caught', 'greet.ts ""': 'caught' },
})

hazard('a tear-down that needs a later test changes no declared verdict', {
  only: 'newest',
  files: {
    'greet.ts': greet,
    'a.test.ts': `import { greet } from './greet'
      test('greets', async () => {
        ${edit('seen', 'greet.ts', 'hello', 'hi')} ${edit('unseen', 'greet.ts', 'hello', 'hello!')}
        ${sleep(1)}; expect(greet()).toContain('hello')
      })
      ${tearDown}`,
  },
  verdicts: { seen: 'caught', unseen: 'survived' },
  after: (_, { output }) => expect(output).not.toMatch(/flaky|on disk/i),
})

hazard('a catch on disk stands, though the tear-down fails in a worker', {
  only: 'newest',
  config: { vitest: "globalSetup: './seed.cjs'", jest: "globalSetup: './seed.cjs'" },
  files: {
    'word.txt': 'hello',
    'seed.cjs': "module.exports = () => { process.env.WORD = require('node:fs').readFileSync('word.txt', 'utf8') }",
    'a.test.ts': `test('greets', () => { ${edit('seen', 'word.txt', 'hello', 'hi')} expect(process.env.WORD).toBe('hello') })
      ${tearDown}`,
  },
  verdicts: { seen: 'caught' },
})

hazard('work that later tests leave time for is no late error', {
  only: 'newest',
  files: {
    'greet.ts': greet,
    'a.test.ts': `import { greet } from './greet'
      let isOpen = true
      test('greets', () => {
        ${edit('seen', 'greet.ts', 'hello', 'hi')} ${edit('unseen', 'greet.ts', 'hello', 'hello!')}
        setTimeout(() => { if (!isOpen) throw new Error('closed') }, 50)
        expect(greet()).toContain('hello')
      })
      test('waits', async () => { ${sleep(200)} })
      afterAll(async () => { isOpen = false; ${sleep(100)} })`,
  },
  verdicts: { seen: 'caught', unseen: 'survived' },
})

hazard('a test that has to run alone still catches, though the tear-down then fails', {
  only: 'newest',
  files: {
    'greet.ts': greet,
    'a.test.ts': `import { greet } from './greet'
      let cleanUp: () => void
      test('starts', () => { while (greet() !== 'hello' && Date.now()); cleanUp = () => {} }, 300)
      test('greets', async () => { ${edit('seen', 'greet.ts', 'hello', 'hi')} ${sleep(1)}; expect(greet()).toBe('hello') })
      afterAll(() => cleanUp())`,
  },
  verdicts: { seen: 'caught' },
})

onEachRunner(
  'a mutant that only a flaky test fails on is neither unreached nor a survivor',
  'newest',
  async (runner) => {
    const project = projectFor(runner, {
      'src/words.ts': "export const first = () => 'a'\nexport const second = () => 'b'\nexport const third = () => 'c'",
      'a.test.ts': `${counter.code}
      import { first, second, third } from './src/words'
      test('steady', () => { third() })
      test('flaky', async () => {
        expect(first() + second() + third()).toBe('abc')
        expect((await nextRun()) % 2).toBe(1)
      })`,
    })
    await counter.before(project)
    const args = ['--mutate.auto=src', '--mutate.operators=StringLiteral', '--maxWorkers=1']
    const { output } = await project.redproof(mutateArgs(runner, ...args))
    const found = mutantsOf(project).map(({ redproof, statusReason }) => [redproof.verdict, statusReason])
    expect(found, output).toEqual(Array(3).fill(['already red', expect.stringContaining('is flaky')]))
  },
)
