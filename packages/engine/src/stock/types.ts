// Every path here is absolute.

export interface TestResult {
  /** The runner's project, where there are several. */
  project?: string
  file: string
  /** Its suites' titles and its own. */
  titles: string[]
  line?: number
  status: 'passed' | 'failed' | 'skipped'
  durationMs: number
  /** With its stack. */
  error?: string
  /** A set-up hook failed, so the test itself never ran. */
  inHook?: boolean
  /** It passed only by the runner's own `retry`. */
  wasRetried?: boolean
}

export interface SuiteRun {
  tests: TestResult[]
  /** Failures of no one test: a file that didn't load, a failed suite, an unhandled error. */
  errors: { file?: string; message: string; isUnhandled?: boolean }[]
}

export interface LoggedRun extends SuiteRun {
  log: string
  durationMs: number
  /** Why there are no results. */
  broke?: 'timed out' | 'crashed'
}

export interface Selection {
  files: string[]
  /** Tests with other titles of their own may be left out. */
  titles?: string[]
  /** More variables for the runner. They take effect only in a suite's first run. */
  env?: Record<string, string>
}

/** What the runner's config says of some files. */
export interface Survey {
  /** All test files, and those that were asked about and would be if they existed. */
  tests: string[]
  /** Configs and set-up files. */
  setup: string[]
  /** For each file that was asked about, the test files that load it, through any chain of imports. */
  loadedBy: Record<string, string[]>
  /** For each of them, the files on those chains that import it directly. */
  importedBy: Record<string, string[]>
  /** The test files that lead to an import whose path is computed. */
  mayLoadAnything: string[]
}

/** A project's tests, as they are in a scratch tree from the first call until `close`. */
export interface Suite {
  /** Absent for a plain command. */
  survey?(files: string[]): Promise<Survey>
  run(selection: Selection, timeoutMs?: number): Promise<LoggedRun>
  preload?(what: Preload['preload']): void
  close(): Promise<void>
}

/** A runner in a process of its own. */
export interface Driver {
  survey(files: string[]): Promise<Survey>
  /** `isSpent`: the run left something behind that could disturb another in this process. */
  run(selection: Selection): Promise<SuiteRun & { isSpent?: boolean }>
  close(): Promise<void>
}

export interface Request {
  method: keyof Driver
  argument?: unknown
  cwd: string
  env?: Record<string, string>
}

/** Has a waiting process load ahead what its first run will need. It gets no reply. */
export interface Preload {
  preload: 'tests' | 'mutants'
}

export type Reply = { value: unknown } | { error: string }
