// A trial skips the time in which it only waits for timers. No test may be able to tell.
import { automatic, edit, hazard } from './harness.ts'

const hour = 3_600_000
const timeout = (ms: number) => ({ vitest: `testTimeout: ${ms}`, jest: `testTimeout: ${ms}` })
const sleep = 'const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))'

/** For each clock, a lease that is still good after a sleep, and an edit that only a moving clock can catch. */
function leases(clocks: Record<string, string>, sleepMs: number) {
  const names = Object.keys(clocks)
  const files = names.flatMap((name, at) => [
    [
      `lease${at}.ts`,
      `import cp from 'node:child_process'
      import fs from 'node:fs'
      import os from 'node:os'
      import vm from 'node:vm'
      const clock = (): number => ${clocks[name]}
      export function lease() { const start = clock(); return () => clock() - start < Infinity }`,
    ],
    [
      `lease${at}.test.ts`,
      `import { lease } from './lease${at}'
      ${sleep}
      test('is still good', async () => {
        ${edit(name, `lease${at}.ts`, 'Infinity', `${sleepMs * 0.8}`)}
        const isGood = lease()
        await sleep(${sleepMs})
        expect(isGood()).toBe(true)
      })`,
    ],
  ])
  return { files: Object.fromEntries(files), verdicts: Object.fromEntries(names.map((name) => [name, 'caught'])) }
}

// At real speed these would never end.
hazard('every clock moves with the timers', {
  config: timeout(2 * hour),
  ...leases(
    {
      'Date.now': 'Date.now()',
      'new Date': '+new Date()',
      'a subclass of Date': '+new (class extends Date {})()',
      'Date as a function': 'Date.parse(Date())',
      'performance.now': 'performance.now()',
      hrtime: 'process.hrtime()[0] * 1000',
      'hrtime.bigint': 'Number(process.hrtime.bigint()) / 1e6',
      'process.uptime': 'process.uptime() * 1000',
      'os.uptime': 'os.uptime() * 1000',
      Intl: "Date.parse(new Intl.DateTimeFormat('en-US', { dateStyle: 'long', timeStyle: 'long', timeZone: 'UTC' }).format().replace(/at|\\u202f/g, ' '))",
    },
    hour,
  ),
})

hazard('the clocks of a DOM move too, also in a thread', {
  config: {
    vitest: `environment: 'jsdom', pool: 'threads', testTimeout: ${2 * hour}`,
    jest: `testEnvironment: 'jsdom', testTimeout: ${2 * hour}`,
  },
  ...leases(
    { date: '+new Date()', performance: 'window.performance.now()', event: "new window.Event('tick').timeStamp" },
    hour,
  ),
})

hazard(
  'a clock that cannot be moved gets the real time',
  leases(
    {
      'an event': "new Event('tick').timeStamp",
      'a mark': "performance.mark('tick').startTime",
      'another realm': "vm.runInNewContext('Date.now()')",
      'a file': "(fs.writeFileSync('stamp', 'x'), fs.statSync('stamp').mtimeMs)",
      'a folder': "fs.statSync(fs.mkdtempSync('stamp')).mtimeMs",
      'a child process': "Number(cp.execSync(process.platform === 'win32' ? 'node -p Date.now()' : 'date +%s%3N'))",
    },
    120,
  ),
)

hazard('a clock that is first read after the sleep', {
  files: {
    'age.ts': 'export const isRecent = (since: number, now: number) => now - since > 100',
    'a.test.ts': `import vm from 'node:vm'
      import { isRecent } from './age'
      ${sleep}
      test('has aged', async () => {
        ${edit('harmless', 'age.ts', '100', '90')}
        ${edit('never', 'age.ts', '100', '1e9')}
        const since = Date.now()
        await sleep(150)
        expect(isRecent(since, vm.runInNewContext('Date.now()'))).toBe(true)
      })`,
  },
  verdicts: { harmless: 'survived', never: 'caught' },
})

hazard('after skipped sleeps, timers keep their order, and the timeout its place among them', {
  config: timeout(hour),
  files: {
    'plan.ts': `export const minutes = [7, 3, 31, 3, 13]
      export const pauses = [20, 21]
      export const isReady = (polls: number) => polls > 3`,
    'a.test.ts': `import { setTimeout as wait } from 'node:timers/promises'
      import { isReady, minutes, pauses } from './plan'
      const minute = 60_000
      test('fires in order', async () => {
        ${edit('overtakes', 'plan.ts', '13', '6')}
        ${edit('keeps its place', 'plan.ts', '31', '32')}
        const log: unknown[] = []
        minutes.forEach((delay, at) => setTimeout(() => log.push(at), delay * minute))
        const interval = setInterval(() => log.push('tick'), 10 * minute)
        const putOff = setTimeout(() => log.push('put off'), 9 * minute)
        setTimeout(() => putOff.refresh(), 8 * minute)
        clearTimeout(setTimeout(() => log.push('cleared'), 2 * minute).unref())
        await wait(35 * minute)
        clearInterval(interval)
        expect(log).toEqual([1, 3, 0, 'tick', 4, 'put off', 'tick', 'tick', 2])
      })
      test('pauses', async () => {
        ${edit('too long together', 'plan.ts', '21', '41')}
        ${edit('just in time', 'plan.ts', '21', '39')}
        for (const pause of pauses) await wait(pause * minute)
      })
      test('polls', async () => {
        ${edit('polls for ever', 'plan.ts', 'polls > 3', 'false')}
        let polls = 0
        await new Promise<void>((resolve) => {
          const interval = setInterval(() => isReady(++polls) && (clearInterval(interval), resolve()), 5 * minute)
        })
      })`,
  },
  verdicts: {
    overtakes: 'caught',
    'keeps its place': 'survived',
    'too long together': 'timeout',
    'just in time': 'survived',
    'polls for ever': 'timeout',
  },
})

hazard('the shortest waits take their time on the clock, and let the loop turn', {
  files: {
    'steps.ts': 'export const steps = 200\nexport const limit = Infinity',
    'a.test.ts': `import { limit, steps } from './steps'
      ${sleep}
      test('takes its time', async () => {
        ${edit('a limit', 'steps.ts', 'Infinity', '200')}
        ${edit('more', 'steps.ts', '200', '300')}
        const start = performance.now()
        let turns = 0
        await sleep(50)
        for (let step = 0; step < steps; step++) {
          setImmediate(() => turns++)
          await sleep(1)
          expect(turns).toBeGreaterThanOrEqual(step)
        }
        expect(performance.now() - start).toBeLessThan(limit)
      })`,
  },
  verdicts: { 'a limit': 'caught', more: 'survived' },
})

automatic('a long chain of short waits takes as long as it really would', {
  files: {
    'src/steps.ts': 'export const steps = 490 - 480',
    'a.test.ts': `import { steps } from './src/steps'
      ${sleep}
      test('ends in time', async () => { await sleep(20); for (let step = 0; step < steps; step++) await sleep(0) }, 1000)`,
  },
  args: ['--mutate.operators=ArithmeticOperator'],
  verdicts: { 'steps.ts 490 + 480': 'timeout' },
})

automatic('the time that the loop has been idle is real', {
  files: {
    'src/pause.ts': 'export const pauseMs = 200 - 180',
    'a.test.ts': `import { performance } from 'node:perf_hooks'
      import { pauseMs } from './src/pause'
      ${sleep}
      test('is short', async () => {
        const before = performance.nodeTiming.idleTime
        await sleep(pauseMs)
        expect(performance.nodeTiming.idleTime - before).toBeLessThan(250)
      })`,
  },
  args: ['--mutate.operators=ArithmeticOperator'],
  verdicts: { 'pause.ts 200 + 180': 'caught' },
})

hazard('a time limit on work that is pending is not skipped', {
  files: {
    'limit.ts': 'export const limitMs = 4000',
    ...Object.fromEntries(
      Object.entries({
        file: "(async () => { for (let n = 0; n < 100; n++) await fs.stat('.') })()",
        hash: "promisify(pbkdf2)('a', 'b', 50_000, 32, 'sha256')",
        import: "import('./late')",
      }).map(([name, work]) => [
        `${name}.test.ts`,
        `import { pbkdf2 } from 'node:crypto'
        import fs from 'node:fs/promises'
        import { promisify } from 'node:util'
        import { limitMs } from './limit'
        ${sleep}
        test('ends in time', async () => {
          ${edit(name, 'limit.ts', '4000', '3000')}
          expect(await Promise.race([${work}.then(() => 'done'), sleep(limitMs)])).toBe('done')
        })`,
      ]),
    ),
    'late.ts': 'export const late = true',
  },
  verdicts: { file: 'survived', hash: 'survived', import: 'survived' },
})

hazard('dates are as they always were', {
  files: {
    'day.ts': 'export const day = () => new Date(86_400_000)',
    'a.test.ts': `import assert from 'node:assert'
      import { inspect } from 'node:util'
      import { day } from './day'
      test('with real and fake timers', () => {
        ${edit('another day', 'day.ts', '86', '87')}
        const real = day()
        expect([real.constructor === Date, real instanceof Date, Date.name, Date.length]).toEqual([true, true, 'Date', 7])
        expect([inspect(real), String(new Date(undefined!))]).toEqual(['1970-01-02T00:00:00.000Z', 'Invalid Date'])
        assert.deepStrictEqual(real, day())
        vi.useFakeTimers({ now: real })
        expect(new Date()).toStrictEqual(real)
        vi.useRealTimers()
        vi.spyOn(Date, 'now').mockReturnValue(5)
        expect([Date.now(), +new Date() > 5]).toEqual([5, true])
      })`,
  },
  verdicts: { 'another day': 'caught' },
})

hazard('a timer holds the process until the code lets it go', {
  files: {
    'sweep.ts': 'export const startSweeping = () => setInterval(() => {}, 60_000).unref()',
    'a.test.ts': `import { startSweeping } from './sweep'
      ${sleep}
      test('lets the process end', async () => {
        ${edit('holds it', 'sweep.ts', '.unref()', '.ref()')}
        const timer = startSweeping()
        await sleep(60)
        expect(timer.hasRef()).toBe(false)
      })`,
  },
  verdicts: { 'holds it': 'caught' },
})
