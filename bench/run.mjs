import os from 'node:os'
import { parseArgs } from 'node:util'
import { orNothing } from './lib/rows.mjs'
import { benchFolder, install, pack, pinned, subjectOf } from './lib/subjects.mjs'
import { automatic } from './parts/automatic.mjs'
import { declared } from './parts/declared.mjs'
import { evidence } from './parts/evidence.mjs'
import { manyFiles } from './parts/many-files.mjs'
import { mutants } from './parts/mutants.mjs'
import { peers } from './parts/peers.mjs'
import { plain } from './parts/plain.mjs'
import { scale } from './parts/scale.mjs'
import { settle } from './parts/settle.mjs'

const usage = `Usage: node bench/run.mjs [options] <part>...

Measures the packed package on copies of real projects, in ${benchFolder} (REDPROOF_BENCH_DIR).
Raw results are saved there, under results/. Needs Node 24, npm and git. Time things on a quiet machine.

Parts:
  automatic    automatic mutants against their floor, with peak memory
  declared     the same mutants as declared mutations, against the write-run-restore loop
  many-files   three declared mutations in each of 30 test files of zod, against the loop
  peers        automatic mutants, against Stryker and oxmutate
  settle       the loop decides where the saved runs of "peers" differ, and 200 other verdicts (not timed)
  evidence     the share of an automatic run that control runs and repeats take
  plain        a run without --mutate, with the plugin and without
  scale        query-core's retryer.ts, and over 5,000 mutants of zod with peak memory
  mutants      our generator against Stryker's instrumenter, on all sources (not timed)
  compare      the first four
  all          all of them

Options:
  --subjects <list>    of ${Object.keys(pinned).join(', ')} (default: those), or
                       folders of installed projects that have a stryker.config.json
  --workers <counts>   for "peers" and "settle"; "scale" takes the last (default: 1)
  --loop-sample <n>    time the loop on a seeded sample of about n mutants of each subject, and scale it up
  --minutes <n>        stop a peer that would take the run past this; its ratio is then a lower bound
  --only ours          run only Redproof, and compare with the saved verdicts; prints no ratios
  --build <folder>     measure another installed checkout of Redproof, such as an earlier release
  --limit <n>          about n mutants of each subject, to try the harness; saved apart

Exits with 1 if a verdict of ours is wrong, or a subject fails.`

const parts = { automatic, declared, 'many-files': manyFiles, peers, settle, evidence, plain, scale, mutants }
const sets = { all: Object.keys(parts), compare: Object.keys(parts).slice(0, 4) }
const text = { type: 'string' }
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    subjects: { ...text, default: Object.keys(pinned).join() },
    workers: { ...text, default: '1' },
    'loop-sample': { ...text, default: 'Infinity' },
    minutes: { ...text, default: 'Infinity' },
    only: text,
    build: text,
    limit: text,
    help: { type: 'boolean' },
  },
})
const names = positionals.flatMap((name) => (Object.hasOwn(sets, name) ? sets[name] : name))
const options = {
  subjects: [],
  zod: subjectOf('zod'),
  workers: values.workers.split(',').map(Number),
  loopSample: Number(values['loop-sample']),
  seconds: { left: () => values.minutes * 60 - performance.now() / 1000 },
  only: values.only,
  limit: values.limit && Number(values.limit),
  suffix: values.limit ? `.limit-${values.limit}` : '',
}
const isUsable =
  names.length > 0 &&
  names.every((name) => Object.hasOwn(parts, name)) &&
  [...options.workers, options.limit ?? 1, options.loopSample, Number(values.minutes)].every((count) => count >= 1) &&
  [undefined, 'ours'].includes(options.only) &&
  Number.parseInt(process.versions.node) >= 24
if (values.help || !isUsable) {
  console.log(usage)
  process.exit(values.help ? 0 : 2)
}

await pack(values.build)
for (const name of values.subjects.split(',')) {
  await orNothing({ name }, async () => {
    const subject = subjectOf(name)
    await install(subject)
    options.subjects.push(subject)
  })
}
const needsZod = names.includes('many-files') || names.includes('mutants')
if (needsZod && !options.subjects.some(({ root }) => root === options.zod.root)) await install(options.zod)
console.log(`Node ${process.versions.node}, ${os.availableParallelism()} cores of ${os.cpus()[0].model}`)
for (const name of names) {
  console.log(`\n${name} (load ${os.loadavg()[0].toFixed(2)})`)
  if (!(await orNothing({ name }, () => parts[name](options)))) process.exitCode = 1
}
