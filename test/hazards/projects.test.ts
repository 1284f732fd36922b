// Vitest's projects and pools.
import { expect } from 'vitest'
import { edit, hazard, mutateArgs, onEachRunner, projectFor } from './harness.ts'

const fee = {
  'fee.ts': "export const fee = () => (process.env.REGION === 'eu' ? 7 : 5)\nexport const note = () => 'a'",
}
const guard = (extra = '') => `import { fee, note } from './fee'
  test('fee', () => {
    ${edit('fee', 'fee.ts', '7', '8')}
    ${extra}
    expect([fee(), note().length]).toEqual([process.env.REGION === 'eu' ? 7 : 5, 1])
  })`

hazard('the plugin only in the root config', {
  only: 'vitest',
  config: { vitest: "projects: ['packages/*']" },
  files: {
    'packages/shop/vitest.config.js': "export default { test: { name: 'shop', globals: true, env: { REGION: 'eu' } } }",
    'packages/shop/fee.ts': fee['fee.ts'],
    'packages/shop/a.test.ts': guard(),
  },
  verdicts: { 'fee in shop': 'caught' },
})

hazard('two projects run one file', {
  only: 'vitest',
  config: {
    vitest:
      "projects: [{ test: { name: 'us', globals: true } }, { extends: true, test: { name: 'eu', env: { REGION: 'eu' } } }]",
  },
  files: { ...fee, 'a.test.ts': guard() },
  verdicts: { 'fee in us': 'not reached', 'fee in eu': 'caught' },
  after: (_, { output }) => expect(output).toContain('"fee" in project us'),
})

for (const pool of ['threads', 'vmThreads', 'vmForks']) {
  hazard(`the ${pool} pool`, {
    only: 'vitest',
    config: { vitest: `pool: '${pool}', env: { REGION: 'eu' }` },
    files: {
      ...fee,
      'a.test.ts': `import { isMainThread } from 'node:worker_threads'
        ${guard(`${edit('harmless', 'fee.ts', "'a'", "'b'")} expect(isMainThread).toBe(${pool === 'vmForks'})`)}`,
    },
    verdicts: { fee: 'caught', harmless: 'survived' },
    after: (_, { output }) => expect(output).toContain('Declared at a.test.ts:5:'),
  })
}

onEachRunner('--mutate without the plugin is never a silent pass', 'vitest', async (runner) => {
  const project = projectFor(runner, {
    ...fee,
    'a.test.ts': guard(),
    'vitest.config.js': 'export default { test: { globals: true } }',
  })
  const { output, code } = await project.redproof(mutateArgs(runner))
  expect(code, output).toBe(1)
  expect(output.replaceAll('\\', '/').replaceAll('Z:/', '/')).toContain(
    `not attached to the project in ${project.root}`,
  )
})
