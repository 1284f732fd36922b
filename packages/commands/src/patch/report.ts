import { counted } from '@redproof/engine/reports'
import type { CodeNote, PatchFinding, TestResult } from '@redproof/engine/stock'

export type StateName = 'base' | 'patched' | 'reverted' | 'old'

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

/** The states that have the patch's tests, each in the same order. */
export type PatchStates = Record<Exclude<StateName, 'old'>, ReportedState>

/** All that the output formats tell of a patch. */
export interface PatchReport {
  base: string
  head?: string
  states: Record<StateName, ReportedState>
  findings: PatchFinding[]
  /** With the findings of the kinds that the settings turn into notes. */
  codeNotes: CodeNote[]
  notes: string[]
  /** The notes on what could not be judged. They are not held against the patch, and keep it from passing. */
  unjudged: string[]
  /** The changed files, as a unified diff. */
  diff(): Promise<string>
}

export const firstLine = (text = '') => text.trim().split('\n')[0]!.slice(0, 300)

export const notRun = (reason: string): ReportedState => ({ status: 'not run', reason, tests: [], log: '' })

export const titleOf = ({ project, titles }: TestResult) => `${project ? `[${project}] ` : ''}${titles.join(' > ')}`

export const andMore = ([first, ...rest]: string[]) =>
  `"${first}"${rest.length > 0 ? ` and ${counted(rest.length, 'more test')}` : ''}`
