// Automatic mutants at one worker, against the least that they could cost with the stock runner.
import { floorOf, ourRunOf, plainRunOf } from '../lib/automatic.mjs'
import { rounded, rowsOf } from '../lib/rows.mjs'

export async function automatic(options) {
  await rowsOf(options.subjects, async (subject) => {
    const plain = await plainRunOf(subject)
    const ours = await ourRunOf(subject, 1, options)
    const floor = floorOf(subject, plain, ours)
    const statuses = Map.groupBy(ours.mutants, ({ status }) => status)
    return {
      mutants: ours.mutants.length,
      verdicts: [...statuses].map(([status, { length }]) => `${length} ${status}`).join(' '),
      seconds: rounded(ours.seconds),
      peakMb: ours.peakMb,
      plainSeconds: rounded(plain.seconds),
      floorSeconds: rounded(floor),
      timesFloor: rounded(ours.seconds / floor),
    }
  })
  return true
}
