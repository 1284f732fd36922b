import type { LineRange } from '@redproof/base/git'
import type { Mutation } from './mutation.ts'

/** Mutations that a command brings along. Any covering test may catch them. */
export interface GivenMutations {
  mutations: Mutation[]
  /** Also generate mutants in these lines. */
  auto: (LineRange & { file: string })[]
}

/** A command that runs the engine for its results. Nothing is printed or written, and no setting narrows the run. */
export interface Caller {
  /** Judged in place of the declared mutations. */
  given?: GivenMutations
}
