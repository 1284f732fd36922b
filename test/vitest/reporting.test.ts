import { expect } from 'vitest'
import { edit, mutateArgs, onEachRunner, projectFor, verdictsOf, vitestConfig } from '../hazards/harness.ts'

const files = {
  'fee.ts': "export const fee = (n: number) => ({ cents: n * 3, note: n < 0 ? 'refund' : 'charge' })",
  'a.test.ts': `import { fee } from './fee'
    test('cents', () => { ${edit('the fee is too low', 'fee.ts', '* 3', '* 2')} expect(fee(1).cents).toBe(3) })
    test('note', () => { ${edit('the note is wrong', 'fee.ts', "'charge'", "'gift'")} console.log('printed'); fee(1) })
    describe('sign', () => { ${edit('the limit moves', 'fee.ts', '< 0', '< -1')} test('runs', () => { fee(1) }) })`,
}

onEachRunner("a survivor is a failed test in each of Vitest's reporters", 'vitest', async (runner) => {
  const project = projectFor(runner, files)
  const reporters = ['default', 'json', 'junit'].map((name) => `--reporter=${name}`)
  const outputs = ['--outputFile.json=out.json', '--outputFile.junit=out.xml']
  const { output, code } = await project.redproof(mutateArgs(runner, ...reporters, ...outputs))

  expect(code).toBe(1)
  expect(output.match(/printed/g)).toHaveLength(1)
  expect(output).toMatch(/Tests +2 failed \| 2 passed[^]*Mutations +2 survived \| 1 caught \(3\)/)
  expect(output).toContain(`RedproofError: survived: "the note is wrong"
The edited code ran, and the test stayed green.
Unobserved: the result of \`fee\` changed, and no assertion noticed.
  before: returned { cents: 3, note: 'charge' }
  after:  returned { cents: 3, note: 'gift' }

fee.ts:1:77 (- original, + mutation)
- ${files['fee.ts']}
+ ${files['fee.ts'].replace('charge', 'gift')}

Declared at a.test.ts:3:26
Next: Assert on`)
  expect(output).toMatch(
    /survived: "the limit moves"\n.*\nNo effect: `fee` returned and threw the same on its one call/,
  )

  const tests = JSON.parse(project.read('out.json')).testResults[0].assertionResults
  expect(tests.map(({ title, status }) => `${title}: ${status}`)).toEqual([
    'cents: passed',
    'note: failed',
    'runs: passed',
    'mustCatch: the limit moves: failed',
  ])
  expect(project.read('out.xml').match(/<failure message="survived/g)).toHaveLength(2)
})

onEachRunner('each route to the flag, and the filters', 'vitest', async (runner) => {
  const project = projectFor(runner, files)
  const vitest = (args: string[], env = {}) => project.run('vitest', ['run', ...args], { env })

  const dashes = await vitest(['--reporter=tap', '--', '--mutate.name', 'too low'])
  expect([dashes.code, dashes.stdout.includes('Mutations')]).toEqual([0, false])
  expect(dashes.stderr).toMatch(/1 caught \(1\)/)
  expect((await vitest(['-t', 'note'], { REDPROOF_MUTATE: '1' })).output).toMatch(/Mutations +1 survived \(1\)/)

  const none = await project.redproof(['vitest', 'run', '--mutate.name=nothing ('])
  expect([none.code, none.output]).toEqual([1, expect.stringContaining('No name matches --mutate.name=nothing (')])
  const unknown = await project.redproof(['vitest', 'run', '--mutate.nmae=x'])
  expect([unknown.code, unknown.output]).toEqual([2, expect.stringContaining('There is no option --mutate.nmae')])
})

onEachRunner('--mutate.isolate agrees, with each mutation on disk', undefined, async (runner) => {
  const project = projectFor(runner, files)
  const { output } = await project.redproof(mutateArgs(runner, '--mutate.isolate'), { env: { NODE_DEBUG: 'redproof' } })
  expect(verdictsOf(project)).toEqual({
    'the fee is too low': 'caught',
    'the note is wrong': 'survived',
    'the limit moves': 'survived',
  })
  expect(new Set(output.match(/ [\da-f]{12} (?=\{"onDisk":true)/g)).size).toBe(3)
})

onEachRunner('one test file uses all the workers', 'vitest', async (runner) => {
  const edits = Array.from({ length: 12 }, (_, n) => edit(`fee ${n}`, 'fee.ts', '* 3', `* 1${n}`)).join('\n')
  const guard = `import { fee } from './fee'
    test('fee', async () => {
      ${edits}
      await new Promise((resolve) => setTimeout(resolve, 50))
      expect(fee(1).cents, 'in worker ' + process.env.VITEST_POOL_ID).toBe(3)
    })`
  const project = projectFor(runner, { ...files, 'a.test.ts': guard })
  await project.redproof(mutateArgs(runner, '--maxWorkers=2'))
  expect(new Set(project.read('reports/redproof/mutation.json').match(/in worker \d/g))).toEqual(
    new Set(['in worker 1', 'in worker 2']),
  )
})

onEachRunner('a plain run loads no engine and transforms nothing', 'vitest', async (runner) => {
  const project = projectFor(runner, {
    ...files,
    'vitest.config.js': `import { redproof as plugin } from 'redproof/vitest'
      console.log('hooks', Object.keys(plugin()).join())\n${vitestConfig().replace("import { redproof } from 'redproof/vitest'", 'const redproof = plugin')}`,
    // Written at once: a worker's stderr can be cut short when Vitest ends it.
    'log-loads.mjs': `import { register } from 'node:module'\nregister('./hooks.mjs', import.meta.url)`,
    'hooks.mjs': `import { appendFileSync } from 'node:fs'
      export function load(url, context, next) {
        appendFileSync(new URL('loads.log', import.meta.url), url + '\\n')
        return next(url, context)
      }`,
  })
  const { stdout, code } = await project.run('vitest', ['run'], { env: { NODE_OPTIONS: '--import ./log-loads.mjs' } })
  const ours = new Set(project.read('loads.log').match(/\/redproof\/dist\/[\w-]+\.js/g))
  const loaded = [...ours]
    .map((file) => project.read(`node_modules/redproof/dist/${file.split('/').at(-1)}`))
    .join('\n')

  expect([code, stdout]).toEqual([0, expect.stringContaining('hooks name,config,configureVitest\n')])
  expect(loaded).toContain('function mustCatch')
  expect(loaded).not.toMatch(/packages\/engine\/src\/(judge|run|trial|worker|plan|instrument|reports)\/|from "@babel/)
})
