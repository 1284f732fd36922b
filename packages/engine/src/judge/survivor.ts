import type { Traced } from '../instrument/trace.ts'
import type { Mutation } from '../mutation.ts'
import type { Judgement } from '../verdict.ts'
import { checkFlakiness } from './confirm.ts'
import { effectOf } from './effect.ts'
import type { Survival } from './search.ts'
import type { Case } from './sighting.ts'
import { refOf, type Suite } from './suite.ts'
import { instrumentedVariant, variantOf } from './variants.ts'

const listedTests = 50

export async function traceOf({ changes }: Mutation): Promise<Traced | undefined> {
  const { traceEnclosingFunction } = await import('../instrument/trace.ts')
  return changes.length === 1 ? traceEnclosingFunction(changes[0]!) : undefined
}

/** Compiles what explaining this mutation would need, while its first trial runs. If that fails, the trial will say why. */
export async function prepareTrace({ testFile }: Suite, mutation: Mutation): Promise<void> {
  const traced = await traceOf(mutation)
  if (traced)
    await testFile.context(instrumentedVariant(variantOf(mutation), { [traced.file]: traced.mutated })).catch(() => {})
}

/** `reaching` are the tests that ran or read the edited code. */
export async function describeSurvivor(
  given: Case,
  { observation, traced, tests }: Survival,
  reaching: number[],
): Promise<Judgement> {
  const { suite, mutation, owner } = given
  const effect = traced && (await effectOf(given, traced, tests, observation.calls))
  for (const index of reaching) if (suite.tests.get(index)!.wasRedInVain) await checkFlakiness(given, index)
  const wasRun = mutation.changes.some(({ file }) => observation.imported.includes(file))
  const unsteady = reaching.filter(
    (index) => suite.tests.get(index)!.isFlaky || suite.tests.get(index)!.outcome.retried,
  )
  const reason = [
    `The edited ${wasRun ? 'code ran' : 'text was read'}, and ${owner?.kind === 'test' ? 'the' : 'every'} test stayed green.`,
    effect?.sentence,
    ...unsteady.map((index) => `"${refOf(suite, index).title}" is flaky: it also fails at times with no mutation.`),
  ]
  const closestFirst = new Set([
    ...(effect?.test === undefined ? [] : [effect.test]),
    ...reaching.slice(0, listedTests),
  ])
  return {
    verdict: 'survived',
    effect: effect?.kind,
    reason: reason.filter(Boolean).join('\n'),
    coveredBy: [...closestFirst].map((index) => refOf(suite, index)),
  }
}
