import type { AssertionSettings } from '@redproof/base'
import { stableId } from '@redproof/engine'
import { filesNamed, findGone } from '@redproof/engine/plan'
import type { FileFacts } from './declarations/types.ts'
import type { Memo } from './memo.ts'

/** The scopes and callees that a guard names, and that are gone. Each fault is given once, at its first line. */
export function staleScopes(
  { named = [] }: Pick<FileFacts, 'named'>,
  root: string,
  settings: AssertionSettings,
  memo: Memo,
) {
  const faults = named.flatMap(({ line, ...code }) => {
    const files = filesNamed(code, root)
    const gone = Array.isArray(files)
      ? memo.remember(
          `scopes ${stableId(code, files, root, settings)}`,
          (use) => findGone(code, files, root, settings, use) ?? null,
        )
      : files
    return gone ? [{ line, ...gone }] : []
  })
  return faults.filter(({ message }, at) => faults.findIndex((fault) => fault.message === message) === at)
}
