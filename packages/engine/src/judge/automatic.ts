import { relativePath } from '@redproof/base'
import { maySteerLoop } from '../instrument/loops.ts'
import type { Probes } from '../instrument/probes.ts'
import type { Mutation } from '../mutation.ts'
import type { Slot } from '../trial/slot.ts'
import type { Judgement } from '../verdict.ts'
import { redReason } from './baseline.ts'
import { type Candidate, type CoveringFile, isLoaded, isNamedAfter, mayUseUnseen, recordTry } from './candidates.ts'
import { type Case, isOnDisk, runCase } from './case.ts'
import { isUnchanged } from './coverage.ts'
import { labelled } from './labels.ts'
import { allTests } from './order.ts'
import { withoutUnaffected } from './outside-use.ts'
import { decide, type Decision } from './policy.ts'
import { screenOnDisk } from './run-trial.ts'
import { describeSurvivor, describeUnchanged } from './survivor.ts'
import { hasUnseenReader } from './unseen.ts'
import { variantOf } from './variants.ts'
import { automaticVerdict, brief } from './verdicts.ts'

/** All that automatic mutants are judged against. */
export interface AutomaticRun {
  probes: Probes
  files: CoveringFile[]
  runRoot: string
  /** For each source file, whether each of its mutants so far has spun. */
  spins?: Record<string, boolean[]>
}

/** Any test of a file may catch: one that never runs the edit can still meet a value that another left. */
function caseOf({ covered: { judged, catchers }, tests }: Candidate, slot: Slot, mutation: Mutation): Case {
  return {
    judged,
    slot,
    mutation,
    catchers: catchers.filter((index) => !judged.tests.get(index)!.isFlaky),
    tests: allTests(judged),
    covering: async () => tests,
  }
}

export async function judgeAutomatic(
  automatic: AutomaticRun,
  slot: Slot,
  mutation: Mutation,
  candidates: Candidate[],
  forcesDisk = false,
): Promise<Judgement> {
  const sites = automatic.probes.sites.get(mutation)!
  const loading = automatic.files.find((covered) => isLoaded(covered, sites))
  let closest: { given: Case; tests: number[] } | undefined
  let unsure: Judgement | undefined

  const unchanged = candidates.filter(
    ({ covered: { judged, coverage } }) =>
      !forcesDisk && !judged.whyOnDisk(mutation) && !hasUnseenReader(judged) && isUnchanged(coverage, sites[0]!),
  )
  candidates = candidates.filter((candidate) => !unchanged.includes(candidate))

  // A compiler that does more than strip types may refuse an edit that needs no test.
  if (candidates.length === 0 && loading?.judged.testFile.hasOwnCompiler) {
    const given = caseOf({ covered: loading, tests: [] }, slot, mutation)
    const result = await runCase(given, variantOf(mutation), { tests: [] })
    if (result.kind === 'invalid') return automaticVerdict(result, loading.judged)
    if (result.kind === 'crash') candidates = [{ covered: loading, tests: [] }]
  }

  const cases = (await withoutUnaffected(candidates, slot, mutation)).map((candidate) => ({
    ...candidate,
    given: {
      ...caseOf(candidate, slot, mutation),
      forcesDisk: forcesDisk || (candidate.tests.length === 0 && mayUseUnseen(candidate.covered, sites)),
    },
  }))
  const spins = ((automatic.spins ??= {})[sites[0]!.file] ??= [])
  let green: Set<string> | undefined
  for (const [at, { covered, tests, given }] of cases.entries()) {
    // Past the likeliest file, one process for all that need the disk is much cheaper than one for each.
    const rest = !green && at > 0 && isOnDisk(given) ? cases.slice(at).filter((other) => isOnDisk(other.given)) : []
    if (rest.length > 1)
      green = await screenOnDisk(
        rest.map((other) => other.given.judged),
        slot,
        mutation,
      )
    given.isLikelySpin = at === 0 && isLikelySpin(mutation, spins)
    given.needsNoReason = closest !== undefined && !isNamedAfter(covered, sites[0]!)
    const isGreen = isOnDisk(given) && green?.has(covered.judged.testFile.file)
    const outcome = isGreen ? ({ kind: 'green' } as const) : await labelled(given, await decideSteadily(given, tests))
    recordTry(covered, sites[0]!, outcome.kind === 'red' || outcome.kind === 'crash')
    if (at === 0) spins.push(outcome.kind === 'red' && outcome.observation?.hasSpun === true)
    const mayHaveRun = tests.length > 0 || mayUseUnseen(covered, sites) || covered.judged.isSeenBySetUp(mutation)
    if (outcome.kind === 'flaky' || outcome.kind === 'red in a copy' || (outcome.kind === 'crash' && outcome.lacksStub))
      unsure ??= automaticVerdict(outcome, covered.judged)
    else if (outcome.kind !== 'green') return automaticVerdict(outcome, covered.judged)
    else if (mayHaveRun && (!closest || isNamedAfter(covered, sites[0]!)))
      closest = { given, tests: covered.coverage.isExact ? tests : [] }
  }

  const red = automatic.files.map((covered) => redCovering(covered, mutation)).find(Boolean)
  if (red) return { verdict: 'already red', reason: brief(red) }
  if (unsure) return unsure
  if (closest) return describeSurvivor(closest.given, closest.tests)
  if (unchanged[0]) return describeUnchanged(unchanged[0].covered.judged, unchanged[0].tests)
  if (loading) return { verdict: 'not reached', reason: 'No test runs this code.' }
  return {
    verdict: 'not loaded',
    reason: `No test imports or reads ${relativePath(sites[0]!.file, automatic.runRoot)}.`,
  }
}

/** A flaky test catches nothing. But a mutant that it fails on has not survived either. */
async function decideSteadily(given: Case, reaching: number[]): Promise<Decision> {
  const flaky = (index?: number) => ({ kind: 'flaky', doubt: 'red without the mutation', index }) as const
  if (given.catchers.length === 0) return flaky(reaching[0])
  const outcome = await decide(given)
  const tests = outcome.kind === 'green' ? outcome.observation.tests : []
  const red = tests.find(({ index, failure }) => failure && given.judged.tests.get(index)?.isFlaky)
  return red ? flaky(red.index) : outcome
}

/** Spins come in runs, also where the loop is elsewhere: in the helpers of a parser, or in one component. */
function isLikelySpin({ operator, changes }: Mutation, spins: boolean[]): boolean {
  return operator !== undefined && (spins.slice(-5).includes(true) || maySteerLoop(changes[0]!))
}

/** On disk, and with every file, whatever coverage says. The one that caught it comes first. */
export function judgeAgain(
  automatic: AutomaticRun,
  slot: Slot,
  mutation: Mutation,
  { caughtBy, coveredBy }: Judgement,
): Promise<Judgement> {
  const files = automatic.files.filter(({ catchers, judged }) => catchers.length > 0 && !judged.isExternal)
  const isFirst = ({ judged }: CoveringFile) => Number(judged.testFile.file === (caughtBy ?? coveredBy?.[0])?.file)
  const candidates = files
    .sort((a, b) => isFirst(b) - isFirst(a))
    .map((covered) => ({ covered, tests: covered.catchers }))
  return judgeAutomatic(automatic, slot, mutation, candidates, true)
}

/** A red test might have caught it. Its coverage is unknown, so loading the file must do. One that crashed may load any. */
function redCovering({ judged }: CoveringFile, { changes }: Mutation): string | undefined {
  const { imported, read, crashes } = judged.baseline!
  const maySee = crashes.length > 0 || changes.some(({ file }) => imported.includes(file) || read.includes(file))
  return maySee ? redReason(judged, 0, Infinity) : undefined
}
