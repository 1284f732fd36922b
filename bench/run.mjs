import os from 'node:os'
import { parseArgs } from 'node:util'
import { benchFolder, install, pack, subjects } from './lib/subjects.mjs'
import { declared } from './parts/declared.mjs'
import { manyFiles } from './parts/many-files.mjs'
import { mutants } from './parts/mutants.mjs'
import { peers } from './parts/peers.mjs'
import { scale } from './parts/scale.mjs'
import { settle } from './parts/settle.mjs'

const usage = `Usage: node bench/run.mjs [options] <part>...

Installs real projects with the packed package, in ${benchFolder} (REDPROOF_BENCH_DIR).
Raw results are saved there, under results/. Needs Node 24, pnpm, npm and git. Time things on a quiet machine.

Parts:
  declared     Stryker's mutants as declared mutations, against the write-run-restore loop
  many-files   three declared mutations in each of 30 test files, against the loop
  peers        automatic mutants, against Stryker and oxmutate
  settle       the loop decides where the saved runs of "peers" differ, and 200 other verdicts (not timed)
  scale        query-core's retryer.ts, and over 5,000 mutants of zod with peak memory
  mutants      our generator against Stryker's instrumenter, on all sources (not timed)
  all          all of these

Options:
  --subjects <names>   of ${subjects.map(({ name }) => name).join(', ')}
  --workers <counts>   for "peers" and "settle"; "scale" takes the last (default: 1,2)
  --only ours          run only Redproof, and compare with the saved verdicts; prints no ratios
  --only others        run only the loop and the peers, and save their verdicts
  --limit <n>          about n mutants of each subject, to try the harness; saved apart

Exits with 1 if a verdict of ours is wrong.`

const parts = { declared, 'many-files': manyFiles, peers, settle, scale, mutants }
const text = { type: 'string' }
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { subjects: text, workers: { ...text, default: '1,2' }, only: text, limit: text, help: { type: 'boolean' } },
})
const names = positionals.includes('all') ? Object.keys(parts) : positionals
const named = (name) => subjects.find((subject) => subject.name === name)
const options = {
  subjects: values.subjects?.split(',').map(named) ?? subjects,
  zod: named('zod'),
  workers: values.workers.split(',').map(Number),
  only: values.only,
  limit: values.limit && Number(values.limit),
  suffix: values.limit ? `.limit-${values.limit}` : '',
}
const isUsable =
  names.length > 0 &&
  names.every((name) => Object.hasOwn(parts, name)) &&
  options.subjects.every(Boolean) &&
  [...options.workers, options.limit ?? 1].every((count) => count >= 1) &&
  [undefined, 'ours', 'others'].includes(options.only) &&
  Number.parseInt(process.versions.node) >= 24
if (values.help || !isUsable) {
  console.log(usage)
  process.exit(values.help ? 0 : 2)
}

const needsZod = names.includes('many-files') || names.includes('mutants')
const tarball = await pack()
for (const subject of new Set([...options.subjects, ...(needsZod ? [options.zod] : [])]))
  await install(subject, tarball)
console.log(`Node ${process.versions.node}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`)
for (const name of names) {
  console.log(`\n${name} (load ${os.loadavg()[0].toFixed(2)})`)
  if (!(await parts[name](options))) process.exitCode = 1
}
