// A mutant that never gives another value while a file's tests run would run exactly as their baseline did.
import type { Probes, ProbeSite } from '../instrument/probes.ts'
import type { Slot } from '../trial/slot.ts'
import type { CoveringFile } from './candidates.ts'
import { type Coverage, measureCoverage } from './coverage.ts'
import { usesProcess } from './process-state.ts'

/** Whether the baseline shows that the edit changes nothing for this file's tests. */
export async function isUnchanged(
  covered: CoveringFile,
  site: ProbeSite,
  probes: Probes,
  slot: Slot,
): Promise<boolean> {
  const { judged, coverage } = covered
  if (!neverDiffers(coverage, site) || judged.baseline!.external.includes(site.file)) return false
  if (judged.hasFreshBaseline || !usesProcess(judged.baseline!)) return true
  // The values may have come from what another file left in the process.
  return neverDiffers(await (covered.afresh ??= measureCoverage(judged, slot, probes, true)), site)
}

function neverDiffers({ read, outside, testsByProbe }: Coverage, { file, comparison }: ProbeSite): boolean {
  const wasHit = (probe: number) => outside.has(probe) || testsByProbe.has(probe)
  return comparison !== undefined && !read.has(file) && wasHit(comparison) && !wasHit(comparison + 1)
}
