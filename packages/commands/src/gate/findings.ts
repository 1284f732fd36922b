import { positionAt, relativePath } from '@redproof/base'
import type { Mutation, RunRecord } from '@redproof/engine'
import { ranks, type TextFile } from './damage.ts'
import type { GateChange } from './plan.ts'
import { type Review, reviewKey } from './reviewed.ts'
import type { GateJudgement } from './verdicts.ts'

/** All that a run has seen so far. */
export interface GateResults {
  changes: GateChange[]
  /** Changes of wording that are not run. */
  untried: GateChange[]
  judgements: Map<GateChange, GateJudgement>
  removals: GateChange[]
  /** For each removal that was tried, whether its sample was then accepted. */
  accepted: Map<GateChange, boolean>
}

export interface GateFindings {
  /** In order of rank. Each comes with the smaller changes to the same rule, which follow from it. */
  survivors: { change: GateChange; also: GateChange[] }[]
  folded: GateChange[]
  undecided: GateChange[]
  switches: GateChange[]
  /** Removals of a field that was itself the fault. */
  extras: GateChange[]
  reviewed: number
  stale: { review: Review; why: string }[]
}

/**
 * Finds what to act on, and fills in the record. `reviews` are those of this gate's files, and `exists`
 * tells whether an entry's change is still among all possible ones.
 */
export function findingsOf(
  { changes, untried, judgements, removals, accepted }: GateResults,
  reviews: readonly Review[],
  exists: (key: string) => boolean,
  rules: readonly TextFile[],
  record: RunRecord,
): GateFindings {
  const findings: GateFindings = {
    survivors: [],
    folded: [],
    undecided: [],
    switches: [],
    extras: [],
    reviewed: 0,
    stale: [],
  }
  const keyOf = ({ file, mutation }: GateChange) => reviewKey(file, mutation.name)
  const reasons = new Map(reviews.map(({ file, change, reason }) => [reviewKey(file, change), reason]))
  const cleared = new Set<string>()
  const survived = (change: GateChange) => judgements.get(change)?.verdict === 'survived'
  const drops = changes.filter((change) => /^drop-(key|item)$/.test(change.mutation.operator!) && survived(change))
  const deadRules = new Map(drops.map((change) => [change.node, { change, also: [] as GateChange[] }]))

  function isReviewed(mutation: Mutation, ...candidates: (GateChange | undefined)[]): boolean {
    const reason = candidates.map((change) => change && reasons.get(keyOf(change))).find(Boolean)
    if (reason) record.ignored.push({ mutation, reason: `Reviewed: ${reason}` })
    if (reason) findings.reviewed++
    return Boolean(reason)
  }

  // A removal has a judgement only if the gate gave no answer.
  for (const change of [...changes, ...removals]) {
    const { isUndecided, ...judgement } = judgements.get(change) ?? {}
    if (!('verdict' in judgement)) continue
    const { mutation, rank, node } = change
    const dead = survived(change) ? deadRules.get(node) : undefined
    if (!survived(change) && !isUndecided) cleared.add(keyOf(change))
    else if (isReviewed(mutation, change, dead?.change)) continue
    else if (isUndecided) findings.undecided.push(change)
    else if (rank === 'wording') {
      findings.folded.push(change)
      record.ignored.push({ mutation, reason: 'The gate let it through, but it changes only wording.' })
      continue
    } else {
      if (dead && dead.change !== change) dead.also.push(change)
      else findings.survivors.push(dead ?? { change, also: [] })
      judgement.reason += ` ${ranks[rank]}.`
    }
    // Nobody wrote that change, so no report may hold its broken syntax against them.
    if (judgement.verdict === 'invalid' && !isUndecided) record.ignored.push({ mutation, reason: judgement.reason })
    else record.results.push({ ...judgement, mutation })
  }

  for (const change of untried) {
    findings.folded.push(change)
    record.ignored.push({ mutation: change.mutation, reason: 'Not tried, because it changes only wording.' })
  }

  for (const removal of removals) {
    if (accepted.get(removal) === false) cleared.add(keyOf(removal))
    if (!accepted.get(removal)) continue
    const mutation = asFindingOfRules(removal, rules, record.root)
    if (isReviewed(mutation, removal)) continue
    findings[removal.rank === 'wording' ? 'extras' : 'switches'].push(removal)
    const reason = 'Whoever writes the input can switch this rule off, by leaving the field out.'
    if (removal.rank !== 'wording') record.results.push({ mutation, verdict: 'survived', reason })
  }

  for (const review of reviews) {
    const key = reviewKey(review.file, review.change)
    if (cleared.has(key)) findings.stale.push({ review, why: 'the gate no longer lets it through' })
    else if (!exists(key)) findings.stale.push({ review, why: 'there is no such change any more' })
  }
  return findings
}

/** A report shows it at the rule file that knows the field, since the sample is not what needs mending. */
function asFindingOfRules({ file, mutation, node }: GateChange, rules: readonly TextFile[], root: string): Mutation {
  const rule = rules.find(({ text }) => text.includes(String(node!.path.at(-1)))) ?? rules[0]!
  return {
    ...mutation,
    name: `${relativePath(file, root)} is ${mutation.name}`,
    changes: [{ file: rule.file, original: rule.text, splices: [] }],
    declaredAt: { file, ...positionAt(mutation.changes[0]!.original, node!.entryStart) },
  }
}
