// What the preset's two halves say to each other, inside the engine's messages.
import type { AssertionSettings } from '@redproof/base'
import type { GlobalConfig, ProjectConfig, TestResult } from './jest-types.ts'
import type { Request } from './variants.ts'

/** The variable that holds a `WorkerSetup`, as JSON. */
export const setupVariable = 'REDPROOF_JEST'

export interface WorkerSetup {
  /** The main file of jest-runner. */
  runner: string
  assertionSettings: AssertionSettings
}

/** How a worker runs the files of one project. It asks for this once. */
export interface Launch {
  globalConfig: GlobalConfig
  /** As in a plain run, so that both share Jest's transform cache. */
  config: ProjectConfig
  moduleMap: unknown
  compilesInMain: boolean
}

export interface TrialContext {
  /** Names the `Launch`. */
  project: string
  compiled?: Compiled
}

/** What the main process has compiled ahead. */
export interface Compiled {
  /** The edited modules, by `formOf`. */
  modules: Record<string, string>
  /** The variant changes none of the other modules that have been asked for so far. */
  leavesOthers: boolean
}

export type CompilerQuestion =
  | { type: 'original' | 'variant'; request: Request }
  /** The files that Node has loaded for the transformers. */
  | { type: 'loaded' }

export type Question = { type: 'launch' } | CompilerQuestion

/** What a baseline would have told Jest. */
export type Report =
  | {
      result: TestResult
      /** The index of the test behind each of the results, which `--randomize` shuffles. */
      order: number[]
    }
  | { error: { message: string; stack?: string; code?: unknown } }
