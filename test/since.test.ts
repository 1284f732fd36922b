import { expect, test } from 'vitest'
import { edit, mutateArgs, projectFor, verdictsOf } from './hazards/harness.ts'

test("since selects a guard that no worker can run, when only the guard's helper has changed", async () => {
  const files = {
    '.gitignore': 'node_modules\nreports\n',
    'fee.ts': 'export const fee = () => 5\n',
    'check.ts': 'export const check = (fee: number) => expect(fee).toBe(5)\n',
    'fee.test.ts': `import { check } from './check'
      import { fee } from './fee'
      test('fee', () => { ${edit('fee', 'fee.ts', '5', '6')} check(fee()) })`,
  }
  const project = projectFor('jest-29', files, { jest: "testRunner: 'jest-jasmine2'" })
  const commit = 'git init -q && git add -A && git -c user.name=t -c user.email=t@example.com commit -qm base'
  await project.run('sh', ['-c', commit])
  project.write({ 'check.ts': files['check.ts'].replace('toBe(5)', 'toBeDefined()') })

  const { code, output } = await project.redproof(mutateArgs('jest-29', '--mutate.since=HEAD'))
  expect([code, verdictsOf(project)], output).toEqual([1, { fee: 'survived' }])
})
