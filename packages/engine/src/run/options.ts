import type { LineRange } from '@redproof/base/git'
import type { Mutation } from '../mutation.ts'
import type { FileResult, TestFile } from '../trial/adapter.ts'
import type { Result, RunRecord } from '../verdict.ts'

/** Mutations that a command brings along. Any covering test may catch them. */
export interface GivenMutations {
  mutations: Mutation[]
  /** Also generate mutants in these lines. */
  auto: (LineRange & { file: string })[]
}

/** A command that runs the engine for its results. Nothing is printed or written, and no setting narrows the run. */
export interface Caller {
  /** Judged in place of the declared mutations. */
  given?: GivenMutations
}

export interface RunOptions {
  /** The runner's root: where the settings are looked for, and the reports written. */
  root: string
  /** What the runner's own filters selected. */
  testFiles: TestFile[]
  /** Whether a file is a test, selected or not. Such a file gets no automatic mutants. */
  isTestFile(file: string): boolean
  flags: string[]
  caller?: Caller
  maxWorkers: number
  shard?: RunRecord['shard']
  /** The runner chose the tests by what changed or failed, so they may rightly have no mutation. */
  isNarrowed?: boolean
  isWatching: boolean
  /** Shows one file's baseline and failures as the runner's own results. */
  report(result: FileResult): Promise<void>
  /** Ends the run early. What was judged by then is in the summary. */
  signal: AbortSignal
}

export interface RunSummary {
  /** To print after the runner's own summary. */
  text: string
  /** Faults of the run as a whole. Any of them must fail it. */
  problems: string[]
  /** Writes GitHub's job summary, and gives its annotations. `errorsTaken` are those that the runner printed. */
  tellGithub?(errorsTaken: number): string[]
  /** For a `caller`. */
  results?: Result[]
}
