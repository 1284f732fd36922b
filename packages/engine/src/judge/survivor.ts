import type { Traced } from '../instrument/trace.ts'
import type { Mutation } from '../mutation.ts'
import type { Judgement } from '../verdict.ts'
import { checkFlakiness } from './confirm.ts'
import { effectOf } from './effect.ts'
import { type Case, isOnDisk } from './case.ts'
import { testsUpTo } from './order.ts'
import { refOf, type JudgedFile } from './judged-file.ts'
import { instrumentedVariant, variantOf } from './variants.ts'

const listedTests = 50

async function traceOf({ changes }: Mutation): Promise<Traced | undefined> {
  const { traceEnclosingFunction } = await import('../instrument/trace.ts')
  return changes.length === 1 ? traceEnclosingFunction(changes[0]!) : undefined
}

/** Compiles what explaining this mutation would need, while its first trial runs. If that fails, the trial will say why. */
export async function prepareTrace({ testFile }: JudgedFile, mutation: Mutation): Promise<void> {
  const traced = await traceOf(mutation)
  if (traced)
    await testFile.context(instrumentedVariant(variantOf(mutation), { [traced.file]: traced.mutated })).catch(() => {})
}

/** `reaching` are the tests that are known to run or read the edited code. */
export async function describeSurvivor(given: Case, reaching: number[], explains = true): Promise<Judgement> {
  const { judged, mutation, owner } = given
  const isCheap = !given.isSlow && !judged.isExternal && !isOnDisk(given) && !judged.testFile.needsFreshWorker
  const traced = explains && isCheap && reaching.length > 0 ? await traceOf(mutation) : undefined
  const effect = traced && (await effectOf(given, traced, testsUpTo(judged, reaching)))
  for (const index of reaching) if (judged.tests.get(index)!.failedWithoutMutant) await checkFlakiness(given, index)
  const wasRun = mutation.changes.some(({ file }) => judged.baseline!.imported.includes(file))
  const unsteady = reaching.filter(
    (index) => judged.tests.get(index)!.isFlaky || judged.tests.get(index)!.outcome.retried,
  )
  const reason = [
    `${reaching.length === 0 ? 'The edit was made' : wasRun ? 'The edited code ran' : 'The edited text was read'}, and ${owner?.kind === 'test' ? 'the' : 'every'} test stayed green.`,
    effect?.sentence,
    ...unsteady.map((index) => `"${refOf(judged, index).title}" is flaky: it also fails at times with no mutation.`),
  ]
  const closestFirst = new Set([
    ...(effect?.test === undefined ? [] : [effect.test]),
    ...reaching.slice(0, listedTests),
  ])
  return {
    verdict: 'survived',
    effect: effect?.kind,
    reason: reason.filter(Boolean).join('\n'),
    coveredBy: [...closestFirst].map((index) => refOf(judged, index)),
  }
}

/** For a mutant that needed no trial. */
export function describeUnchanged(judged: JudgedFile, reaching: number[]): Judgement {
  return {
    verdict: 'survived',
    effect: 'none',
    reason:
      'The code ran, and every test stayed green.\n' +
      'No effect: the edit changes no value in any test. An input is missing, or the code is redundant.',
    coveredBy: reaching.slice(0, listedTests).map((index) => refOf(judged, index)),
  }
}
