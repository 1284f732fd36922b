export type CheckFindingKind =
  | 'not run'
  | 'untracked'
  | 'no mutation'
  | 'missing'
  | 'stale edit'
  | 'stale scope'
  | 'unreadable'
  | 'unused skip'
  | 'stale record'
  | 'grown record'

export interface CheckFinding {
  kind: CheckFindingKind
  file: string
  line?: number
  message: string
}

export interface CheckedGuard {
  file: string
  /** `vitest`, `jest` or job files. */
  runBy: string[]
  /** Their names. One that only a run can tell is given as its source text. */
  mutations: string[]
  /** The reason for which it is skipped. */
  skip?: string
  /** It has no mutation, and the committed record of unproven guards allows that. */
  isRecorded?: boolean
}

/** What `redproof check` found. Paths are relative to the folder that it was run in. */
export interface CheckReport {
  version: 1
  guards: CheckedGuard[]
  findings: CheckFinding[]
  skips: { pattern: string; reason: string }[]
  /** What could not be checked. */
  notes: string[]
}
