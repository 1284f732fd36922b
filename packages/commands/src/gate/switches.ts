import { allNodes, showPath, whyUnsound } from '@redproof/engine/command'
import { blockedJudgement, mutatedText } from '@redproof/engine'
import { drop } from './operators/drop.ts'
import type { TextFile } from './damage.ts'
import { type Gate, trialOf } from './gate.ts'
import { type GateChange, toChanges } from './plan.ts'
import type { Observations } from './verdicts.ts'

export const removalOperator = 'drop-sample-field'

/** The removal of each field of each bad sample. Their changes are to samples, and never to rules. */
export function planRemovals(bad: readonly TextFile[], rules: readonly TextFile[], root: string): GateChange[] {
  const forbidsExtras = rules.some(({ text }) => /\b(additional|unevaluated)Properties\b/.test(text))
  return bad.flatMap((sample) => {
    const damages = [...allNodes(sample.format === 'code' ? [] : sample.nodes)].flatMap((node) => {
      const field = node.path.at(-1)
      if (typeof field !== 'string') return []
      // A field that no rule knows was itself the fault.
      const isExtra = forbidsExtras && !rules.some(({ text }) => text.includes(field))
      const name = `accepted without \`${showPath(node.path)}\``
      const rank = isExtra ? ('wording' as const) : ('constraint' as const)
      return [...drop(node, sample)].map((damage) => ({ ...damage, operator: removalOperator, name, rank }))
    })
    return toChanges(damages, sample, root)
  })
}

/** Hands to `report` each removal, and whether the gate then accepts the sample or gave no answer. */
export async function tryRemovals(
  gate: Gate,
  concurrency: number,
  removals: readonly GateChange[],
  report: (removal: GateChange, isAccepted: boolean, undecided?: Observations) => void,
): Promise<void> {
  const checks = new Map(gate.checks.map((check) => [check.sample, check]))
  await gate.workers.each(
    removals,
    async (removal, run) => {
      const { file, mutation } = removal
      const outcome = await run(trialOf(gate, checks.get(file)!, new Map([[file, mutatedText(mutation.changes[0]!)]])))
      if (outcome.blocked.length > 0)
        report(removal, false, { blocked: blockedJudgement(outcome.blocked, process.cwd()) })
      else if (outcome.ending !== 'passed' && outcome.ending !== 'failed')
        report(removal, false, { undecided: outcome })
      else report(removal, outcome.ending === 'passed' && !(await whyUnsound(mutation)))
    },
    concurrency,
  )
}
