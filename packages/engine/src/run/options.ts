import type { Caller } from '../caller.ts'
import type { StockRunner } from '../stock/types.ts'
import type { FileResult, TestFile } from '../trial/adapter.ts'
import type { Result, Shard } from '../verdict.ts'

export interface RunOptions {
  /** The runner's root: where the settings are looked for, and the reports written. */
  root: string
  /** What the runner's own filters selected. */
  testFiles: TestFile[]
  /** Whether a file is a test, selected or not. Such a file gets no automatic mutants. */
  isTestFile(file: string): boolean
  flags: string[]
  caller?: Caller
  /** How to start the same runner again, for trials on disk. */
  stock: StockRunner
  maxWorkers: number
  /** With `owns`, `testFiles` are those of all shards, and it says which of them the runner gives to this one. */
  shard?: Shard & { testNamePattern?: string; owns?(testFile: TestFile): boolean }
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
