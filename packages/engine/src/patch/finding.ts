import type { PatchFindingKind } from '@redproof/base/settings'

export interface PatchFinding {
  kind: PatchFindingKind
  /** Relative to the root of the repository. */
  file: string
  /** In the patched file. For something that is gone, the nearest line that is left. */
  line: number
  message: string
  /** The code in the base and in the patch. */
  before?: string
  after?: string
}

/** What a reviewer should look at, though it fails nothing. */
export interface CodeNote extends Omit<PatchFinding, 'kind'> {
  kind: PatchFindingKind | 'changed-behaviour' | 'special-case'
}

/** Both versions of a changed file. An added file has no `before`, and a deleted one no `after`. */
export interface FileVersions {
  /** Relative to the root of the repository. */
  file: string
  before?: string
  after?: string
}
