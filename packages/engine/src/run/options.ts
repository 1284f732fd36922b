import type { FileResult, TestFile } from '../trial/adapter.ts'

export interface RunOptions {
  /** The runner's root: where the settings are looked for, and the reports written. */
  root: string
  /** What the runner's own filters selected. */
  testFiles: TestFile[]
  /** Whether a file is a test, selected or not. Such a file gets no automatic mutants. */
  isTestFile(file: string): boolean
  flags: string[]
  maxWorkers: number
  /** These see only a part of the tests, so they may rightly find no mutation. */
  part?: 'shard' | 'rerun'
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
}
