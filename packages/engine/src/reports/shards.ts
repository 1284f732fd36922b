import { RedproofError } from '@redproof/base'
import type { StoredReport } from './read.ts'

const mostNamed = 20

const selectionOf = ({ redproof }: StoredReport) => redproof.shard?.selection ?? {}

/** As in `--mutate.name: fee in a.json, and none in b.json`. Undefined if both were asked for the same. */
function differenceOf(one: StoredReport, other: StoredReport): string | undefined {
  const [mine, theirs] = [selectionOf(one), selectionOf(other)]
  const key = Object.keys({ ...mine, ...theirs }).find((each) => mine[each] !== theirs[each])
  return key && `${key}: ${mine[key] ?? 'none'} in ${one.label}, and ${theirs[key] ?? 'none'} in ${other.label}`
}

/** Each shard needs all the others of its run: those of its folder that were asked for the same. */
export function requireAllShards(reports: readonly StoredReport[]): void {
  const shards = reports.filter(({ redproof }) => redproof.shard)
  for (const report of shards) {
    const { folder, shard } = report.redproof
    const { count } = shard!
    const alike = shards.filter(({ redproof }) => redproof.folder === folder && redproof.shard!.count === count)
    const indexOf = ({ redproof }: StoredReport) => redproof.shard!.index
    const present = new Set(alike.filter((other) => !differenceOf(report, other)).map(indexOf))
    const stranger = alike.find((other) => !present.has(indexOf(other)))
    if (stranger) {
      throw new RedproofError(
        'reports-differ',
        `These are not shards of one run. They differ in ${differenceOf(report, stranger)}. Give each shard the same options.`,
      )
    }
    const missing: string[] = []
    for (let index = 1; index <= count && missing.length < mostNamed; index++)
      if (!present.has(index)) missing.push(`${index}/${count}`)
    if (missing.length === 0) continue
    throw new RedproofError(
      'missing-file',
      `There is no report of shard ${missing.join(', ')}${folder && ` of ${folder}`}, so the whole can't be judged.`,
    )
  }
}
