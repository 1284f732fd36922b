import { relativePath } from '@redproof/base'
import { pasteableMustCatch } from '../auto/paste.ts'
import type { Result } from '../verdict.ts'

/** What to do about an automatic mutant that no test caught: the test to tighten, and the call to paste in it. */
export function adviceOn({ mutation, coveredBy, projectRoot }: Result, root: string): string[] {
  const [closest] = coveredBy ?? []
  return [
    ...(closest ? [`Closest test: ${relativePath(closest.file, root)} > ${closest.title}`] : []),
    pasteableMustCatch(mutation, projectRoot ?? root),
  ]
}
