// What a server asks of the resident engine, and what it is told. Paths that are told are relative to the project.
import type { ErrorCode, Position } from '@redproof/base'
import type { Verdict } from '../verdict.ts'

export interface Location {
  start: Position
  /** Exclusive. */
  end: Position
}

/** A file or a folder of the project. */
export interface Target {
  path: string
  /** Only the mutants that lie wholly within it. */
  range?: Location
  /** Only these mutants. */
  ids?: string[]
}

export interface Mutant {
  id: string
  name: string
  /** Absent for a declared mutation. */
  operator?: string
  file: string
  location: Location
  replacement?: string
}

/** Tests are given as `file > title`. */
export interface Judged extends Mutant {
  verdict: Verdict | 'ignored'
  reason: string
  caughtBy?: string
  coveredBy?: string[]
}

/** Automatic mutants that no test caught, for one cause. */
export interface Finding {
  verdict: Verdict
  line: number
  name: string
  reason: string
  closestTest?: string
  mustCatch: string
}

export interface Discovery {
  /** With an empty list for a file that was named and has no mutant. */
  files: Record<string, Mutant[]>
  /** Why some files have none. */
  notes: string[]
}

export interface Verdicts {
  results: Judged[]
  /** The most telling first. */
  findings: Finding[]
  /** What would fail a test in a run of the declared mutations. */
  failures: { file: string; message: string }[]
  /** With any of these, the results are incomplete or can't be trusted. */
  problems: string[]
  notes: string[]
}

/** With no targets or files, the question is about the whole project. Its paths are absolute. */
export type Question =
  | { type: 'discover' | 'mutate'; targets?: Target[] }
  | { type: 'prove'; files?: string[] }
  | { type: 'tests' }

/** `stale`: something has changed that this process can't forget, so another must answer. */
export type Answer = string[] | Discovery | Verdicts | 'stale' | { refusal: { code: ErrorCode; message: string } }
