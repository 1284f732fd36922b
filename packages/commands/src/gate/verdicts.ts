import { describeEnding, type Outcome, quoteOutput } from '@redproof/base/process'
import type { Judgement, TestRef } from '@redproof/engine'

/** One run of the gate, and how it must end on the undamaged rules. A gate without samples has one. */
export interface Check {
  ref: TestRef
  sample?: string
  expected: 'passed' | 'failed'
}

export interface Observations {
  /** The first check whose result was the opposite. */
  flipped?: { check: Check; outcome: Outcome }
  /** A check that gave no result. */
  undecided?: Outcome
  /** Why the damaged file is not valid in its own format. */
  unparsable?: string
  /** It flipped because the gate refused the damaged rules, whatever the sample. */
  isRefusal?: boolean
  /** The gate was stopped from doing harm. */
  blocked?: Judgement
}

export interface GateJudgement extends Judgement {
  /** The gate neither accepted nor rejected, which is a finding. */
  isUndecided?: boolean
}

/** The table of gates. What is not the gate's own decision is `invalid`, so that no report counts it as caught. */
export function judgeGate({ flipped, undecided, unparsable, isRefusal, blocked }: Observations): GateJudgement {
  if (blocked) return { ...blocked, isUndecided: true }
  if (unparsable && (flipped || undecided)) {
    return { verdict: 'invalid', reason: `${unparsable} A gate that trips on that has caught nothing.` }
  }
  if (flipped && isRefusal) {
    const reason = 'The gate refuses these rules: it gives the same answer whatever the sample holds.'
    return { verdict: 'invalid', reason: `${reason} It has caught nothing.${quoteOutput(flipped.outcome)}` }
  }
  if (flipped) {
    const { check, outcome } = flipped
    const did = outcome.ending === 'passed' ? 'accepted' : 'rejected'
    const seen = check.sample ? `${did} ${check.ref.title}` : describeEnding(outcome)
    return { verdict: 'caught', reason: `The gate ${seen}.${quoteOutput(outcome)}`, caughtBy: check.ref }
  }
  if (undecided) {
    const reason = `The gate ${describeEnding(undecided)}, so it has caught nothing.${quoteOutput(undecided)}`
    return { verdict: 'invalid', reason, isUndecided: true }
  }
  return { verdict: 'survived', reason: 'The gate let it through.' }
}
