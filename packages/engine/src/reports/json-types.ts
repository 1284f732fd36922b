import type { FilePosition, Splice } from '@redproof/base'
import type { FileResult, MutantResult, MutationTestResult, TestDefinition } from 'mutation-testing-report-schema'
import type { Mutation } from '../mutation.ts'
import type { Result, RunRecord, Verdict } from '../verdict.ts'

/** Raised only if a reader of the earlier version would misread a report. */
export const reportVersion = 1

/** The standard report, plus under the key `redproof` what it has no field for. Paths are relative. */
export interface Report extends MutationTestResult {
  files: Record<string, ReportFile>
  testFiles: Record<string, { tests: ReportTest[] }>
  redproof: Pick<RunRecord, 'skipped' | 'threshold' | 'durationMs' | 'shard' | 'isNarrowed' | 'problems' | 'origin'> & {
    version: number
    /** It has `problems`, or mutations that were not judged. */
    incomplete?: true
    /** Where the run's root lies in its repository. */
    folder: string
  }
}

export interface ReportFile extends FileResult {
  mutants: ReportMutant[]
}

export interface ReportTest extends TestDefinition {
  /** `id` is a short number, since `coveredBy` repeats it often. This one is the same in each shard. */
  redproof: { id: string }
}

export interface ReportMutant extends MutantResult {
  redproof: {
    /** Without the project. */
    id: string
    mode: Mutation['mode']
    verdict: Verdict | 'ignored' | 'pending'
    effect?: Result['effect']
    regression?: Result['regression']
    project?: string
    projectRoot?: string
    /** The id of a test. */
    owner?: string
    cached?: boolean
    declaredAt?: FilePosition
    /** Offsets address the `source` of the file. */
    edits: { file: string; splices: Splice[] }[]
  }
}
