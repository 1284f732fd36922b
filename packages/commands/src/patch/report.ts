import type { PatchFinding } from '@redproof/engine/stock'

export type StateName = 'base' | 'patched' | 'reverted'

/** `errored`: it failed, but for a reason that says nothing of its assertions. */
export type TestOutcome = 'passed' | 'failed' | 'skipped' | 'flaky' | 'errored' | 'timed out'

export interface ReportedTest {
  /** Relative to the root of the repository. */
  file: string
  title: string
  line: number
  /** Whether the patch adds or changes it. */
  changed: boolean
  status: TestOutcome
  /** The first line of its error. */
  reason?: string
}

export interface ReportedState {
  status: 'passed' | 'failed' | 'not run'
  /** The state with the same files, whose run this is. */
  sameAs?: StateName
  /** Why it was not run. */
  reason?: string
  tests: ReportedTest[]
  log: string
}

/** All that the output formats tell of a patch. */
export interface PatchReport {
  base: string
  head?: string
  states: Record<StateName, ReportedState>
  findings: PatchFinding[]
  /** Findings of the kinds that the settings turn into notes. */
  demoted: PatchFinding[]
  notes: string[]
  /** The changed files, as a unified diff. */
  diff(): Promise<string>
}

export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`

export const firstLine = (text = '') => text.trim().split('\n')[0]!.slice(0, 300)
