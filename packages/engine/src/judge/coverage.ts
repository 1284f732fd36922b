import { addTo } from '@redproof/base'
import type { Probes, ProbeSite } from '../instrument/probes.ts'
import type { Slot } from '../trial/slot.ts'
import type { Observation } from '../trial/protocol.ts'
import { greenTests, type JudgedFile } from './judged-file.ts'
import { holdsOwnState } from './process-state.ts'
import { runTrial } from './run-trial.ts'

/** Which tests of one file reach each probe. */
export interface Coverage {
  imported: Set<string>
  read: Set<string>
  /** Reached by an import or a hook, and so by every test. */
  outside: Set<number>
  testsByProbe: Map<number, number[]>
  /** The tests that read each file themselves. Others may have it from them. */
  readers: Map<string, number[]>
  /** False if the probes changed how the tests ran. Then loading a file counts as reaching all of it. */
  isExact: boolean
}

export function coverageOf({ imported, read, hits, tests }: Observation, isExact: boolean): Coverage {
  const testsByProbe = new Map<number, number[]>()
  const readers = new Map<string, number[]>()
  for (const test of tests) {
    for (const file of test.read ?? []) addTo(readers, file, test.index)
    for (const probe of test.hits ?? []) {
      addTo(testsByProbe, probe, test.index)
    }
    // There can be millions of these in a large run, and the map has them now.
    delete test.hits
  }
  return { imported: new Set(imported), read: new Set(read), outside: new Set(hits), testsByProbe, readers, isExact }
}

export async function measureCoverage(judged: JudgedFile, slot: Slot, probes: Probes): Promise<Coverage> {
  const { variant, probesOnly } = probes
  const baseline = judged.baseline!
  const tests = greenTests(judged)
  const hasProbes = tests.length > 0 && baseline.imported.some((file) => Object.hasOwn(variant.instrumented, file))
  const plan = { renew: true, hasFullTimeouts: true, awaitsLateErrors: true, skipsSleeps: true }
  for (const tried of !hasProbes ? [] : variant.key === probesOnly.key ? [variant] : [variant, probesOnly]) {
    if (holdsOwnState(slot)) slot.retire()
    const ending = await runTrial(judged, slot, tried, plan)
    const observation = ending.type === 'observed' ? ending.observation : undefined
    const isFaithful =
      observation?.shape === baseline.shape &&
      observation.crashes.length <= baseline.crashes.length &&
      observation.tests.filter(({ state }) => state === 'passed').length === tests.length
    if (!isFaithful) continue
    // The other test files would most likely fail on the comparisons too.
    if (tried === probesOnly) probes.variant = probesOnly
    return coverageOf(observation, true)
  }
  return coverageOf({ ...baseline, hits: [], tests: baseline.tests.map((test) => ({ ...test, hits: [] })) }, !hasProbes)
}

/** The tests among `candidates` that run or read the code at these sites. */
function testsReaching(coverage: Coverage, sites: ProbeSite[], candidates: number[]): number[] {
  if (sites.some((site) => isReachedByAll(coverage, site))) return candidates
  const lists = sites.flatMap(({ probe }) => (probe === undefined ? [] : (coverage.testsByProbe.get(probe) ?? [])))
  if (lists.length === 0) return []
  const reaching = new Set(lists)
  return candidates.filter((index) => reaching.has(index))
}

/** Of the tests that reach these sites, those that ran or read the code themselves. If none did, all of them. */
export function closestTests(coverage: Coverage, sites: ProbeSite[], candidates: number[]): number[] {
  const own = new Set(
    sites.flatMap(({ file, probe }) =>
      [coverage.testsByProbe.get(probe!) ?? [], coverage.readers.get(file) ?? []].flat(),
    ),
  )
  const reaching = testsReaching(coverage, sites, candidates)
  return reaching.some((index) => own.has(index)) ? reaching.filter((index) => own.has(index)) : reaching
}

function isReachedByAll({ read, imported, outside, isExact }: Coverage, { file, probe }: ProbeSite): boolean {
  return read.has(file) || (imported.has(file) && (probe === undefined || !isExact || outside.has(probe)))
}

/** Whether the edit never gave another value. The file's tests would then run with it exactly as they did without. */
export function isUnchanged({ read, outside, testsByProbe }: Coverage, { file, comparison }: ProbeSite): boolean {
  const wasHit = (probe: number) => outside.has(probe) || testsByProbe.has(probe)
  return comparison !== undefined && !read.has(file) && wasHit(comparison) && !wasHit(comparison + 1)
}
