import { compileError } from '@redproof/engine/command'
import { describeEnding, type Outcome, quoteOutput } from '@redproof/base/process'
import type { Judgement, Mutation } from '@redproof/engine'

/** The table of script guards: what a trial's outcome means, once the guard is known to be green without the edit. */
export function judgeScript(outcome: Outcome, { changes }: Mutation, whyNotLoaded?: string): Judgement {
  const seen = `The guard ${describeEnding(outcome)}.${quoteOutput(outcome)}`
  switch (outcome.ending) {
    case 'passed':
      return { verdict: 'survived', reason: 'The guard stayed green.' }
    case 'timed out':
      return { verdict: 'timeout', reason: 'The guard hung twice with this edit, and finished without it.' }
    case 'could not start':
      return { verdict: 'invalid', reason: `It keeps the guard from running. ${seen}` }
    case 'failed': {
      const error = compileError(changes, outcome.output) ?? whyNotLoaded
      return error ? { verdict: 'invalid', reason: `${error} ${seen}` } : { verdict: 'caught', reason: seen }
    }
  }
}

export function lacksStub(message: string): Judgement {
  return {
    verdict: 'crashed',
    reason: `The edit needs more stubs: ${message}\nThat proves nothing about the guard's checks.`,
  }
}

export function alreadyRed(outcome: Outcome, when = 'With no mutation'): Judgement {
  return { verdict: 'already red', reason: `${when}, the guard ${describeEnding(outcome)}.${quoteOutput(outcome)}` }
}
