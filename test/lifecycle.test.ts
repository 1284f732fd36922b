// Runs that are ended from outside.
import { expect, test } from 'vitest'
import { edit, mutateArgs, onEachRunner, projectFor } from './hazards/harness.ts'
import { processesIn } from './support/processes.ts'
import type { Runner } from './support/project.ts'

const patiently = { timeout: 60_000, interval: 50 }

async function endASpin(runner: Runner, signal: NodeJS.Signals) {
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
}

for (const signal of ['SIGINT', 'SIGKILL'] as const)
  onEachRunner(`${signal} in the middle of a spin leaves nothing behind`, undefined, (runner) =>
    endASpin(runner, signal),
  )

test('Vitest 3, which exits from inside its own exit listener, still gets the verdicts so far', () =>
  endASpin('vitest-3', 'SIGINT'))
