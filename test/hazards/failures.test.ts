// What counts as going red.
import { expect } from 'vitest'
import { counter, edit, hazard, mutantsOf, mutateArgs, onEachRunner, projectFor } from './harness.ts'

hazard('imports, hooks and invalid edits', {
  files: {
    'config.ts': `export const limit = 2 * 50
      if (limit > 500) throw new Error('the limit is too high')
      export const connect = () => 'up'
      export const prepare = () => 'ready'`,
    'a.test.ts': `import { connect, limit, prepare } from './config'
      beforeAll(() => { if (connect() !== 'up') throw new Error('no connection') })
      beforeEach(() => { if (prepare() !== 'ready') throw new Error('not ready') })
      test('limit', () => {
        ${edit('constant', 'config.ts', '2 * 50', '2 + 50')}
        ${edit('import', 'config.ts', '2 * 50', '20 * 50')}
        ${edit('beforeAll', 'config.ts', "'up'", "'down'")}
        ${edit('beforeEach', 'config.ts', "'ready'", "'busy'")}
        ${edit('syntax', 'config.ts', '2 * 50', '2 * (')}
        ${edit('unknown name', 'config.ts', '2 * 50', '2 * fifty')}
        ${edit('nowhere', 'config.ts', 'nothing like it', 'x')}
        ${edit('twice', 'config.ts', 'limit', 'x')}
        ${edit('no file', 'gone.ts', 'a', 'b')}
        expect(limit).toBe(100)
      })`,
    'red.test.ts': `test('red', () => { ${edit('red', 'config.ts', '2 * 50', '2')} expect(1).toBe(2) })`,
  },
  verdicts: {
    constant: 'caught',
    import: ['crashed', /import.*the limit is too high/],
    beforeAll: ['crashed', /beforeAll.*no connection/],
    beforeEach: ['crashed', /beforeEach.*not ready/],
    syntax: ['invalid', /does not parse/],
    'unknown name': ['invalid', /`fifty`/],
    nowhere: ['invalid', /matches nothing/],
    twice: ['invalid', /matches 3 times/],
    'no file': ['invalid', /does not exist/],
    red: 'already red',
  },
})

hazard('a fixture that fails', {
  only: 'vitest',
  files: {
    'db.ts': "export const open = async () => 'db'\nexport const count = () => 1",
    'a.test.ts': `import { count, open } from './db'
      const it = test.extend({ db: async ({}, use) => { await use((await open()).toUpperCase()) } })
      it('counts', ({ db }) => {
        ${edit('set-up', 'db.ts', "'db'", 'undefined')}
        ${edit('body', 'db.ts', '=> 1', '=> 2')}
        expect([db, count()]).toEqual(['DB', 1])
      })`,
  },
  verdicts: { 'set-up': ['crashed', /fixture/], body: 'caught' },
})

hazard('a late unhandled error', {
  files: {
    'save.ts': `export async function save(write: () => Promise<void>) {
        try { await write() } catch { return 'failed' }
        return 'saved'
      }`,
    'a.test.ts': `import { save } from './save'
      const failLater = () => new Promise<void>((_, reject) => setTimeout(reject, 20, new Error('disk full')))
      test('starts it', async () => {
        ${edit('dropped await', 'save.ts', 'await write()', 'write()')}
        ${edit('next', 'save.ts', "'failed'", "'lost'")}
        ${edit('thrown by a timer', 'save.ts', 'try {', "setTimeout(() => { throw new Error('late') }, 40); try {")}
        await save(failLater)
      })
      test('runs meanwhile', async () => {
        ${edit('neighbour', 'save.ts', 'await write()', 'write()')}
        ${edit('neighbour of a timer', 'save.ts', 'try {', "if (write.name) setTimeout(() => { throw new Error('late') }, 40); try {")}
        await save(() => new Promise((resolve) => setTimeout(resolve, 50)))
        await new Promise((resolve) => setTimeout(resolve, 50))
      })`,
  },
  verdicts: {
    'dropped await': ['caught', /unhandled error.*disk full/],
    next: 'survived',
    'thrown by a timer': ['caught', /unhandled error.*late/],
    neighbour: 'survived',
    'neighbour of a timer': 'survived',
  },
})

hazard('an error that leaves its test waiting for ever', {
  only: 'newest',
  files: {
    'later.ts': 'export const later = (job: any) => new Promise((done) => setImmediate(() => done(job.trim())))',
    'a.test.ts': `import { later } from './later'
      test('trims', async () => { ${edit('typo', 'later.ts', 'trim()', 'trm()')} expect(await later(' a')).toBe('a') })`,
  },
  verdicts: { typo: ['caught', /trm is not a function/] },
})

const greeting = { 'greet.ts': "export const greet = () => 'hello'" }
const harmless = (count: number) =>
  Array.from({ length: count }, (_, n) => edit(`harmless ${n}`, 'greet.ts', 'hello', `hi ${n}`)).join('\n')

// The red run is the baseline, the first trial or a later one. After a green first trial, the mutation may have survived.
for (const red of [1, 2, 0]) {
  onEachRunner(`a test that fails one run in three, at ${red}`, undefined, async (runner) => {
    const project = projectFor(runner, {
      ...greeting,
      'a.test.ts': `import { greet } from './greet'\n${counter.code}
        test('flaky', async () => { ${edit('first', 'greet.ts', 'hello', 'hi')} greet(); expect((await nextRun()) % 3).not.toBe(${red}) })`,
    })
    await counter.before(project)
    const { code } = await project.redproof(mutateArgs(runner))
    const [{ redproof, statusReason }] = mutantsOf(project)
    expect(red === 0 ? ['already red', 'survived'] : ['already red']).toContain(redproof.verdict)
    expect([code, statusReason]).toEqual([1, expect.stringMatching(/is flaky/)])
  })
}

hazard('a test with retries', {
  before: counter.before,
  config: { vitest: 'retry: 2' },
  files: {
    ...greeting,
    'a.test.ts': `import { greet } from './greet'\n${counter.code}
      if (typeof jest !== 'undefined') jest.retryTimes(2)
      test('flaky', async () => { ${harmless(2)} greet(); expect((await nextRun()) % 2).toBe(0) })`,
  },
  verdicts: { 'harmless 0': ['survived', /flaky/], 'harmless 1': ['survived', /flaky/] },
})

hazard('a retry that comes after a later test, and passes thanks to it', {
  only: 'jest',
  files: {
    'stock.ts': 'export const stock = { left: 1 }',
    'a.test.ts': `import { stock } from './stock'
      jest.retryTimes(1)
      test('is in stock', () => { ${edit('sold out', 'stock.ts', '1', '0')} expect(stock.left).toBeGreaterThan(0) })
      test('restocks', () => { stock.left += 5 })`,
  },
  verdicts: { 'sold out': 'survived' },
})

hazard("on disk, another suite's hook fails", {
  only: 'newest',
  args: ['--mutate.isolate'],
  files: {
    ...greeting,
    'a.test.ts': `import { greet } from './greet'
      test('outside', () => { ${edit('outside', 'greet.ts', 'hello', 'hi')} greet() })
      describe('strict', () => {
        beforeAll(() => { expect(greet()).toContain('hello') })
        test('inside', () => { ${edit('inside', 'greet.ts', 'hello', 'hi')} })
      })`,
  },
  verdicts: { outside: 'survived', inside: 'crashed' },
})

hazard('an outage of an external service', {
  before: counter.before,
  files: {
    ...greeting,
    'redproof.config.json': '{ "external": ["*.test.ts"] }',
    'down.test.ts': `import { greet } from './greet'\n${counter.code}
      test('goes down', async () => { ${edit('outage', 'greet.ts', 'hello', 'hi')} greet(); expect(await nextRun()).toBe(1) })`,
    'up.test.ts': `import fs from 'node:fs'
      import { greet } from './greet'
      test('has the service to itself', async () => {
        ${harmless(2)}
        ${edit('real', 'greet.ts', "'hello'", '0')}
        fs.mkdirSync('lock')
        await new Promise((resolve) => setTimeout(resolve, 30))
        fs.rmdirSync('lock')
        expect(greet()).toBeTruthy()
      })`,
  },
  args: ['--maxWorkers=2'],
  verdicts: { outage: ['already red', /service/], 'harmless 0': 'survived', 'harmless 1': 'survived', real: 'caught' },
  after: (project) => expect(project.exists('lock')).toBe(false),
})

hazard('a late error that the test always leaves', {
  files: {
    ...greeting,
    'a.test.ts': `import { greet } from './greet'
      test('green in a plain run', () => {
        ${harmless(1)}
        ${edit('real', 'greet.ts', "'hello'", '0')}
        setTimeout(() => { throw new Error('always') }, 200)
        expect(greet()).toBeTruthy()
      })`,
  },
  verdicts: { 'harmless 0': 'survived', real: 'caught' },
})
