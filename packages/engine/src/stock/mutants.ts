import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { isFile, mutateVariable } from '@redproof/base'
import type { LineRange } from '@redproof/base/git'
import type { Mutation } from '../mutation.ts'
import { type Supplied, suppliedVariable } from '../supplied.ts'
import type { Result } from '../verdict.ts'
import type { Place } from './process.ts'
import type { Suite } from './types.ts'

export interface Work {
  files: string[]
  /** Only the tests that have one of these titles. */
  titles?: string[]
  mutations: Mutation[]
  /** Where to generate mutants. */
  auto: (LineRange & { file: string })[]
}

const inTree = (mutation: Mutation, move: (file: string) => string): Mutation => ({
  ...mutation,
  changes: mutation.changes.map((change) => ({ ...change, file: move(change.file) })),
})

/** Has the engine judge these in a suite that has not run yet. `problem` says what kept it from judging all. */
export async function runMutants(
  suite: Suite,
  { scratch, temporary }: Place,
  work: Work,
): Promise<{ results: Result[]; problem?: string }> {
  const [request, resultsFile] = [path.join(temporary, 'supplied.json'), path.join(temporary, 'results.json')]
  const auto = work.auto.map(({ file, from, to }) => `${scratch.pathOf(file)}:${from}-${to}`)
  const mutations = work.mutations.map((mutation) => inTree(mutation, scratch.pathOf))
  writeFileSync(
    request,
    JSON.stringify({ mutations, ...(auto.length > 0 && { auto }), resultsFile } satisfies Supplied),
  )
  rmSync(resultsFile, { force: true })
  const { errors, log } = await suite.run({
    files: work.files,
    titles: work.titles,
    env: { [mutateVariable]: '1', [suppliedVariable]: request },
  })
  const problem = errors[0]?.message
  if (!isFile(resultsFile)) return { results: [], problem: problem ?? log.trim().split('\n').at(-1) }
  const results = JSON.parse(readFileSync(resultsFile, 'utf8')) as Result[]
  return {
    results: results.map((result) => ({ ...result, mutation: inTree(result.mutation, scratch.unlocate) })),
    problem,
  }
}
