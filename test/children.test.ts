// A warm trial's edit reaches Node children and threads, and they report what they load and run. Whatever it can't
// reach sends the trial to the disk.
import path from 'node:path'
import fs from 'node:fs'
import { expect, test } from 'vitest'
import { edit, mutantsOf, mutateArgs, projectFor, verdictsOf } from './hazards/harness.ts'
import { onBothRunners, type Runner } from './support/project.ts'
import { repository } from './support/stage.ts'

const tsx = fs.realpathSync(path.join(repository, 'test/runners/jest-30/node_modules/tsx'))
const debug = { env: { NODE_DEBUG: 'redproof' } }

const header = `import cp from 'node:child_process'
  import { once } from 'node:events'
  import fs from 'node:fs'
  import os from 'node:os'
  import { promisify } from 'node:util'
  import { SHARE_ENV, Worker } from 'node:worker_threads'
  const node = (...args) => cp.execFileSync(process.execPath, args, { stdio: 'pipe' })
  const message = async (child) => (await Promise.all([once(child, 'message'), once(child, 'exit')]))[0][0]
  const temporary = () => fs.mkdtempSync(os.tmpdir() + '/copy-') + '/copy'
`
const says = (word = "'well'") =>
  `const word = ${word}; const port = process.getBuiltinModule('worker_threads').parentPort
  port ? port.postMessage(word) : process.send ? process.send(word) : console.log(word)`

/** Each way has a file of its own, with the word `well` in it, and an expression that gives that word. */
type Ways = Record<string, [file: string, text: string, expression: string]>

function filesOf(ways: Ways) {
  const tests = Object.entries(ways).map(
    ([name, [file, , expression]]) =>
      `test('${name}', async () => { ${edit(name, file, 'well', 'ill')} expect(String(await (${expression})).trim()).toBe('well') }, 60000)`,
  )
  // A file for each, since a declared mutation runs the tests before its own too.
  const testFiles = tests.map((test, at) => [`t${at}.test.ts`, header + test])
  return Object.fromEntries([...Object.values(ways).map(([file, text]) => [file, text]), ...testFiles])
}

const reached: Ways = {
  'an ES module': ['a.mjs', says(), "node('a.mjs')"],
  'a required file': ['b.json', '"well"', `node('-p', 'require("./b.json")')`],
  'a required ES module': ['c.mjs', "export default 'well'", `node('-p', 'require("./c-outer.mjs").default')`],
  fork: ['d.cjs', says(), "message(cp.fork('d.cjs', { env: {} }))"],
  'a shell': ['e.cjs', says(), "promisify(cp.exec)('cd . && node e.cjs').then(({ stdout }) => stdout)"],
  'a shebang': ['f.cjs', `#!/usr/bin/env node\n${says()}`, "cp.spawnSync('./f.cjs').stdout"],
  'a thread': ['g.mjs', says(), "message(new Worker('./g.mjs'))"],
  'a thread that shares variables': ['h.cjs', says(), "message(new Worker('./h.cjs', { env: SHARE_ENV }))"],
  'a stream in a grandchild': [
    'i.txt',
    'well',
    `node('-e', 'child_process.spawn("node", ["-e", "fs.createReadStream(\`i.txt\`).pipe(process.stdout)"], { stdio: "inherit" })')`,
  ],
  'the tsx command': ['j.mts', says("'well' as string"), "node('node_modules/tsx/dist/cli.mjs', 'j.mts')"],
  'the tsx hook': ['k.cts', says("'well' as string"), "node('--import', 'tsx', 'k.cts')"],
  'a copy': [
    'l.txt',
    'well',
    "((to) => fs.promises.copyFile('l.txt', to).then(() => fs.readFileSync(to)))(temporary())",
  ],
  'a blob': ['m.txt', 'well', "fs.openAsBlob('m.txt').then((blob) => blob.text())"],
}
const stripped: Ways = { 'stripped types': ['n.mts', says("'well' as string"), "node('n.mts')"] }

async function run(runner: Runner, ways: Ways) {
  const project = projectFor(runner, { ...filesOf(ways), 'c-outer.mjs': "export { default } from './c.mjs'" })
  if (!project.exists('node_modules/tsx')) project.link('node_modules/tsx', tsx)
  if (project.exists('f.cjs')) fs.chmodSync(path.join(project.root, 'f.cjs'), 0o755)
  const { output } = await project.redproof(mutateArgs(runner), debug)
  expect(verdictsOf(project), output).toEqual(Object.fromEntries(Object.keys(ways).map((name) => [name, 'caught'])))
  return output
}

onBothRunners('children and threads get the edit in a warm trial', async (runner) => {
  const output = await run(runner, { ...reached, ...(runner === 'vitest-5' && stripped) })
  expect(output).toContain('"escaped":false')
  expect(output).not.toMatch(/"escaped":true|"onDisk":true/)
})

test('a mutant whose file is read out of reach is judged on disk', async () => {
  const copy = "((to) => (fs.cpSync('c', to, { recursive: true }), fs.readFileSync(to + '/c.txt')))(temporary())"
  expect(await run('jest-30', { 'a copied folder': ['c/c.txt', 'well', copy] })).toContain('"onDisk":true')
})

onBothRunners("a child's coverage goes to the test that started it", async (runner) => {
  const project = projectFor(runner, {
    'src/cli.mjs': `import { add, double, half } from './sums.mjs'
      const commands = { add, double, half }
      if (process.send) process.on('message', (name) => process.send(commands[name](2, 3)))
      else console.log(commands[process.argv[2]](2, 3))`,
    'src/sums.mjs': `export const add = (a, b) => a + b
      export const double = (a) => a + a
      export const half = (a) => a / 2
      export const unused = (a, b) => a * b`,
    'cli.test.ts': `${header}
      let server
      test('starts a server', () => { server = cp.fork('src/cli.mjs') })
      test('asks it', async () => {
        server.send('half')
        expect(await once(server, 'message').finally(() => server.kill())).toContain(1)
      })
      test('adds', () => { expect(String(node('src/cli.mjs', 'add'))).toBe('5\\n') })
      test('doubles', () => { node('src/cli.mjs', 'double') })
      test('sees nothing of the preload', () => {
        expect(String(node('-p', 'JSON.stringify([process.env, process.execArgv.length])'))).toMatch(/^(?!.*(NODE_OPTIONS|REDPROOF_TRIAL)).*,2]/)
      })`,
  })
  const args = mutateArgs(runner, '--mutate.auto=src/sums.mjs', '--mutate.operators=ArithmeticOperator')
  const { output } = await project.redproof(args)
  const byLine = mutantsOf(project).sort((a, b) => a.location.start.line - b.location.start.line)
  expect(
    byLine.map(({ redproof }) => redproof.verdict),
    output,
  ).toEqual(['caught', 'survived', 'caught', 'not reached'])
  expect(output).toContain('Closest test: cli.test.ts > doubles')
})
