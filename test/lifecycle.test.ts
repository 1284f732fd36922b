// Watch mode, and runs that are ended from outside.
import { expect } from 'vitest'
import { edit, mutateArgs, onEachRunner, projectFor } from './hazards/harness.ts'
import { processesIn } from './support/processes.ts'

const patiently = { timeout: 60_000, interval: 50 }

for (const signal of ['SIGINT', 'SIGKILL'] as const) {
  onEachRunner(`${signal} in the middle of a spin leaves nothing behind`, undefined, async (runner) => {
    const files = {
      'fee.ts': 'export const fee = () => 5',
      'a.test.ts': `import fs from 'node:fs'
        import { fee } from './fee'
        test('fee', () => {
          ${edit('first', 'fee.ts', '5', '6')}
          ${edit('spins', 'fee.ts', '5', '0')}
          if (fee() === 0) for (fs.writeFileSync('spinning', ''); ; );
          expect(fee()).toBe(5)
        })`,
    }
    const project = projectFor(runner, files)
    const { child, done } = project.startRedproof(mutateArgs(runner, '--maxWorkers=1'))
    await expect.poll(() => project.exists('spinning'), patiently).toBe(true)
    child.kill(signal)

    const { output, code } = await done
    expect(code).not.toBe(0)
    if (signal === 'SIGINT') expect(output).toMatch(/verdicts so far:\s+caught: "first"/)
    await expect.poll(() => processesIn(project.root), patiently).toEqual([])
    expect(project.read('fee.ts')).toBe(files['fee.ts'])
  })
}

onEachRunner(
  'watch mode proves a guard again when it, or a file that it mutates, is saved',
  'vitest',
  async (runner) => {
    const guard = (assertion: string) => `import fs from 'node:fs'
    import { mustCatch } from 'redproof'
    test('sql', () => { ${edit('all rows go', 'delete.sql', 'where id = 1', 'where true')} expect(fs.readFileSync('delete.sql', 'utf8'))${assertion} })`
    const project = projectFor(runner, {
      'delete.sql': 'delete from t where id = 1',
      'a.test.ts': guard(".toContain('delete')"),
    })
    const { seen } = project.startRedproof(['vitest', '--watch', '--mutate'])
    const nextSummary = async (expected: RegExp) => {
      await expect
        .poll(() => seen.output, patiently)
        .toMatch(new RegExp(`${expected.source}[^]*(Waiting|Watching) for file changes`))
      seen.output = ''
    }

    await nextSummary(/1 survived \(1\)/)
    project.write({ 'a.test.ts': guard(".toContain('id = ')") })
    await nextSummary(/1 caught \(1\)/)
    project.write({ 'delete.sql': 'delete from t where id = 2' })
    await nextSummary(/1 invalid \(1\)/)
  },
)
