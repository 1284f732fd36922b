// Runners, versions and pools besides those that the other hazards run on. Each gets the same project.
import { execFileSync } from 'node:child_process'
import { expect, test } from 'vitest'
import type { Runner } from '../support/project.ts'
import { edit, kindOf, mutateArgs, projectFor, verdictsOf } from './harness.ts'

const files = (more = '') => ({
  'fee.ts': 'export const fee = (total: number) => (total > 100 ? 0 : 5)\nexport const vat = 20',
  'a.test.ts': `import { fee, vat } from './fee.ts'
    describe('fee', () => {
      ${edit('of the suite', 'fee.ts', '20', '21')}
      test('is waived', () => {
        ${edit('asserted', 'fee.ts', '? 0', '? 1')}
        ${edit('not asserted', 'fee.ts', '> 100', '> 101')}
        expect(fee(200)).toBe(0)
        // In a browser that stays open, no run may see what an earlier one stored.
        if (typeof window === 'object') expect((localStorage.runs = (localStorage.runs ?? '') + 'x')).toBe('x')
      })
      test('has VAT', () => expect(vat).toBe(20))
    })
    ${more}`,
})
const verdicts = { 'of the suite': 'caught', asserted: 'caught', 'not asserted': 'survived' }

const route = {
  'route.ts': "import { save } from './db.ts'\nexport async function POST() { await save(); return 'ok' }",
  'db.ts': 'export const save = () => globalThis.database.save()',
}
/** The parts of the SDK that need Node. */
const sdkTests = {
  assertions: `test('waits', () => {
    ${edit('assertions', 'route.ts', 'await save', 'save')}
    expect.hasAssertions()
    sdk.isAwaited(sdk.source('route.ts').fn('POST'), 'save')
  })`,
  load: `test('answers', async () => {
    ${edit('load', 'route.ts', "'ok'", "'no'")}
    const { POST } = await sdk.load('route.ts', { stubs: { './db.ts': { save() {} } } })
    expect(await POST()).toBe('ok')
  })`,
}

const chromium = () => execFileSync('sh', ['-c', 'command -v chromium || true'], { encoding: 'utf8' }).trim()
const browser = `browser: { enabled: true, headless: true, screenshotFailures: false, instances: [{ browser: 'chromium' }],
  provider: (await import('@vitest/browser-playwright')).playwright({ launchOptions: { executablePath: '${chromium()}' } }) }`
const customPool = `pool: await import('vitest/node').then(({ ForksPoolWorker }) => ({
  name: 'ours', createPoolWorker: (options) => new ForksPoolWorker(options) }))`

type Row = [
  name: string,
  runner: Runner,
  config: string,
  onDiskBecause: RegExp | undefined,
  sdk: (keyof typeof sdkTests)[],
]
const rows: Row[] = [
  ['Vitest 3.2', 'vitest-3', '', undefined, ['assertions']],
  ['Vitest 4.0', 'vitest-4.0', '', undefined, ['assertions', 'load']],
  ['a custom pool', 'vitest-4', customPool, /custom pool "ours"/, []],
  ['jest-jasmine2', 'jest-29', "testRunner: 'jest-jasmine2'", /not jest-circus/, ['assertions', 'load']],
  ...(process.env.REDPROOF_TEST_NODE24
    ? [['no module runner', 'vitest-5', 'experimental: { viteModuleRunner: false }', /turned off/, []] as Row]
    : []),
  ...(chromium() ? [['browser mode', 'vitest-4', browser, /browser mode/, []] as Row] : []),
]

test.each(rows)(
  '%s gets verdicts',
  async (_, runner, config, onDiskBecause, sdk) => {
    const more = [
      ...sdk.map((name) => sdkTests[name]),
      "import * as sdk from 'redproof'\nimport { mustCatch } from 'redproof'",
    ]
    const project = projectFor(runner, { ...route, ...files(more.join('\n')) }, { vitest: config, jest: config })
    const plain = await project.redproof(kindOf(runner) === 'jest' ? ['jest', '-i'] : ['vitest', 'run'])
    expect(plain.code, plain.output).toBe(0)
    expect(plain.output).not.toContain('externalized')

    const { output, code } = await project.redproof(mutateArgs(runner, '--maxWorkers=1'))
    expect(project.exists('reports/redproof/mutation.json'), output).toBe(true)
    const found = Object.entries(verdictsOf(project)).map(([name, verdict]) => [name.replace(/ in \w+$/, ''), verdict])
    expect(Object.fromEntries(found), output).toEqual({
      ...verdicts,
      ...Object.fromEntries(sdk.map((name) => [name, 'caught'])),
    })
    expect(code).toBe(1)
    // The miss is its own test's failure, wherever that ran.
    expect(output).toMatch(/(FAIL .*a\.test\.ts > fee >|● fee ›) is waived\s+.*not asserted/)
    expect(output).toMatch(/Tests:? +1 failed/)
    if (onDiskBecause) expect(output).toMatch(onDiskBecause)
    else expect(output).not.toContain('Judged on disk')
  },
  300_000,
)
