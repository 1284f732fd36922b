// A hazard is a way in which mutation tools have given wrong answers, as a small real project. Each is written once,
// with the runner's globals, and run against every runner that it applies to.
import { once } from 'node:events'
import { createServer } from 'node:net'
import { expect, onTestFinished, test } from 'vitest'
import { createProject, jestRunners, type Runner, vitestRunners } from '../support/project.ts'

/** For runs by hand, which take too long for CI: one runner's name, or `windows`, which needs what `test/windows` does. */
const chosen = process.env.REDPROOF_TEST_HAZARDS as Runner | 'windows' | undefined
const onWindows = chosen === 'windows'
/** Other tests use this harness too. To save time, only the hazards proper run on Vitest 3. */
const oldRunners: Runner[] = expect.getState().testPath?.includes('/test/hazards/') ? ['vitest-3'] : []
const runners: Runner[] = onWindows
  ? ['vitest-4', 'jest-29']
  : chosen
    ? [chosen]
    : [...oldRunners, ...vitestRunners, ...jestRunners]

type Project = ReturnType<typeof createProject>
type Expected = Record<string, string | [verdict: string, reason: RegExp]>

export interface Hazard {
  files: Record<string, string>
  /** The verdict of every mutation, by name. With projects, by `name in project`. */
  verdicts: Expected
  /** With `newest`, the latest of each runner, for a slow hazard that depends on no version. */
  only?: 'vitest' | 'jest' | 'newest'
  /** More of the runner's options, as code. */
  config?: { vitest?: string; jest?: string }
  args?: string[]
  before?(project: Project): unknown
  after?(project: Project, run: { output: string; code: number | null }): unknown
}

export const kindOf = (runner: Runner) => (runner.startsWith('jest') ? 'jest' : 'vitest')

export function vitestConfig(options = '', plugins = '') {
  return `import { redproof } from 'redproof/vitest'
    export default { plugins: [redproof(), ${plugins}], test: { globals: true, ${options} } }`
}

/** With SWC, which starts soonest. Jest's own hazards cover Babel and ts-jest. */
export function jestConfig(options = '') {
  const jsc = {
    target: 'es2022',
    parser: { syntax: 'typescript', decorators: true },
    transform: { legacyDecorator: true },
  }
  // SWC's addon doesn't load in Wine.
  const babel = {
    presets: ['@babel/preset-typescript'],
    plugins: [
      ['@babel/plugin-proposal-decorators', { legacy: true }],
      '@babel/plugin-transform-dynamic-import',
      '@babel/plugin-transform-modules-commonjs',
    ],
  }
  return `module.exports = {
    preset: 'redproof',
    cacheDirectory: '<rootDir>/node_modules/.cache/jest',
    transform: { '[.]ts$': ${JSON.stringify(onWindows ? ['babel-jest', babel] : ['@swc/jest', { jsc }])} },
    ${options}
  }`
}

/** Jest's mock factories can't wait. */
const inJestTerms = (text: string) =>
  text
    .replace('async () => ({ ...(await vi.importActual(', '() => ({ ...(vi.requireActual(')
    .replace(/\bvi\./g, 'jest.')

/** Test files need not import `mustCatch`. */
export function projectFor(runner: Runner, files: Record<string, string>, config: Hazard['config'] = {}) {
  const prepared = Object.entries(files).map(([name, text]) => {
    const needsImport = /\.test\./.test(name) && text.includes('mustCatch') && !text.includes("'redproof'")
    const whole = needsImport ? `${text}\nimport { mustCatch } from 'redproof'\n` : text
    return [name, kindOf(runner) === 'jest' ? inJestTerms(whole) : whole]
  })
  const base =
    kindOf(runner) === 'jest'
      ? { 'package.json': '{}', 'jest.config.cjs': jestConfig(config.jest) }
      : { 'package.json': '{ "type": "module" }', 'vitest.config.js': vitestConfig(config.vitest) }
  return createProject({ ...base, ...Object.fromEntries(prepared) }, { runner, onWindows })
}

export function mutateArgs(runner: Runner, ...args: string[]) {
  return [...(kindOf(runner) === 'jest' ? ['jest'] : ['vitest', 'run']), '--mutate.report=json', ...args]
}

export function mutantsOf(project: Project): any[] {
  const { files } = JSON.parse(project.read('reports/redproof/mutation.json'))
  return Object.values<any>(files).flatMap((file) => file.mutants)
}

export function verdictsOf(project: Project): Record<string, string> {
  return Object.fromEntries(mutantsOf(project).map((mutant) => [nameOf(mutant), mutant.redproof.verdict]))
}

const nameOf = ({ description, redproof }: any) =>
  redproof.project ? `${description} in ${redproof.project}` : description

/** Defines one test for each runner. */
export function onEachRunner(name: string, only: Hazard['only'], run: (runner: Runner) => Promise<void>) {
  const isNewest = (runner: Runner) => runner === runners.findLast((other) => kindOf(other) === kindOf(runner))
  const isChosen = (runner: Runner) => !only || (only === 'newest' ? isNewest(runner) : only === kindOf(runner))
  for (const runner of runners.filter(isChosen)) test(`${name} (${runner})`, () => run(runner))
}

export function hazard(name: string, { files, verdicts, only, config, args = [], before, after }: Hazard) {
  onEachRunner(name, only, async (runner) => {
    const project = projectFor(runner, files, config)
    await before?.(project)
    const run = await project.redproof(mutateArgs(runner, ...args))
    expect(project.exists('reports/redproof/mutation.json'), run.output).toBe(true)

    const expected = Object.entries(verdicts).map(([key, value]) => [key, [value].flat()] as const)
    expect(verdictsOf(project), run.output).toEqual(
      Object.fromEntries(expected.map(([key, [verdict]]) => [key, verdict])),
    )
    for (const [key, [, reason]] of expected) {
      if (reason) expect(mutantsOf(project).find((mutant) => nameOf(mutant) === key).statusReason).toMatch(reason)
    }
    const passes = expected.every(([, [verdict]]) => verdict === 'caught' || verdict === 'timeout')
    if (!after || !passes) expect(run.code, run.output).toBe(passes ? 0 : 1)
    await after?.(project, run)
  })
}

/** A `mustCatch` call, as code. */
export function edit(name: string, file: string, from: string, to: string) {
  return `mustCatch(${JSON.stringify(name)}, ${JSON.stringify({ file, from, to })});`
}

/** A hazard of the automatic mutants in `src`. Each is named by its file and its replacement, and a twin by a number. */
export function automatic(name: string, { files, verdicts, only, config, args = [] }: Hazard) {
  onEachRunner(name, only, async (runner) => {
    const project = projectFor(runner, files, config)
    const { output } = await project.redproof(mutateArgs(runner, '--mutate.auto=src', ...args))
    const found: Record<string, string> = {}
    for (const [file, { mutants }] of Object.entries<any>(
      JSON.parse(project.read('reports/redproof/mutation.json')).files,
    )) {
      for (const { replacement, redproof } of mutants) {
        const key = `${file.replace('src/', '')} ${replacement}`
        found[key in found ? `${key} 2` : key] = redproof.verdict
      }
    }
    expect(found, output).toEqual(verdicts)
  })
}

/** For a test that must know how often it has run. It asks a server, since what a trial writes is cleared away. */
export const counter = {
  code: `import fs from 'node:fs'
    import net from 'node:net'
    const nextRun = (name = '') => new Promise<number>((resolve) => {
      net.connect(+fs.readFileSync('port', 'utf8'), '127.0.0.1').end(name + '.').on('data', (count) => resolve(+count))
    })`,
  async before(project: Project) {
    const counts: Record<string, number> = {}
    const server = createServer((socket) => {
      socket
        .on('error', () => {})
        .on('data', (name) => socket.end(String((counts[`${name}`] = (counts[`${name}`] ?? 0) + 1))))
    })
    await once(server.listen(0, '127.0.0.1'), 'listening')
    onTestFinished(() => void server.close())
    project.write({ port: String((server.address() as any).port) })
  },
}
