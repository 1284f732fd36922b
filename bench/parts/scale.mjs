// A file full of hanging mutants, and over 5,000 mutants with the memory of the whole process tree.
import fs from 'node:fs'
import { patternsOf } from '../lib/automatic.mjs'
import { mutantsOf } from '../lib/mutants.mjs'
import { rounded } from '../lib/rows.mjs'
import { resetSource, save } from '../lib/subjects.mjs'
import { autoFlags, runRedproof } from '../lib/tools.mjs'

const leastMutants = 5000
const patterns = { 'query-core': () => ['src/retryer.ts'], zod: enoughOfCore }

export async function scale({ subjects, workers, limit, suffix }) {
  const rows = []
  for (const subject of subjects.filter(({ name }) => name in patterns)) {
    resetSource(subject)
    const mutate = patternsOf({ ...subject, strykerConfig: { mutate: patterns[subject.name](subject) } }, limit)
    const result = await runRedproof(subject, autoFlags(mutate), workers.at(-1))
    const samples = result.megabytes
    save(`scale.${subject.name}${suffix}`, result)
    const quarters = [0, 1, 2, 3].map((at) => samples.slice((at * samples.length) / 4, ((at + 1) * samples.length) / 4))
    rows.push({
      subject: subject.name,
      workers: workers.at(-1),
      mutants: mutantsOf(subject, mutate).length,
      judged: result.mutants.filter(({ status }) => status !== 'Pending').length,
      timeouts: result.mutants.filter(({ status }) => status === 'Timeout').length,
      seconds: rounded(result.seconds),
      'peak MB by quarter': quarters.map((quarter) => Math.max(0, ...quarter)).join(' '),
    })
  }
  console.table(rows)
  return rows.every(({ mutants, judged }) => mutants === judged)
}

/** The files of zod's core in alphabetical order, until there are enough mutants. */
function enoughOfCore(zod) {
  let count = 0
  return fs
    .readdirSync(zod.at('src/v4/core'))
    .filter((name) => name.endsWith('.ts'))
    .sort()
    .map((name) => `src/v4/core/${name}`)
    .filter((file) => count <= leastMutants && (count += mutantsOf(zod, [file]).length))
}
