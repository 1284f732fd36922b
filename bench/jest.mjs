// What Redproof adds to a plain Jest run, and what one more mutation costs in each environment.
// The real projects are in `node bench/run.mjs --subjects query-core,keyvaluecache declared peers scale`.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

const repository = path.join(import.meta.dirname, '..')
const [few, many] = [5, 105]

function createProject(runner) {
  const root = fs.realpathSync(fs.mkdtempSync(path.join(tmpdir(), 'redproof-bench-')))
  const installed = path.join(root, 'node_modules/redproof')
  for (const name of ['package.json', 'dist', 'jest-preset.cjs']) {
    fs.cpSync(path.join(repository, name), path.join(installed, name), { recursive: true })
  }
  fs.symlinkSync(path.join(repository, 'node_modules'), path.join(installed, 'node_modules'))
  for (const name of ['jest', 'jest-environment-jsdom']) {
    const home = fs.realpathSync(path.join(repository, 'test/runners', runner, 'node_modules', name))
    fs.symlinkSync(home, path.join(root, 'node_modules', name))
  }
  fs.writeFileSync(path.join(root, 'package.json'), '{ "jest": { "cacheDirectory": "<rootDir>/node_modules/.cache" } }')
  fs.writeFileSync(path.join(root, 'fee.js'), 'exports.fee = () => 0.5')
  fs.writeFileSync(
    path.join(root, 'fee.test.js'),
    `const { mustCatch } = require('redproof')
    test('fee', () => {
      for (let n = 0; n < process.env.COUNT; n++) mustCatch('fee ' + n, { file: 'fee.js', from: '0.5', to: String(n) })
      expect(require('./fee').fee()).toBe(0.5)
    })`,
  )
  return root
}

function medianMs(cwd, args, count = 0) {
  const times = Array.from({ length: 3 }, () => {
    const startedAt = performance.now()
    const command = ['node_modules/redproof/dist/cli.js', 'jest', '--runInBand', ...args]
    const env = { ...process.env, COUNT: String(count) }
    const { status, stderr } = spawnSync(process.execPath, command, { cwd, env, encoding: 'utf8' })
    if (status !== 0) throw new Error(stderr)
    return performance.now() - startedAt
  })
  return Math.round(times.toSorted((a, b) => a - b)[1])
}

const rows = []
for (const runner of ['jest-29', 'jest-30']) {
  const root = createProject(runner)
  try {
    for (const environment of ['node', 'jsdom']) {
      const stock = [`--env=${environment}`]
      const attached = [...stock, '--preset=redproof']
      const [short, long] = [few, many].map((count) => medianMs(root, [...attached, '--mutate'], count))
      rows.push({
        runner,
        environment,
        'plain, ms': medianMs(root, stock),
        'with the preset, ms': medianMs(root, attached),
        [`${few} mutations, ms`]: short,
        'each further one, ms': Math.round((long - short) / (many - few)),
      })
    }
  } finally {
    fs.rmSync(root, { recursive: true, force: true })
  }
}
console.table(rows)
