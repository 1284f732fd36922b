import type { AssertionSettings, Host } from '@redproof/base'
import type { Observation, Owner, Trial, Variant } from './protocol.ts'

export interface WorkerCommand {
  /** A module that calls `serveTrials`. */
  entry: string
  env: NodeJS.ProcessEnv
  execArgv: string[]
  /** Run it in a thread of the worker process, because the project's tests run in threads. */
  inThread?: boolean
}

/** One test file in one project: all that the engine needs to know of a runner. */
export interface TestFile {
  file: string
  /** The project's root, against which the edits' paths resolve. */
  root: string
  /** The project's name, where there are several. */
  project?: string
  /** Test files with equal keys can share a worker. */
  workerKey: string
  /** Its workers can't run a second trial. */
  needsFreshWorker?: boolean
  /** Why no worker of ours can run it, if so. Even its baseline is then the stock runner's. */
  onlyOnDisk?: string
  /** It runs in a browser, which may stay open between its trials on disk. */
  inBrowser?: boolean
  /** Its files go through a type checker or plugins, which may refuse an edit that parses. */
  hasOwnCompiler: boolean
  /** Those that its host gives to the assertions, for the builders. */
  aliases?: Host['aliases']
  /** How many of its project's trials may run at once. */
  maxWorkers: number
  /** Files of a lower order are done first. */
  order: number
  /** Set-up files: whatever they import, every test file does. */
  setupFiles: string[]
  /**
   * The config files and anything else that decides how it runs, for the cache and for `since`. `modules` are those that
   * the runner loads outside of a trial, such as a global set-up or a custom environment.
   */
  configuration: { files: string[]; modules: string[]; values: unknown }
  /** What its worker needs for a trial of this variant. It is asked for early, so cache any compiling. */
  context(variant: Variant): Promise<unknown>
  /** `workerId` counts from 1, and differs between workers that run at the same time. */
  command(workerId: number, assertionSettings: AssertionSettings): WorkerCommand
  /** The file that an import leads to. Undefined if none does. */
  resolve(specifier: string, importer: string): Promise<string | undefined>
  /** Only where a compiler may add imports: the files that a module needs once it is compiled. Undefined if unknown. */
  compiledImports?: (file: string) => Promise<string[] | undefined>
  /** Its baseline is next: a chance to compile it while the worker is busy. */
  warm?(): void
  /** Answers what its worker asks during a trial. */
  answer(question: unknown, trial: Trial): Promise<unknown>
}

/** The parts of a `TestFile` that only workers need, for one that gets none. */
export function withoutWorkers(reason: string) {
  const refuse = (): never => {
    throw new Error(`No worker can run this file: ${reason}`)
  }
  return { onlyOnDisk: reason, hasOwnCompiler: false, context: async () => undefined, command: refuse, answer: refuse }
}

/** A failure to show as the runner's own: of the owning test, or else of a test added to the owning suite. */
export interface TestFailure {
  owner: Owner
  /** The title of the added test. */
  title: string
  message: string
  /** Leads to the `mustCatch` call. */
  stack: string
  /** The test has failed already. This goes in front of its own error, and `stack` leads to the source at fault. */
  isLead?: boolean
}

export interface FileResult {
  testFile: TestFile
  baseline: Observation
  failures: TestFailure[]
  /** The files that its mutations edit, for watch mode. */
  targets: string[]
}
