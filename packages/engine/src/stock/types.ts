// Every path here is absolute.
import type { RunnerName } from '@redproof/base'
import type { Caller } from '../caller.ts'
import type { Result } from '../verdict.ts'

/** How a runner is started. */
export interface Launch {
  name: RunnerName
  args: string[]
  env: NodeJS.ProcessEnv
  execArgv?: string[]
  /** What that runner's driver lays over `args`. */
  options?: object
}

/** The runner of this process, as a driver would start it again. */
export interface StockRunner extends Omit<Launch, 'env' | 'options'> {
  cwd: string
  /** Without a global set-up of its own, it gets what the one of this process provides. */
  optionsFor(rerunsSetUp: boolean): object
  /** That of this process, if the project has one. It is up as the run begins, and may be left either way. */
  globalSetUp?: GlobalSetUp
}

export interface GlobalSetUp {
  start(): Promise<void>
  stop(): Promise<void>
}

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

export interface TestRun {
  tests: TestResult[]
  /** Failures of no one test: a file that didn't load, a failed suite, an unhandled error. */
  errors: { file?: string; message: string; isUnhandled?: boolean; suite?: string[] }[]
  /** In answer to `changed`: the files that the browser has been served so far. */
  served?: string[]
}

export type Unfinished = 'timed out' | 'crashed'

export interface LoggedRun extends TestRun {
  log: string
  durationMs: number
  /** Why there are no results. */
  unfinished?: Unfinished
  /** The runner's own error, if it ended with one. */
  thrown?: string
  /** What the run was kept from doing outside its copy. Then it counts as unfinished. */
  blocked?: string[]
}

export interface Selection {
  files: string[]
  /** Tests with other titles of their own may be left out. */
  titles?: string[]
  /** Only as this project runs them. */
  project?: string
  /** For a browser that stays open: the files that were written since its last run. */
  changed?: string[]
}

export interface MutateResult {
  results?: Result[]
  problems: string[]
}

/** Each test file, with the root of a project that runs it. */
export type Listing = [file: string, root: string][]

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

/** Runs a project's tests, as they are in a scratch tree from the first call until `close`. */
export interface TestRunner {
  /** A driver's time starts again with each test that ends. */
  run(selection: Selection, timeoutMs?: number): Promise<LoggedRun>
  close(): Promise<void>
}

/** Vitest or Jest, which can do more than a plain command. */
export interface Driver extends TestRunner, Pick<DriverMethods, 'list' | 'survey' | 'mutate'> {
  preload(what: Preload['preload']): void
  /** Ends its processes at once, where `close` lets them clean up. */
  kill(): void
}

/** What each runner's package implements, in the driver's process. */
export interface DriverMethods {
  /** Loads the configs, and no test. */
  list(): Promise<Listing>
  survey(files: string[]): Promise<Survey>
  /** `hasOpenHandles`: a test left a server or a process behind, which could disturb another run in this process. */
  run(selection: Selection): Promise<TestRun & { hasOpenHandles?: boolean }>
  /** Has the engine judge mutations. No run may come before or after it. */
  mutate(request: Selection & Caller): Promise<MutateResult>
  /** Drops what it has compiled, before another `mutate`. False if one of these edited files is loaded for good. */
  forget?(edited: string[]): boolean
  close(): Promise<void>
}

/** The two ways between a caller and a call that is under way. */
export interface Channel {
  signal: AbortSignal
  tell(news: unknown): void
}

/** What a driver's process answers. */
export interface ServedMethods extends Omit<DriverMethods, 'forget'> {
  /** For the resident engine, which alone knows its questions and answers. */
  ask(question: unknown, channel: Channel): Promise<unknown>
}

export interface Request {
  method: keyof ServedMethods
  argument?: unknown
  cwd: string
  options?: object
}

/** Has a waiting process load ahead what its first run will need. It gets no reply. */
export interface Preload {
  preload: 'tests' | 'mutants'
}

export type Reply = { value: unknown } | { error: string } | { progress: true; news?: unknown }
