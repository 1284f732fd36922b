import { expect } from 'vitest'
import { edit, kindOf, onEachRunner, projectFor, vitestConfig } from './hazards/harness.ts'
import { processesIn } from './support/processes.ts'
import { onBothRunners, type Runner } from './support/project.ts'

const patiently = { timeout: 60_000, interval: 50 }

/** `next` waits for the end of a run, and gives what it printed. */
function watch(runner: Runner, project: ReturnType<typeof projectFor>) {
  const args = kindOf(runner) === 'jest' ? ['jest', '--watchAll', '--no-watchman'] : ['vitest', '--watch']
  const { seen, child, done } = project.startRedproof([...args, '--mutate', '--mutate.report=json', '--maxWorkers=1'])
  async function next(expected: RegExp) {
    await expect.poll(() => seen.output, patiently).toMatch(new RegExp(`${expected.source}[^]*mutation\\.json`))
    const { output } = seen
    seen.output = ''
    return output
  }
  return { next, child, done }
}

onBothRunners('watch mode keeps its worker for as long as that is sound', async (runner) => {
  const guard = (amount: number) => `import fs from 'node:fs'
    import { mustCatch } from 'redproof'
    import { fee } from './fee'
    test('fee', () => {
      ${edit('no limit', 'fee.ts', '>=', '>')}
      console.log('worker', process.pid)
      expect(fee(${amount})).toBe(+fs.readFileSync('free.txt', 'utf8'))
    })`
  const fee = (limit: number) => `export const fee = (total: number) => (total >= ${limit} ? 0 : 5)`
  const project = projectFor(runner, { 'fee.ts': fee(50), 'free.txt': '0', 'a.test.ts': guard(90) })
  const { next, child, done } = watch(runner, project)
  const workerOf = async (expected: RegExp) => /worker (\d+)/.exec(await next(expected))![1]

  expect(await next(/1 survived \(1\)/)).toContain('Next: Test an input')
  project.write({ 'a.test.ts': guard(50) })
  const first = await workerOf(/1 caught \(1\)/)
  project.write({ 'fee.ts': fee(40) })
  expect(await workerOf(/1 survived \(1\)/)).toBe(first)
  project.write({ 'fee.ts': 'export const fee = (' })
  await next(/(fee\.ts)/)
  project.write({ 'fee.ts': fee(50) })
  const last = await workerOf(/1 caught \(1\)/)
  project.write({ 'free.txt': '1', 'fee.ts': fee(50).replace('? 0', '? 1') })
  expect(await workerOf(/1 caught \(1\)/)).not.toBe(last)

  child.kill('SIGINT')
  await done
  await expect.poll(() => processesIn(project.root), patiently).toEqual([])
})

onEachRunner('watch mode reruns a guard when a file that it or a plugin reads is saved', 'vitest', async (runner) => {
  const project = projectFor(runner, {
    'vitest.config.js': `import fs from 'node:fs'
      ${vitestConfig(
        '',
        `{ name: 'rate', transform: (code, id) =>
          id.endsWith('rate.ts') ? code.replace('RATE', fs.readFileSync('rate.txt', 'utf8')) : null }`,
      )}`,
    'rate.txt': '5 + 0',
    'rate.ts': 'export const rate = () => RATE',
    'delete.sql': 'delete from t where id = 1',
    'a.test.ts': `import fs from 'node:fs'
      import { rate } from './rate'
      test('rate', () => { ${edit('less', 'rate.txt', '+', '-')} expect(rate()).toBe(5) })
      test('sql', () => {
        ${edit('all rows go', 'delete.sql', 'where id = 1', 'where true')}
        expect(fs.readFileSync('delete.sql', 'utf8')).toContain('id = ')
      })`,
  })
  const { next } = watch(runner, project)
  await next(/1 survived \| 1 caught \(2\)/)
  project.write({ 'rate.txt': '4 + 1' })
  await next(/2 caught \(2\)/)
  project.write({ 'rate.txt': '4 + 2' })
  await next(/expected 6 to be 5[^]*1 already red/)
  project.write({ 'delete.sql': 'delete from t where id = 2' })
  await next(/1 invalid/)
})

onEachRunner('a kept worker follows a new filter on test names', 'vitest', async (runner) => {
  const project = projectFor(runner, {
    'fee.ts': 'export const fee = () => 5',
    'a.test.ts': `import { fee } from './fee'
      ${edit('six', 'fee.ts', '5', '6')}
      test('strict', () => expect(fee()).toBe(5))
      test('loose', () => expect(fee()).toBeGreaterThan(0))`,
    'watch.js': `import { startVitest } from 'vitest/node'
      const vitest = await startVitest('test', [], { watch: true, maxWorkers: 1 })
      await vitest.changeNamePattern('loose')
      await vitest.close()`,
  })
  const { output } = await project.run('node', ['watch.js'], { env: { REDPROOF_MUTATE: '1' } })
  expect(output).toMatch(/1 caught \(1\)[^]*1 survived \(1\)/)
})

onEachRunner('watch mode reuses verdicts, but no worker whose variables are old', 'jest', async (runner) => {
  const guard = (name: string) => `import { ${name} } from './${name}'
    test('${name}', () => {
      ${edit(name, `${name}.ts`, '5', '6')}
      console.log('port', process.env.PORT)
      expect(${name}).toBe(5)
    })`
  const files = {
    'set-up.js': 'let runs = 0; module.exports = () => { process.env.PORT = ++runs < 3 ? 1 : 2 }',
    'a.ts': 'export const a = 5',
    'b.ts': 'export const b = 5',
    'a.test.ts': guard('a'),
    'b.test.ts': guard('b'),
  }
  const project = projectFor(runner, files, { jest: "globalSetup: './set-up.js'" })
  const { next } = watch(runner, project)
  await next(/2 caught \(2\)/)
  project.write({ 'a.ts': 'export const a = 5 // Saved.' })
  expect(await next(/2 caught \(2\)/)).toMatch(/Cached +1 of 2/)
  project.write({ 'a.ts': 'export const a = 5 // Saved again.' })
  expect((await next(/2 caught \(2\)/)).match(/port \d/g)).toEqual(['port 2', 'port 2'])
})
