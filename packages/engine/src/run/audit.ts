// `--mutate.audit`: judges a sample of the verdicts again on disk, and fails the run if one differs.
import { stableId } from '../mutation.ts'
import { headline } from '../reports/describe.ts'
import { counted } from '../reports/portable.ts'
import type { Verdict } from '../verdict.ts'
import type { Run } from './context.ts'
import { forEachInSlots } from './slots.ts'

const usualSize = 20

/** What each verdict says of the stock runner. The others say nothing of it. */
const claims: Partial<Record<Verdict, string>> = {
  caught: 'red',
  timeout: 'red',
  crashed: 'crashed',
  survived: 'green',
  'not reached': 'green',
  'not loaded': 'green',
}

export async function audit(run: Run, size: number | true): Promise<void> {
  const sample = [...run.retrials]
    .filter(([{ verdict }]) => verdict in claims)
    .map(([result, retry]) => ({ result, retry, lot: stableId('audit', result.mutation.id, result.project) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1))
    .slice(0, size === true ? usualSize : size)
  const tally = (run.audit = { size: sample.length, done: 0, differing: 0 })
  run.progress.say(`Judging ${counted(sample.length, 'verdict')} again on disk`)
  run.progress.turnTo(sample.length, 'verdicts audited')
  await forEachInSlots(run.slots, sample, async ({ result, retry }, slot) => {
    const truth = await retry(slot)
    run.progress.advance(true)
    tally.done++
    const claim = claims[truth.verdict]
    // The stock runner may stop listening before a late error comes.
    if (claim === claims[result.verdict] || (result.isUnhandled && claim === 'green')) return
    tally.differing++
    run.problems.push(`The audit disagrees with ${headline(result)}\nOn disk it is ${truth.verdict}: ${truth.reason}`)
  })
}
