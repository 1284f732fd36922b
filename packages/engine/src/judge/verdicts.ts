// The tables that turn what was seen into a verdict, for a declared mutation and for an automatic one.
import type { Failure } from '../trial/protocol.ts'
import { blockedJudgement, type Judgement, type Verdict } from '../verdict.ts'
import type { Decision } from './policy.ts'
import { refOf, type JudgedFile, testRef } from './judged-file.ts'

type Noticed = Exclude<Decision, { kind: 'green' }>

const longestMessage = 300

const failures: Record<Failure['kind'], [Verdict, string]> = {
  assertion: ['caught', 'went red'],
  unhandled: ['caught', 'started work that left an unhandled error'],
  timeout: ['timeout', 'timed out, and finishes with no mutation'],
  hang: ['timeout', 'hangs, and finishes with no mutation'],
  'set-up': ['crashed', 'never started'],
}

export function brief(message: string): string {
  const line = message
    .trim()
    .replace(/\n\s+at [^]*/, '')
    .replace(/\s+/g, ' ')
  return line.length > longestMessage ? `${line.slice(0, longestMessage)}…` : line
}

export function declaredVerdict(outcome: Noticed, judged: JudgedFile): Judgement {
  switch (outcome.kind) {
    case 'red': {
      const caughtBy = testRef(judged, outcome.test.path, outcome.test.index)
      const [verdict, how] = failures[outcome.failure.kind]
      return {
        verdict,
        reason: `"${caughtBy.title}" ${how}: ${brief(outcome.failure.message)}`,
        caughtBy,
        ...(outcome.failure.kind === 'unhandled' && { isUnhandled: true }),
      }
    }
    case 'crash':
      return {
        verdict: 'crashed',
        reason: `${brief(outcome.reason)}\nThat proves nothing about the test's assertions.`,
      }
    case 'invalid':
      return { verdict: 'invalid', reason: brief(outcome.reason) }
    case 'blocked':
      return blockedJudgement(outcome.attempts, judged.runRoot)
    case 'red in a copy':
      return {
        verdict: 'already red',
        reason: `It has to be judged on disk, but fails in a copy of the project with no mutation: ${brief(outcome.reason)}`,
      }
    case 'flaky': {
      const test = outcome.index === undefined ? 'The test' : `"${refOf(judged, outcome.index).title}"`
      if (judged.isExternal)
        return {
          verdict: 'already red',
          reason: `${test} went red, and stays red without the mutation. Its service may be down.`,
        }
      if (outcome.doubt === 'green on a repeat' && !judged.tests.get(outcome.index!)?.isFlaky) {
        return {
          verdict: 'survived',
          reason: `${test} is flaky under this edit: it went red once and green the next time, which is no catch.`,
        }
      }
      return flaky(test)
    }
  }
}

export function flaky(test: string): Judgement {
  return {
    verdict: 'already red',
    reason: `${test} is flaky: it passed at first, and later failed with no mutation. Its going red is no catch.`,
  }
}

/** Nobody wrote an automatic mutant for one test's assertions, so whatever turns the run red counts. */
export function automaticVerdict(outcome: Noticed, judged: JudgedFile): Judgement {
  if (outcome.kind !== 'crash' || outcome.lacksStub) return declaredVerdict(outcome, judged)
  const caughtBy = testRef(judged, [], 'file')
  return { verdict: 'caught', reason: `${caughtBy.title} crashed. ${brief(outcome.reason)}`, caughtBy, isCrash: true }
}
