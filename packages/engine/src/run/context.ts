import { attempt, isRedproofError } from '@redproof/base'
import type { LoadedSettings } from '@redproof/base/settings'
import type { JudgedFile } from '../judge/judged-file.ts'
import type { Mutation } from '../mutation.ts'
import type { Progress } from '../reports/progress.ts'
import type { FileResult, TestFile } from '../trial/adapter.ts'
import type { Slot } from '../trial/slot.ts'
import type { Judgement, Result, RunRecord } from '../verdict.ts'
import type { Cache } from './cache.ts'
import type { Imports } from './imports.ts'
import type { RunOptions } from './options.ts'
import type { SeenBySetUp } from './outside.ts'
import type { Changes } from './since.ts'

/** What the phases of one run share. */
export interface Run {
  options: RunOptions
  judgedFiles: Map<TestFile, JudgedFile>
  imports: Map<TestFile, Imports>
  /** The settings file's, with the flags laid over them. */
  loaded: LoadedSettings
  /** What the globs of `auto` are relative to. */
  autoFolder: string
  record: RunRecord
  slots: Slot[]
  progress: Progress
  cache: Cache | undefined
  changes: Changes | undefined
  /** The original text of each edited file. */
  texts: Map<string, string>
  /** The mutations that are known, and have no result yet. */
  pending: Set<Mutation>
  /** Faults of the run as a whole. Any of them fails it. */
  problems: string[]
  seenBySetUp: SeenBySetUp
  /** The test files that needed trials on disk, by the reason. */
  onDisk: Map<string, Set<string>>
  /** Worth saying at the end, and no failure. */
  notes: string[]
  /** Whether a mutation's name passes `--mutate.name`. */
  isNamed(name: string): boolean
  judgedFileOf(testFile: TestFile): JudgedFile
  /** Hands a file's result to the runner, once. */
  report(result: FileResult): Promise<void>
  /** These will be judged. */
  expect(mutations: Mutation[]): void
  /** `retry` judges it again on disk, for an audit. */
  add(result: Result, retry?: Retry): void
  retrials: Map<Result, Retry>
  /** From the start of an audit: how far it has got. */
  audit?: { size: number; done: number; differing: number }
}

type Retry = (slot: Slot) => Promise<Judgement>

/** A regular expression, as for the runners' own `-t`. Text that is none, or that is in the name as it is, matches too. */
export function nameMatcher(pattern: string | undefined): (name: string) => boolean {
  if (pattern === undefined) return () => true
  // Names are sentences, so a bracket in a pattern is most often just a bracket.
  const expression = attempt(() => new RegExp(pattern))
  return (name) => name.includes(pattern) || expression?.test(name) === true
}

/** Runs one file's job. A file that can't be judged fails the run, and the others still get their verdicts. */
export async function orProblem(run: Run, job: () => Promise<void>): Promise<void> {
  try {
    await job()
  } catch (error) {
    if (!isRedproofError(error)) throw error
    run.problems.push(error.message)
  }
}
