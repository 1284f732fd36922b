// Lets a command such as `redproof patch` have its own mutations judged by a runner that it starts.
//
// Start Vitest or Jest with REDPROOF_MUTATE=1 and `suppliedVariable` naming a JSON file of a `Supplied`. The declared
// mutations are then left out, any covering test may catch, and a crash is a catch with no test in `caughtBy.title`
// but the file's name. A project that has not configured Redproof gets it from the command line:
// Vitest with `--reporter=<distFile('vitest-reporter.js')>`, beside any other reporter, and Jest with
// `--runner=<distFile('jest-runner.cjs')>`.
import { readFileSync, writeFileSync } from 'node:fs'
import type { Mutation } from './mutation.ts'
import type { Result } from './verdict.ts'

export const suppliedVariable = 'REDPROOF_SUPPLIED'

export interface Supplied {
  /** Their paths and texts are those of the tree in which the runner starts. */
  mutations: Mutation[]
  /** Also generate mutants here, as `--mutate.auto` would. */
  auto?: string[]
  /** Where the `Result[]` is written, as JSON. */
  resultsFile: string
}

export function readSupplied(): Supplied | undefined {
  const file = process.env[suppliedVariable]
  return file ? (JSON.parse(readFileSync(file, 'utf8')) as Supplied) : undefined
}

export function writeSuppliedResults({ resultsFile }: Supplied, results: Result[]): void {
  writeFileSync(resultsFile, JSON.stringify(results))
}
