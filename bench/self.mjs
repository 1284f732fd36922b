// Redproof on a seeded sample of the lines of its own SDK and engine, with their in-process tests. Build first.
//
//   node bench/self.mjs [lines]
import { spawnSync } from 'node:child_process'
import fs from 'node:fs'
import path from 'node:path'
import { globSync } from 'tinyglobby'
import { sample } from './lib/mutants.mjs'
import { repository as cwd } from './lib/subjects.mjs'

const lines = globSync('packages/{base,syntax,analysis,sdk,engine,commands}/src/**/*.ts', { cwd })
  .sort()
  .flatMap((file) =>
    fs
      .readFileSync(path.join(cwd, file), 'utf8')
      .split('\n')
      .flatMap((text, at) => (text ? `--mutate.auto=${file}:${at + 1}` : [])),
  )
const mutated = sample(lines, Number(process.argv[2] ?? 600))
// These kill processes and delete folders, which no mutant should get to do. The last runs only the compiler.
const leftOut = ['command', 'scratch*', 'git', 'loader-types'].map((name) => `--exclude=**/${name}.test.ts`)
const args = [
  ...['base', 'syntax', 'analysis', 'sdk', 'engine', 'commands'].map((name) => `packages/${name}`),
  ...leftOut,
  ...mutated,
  '--mutate.report=json,html',
]
const { status } = spawnSync(process.execPath, ['bin/redproof.js', 'vitest', 'run', ...args], { cwd, stdio: 'inherit' })
process.exitCode = status
