import type { Judgement } from '../verdict.ts'
import { checkFlakiness } from './confirm.ts'
import { effectOf } from './effect.ts'
import type { Case } from './case.ts'
import { testsUpTo } from './order.ts'
import { refOf, type JudgedFile } from './judged-file.ts'

const listedTests = 50

/** `reaching` are the tests that are known to run or read the edited code. */
export async function describeSurvivor(given: Case, reaching: number[]): Promise<Judgement> {
  const { judged, mutation, owner } = given
  const effect = reaching.length > 0 ? await effectOf(given, testsUpTo(judged, reaching)) : undefined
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
