export const patchFindingKinds = [
  'patch-red',
  'no-failing-test',
  'wrong-failure',
  'unobserved-change',
  'loosened-assertion',
  'removed-assertion',
  'disabled-test',
  'broken-test',
  'flaky',
] as const

export type PatchFindingKind = (typeof patchFindingKinds)[number]

export interface PatchSettings {
  /** Kinds of finding that are shown as notes, and don't fail the command. */
  notes?: PatchFindingKind[]
  /** Globs of the files that are tests, as `--tests`. */
  tests?: string[]
  /** The command of another runner, as `--command`. */
  command?: string
  /** How often a failure is run again to see whether it is flaky, as `--retries`. */
  retries?: number
}
