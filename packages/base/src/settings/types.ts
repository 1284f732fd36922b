import type { Operator } from '../operator.ts'
import type { AssertionSettings } from '../assertion-settings.ts'
import type { PatchSettings } from './patch.ts'

export type ReportFormat = 'json' | 'html' | 'sarif'

/** The contents of `redproof.config.*`. Paths and globs are relative to that file. */
export interface Settings {
  /** Only mutations whose name matches, as `--mutate.name`. */
  name?: string
  /** Also generate mutants: in these globs, or with `true` in what the guards protect. As `--mutate.auto`. */
  auto?: boolean | string[]
  /** Only these operators, as `--mutate.operators`: names, `all`, `stryker`, `!name` to leave one out, or your own. */
  operators?: (string | Operator)[]
  /** The lowest score, in percent, that automatic mutants may have. Without it, their survivors fail nothing. */
  threshold?: number
  /** Only what changed since this git ref, as `--mutate.since`. */
  since?: string
  /** Reuse verdicts whose inputs are unchanged, as `--mutate.cache`. */
  cache?: boolean
  /** Judge every mutation on disk, as `--mutate.isolate`. */
  isolate?: boolean
  /** Judge this many verdicts again on disk, as `--mutate.audit`. */
  audit?: boolean | number
  /** Take out missed mutants that the project's TypeScript rejects, as `--mutate.typecheck`. */
  typecheck?: boolean
  /** Stop after this many seconds, as `--mutate.budget`. */
  budget?: number
  /** Reports to write under `reports/redproof/`, as `--mutate.report`. */
  report?: ReportFormat[]

  /** Globs of guards that use a real database or a paid service. */
  external?: string[]
  /** Globs of guard files. By default, every file with `.guard.` in its name. */
  guards?: string[]
  /** Globs of the job files of script guards. */
  jobs?: string[]
  /** Guards that are left out of mutation runs: a path or glob, and the reason. */
  skip?: Record<string, string>
  /** Fail a test in a guard file that no mutation proves. */
  requireMutations?: boolean

  /** Teaches the assertions a project's idioms. */
  assertions?: AssertionSettings

  /** For `redproof patch`. */
  patch?: PatchSettings
}

export function defineConfig(settings: Settings): Settings {
  return settings
}
