// Generates a workspace of 20 packages, 171 guards and 867 mutations, and measures Redproof on it.
//
//   node scripts/build.mjs && node bench/workspace.mjs [check] [mutate] [cache] [shards] [scale] [--keep]
//
// With no part named, it runs them all. `scale` repeats `check` and `mutate` at ten times the size.
import { execFile, execFileSync, spawn } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { parseArgs, promisify } from 'node:util'
import { generateWorkspace } from './workspace-files.mjs'

const repository = path.join(import.meta.dirname, '..')
const home = path.join(repository, '.cache/bench-workspace')
const cli = 'node_modules/redproof/dist/cli.js'
const report = 'reports/redproof/mutation.json'

/** Inside the repository, so that Vitest and Redproof's own dependencies resolve without an install. */
function create(scale) {
  const root = path.join(home, `x${scale}`)
  fs.rmSync(root, { recursive: true, force: true })
  const size = generateWorkspace(root, scale)
  for (const name of ['package.json', 'dist']) {
    fs.cpSync(path.join(repository, name), path.join(root, 'node_modules/redproof', name), { recursive: true })
  }
  for (const args of [['init'], ['add', '.']]) execFileSync('git', args, { cwd: root, stdio: 'ignore' })
  console.log(`\n${size.packages} packages, ${size.guards} guards, ${size.mutations} mutations`)
  return { root, ...size }
}

/** The resident memory, in MB, of a process and of all that descend from it. */
async function memoryOf(pid) {
  const { stdout } = await promisify(execFile)('ps', ['-A', '-o', 'pid=,ppid=,rss='])
  const rows = stdout.split('\n').map((line) => line.trim().split(/\s+/).map(Number))
  const own = (id) => (rows.find(([each]) => each === id)?.[2] ?? 0) / 1024
  const all = (id) => rows.filter(([, parent]) => parent === id).reduce((sum, [child]) => sum + all(child), own(id))
  return { main: own(pid), all: all(pid) }
}

async function run({ root }, args, { watchesMemory } = {}) {
  const started = performance.now()
  const child = spawn(process.execPath, args, { cwd: root, env: { PATH: process.env.PATH, NO_COLOR: '1' } })
  let output = ''
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text))
  const peak = { main: 0, all: 0 }
  const sample = async () => {
    for (const [key, now] of Object.entries(await memoryOf(child.pid))) peak[key] = Math.max(peak[key], now)
  }
  const timer = watchesMemory ? setInterval(sample, 500) : undefined
  const code = await new Promise((resolve) => child.on('close', resolve))
  clearInterval(timer)
  if (code !== 0) throw new Error(`${args.join(' ')} exited with ${code}:\n${output.slice(-4000)}`)
  return { ms: performance.now() - started, output, peak }
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]
const print = (label, text) => console.log(`  ${label.padEnd(32)}${text}`)
const ms = (value) => `${value.toFixed(0)} ms`
const seconds = (value) => `${(value / 1000).toFixed(1)} s`

async function timeCheck(workspace) {
  const cold = await run(workspace, [cli, 'check'])
  if (!cold.output.includes(`(${workspace.guards})`)) throw new Error(`check missed some guards:\n${cold.output}`)
  const [bare, repeated] = [[], []]
  for (let round = 0; round < 21; round++) {
    bare.push((await run(workspace, ['-e', '0'])).ms)
    repeated.push((await run(workspace, [cli, 'check'])).ms)
  }
  print('check, first run', ms(cold.ms))
  print('node -e 0', ms(median(bare)))
  print('check, repeated', `${ms(median(repeated))}, ${ms(median(repeated) - median(bare))} more`)
  for (const kind of ['source', 'guard']) {
    const times = []
    for (let round = 0; round < 7; round++) {
      fs.appendFileSync(path.join(workspace.root, workspace.sample[kind]), '// edited\n')
      execFileSync('git', ['add', '.'], { cwd: workspace.root })
      times.push((await run(workspace, [cli, 'check'])).ms)
    }
    print(`check, one ${kind} file staged`, ms(median(times)))
  }
  return median(repeated)
}

function readVerdicts({ root }) {
  const { files } = JSON.parse(fs.readFileSync(path.join(root, report), 'utf8'))
  const lines = Object.entries(files).map(([file, { mutants }]) => mutants.map((m) => `${file} ${m.id} ${m.status}`))
  return lines.flat().sort()
}

async function mutate(workspace, flags = []) {
  fs.rmSync(path.join(workspace.root, report), { force: true })
  const result = await run(workspace, [cli, 'vitest', 'run', '--mutate.report=json', ...flags], { watchesMemory: true })
  return { ...result, verdicts: readVerdicts(workspace) }
}

async function timeMutate(workspace) {
  const result = await mutate(workspace)
  const caught = result.verdicts.filter((line) => line.endsWith('Killed')).length
  if (caught !== workspace.mutations) throw new Error(`${caught} of ${workspace.mutations} mutations were caught`)
  print('--mutate', `${seconds(result.ms)}${workspace.packages === 20 ? ' (target: 30 s)' : ''}`)
  print('peak memory', `${result.peak.main.toFixed(0)} MB in the main process, ${result.peak.all.toFixed(0)} MB in all`)
  return result
}

function compare(label, verdicts, whole) {
  const isSame = verdicts.join('\n') === whole.verdicts.join('\n')
  print(label, isSame ? `the same ${verdicts.length} verdicts as the whole run` : 'DIFFERENT from the whole run')
  if (!isSame) process.exitCode = 1
}

let small, checked, whole
const checkOnce = () => (checked ??= timeCheck(small))
const mutateOnce = () => (whole ??= timeMutate(small))

const parts = {
  check: checkOnce,
  mutate: mutateOnce,
  async cache() {
    const full = await mutateOnce()
    const filling = await mutate(small, ['--mutate.cache'])
    const rerun = await mutate(small, ['--mutate.cache'])
    print('--mutate.cache, first run', seconds(filling.ms))
    print('--mutate.cache, unchanged', `${seconds(rerun.ms)}, ${(full.ms / rerun.ms).toFixed(1)}x faster (target: 5x)`)
    compare('cached run', rerun.verdicts, full)
  },
  async shards() {
    const full = await mutateOnce()
    const files = [1, 2, 3].map((shard) => `reports/shard-${shard}.json`)
    for (const [index, file] of files.entries()) {
      await mutate(small, [`--shard=${index + 1}/${files.length}`])
      fs.renameSync(path.join(small.root, report), path.join(small.root, file))
    }
    await run(small, [cli, 'merge', ...files])
    compare(`${files.length} shards, merged`, readVerdicts(small), full)
  },
  async scale() {
    const before = { check: await checkOnce(), ...(await mutateOnce()) }
    const large = create(10)
    const after = { check: await timeCheck(large), ...(await timeMutate(large)) }
    const growth = (pick) => `${(pick(after) / pick(before)).toFixed(1)}x`
    print('growth of time', `--mutate ${growth((x) => x.ms)}, check ${growth((x) => x.check)} (target: 12x)`)
    print('growth of memory', `main process ${growth((x) => x.peak.main)}, all ${growth((x) => x.peak.all)}`)
  },
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { keep: { type: 'boolean' } } })
const unknown = positionals.find((name) => !Object.hasOwn(parts, name))
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(parts).join(', ')}.`)
try {
  small = create(1)
  for (const name of positionals.length > 0 ? positionals : Object.keys(parts)) await parts[name]()
} finally {
  if (values.keep) console.log(`\nKept in ${home}`)
  else fs.rmSync(home, { recursive: true, force: true })
}
