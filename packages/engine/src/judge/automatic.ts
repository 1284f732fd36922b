import { relativePath } from '@redproof/base'
import type { Probes } from '../instrument/probes.ts'
import type { Mutation } from '../mutation.ts'
import type { Lane } from '../trial/lane.ts'
import type { Judgement } from '../verdict.ts'
import { redReason } from './baseline.ts'
import { type Candidate, type Covered, recordTry } from './candidates.ts'
import { type Coverage, measureCoverage, testsReaching } from './coverage.ts'
import { search, type Survival } from './search.ts'
import { cheapTests, likelyTests, union } from './selection.ts'
import type { Case } from './sighting.ts'
import { exclusiveKey } from './suite.ts'
import { describeSurvivor, traceOf } from './survivor.ts'
import { variantOf } from './variants.ts'
import { automaticVerdict, brief } from './verdicts.ts'

/** All that automatic mutants are judged against. */
export interface Field {
  probes: Probes
  files: Covered[]
  runRoot: string
}

export async function judgeAutomatic(
  field: Field,
  lane: Lane,
  mutation: Mutation,
  candidates: Candidate[],
): Promise<Judgement> {
  const variant = variantOf(mutation)
  let closest: { given: Case; survival: Survival; tests: number[] } | undefined
  let unsure: Judgement | undefined

  for (const { covered, tests } of candidates) {
    const { suite } = covered
    const given: Case = { suite, lane, mutation, catchers: tests }
    const outcome = await search(given, variant, {
      // Once the likeliest file has stayed green, a catch is too rare to be worth a second trial per file.
      likely: closest ? undefined : () => union(cheapTests(suite, tests), likelyTests(suite, tests)),
      complete: async () => (given.catchers = await withDependentTests(field, covered, given)),
      trace: closest ? undefined : () => traceOf(mutation),
    })
    recordTry(covered, field.probes.sites.get(mutation)![0]!, outcome.kind === 'red' || outcome.kind === 'crash')
    if (outcome.kind === 'green') closest ??= { given, survival: outcome, tests }
    else if (outcome.kind === 'unsteady') unsure ??= automaticVerdict(outcome, suite)
    else return automaticVerdict(outcome, suite)
  }

  const red = field.files.map((covered) => redCovering(covered, mutation)).find(Boolean)
  if (red) return { verdict: 'already red', reason: brief(red) }
  if (unsure) return unsure
  if (closest) return describeSurvivor(closest.given, closest.survival, closest.tests)
  const { file } = mutation.changes[0]!
  if (field.files.some(({ coverage }) => coverage.imported.has(file)))
    return { verdict: 'not reached', reason: 'No test runs this code.' }
  return { verdict: 'not loaded', reason: `No test imports or reads ${relativePath(file, field.runRoot)}.` }
}

/** A red test might have caught it. Its coverage is unknown, so loading the file must do, or a crash on the way there. */
function redCovering({ suite }: Covered, { changes }: Mutation): string | undefined {
  const reason = redReason(suite, 0, Infinity)
  const { imported, read, crashes } = suite.baseline!
  const maySee = crashes.length > 0 || changes.some(({ file }) => imported.includes(file) || read.includes(file))
  return maySee ? reason : undefined
}

/**
 * A test can see a mutant without running its code: through a memoised value, or one that an earlier test left.
 * If the file passes in reverse with the same tests reaching the mutant, there is none such. Otherwise all later
 * tests count as covering.
 */
async function withDependentTests(
  { probes }: Field,
  covered: Covered,
  { lane, mutation, catchers }: Case,
): Promise<number[]> {
  const later = covered.green.filter((index) => index >= catchers[0]! && !covered.suite.tests.get(index)!.isFlaky)
  if (later.length === catchers.length || exclusiveKey(covered.suite)) return later
  const reversed = await (covered.reversed ??= measureCoverage(covered.suite, lane, probes, true))
  const reaching = (coverage: Coverage) => `${testsReaching(coverage, probes.sites.get(mutation)!, covered.green)}`
  return reversed.isExact && reaching(reversed) === reaching(covered.coverage) ? catchers : later
}
