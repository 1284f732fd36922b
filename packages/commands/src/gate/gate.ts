import path from 'node:path'
import { RedproofError } from '@redproof/base'
import {
  compileError,
  pythonSyntaxErrors,
  type RunTrial,
  type Trial,
  whyUnsound,
  type Workers,
} from '@redproof/engine/command'
import { describeEnding, mayHaveCollided, type Outcome, quoteOutput } from '@redproof/base/process'
import { mutatedText } from '@redproof/engine'
import type { GateChange } from './plan.ts'
import { type Check, type GateJudgement, judgeGate, type Observations } from './verdicts.ts'

export interface Gate {
  command: string
  target: string
  checks: Check[]
  timeoutMs: number
  workers: Workers
}

/** What the undamaged rules showed. */
export interface GateBaseline {
  /** How many runs of the gate may overlap. */
  width: number
  /** Each check's sample name and output, in lower case. */
  clues: Map<Check, string>
}

export function trialOf({ command, target, timeoutMs }: Gate, { sample }: Check, files?: Trial['files']): Trial {
  return { command, timeoutMs, files, paths: sample ? { target, sample } : { target } }
}

/** Throws unless the gate accepts every good sample and rejects every bad one. */
export async function runGateBaseline(gate: Gate): Promise<GateBaseline> {
  const { checks, workers } = gate
  const clues = new Map<Check, string>()
  const wrong = new Map<Check, Outcome>()
  async function attempt(check: Check, run: RunTrial) {
    const outcome = await run(trialOf(gate, check))
    clues.set(check, `${path.basename(check.sample ?? '')} ${outcome.output}`.toLowerCase())
    if (outcome.ending !== check.expected) wrong.set(check, outcome)
  }
  // Beside itself, which shows whether it holds a port or a lock.
  await workers.each(workers.count > 1 ? [checks[0]!, ...checks] : checks, attempt)
  const again = workers.count > 1 ? checks.filter((check) => wrong.delete(check)) : []
  await workers.each(again, attempt, 1)
  if (wrong.size > 0) {
    const problems = [...wrong].map(([{ sample, ref, expected }, outcome]) => {
      const decided = { passed: 'accepted the bad', failed: 'rejected the good' }[outcome.ending as typeof expected]
      const seen = sample && decided ? `${decided} sample` : `${describeEnding(outcome)}${sample ? ' on' : ''}`
      return `The gate ${seen}${sample ? ` ${ref.title}` : ''}.${quoteOutput(outcome)}`
    })
    throw new RedproofError(
      'red-baseline',
      `The baseline is red, with no rule damaged, so nothing can be judged.\n${problems.join('\n')}`,
    )
  }
  return { width: again.length > 0 ? 1 : workers.count, clues }
}

/** Tries each change, and hands each judgement to `report` as it comes. */
export async function tryChanges(
  gate: Gate,
  { width, clues }: GateBaseline,
  changes: readonly GateChange[],
  report: (change: GateChange, judgement: GateJudgement) => void,
): Promise<void> {
  const pythonErrors = pythonSyntaxErrors(changes.filter(isEdit).flatMap(({ mutation }) => mutation.changes))
  /** For each file, whether the gate trips on a version that doesn't parse. Then no other such version is run. */
  const tripsOnSyntax = new Map<string, Promise<Observations>>()

  async function observe(change: GateChange, run: RunTrial): Promise<Observations> {
    const files = new Map([[change.file, isEdit(change) ? mutatedText(change.mutation.changes[0]!) : null]])
    let undecided: Outcome | undefined
    for (const check of likeliestFirst(gate.checks, change, clues)) {
      const trial = trialOf(gate, check, files)
      const outcome = await run(trial)
      if (outcome.ending === check.expected) continue
      if (outcome.ending === 'passed' || outcome.ending === 'failed') return { flipped: { check, outcome } }
      // Waiting out the time limit for every sample would take hours.
      if (undecided) break
      undecided = outcome
    }
    return { undecided }
  }

  async function judge(change: GateChange, run: RunTrial): Promise<Observations> {
    const { mutation, file } = change
    const unparsable = isEdit(change) && change.syntax !== 'kept' ? await whyUnsound(mutation, pythonErrors) : undefined
    if (!unparsable) {
      const seen = await observe(change, run)
      return { ...seen, unparsable: seen.flipped && syntaxComplaint(change, seen.flipped.outcome) }
    }
    const probe = await tripsOnSyntax.get(file)
    if (probe?.flipped || probe?.undecided) return { ...probe, unparsable }
    const seen = observe(change, run)
    if (!probe && mutation.operator !== 'empty-file') tripsOnSyntax.set(file, seen)
    return { ...(await seen), unparsable }
  }

  const alone: GateChange[] = []
  const attempt = (isAlone: boolean) => async (change: GateChange, run: RunTrial) => {
    const seen = await judge(change, run)
    if (!isAlone && seen.flipped && mayHaveCollided(seen.flipped.outcome)) alone.push(change)
    else report(change, judgeGate(seen))
  }
  await gate.workers.each(changes, attempt(width === 1), width)
  await gate.workers.each(alone, attempt(true), 1)
}

function syntaxComplaint({ mutation, syntax }: GateChange, { output }: Outcome): string | undefined {
  const isComplaint =
    syntax === 'unknown' && /(syntax|parse|parser|parsing|decode|scanner|yaml) ?(error|exception)/i.test(output)
  return isComplaint ? 'The gate says that the result does not parse.' : compileError(mutation.changes, output)
}

const isEdit = ({ mutation }: GateChange) => mutation.operator !== 'drop-file'

/** The first flip settles it. A looser rule flips the bad sample whose rejection named that rule. */
function likeliestFirst(checks: readonly Check[], { rank, node }: GateChange, clues: Map<Check, string>): Check[] {
  if (checks.length === 1) return [...checks]
  const loosens = rank === 'constraint' || rank === 'edge'
  const words = [...(node?.path ?? []), node?.value].filter((word) => typeof word === 'string').slice(-4)
  const scoreOf = (check: Check) =>
    check.expected === 'passed'
      ? loosens
        ? 0.5
        : 9
      : words.filter((word) => clues.get(check)!.includes(word.toLowerCase())).length
  return checks
    .map((check) => ({ check, score: scoreOf(check) }))
    .sort((a, b) => b.score - a.score)
    .map(({ check }) => check)
}
