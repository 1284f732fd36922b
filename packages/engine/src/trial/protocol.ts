// What the engine and a runner's worker say to each other. A trial returns observations, never a verdict.
import type { Declaration, FilePosition, Range } from '@redproof/base'
import type { Conduct, Confinement, Effects } from '../confine/effects.ts'

/** The edited files of one trial. */
export interface Variant {
  /** Equal keys mean equal contents. */
  key: string
  /** What reads and imports see, by absolute path. */
  texts: Record<string, string>
  /** What imports see in place of that. Nobody who reads the file sees it. */
  instrumented: Record<string, string>
}

/** "Run these tests of this file with this edit." A test is named by its index in the file, depth first. */
export interface Trial {
  file: string
  /** The runner's own description of the test file and the variant. */
  context: unknown
  variant: Variant
  /** Without it, all tests run. */
  tests?: number[]
  /** The trial ends as soon as one of these is red. */
  stopAt?: number[]
  /** The baseline's `shape`. If an edit changes the list of tests, indices mean nothing and all tests run. */
  shape?: string
  /** Share no dependency and no environment with earlier trials. */
  renew?: boolean
  /** The worker's last trial was of an earlier run, so the project's modules may have been edited since. */
  isNewRun?: boolean
  /** Wait for the runner's own timeouts, and say exactly where the time goes. */
  hasFullTimeouts?: boolean
  /** After the last test, wait a short while for work that may still fail. */
  awaitsLateErrors?: boolean
  /** Skip the time in which it only waits for timers. */
  skipsSleeps?: boolean
  /** Also gather the declarations, and the runner's own report. */
  isBaseline?: boolean
  /** The baseline's `lateErrors`, which no mutation is to blame for. */
  knownErrors?: string[]
  /** What the baseline did to the world. The trial may do no more. Only a baseline has none. */
  allowed?: Effects
  /** Added on the way to the worker. */
  confinement?: Confinement
}

export interface Failure {
  /** `set-up`: the test's body never started. `hang`: it provably would never have ended. */
  kind: 'assertion' | 'unhandled' | 'hang' | 'timeout' | 'set-up'
  message: string
}

export interface TestOutcome {
  index: number
  /** The titles of its suites, then its own. */
  path: string[]
  /** `filtered`: left out by the runner's filters, not by the file. */
  state: 'passed' | 'failed' | 'skipped' | 'filtered'
  failure?: Failure
  /** How many tests had started before it. Absent if it never started. */
  rank?: number
  /** How many had started when it ended. Absent if, had it failed, it would have been retried after later tests. */
  startedByEnd?: number
  timeoutMs?: number
  /** By the tests' clock. */
  durationMs: number
  /** The part of that which skipping sleeps saved. */
  skippedMs?: number
  /** It passed only on a retry. */
  retried?: boolean
  /** It used a timer, the clock, randomness or I/O, so one run says little about the next. */
  isNondeterministic?: boolean
  /** The probes that it reached. */
  hits?: number[]
  /** In a baseline, the files that it read itself. */
  read?: string[]
}

/** A test, a suite or the file, as the tests in it. */
export interface Owner {
  kind: 'test' | 'suite' | 'file'
  path: string[]
  /** The index of each node on the way down from the file. */
  position: number[]
  first: number
  /** Inclusive. */
  last: number
}

/** A failure that is no test's own: of an import, a suite's hook, or work that one of those started. */
export interface Crash {
  where: string
  message: string
  isHang?: boolean
  /** The edit led to an import that `load` has no stub for, which shows nothing about the tests. */
  lacksStub?: boolean
  /** Without it, the whole file is affected. */
  owner?: Owner
}

/** One call of a traced function. */
export interface Call {
  test?: number
  /** As in `returned 3` or `threw Error: no`. */
  outcome: string
}

export interface Observation extends Conduct {
  tests: TestOutcome[]
  crashes: Crash[]
  /** The runner's compiler refused the edited file. */
  compileError?: string
  /** A digest of the file's tests: their titles, and which are marked as skipped. */
  shape: string
  /** The same without the titles. It serves as the shape of a file whose titles differ from run to run. */
  outline?: string
  testCount: number
  /** Whether earlier trials could have left state in a dependency or the environment that this one used. */
  sharedState: boolean
  /** Its worker now holds something for good, and can't be renewed. */
  leftResidue?: boolean
  imported: string[]
  read: string[]
  /** Files and folders whose existence or entries were asked for, and environment variables as `$NAME`. */
  looked: string[]
  mocked: string[]
  /** The project's files that the runner left to Node's own loader. */
  external: string[]
  /** In a baseline, the files of packages that the tests loaded, other than the runner's. */
  packages: string[]
  /** The runner is not as we know it in this way, so no worker's verdict can be trusted. */
  unexpected?: string
  written: string[]
  /** Work that could still have failed was cancelled when it ended. */
  leftWork: boolean
  /** The waiting that skipping sleeps saved. */
  skippedMs: number
  /** After that it met something that goes by the real time, in this test or outside any. So it shows nothing. */
  metRealClock?: { test?: number }
  /** It started a process or a thread. */
  spawned: boolean
  /** It started a program, or read a file in a way, that would see the disk and not the edit. */
  escaped: boolean
  /** The built-in modules in which this trial or an earlier one of its worker may have left something. */
  usedBuiltIns?: string[]
  /** It may have called native code, which could read a file that nothing else loads. */
  usesAddon?: boolean
  /** On disk: what fails in the copy with no mutation too, and is left out of `tests` and `crashes`. */
  redInCopy?: string
  /** It used a socket. */
  networked: boolean
  /** The probes reached outside any test. */
  hits: number[]
  calls: Call[]
  /** A loop guard ended a loop for being endless. */
  hasSpun?: boolean
  /** Of a baseline. */
  survey?: BaselineSurvey
  durationMs: number
  memoryBytes: number
  /** The worker holds something that could not be undone, and must run no other trial. */
  mustRetire: boolean
}

export interface BaselineSurvey {
  declarations: { declaration: Declaration; owner: Owner; stack: FilePosition[] }[]
  protects: { file: string; range: Range }[]
  /** What failed only after the last test, when the runner would have stopped listening. */
  lateErrors: string[]
  /** The names of the global object, if a worker has seen it. */
  globals?: string[]
  /** The runner's own record of the run, for its reporters. */
  report: unknown
}

export type ToWorker =
  | { type: 'trial'; trial: Trial }
  | { type: 'answer'; id: number; value?: unknown; error?: Record<string, unknown> }

export type FromWorker =
  | { type: 'ask'; id: number; question: unknown }
  | { type: 'test-start'; index: number; timeoutMs: number }
  | { type: 'test-end'; index: number }
  | { type: 'waiting' }
  | { type: 'observed'; observation: Omit<Observation, keyof Conduct> }
  | { type: 'broken'; message: string }

/** The variable that tells a worker what it needs before its first trial, as JSON. */
export const workerVariable = 'REDPROOF_WORKER'

export interface WorkerOptions {
  /** Also record the environment variables and the packages' files that are read, for the cache. */
  recordsInputs: boolean
}
