// The cache, `since`, shards, skips and unproven tests.
import fs from 'node:fs'
import { expect } from 'vitest'
import { edit, kindOf, mutantsOf, mutateArgs, onEachRunner, projectFor, verdictsOf } from './hazards/harness.ts'

const guardOf = (name: string, assertion = '.toBe(5)') => `import { mustCatch } from 'redproof'
  import { ${name} } from './${name}'
  test('${name}', () => { ${edit(name, `${name}.ts`, '5', '6')} expect(${name}())${assertion} })`
const files = {
  '.gitignore': 'node_modules\nreports\n',
  'base.ts': 'export const base = 0\n',
  'fee.ts': "import { base } from './base'\nexport const fee = () => base + 5\n",
  'tax.ts': 'export const tax = () => 5\nexport const zero = () => 1 - 1\n',
  'fee.test.ts': guardOf('fee'),
  'tax.test.ts': guardOf('tax'),
}
const cachedOf = (project) =>
  mutantsOf(project)
    .flatMap(({ description, redproof }) => (redproof.cached ? description : []))
    .sort()

onEachRunner(
  'the cache follows the assertions, the imports and the variables, and survives damage',
  undefined,
  async (runner) => {
    const project = projectFor(runner, { ...files, 'fee.test.ts': guardOf('fee', '.toBeDefined()') })
    async function run(env = {}) {
      await project.redproof(mutateArgs(runner, '--mutate.cache'), { env })
      return [verdictsOf(project).fee, cachedOf(project)]
    }

    expect(await run()).toEqual(['survived', []])
    expect(await run()).toEqual(['survived', ['fee', 'tax']])
    project.write({ 'fee.test.ts': guardOf('fee', '.toBeLessThan(Number(process.env.LIMIT ?? 6))') })
    expect(await run()).toEqual(['caught', ['tax']])
    expect(await run({ LIMIT: '9' })).toEqual(['survived', ['tax']])
    project.write({ 'base.ts': 'export const base = -1\n' })
    expect(await run({ LIMIT: '9' })).toEqual(['survived', ['tax']])

    const folder = `${project.root}/node_modules/.cache/redproof/verdicts`
    for (const name of fs.readdirSync(folder)) fs.truncateSync(`${folder}/${name}`, 200)
    expect(await run()).toEqual(['survived', []])
  },
)

onEachRunner('since selects what a change can affect', undefined, async (runner) => {
  const project = projectFor(runner, files)
  await project.run('sh', [
    '-c',
    'git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm base',
  ])
  const since = (...args: string[]) => project.redproof(mutateArgs(runner, '--mutate.since=HEAD', ...args))

  const unchanged = await since()
  expect([unchanged.code, verdictsOf(project)], unchanged.output).toEqual([0, {}])
  project.write({ 'base.ts': 'export const base = 0 // changed\n', 'tax.ts': files['tax.ts'] })
  await since()
  expect(verdictsOf(project)).toEqual({ fee: 'caught' })

  project.write({ 'base.ts': files['base.ts'], 'tax.ts': files['tax.ts'].replace('1 - 1', '2 - 2') })
  await since('--mutate.auto=*.ts')
  const automatic = mutantsOf(project).filter(({ redproof }) => redproof.mode === 'automatic')
  expect(new Set(automatic.map(({ location }) => location.start.line))).toEqual(new Set([2]))
  expect(verdictsOf(project).tax).toBe('caught')
})

onEachRunner('shards add up to the whole', undefined, async (runner) => {
  const project = projectFor(runner, {
    ...files,
    'tax.test.ts': guardOf('tax', '.toBeDefined()'),
    'plain.test.ts': "test('plain', () => {})",
  })
  const blob = kindOf(runner) === 'vitest' ? ['--reporter=blob'] : []
  const codes = []
  for (const shard of [1, 2, 3]) {
    codes.push((await project.redproof(mutateArgs(runner, `--shard=${shard}/3`, ...blob))).code)
    project.write({ [`shard-${shard}.json`]: project.read('reports/redproof/mutation.json') })
  }
  expect(codes.sort()).toEqual([0, 0, 1])
  const merged = await project.redproof(['merge', 'shard-1.json', 'shard-2.json', 'shard-3.json'])
  expect([merged.code, verdictsOf(project)]).toEqual([1, { fee: 'caught', tax: 'survived' }])
  if (kindOf(runner) === 'vitest')
    expect((await project.run('vitest', ['run', '--merge-reports'])).output).toContain('survived: "tax"')
})

onEachRunner('shards share the automatic mutants, and merge to the verdicts of one run', undefined, async (runner) => {
  const project = projectFor(runner, {
    ...files,
    'fee.ts': "import { tax } from './tax'\nexport const fee = () => 5 + tax(1)\n",
    'tax.ts': 'export const tax = (n) => (n > 3 ? 5 : n - n)\n',
    'tax.test.ts': guardOf('tax').replace('tax())', 'tax(50))'),
  })
  const verdicts = () =>
    mutantsOf(project)
      .map(({ id, status }) => `${id} ${status}`)
      .sort()
  // One version of each runner takes its mutants from the guards, and the other from a glob.
  const auto = /4|29/.test(runner) ? '--mutate.auto' : '--mutate.auto={fee,tax}.ts'
  await project.redproof(mutateArgs(runner, auto))
  const whole = verdicts()
  const shares = []
  for (const shard of [1, 2, 3]) {
    const { code, output } = await project.redproof(mutateArgs(runner, auto, `--shard=${shard}/3`))
    expect(code, output).toBe(0)
    shares.push(mutantsOf(project).filter(({ redproof }) => redproof.mode === 'automatic').length)
    expect(whole).toEqual(expect.arrayContaining(verdicts()))
    project.write({ [`shards/mutation-${shard}.json`]: project.read('reports/redproof/mutation.json') })
  }
  expect(shares.reduce((sum, share) => sum + share)).toBe(whole.length - 2)
  expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1)
  const merged = await project.redproof(['merge', 'shards'])
  expect([merged.code, verdicts()], merged.output).toEqual([0, whole])
})

onEachRunner('an empty test cannot hide beside a proven one, and a skip is shown', undefined, async (runner) => {
  const project = projectFor(runner, {
    ...files,
    'fee.test.ts': "test('plain', () => {})",
    'fee.guard.test.ts': `import { fee } from './fee'
      ${edit('fee', 'fee.ts', '5', '6')}
      test('first', () => { expect(fee()).toBe(5) })
      test('second', () => { expect(fee()).toBeLessThan(6) })
      test('empty', () => { fee() })`,
    'redproof.config.ts': "export default { skip: { 'tax.test.ts': 'it costs money' } }",
  })
  const lenient = await project.redproof(mutateArgs(runner))
  expect(lenient.output.match(/Unproven.*/g)).toEqual(['Unproven: no mutation turns fee.guard.test.ts > empty red.'])
  expect([lenient.code, lenient.output]).toEqual([0, expect.stringMatching(/Skipped +tax.test.ts: it costs money/)])

  project.write({ 'redproof.config.ts': 'export default { requireMutations: true }' })
  const strict = await project.redproof(mutateArgs(runner))
  expect([strict.code, strict.output]).toEqual([
    1,
    expect.stringMatching(/empty\s+.*unproven: no mutation turns this test red/),
  ])
})
