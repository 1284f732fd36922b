// What `redproof run` and `redproof gate` cost beyond the command itself. Build first.
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'

const cli = path.join(import.meta.dirname, '../dist/cli.js')
const home = fs.mkdtempSync(path.join(tmpdir(), 'redproof-bench-'))
process.on('exit', () => fs.rmSync(home, { recursive: true, force: true }))
const times = (count, make) => Array.from({ length: count }, (_, at) => make(at))

function project(name, files) {
  for (const [file, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(home, name, file)), { recursive: true })
    fs.writeFileSync(path.join(home, name, file), text)
  }
  return path.join(home, name)
}

function timeMs(task) {
  const startedAt = performance.now()
  task()
  return performance.now() - startedAt
}

const medianMs = (task) => times(3, () => timeMs(task)).toSorted((a, b) => a - b)[1]

function redproof(cwd, args, expected) {
  const { stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1', XDG_CACHE_HOME: path.join(home, 'cache') },
  })
  if (!stdout.includes(expected)) throw new Error(`Expected "${expected}":\n${stdout}${stderr}`)
}

const source = times(100, (at) => `export const fee${at} = (amount) => amount + ${at};\n`).join('')
const mutations = times(500, (at) => ({
  file: 'src/fees.mjs',
  name: `fee ${at}`,
  from: `amount + ${at % 100};`,
  to: `amount + ${1000 + at};`,
}))
const job = (guard, count) => JSON.stringify({ guard, mutations: mutations.slice(0, count) })
const filler = (folder, count) =>
  Object.fromEntries(times(count, (at) => [`${folder}/d${at % (count / 10)}/f${at}.js`, source]))

const quiet = "! grep -q '+ 1...;' src/fees.mjs"
const rules = JSON.stringify(Object.fromEntries(times(500, (at) => [`rule${at}`, at])), null, 2)
for (const [count, folder, kind] of [
  [0, 'lib', 'other'],
  [20_000, 'lib', 'other'],
  [30_000, 'node_modules', 'installed'],
]) {
  const cwd = project(`quiet-${count}`, {
    ...filler(folder, count),
    'src/fees.mjs': source,
    'rules/a.json': rules,
    '100.json': job(quiet, 100),
    '500.json': job(quiet, 500),
  })
  const commands = {
    run: [quiet, (n) => redproof(cwd, ['run', '--workers=1', `${n}.json`], `${n} caught`)],
    gate: [
      'true',
      (n) => redproof(cwd, ['gate', '--workers=1', '--gate=true', '--target=rules', `--limit=${n}`], `${n} survived`),
    ],
  }
  if (kind === 'installed') {
    const firstMs = timeMs(() => commands.run[1](100))
    console.log(`run, ${count} installed files: ${Math.round(firstMs)} ms for 100 mutations before any copy is kept`)
  }
  for (const [name, [line, task]] of Object.entries(commands)) {
    const commandMs = medianMs(() => times(100, () => spawnSync(line, { cwd, shell: true }))) / 100
    const [few, many] = [100, 500].map((n) => medianMs(() => task(n)))
    const eachMs = (many - few) / 400
    console.log(
      `${name}, ${count} ${kind} files: ${(eachMs - commandMs).toFixed(2)} ms a mutation beyond the command, ` +
        `and ${Math.round(few - 100 * eachMs)} ms once to start, copy and clean up`,
    )
  }
}

const check = `import assert from 'node:assert'
import * as fees from '../src/fees.mjs'
for (let at = 0; at < 100; at++) assert.equal(fees['fee' + at](0), at)
`
for (const installed of [0, 5000]) {
  const guard = 'node qa/fees.mjs'
  const files = { 'src/fees.mjs': source, 'qa/fees.mjs': check, 'job.json': job(guard, 100) }
  const cwd = project(`node-${installed}`, { ...filler('node_modules', installed), ...files })
  const loopMs = medianMs(() => {
    spawnSync(guard, { cwd, shell: true })
    for (const { file, from, to } of mutations.slice(0, 100)) {
      fs.writeFileSync(path.join(cwd, file), source.replace(from, to))
      spawnSync(guard, { cwd, shell: true })
      fs.writeFileSync(path.join(cwd, file), source)
    }
  })
  const run = () => redproof(cwd, ['run', '--workers=2', 'job.json'], '100 caught')
  const [firstMs, runMs] = [timeMs(run), medianMs(run)]
  console.log(
    `100 mutations of a Node guard, ${installed} installed files: loop ${Math.round(loopMs)} ms, ` +
      `run at two workers ${Math.round(runMs)} ms (${(loopMs / runMs).toFixed(2)}x), ` +
      `the very first run ${Math.round(firstMs)} ms (${(loopMs / firstMs).toFixed(2)}x)`,
  )
}
