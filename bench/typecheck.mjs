// The CPU time that `--mutate.typecheck` adds for some mutants, against one `tsc` run. Needs Linux and Node 24.
//   node --experimental-transform-types bench/typecheck.mjs <tsconfig> <glob of sources> [mutants] [folder that has TypeScript installed]
import { execFileSync, spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import path from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { generateMutants } from '../packages/engine/src/auto/generate.ts'
import { resolveAutoTargets } from '../packages/engine/src/auto/targets.ts'
import { findTypeScript } from '../packages/engine/src/typecheck/compiler.ts'
import { findRejected } from '../packages/engine/src/typecheck/reject.ts'

const [config, glob, count = '200', home] = process.argv.slice(2)
const root = path.resolve(config, '..')
const typescript = findTypeScript([path.resolve(home ?? root)])
const ticks = Number(execFileSync('getconf', ['CLK_TCK']))

/** Of this process and of the children that have ended. */
function cpuSeconds() {
  const fields = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ')
  return fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0) / ticks
}

async function timed(work) {
  const before = cpuSeconds()
  const value = await work()
  while (readFileSync(`/proc/self/task/${process.pid}/children`, 'utf8') !== '') await sleep(20)
  return [cpuSeconds() - before, value]
}

// Spread evenly over all the files, which is the worst case.
const all = resolveAutoTargets([glob, '!**/*.{test,spec}.*'], root).flatMap(
  (target) => generateMutants({ ...target, root }).mutations,
)
const size = Math.min(all.length, Number(count))
const mutants = Array.from({ length: size }, (_, at) => all[Math.floor((at * all.length) / size)])

const bin = path.join(typescript.require.resolve('typescript/package.json'), '../bin/tsc')
const options = ['--noEmit', '--incremental', 'false', '--composite', 'false']
const [tsc, { status }] = await timed(() => spawnSync(process.execPath, [bin, '-p', config, ...options]))
const [check, { errors }] = await timed(() => findRejected(mutants, typescript, root))
const files = new Set(mutants.map(({ changes }) => changes[0].file))
console.log(`TypeScript ${typescript.version} rejects ${errors.size} of ${size} mutants in ${files.size} files.`)
console.log(`Check: ${check.toFixed(2)} s. tsc: ${tsc.toFixed(2)} s, exit ${status}. ${(check / tsc).toFixed(1)}x.`)
