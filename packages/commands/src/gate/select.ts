import type { GateResults } from './findings.ts'
import { type GateChange, planChanges } from './plan.ts'
import type { GateInputs } from './inputs.ts'
import { planRemovals, removalOperator } from './switches.ts'

interface Selection {
  only?: string[]
  limit?: number
  all?: boolean
}

/** What a run will try. `possible` has the rest too, so that a narrow run takes no review for stale. */
export function selectChanges({ rules, hints, badSamples, samples }: GateInputs, root: string, selection: Selection) {
  const { only, limit = Infinity, all } = selection
  const allChanges = planChanges(rules, hints, root)
  const allRemovals = planRemovals(badSamples, rules, root)
  // Planned anew, because a change that two operators make is listed under the first.
  const named = only ? planChanges(rules, hints, root, only) : allChanges
  // Such a change would be run against every sample, only to be folded away.
  const isLeftOut = ({ rank }: GateChange) => rank === 'wording' && samples.size > 0 && !all
  const wanted = named.filter((change) => !isLeftOut(change))
  const wantedRemovals = only?.includes(removalOperator) === false ? [] : allRemovals
  const changes = wanted.slice(0, limit)
  const removals = wantedRemovals.slice(0, limit - changes.length)
  const results: GateResults = {
    changes,
    untried: named.filter(isLeftOut),
    removals,
    judgements: new Map(),
    accepted: new Map(),
  }
  const overLimit = wanted.length + wantedRemovals.length - changes.length - removals.length
  return { results, overLimit, possible: [...allChanges, ...(only ? named : []), ...allRemovals] }
}
