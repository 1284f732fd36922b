import fs from 'node:fs'
import path from 'node:path'
import { Client } from '@modelcontextprotocol/client'
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio'
import { JSONRPCClient } from 'json-rpc-2.0'
import { DiscoverResult, MutationTestResult } from 'mutation-server-protocol'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createMessageConnection, StreamMessageReader, StreamMessageWriter } from 'vscode-jsonrpc/node'
import { createProject, type Runner, vitestRunners } from '../../../test/support/project.ts'
import { stagedPackage } from '../../../test/support/stage.ts'

const runners: Runner[] = ['vitest-4', 'jest-30']
const patiently = { timeout: 60_000 }

function shop(runner: Runner) {
  const isJest = runner === 'jest-30'
  const use = (names: string, from: string) =>
    isJest ? `const { ${names} } = require('${from}')\n` : `import { ${names} } from '${from}'\n`
  const give = (name: string, value: string) => `${isJest ? 'exports.' : 'export const '}${name} = ${value}\n`
  // Each process that loads the config leaves its id there.
  const note = `${use('appendFileSync', 'node:fs')}appendFileSync('node_modules/log/loads', process.pid + '\\n')\n`
  const config = isJest
    ? { 'jest.config.js': `${note}module.exports = { preset: 'redproof', transform: {}, maxWorkers: 1 }` }
    : {
        'vitest.config.js': `${note}${use('redproof', 'redproof/vitest')}
          export default { plugins: [redproof()], test: { globals: true, maxWorkers: 1 } }`,
      }
  const fee = (body: string) => ({ 'src/fee.js': use('limit', './limit.js') + give('fee', `(total) => ${body}`) })
  const limit = (value: number) => ({ 'src/limit.js': give('limit', String(value)) })
  const feeTest = (...checks: string[]) => ({
    'fee.guard.test.js': `${use('mustCatch', 'redproof')}${use('fee', './src/fee.js')}
      test('fee', () => {
        mustCatch('an order at the limit pays', { file: 'src/fee.js', from: '>=', to: '>' })
        ${checks.join('\n')}
      })`,
  })
  const project = createProject(
    {
      'package.json': JSON.stringify({
        type: isJest ? undefined : 'module',
        devDependencies: { [runner.split('-')[0]]: '*' },
      }),
      '.gitignore': 'node_modules\n',
      'node_modules/log/loads': '',
      ...config,
      ...fee('(total >= limit ? 0 : 5)'),
      ...limit(50),
      ...feeTest('expect([fee(10), fee(90)]).toEqual([5, 0])'),
      'src/wait.js': give('isReady', '() => true'),
      // It says that it has begun, and then waits for as long as a file is there.
      'wait.test.js': `${use('existsSync, writeFileSync', 'node:fs')}${use('isReady', './src/wait.js')}
        test('waits', async () => {
          writeFileSync('node_modules/log/waiting', String(process.pid))
          while (existsSync('node_modules/log/hold')) await new Promise((resolve) => setTimeout(resolve, 20))
          expect(isReady()).toBe(true)
        }, 1e6)`,
    },
    { runner },
  )
  const remove = (file: string) => fs.rmSync(path.join(project.root, file), { force: true })
  return {
    ...project,
    remove,
    fee,
    limit,
    feeTest,
    loads: () => [...new Set(project.read('node_modules/log/loads').split('\n').filter(Boolean))].map(Number),
    /** Resolves to the worker's id once the request has got as far as the test that waits. */
    async hold(request: () => void) {
      remove('node_modules/log/waiting')
      project.write({ 'node_modules/log/hold': '' })
      request()
      await vi.waitUntil(
        () => project.exists('node_modules/log/waiting') && project.read('node_modules/log/waiting'),
        patiently,
      )
      return Number(project.read('node_modules/log/waiting'))
    },
  }
}

function isAlive(pid: number) {
  try {
    // Nothing reaps an orphan in some containers.
    return (
      process.kill(pid, 0) &&
      !(process.platform === 'linux' && /\) Z/.test(fs.readFileSync(`/proc/${pid}/stat`, 'utf8')))
    )
  } catch {
    return false
  }
}

const allEnd = (pids: number[]) => vi.waitUntil(() => !pids.some(isAlive), patiently)

// Each Vitest keeps compiled code in its own way.
test.each([...vitestRunners, 'jest-30'] as Runner[])(
  'an editor gets the verdicts of a cold run, whatever is saved (%s)',
  async (runner) => {
    const project = shop(runner)
    const { child, done } = project.startRedproof(['serve', 'stdio'])
    // The client of Stryker's extension for VS Code.
    const writer = new StreamMessageWriter(child.stdin)
    const client = new JSONRPCClient((request) => writer.write(request))
    const progress: unknown[] = []
    new StreamMessageReader(child.stdout).listen((message: any) =>
      message.id === undefined ? progress.push(MutationTestResult.parse(message.params)) : client.receive(message),
    )
    const line = ({ location: { start }, replacement, status }: any) =>
      `${start.line}:${start.column} ${replacement} ${status}`
    async function judge(params: object = { files: [{ path: 'src/fee.js' }] }) {
      const { files } = MutationTestResult.parse(await client.request('mutationTest', params))
      return Object.values(files)
        .flatMap(({ mutants }) => mutants.map(line))
        .sort()
    }
    const missed = (lines: string[]) =>
      lines.filter((each) => !each.endsWith('Killed')).map((each) => each.replace(/^\S+ /, ''))

    expect(await client.request('configure', {})).toEqual({ version: '0.4.0' })
    const { files } = DiscoverResult.parse(await client.request('discover', {}))
    expect(Object.keys(files).sort()).toEqual(['src/fee.js', 'src/wait.js'])
    const saved = ['fee.guard.test.js', 'gone.js'].map((name) => ({ path: path.join(project.root, name) }))
    expect(await client.request('discover', { files: saved })).toEqual({
      files: { 'fee.guard.test.js': { mutants: [] } },
    })

    const first = await judge()
    expect(missed(first)).toEqual(['total > limit Survived'])
    expect(progress).toHaveLength(files['src/fee.js'].mutants.length)
    const [one] = files['src/fee.js'].mutants.filter(({ replacement }) => replacement === 'total > limit')
    expect(missed(await judge({ mutants: { 'src/fee.js': { mutants: [one] } } }))).toEqual(['total > limit Survived'])
    expect(await judge({ files: [{ path: 'src/fee.js', range: one.location }] })).toHaveLength(4)

    // An import of the mutated file, the file itself with its mutants in the same places, and then the test.
    project.write(project.limit(90))
    expect(missed(await judge())).toEqual([])
    project.write(project.fee('(total >= limit ? 0 : 6)'))
    await expect(judge()).rejects.toThrow(/fee.guard.test.js: "fee" fails with no mutation/)
    project.write(project.feeTest('expect(fee(10)).toBe(6)'))
    const warm = await judge()
    expect(missed(warm)).toEqual(['false Survived', 'total > limit Survived'])
    project.write(project.fee('(total >='))
    await expect(judge()).rejects.toThrow(/fee\.js/)
    expect(await client.request('discover', { files: [{ path: 'src/fee.js' }] })).toEqual({
      files: { 'src/fee.js': { mutants: [] } },
    })
    project.write(project.fee('(total >= limit ? 0 : 6)'))
    expect(await judge()).toEqual(warm)

    const waits = {
      jsonrpc: '2.0',
      id: 'waits',
      method: 'mutationTest',
      params: { files: [{ path: 'src/wait.js' }] },
    } as const
    let cancelled: PromiseLike<any>
    const worker = await project.hold(() => (cancelled = client.requestAdvanced(waits)))
    client.notify('$/cancelRequest', { id: 'waits' })
    expect((await cancelled!).error.code).toBe(-32800)
    await allEnd([worker])
    project.remove('node_modules/log/hold')
    expect(await judge()).toEqual(warm)
    expect(project.loads()).toHaveLength(1)

    await project.redproof([
      runner.split('-')[0],
      ...(runner === 'jest-30' ? [] : ['run']),
      'fee',
      '--mutate.auto=src/fee.js',
      '--mutate.report=json',
    ])
    const report = JSON.parse(project.read('reports/redproof/mutation.json'))
    expect(
      report.files['src/fee.js'].mutants
        .filter(({ redproof }: any) => redproof.mode === 'automatic')
        .map(line)
        .sort(),
    ).toEqual(warm)

    project.write({
      'fee.guard.test.js': `/** @${runner.split('-')[0]}-environment missing */\n${project.read('fee.guard.test.js')}`,
    })
    await expect(judge()).rejects.toThrow(/missing/)
    project.write(project.feeTest('expect(fee(10)).toBe(6)'))

    // No process that has listed the tests knows of a new one.
    project.write({ 'more.test.js': project.feeTest('expect(fee(90)).toBe(0)')['fee.guard.test.js'] })
    expect(missed(await judge())).toEqual([])

    const last = await project.hold(() => void client.requestAdvanced(waits))
    child.stdin.end()
    expect((await done).code).toBe(0)
    await allEnd([last, ...project.loads()])
  },
)

test.each(runners)('an agent is led from a survivor to a proved guard (%s)', async (runner) => {
  const project = shop(runner)
  await project.run('sh', [
    '-ec',
    'git init -q; git add .; git -c user.name=t -c user.email=t@example.com commit -qm a',
  ])
  const client = new Client({ name: 'test', version: '1' })
  const args = [path.join(stagedPackage, 'dist/cli.js'), 'mcp']
  const transport = new StdioClientTransport({ command: process.execPath, args, cwd: project.root })
  await client.connect(transport)
  onTestFinished(() => client.close())
  async function call(name: string, input: Record<string, unknown>, options?: object): Promise<any> {
    const { isError, content, structuredContent } = await client.callTool(
      { name, arguments: input },
      { timeout: 1e6, ...options },
    )
    return isError ? `Error: ${(content[0] as any).text}` : structuredContent
  }

  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['guards', 'prove', 'mutate', 'patch'])
  expect((await call('guards', { file: 'src/fee.js' })).guards).toMatchObject([
    { file: 'fee.guard.test.js', mutations: ['an order at the limit pays'] },
  ])
  const onprogress = vi.fn()
  expect(await call('mutate', { file: 'src/fee.js', lines: '2' }, { onprogress })).toMatchObject({
    passed: false,
    counts: { survived: 1 },
    findings: [
      { line: 2, closestTest: 'fee.guard.test.js > fee', mustCatch: expect.stringContaining("to: 'total > limit'") },
    ],
  })
  expect(onprogress).toHaveBeenCalledWith(expect.objectContaining({ message: expect.stringMatching(/^survived: /) }))
  expect(await call('prove', {})).toMatchObject({
    passed: false,
    failures: [
      { file: 'fee.guard.test.js', message: expect.stringContaining('survived: "an order at the limit pays"') },
    ],
  })
  project.write(project.feeTest('expect([fee(10), fee(50)]).toEqual([5, 0])'))
  expect(await call('prove', { files: ['src/fee.js'] })).toEqual({ passed: true, counts: { caught: 1 } })

  project.write({ 'src/limit.js': 'const = 50' })
  expect(await call('mutate', { file: 'src/limit.js' })).toMatch(/^Error: src\/limit\.js does not parse: [^]*\(1:6\)$/)
  expect(await call('mutate', { file: 'src/fee.js' })).toMatchObject({
    passed: false,
    problems: [expect.stringContaining('fee.guard.test.js')],
  })
  project.write(project.limit(50))
  const cancelling = new AbortController()
  let cancelled: Promise<unknown>
  const worker = await project.hold(
    () => (cancelled = call('mutate', { file: 'src/wait.js' }, { signal: cancelling.signal })),
  )
  cancelling.abort()
  await expect(cancelled!).rejects.toThrow()
  await allEnd([worker])
  project.remove('node_modules/log/hold')
  expect(await call('mutate', { file: 'src/fee.js' })).toMatchObject({ passed: true })

  if (runner === 'vitest-4') {
    const other = createProject({ 'a.js': 'export const a = true' })
    project.link('node_modules/log/out', other.root)
    for (const file of [path.join(other.root, 'a.js'), '../a.js', 'node_modules/log/out/a.js']) {
      for (const [tool, input] of Object.entries({ guards: { file }, mutate: { file }, prove: { files: [file] } }))
        expect(await call(tool, input)).toMatch(/^Error: .* is outside the project/)
    }
    expect(await call('patch', { base: '--help' })).toMatch(/does not start with a dash/)
    expect(await call('mutate', { file: 'wait.test.js' })).toMatch(/is a test/)
    expect(await call('mutate', { file: 'src/fee.js', lines: 1 })).toMatchObject({
      passed: false,
      problems: [expect.stringContaining('No mutant')],
    })
    expect(await call('prove', { files: ['src/wait.js'] })).toMatch(/no guard protects it/)
    project.write({
      ...project.feeTest('expect([fee(10), fee(90)]).toEqual([5, 0])'),
      ...project.fee('(total < limit ? 5 : 0)'),
    })
    expect(await call('patch', { base: 'HEAD', refactor: true })).toMatchObject({ passed: true })
    project.write(project.feeTest())
    expect(await call('patch', { base: 'HEAD' })).toMatchObject({
      passed: false,
      findings: expect.arrayContaining([expect.objectContaining({ file: 'fee.guard.test.js' })]),
    })
  }

  const last = await project.hold(() => void call('mutate', { file: 'src/wait.js' }).catch(() => {}))
  const server = transport.pid!
  await client.close()
  await allEnd([server, last, ...project.loads()])
})

test('an editor is shown no pass for a blocked mutant, and no gap for one that does not compile', async () => {
  const project = shop('vitest-4')
  project.write({
    'redproof.config.json': '{ "typecheck": true, "operators": ["ConditionalExpression", "OptionalChaining"] }',
    'tsconfig.json': '{ "compilerOptions": { "strict": true, "lib": ["es5"], "types": [] } }',
    'src/save.ts': `import fs from 'node:fs'
      export function save(options?: { force: boolean }) { if (options?.force) fs.rmSync('package.json') }`,
    'save.test.js': "import { save } from './src/save'; test('keeps', () => save({ force: false }))",
  })
  const { child } = project.startRedproof(['serve', 'stdio'])
  const connection = createMessageConnection(child.stdout, child.stdin)
  const told: string[] = []
  const statuses = ({ files }: any) =>
    files['src/save.ts'].mutants.map((one: any) => `${one.replacement} ${one.status}`)
  connection.onNotification('reportMutationTestProgress', (result) => void told.push(...statuses(result)))
  connection.listen()

  const result = await connection.sendRequest('mutationTest', { files: [{ path: 'src/save.ts' }] })
  expect(statuses(result).sort()).toEqual(['false Survived', 'options.force CompileError', 'true Ignored'])
  expect(told).toEqual(['true Ignored'])
})
