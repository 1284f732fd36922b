import type { FilePosition, Range } from '@redproof/base'
import path from 'node:path'
import type { Mutation } from './mutation.ts'

/** In the order of a summary: failures first. */
export const verdicts = {
  survived: { status: 'Survived', passes: false },
  'not reached': { status: 'NoCoverage', passes: false },
  'not loaded': { status: 'NoCoverage', passes: false },
  invalid: { status: 'CompileError', passes: false },
  crashed: { status: 'RuntimeError', passes: false },
  blocked: { status: 'RuntimeError', passes: false },
  'already red': { status: 'Pending', passes: false },
  timeout: { status: 'Timeout', passes: true },
  caught: { status: 'Killed', passes: true },
} as const

export type Verdict = keyof typeof verdicts

export interface TestRef {
  /** Unique within a run, and the same in each shard. */
  id: string
  /** An absolute path. */
  file: string
  project?: string
  /** Suite titles and the test's own, joined by ` > `. For a plain command, the command. */
  title: string
}

export interface Judgement {
  verdict: Verdict
  /** What was seen, in a sentence or two. */
  reason: string
  /** The test that went red or hung. */
  caughtBy?: TestRef
  /** No test went red: `caughtBy` is a test file that crashed. */
  isCrash?: boolean
  /** No assertion failed: work that the test started left an unhandled error. */
  isUnhandled?: boolean
  /** The tests that reach the edit. For a survivor, the one that came closest is first. */
  coveredBy?: TestRef[]
  /** For a survivor, if it is known: whether the edited function gave other results. */
  effect?: 'changed' | 'none'
}

const listedAttempts = 3

/** `attempts` are what a confined trial was kept from. Paths inside `root` are shown relative to it. */
export function blockedJudgement(attempts: readonly string[], root: string): Judgement {
  const listed = attempts.slice(0, listedAttempts).map((attempt) => attempt.replace(` ${root}${path.sep}`, ' '))
  const more = attempts.length > listedAttempts ? `, and ${attempts.length - listedAttempts} more` : ''
  return {
    verdict: 'blocked',
    reason: `The mutant tried to ${listed.join(', ')}${more}, which the unmutated tests don't. It was stopped, so the trial proves nothing.`,
  }
}

export interface Result extends Judgement {
  mutation: Mutation
  /** The runner's project, where there are several. */
  project?: string
  /** What paths in that project's `mustCatch` calls are relative to, if not the run's root. */
  projectRoot?: string
  /** The test, suite or file that declared it. */
  owner?: TestRef
  cached?: boolean
  /**
   * Its test is red with no mutation: where the source seems at fault, and whether this is the harm that was done.
   * With `isGuess`, the place is only that of a mutation.
   */
  regression?: FilePosition & { message: string; isSuspect: boolean; isGuess?: boolean }
  /** For an automatic mutant that was not reached: all the code around it that no test runs. */
  unreached?: Range
}

/** What code a run was made from. */
export interface Origin {
  commit?: string
  /** Git's id of the run's folder in that commit, if the folder was as committed. */
  tree?: string
  /** A hash of each file that the verdicts rest on, by its path from the root. */
  files: Record<string, string>
}

/** Which part of a run this is, counted from 1. */
export interface Shard {
  index: number
  count: number
  /** What the whole run was asked for, by option. All its shards have the same. */
  selection?: Record<string, string>
}

/** Everything that a summary or a report tells of one run. */
export interface RunRecord {
  /** The folder that shown and stored paths are relative to. */
  root: string
  results: Result[]
  /** Guards and tests that were left out, each with its reason. */
  skipped: { what: string; reason: string }[]
  /** Automatic mutants that a comment switched off. */
  ignored: { mutation: Mutation; reason: string }[]
  /** Mutations that the run ended without judging. */
  pending?: Mutation[]
  /** Other reasons why it did not judge all that it was asked to. */
  problems?: string[]
  shard?: Shard
  /** The test files that ran, and the files that they used. */
  inputs?: string[]
  /** For a run that happened elsewhere. */
  origin?: Origin
  /** It kept to what a change affects, so it may rightly have no mutation. */
  isNarrowed?: boolean
  threshold?: number
  durationMs: number
}
