import path from 'node:path'
import { RedproofError } from '@redproof/base'
import {
  compileError,
  pythonSyntaxErrors,
  type RunTrial,
  type Trial,
  unlessBlocked,
  whyUnsound,
  type Workers,
} from '@redproof/engine/command'
import { describeEnding, mayHaveCollided, type Outcome, quoteOutput } from '@redproof/base/process'
import { mutatedText } from '@redproof/engine'
import { eachRetryingAlone } from '../retry-alone.ts'
import type { GateChange } from './plan.ts'
import { createRefusalCheck } from './refusal.ts'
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
  concurrency: number
  /** Each check's sample name and output, in lower case. */
  outputs: Map<Check, string>
}

export function trialOf({ command, target, timeoutMs }: Gate, { sample }: Check, files?: Trial['files']): Trial {
  return { command, timeoutMs, files, paths: sample ? { target, sample } : { target } }
}

/** Throws unless the gate accepts every good sample and rejects every bad one. */
export async function runGateBaseline(gate: Gate): Promise<GateBaseline> {
  const { checks, workers } = gate
  const outputs = new Map<Check, string>()
  const wrong = new Map<Check, Outcome>()
  // Beside itself, which shows whether it holds a port or a lock.
  const runs = workers.count > 1 ? [checks[0]!, ...checks] : checks
  const retried = await eachRetryingAlone(workers, runs, async (check, run, isAlone) => {
    const outcome = await run(trialOf(gate, check))
    outputs.set(check, `${path.basename(check.sample ?? '')} ${outcome.output}`.toLowerCase())
    if (isAlone && outcome.ending !== check.expected) wrong.set(check, outcome)
    return outcome.ending === check.expected
  })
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
  return { concurrency: retried.size > 0 ? 1 : workers.count, outputs }
}

/** Those of these files without which the gate gives another result. */
export async function filesInUse(gate: Gate, { concurrency }: GateBaseline, files: string[]): Promise<string[]> {
  async function isMissed(removed: string[], run: RunTrial) {
    const without = new Map(removed.map((file) => [file, null]))
    for (const check of gate.checks)
      if ((await run(trialOf(gate, check, without))).ending !== check.expected) return true
    return false
  }
  const inUse: string[] = []
  let suspects: string[] = []
  // Most often none is, which one run without them all shows.
  if (files.length > 0)
    await gate.workers.each([files], async (all, run) => (suspects = (await isMissed(all, run)) ? all : []))
  await gate.workers.each(suspects, async (file, run) => (await isMissed([file], run)) && inUse.push(file), concurrency)
  return inUse.length > 0 ? inUse : suspects
}

/** Tries each change, and hands each judgement to `report` as it comes. */
export async function tryChanges(
  gate: Gate,
  { concurrency, outputs }: GateBaseline,
  changes: readonly GateChange[],
  report: (change: GateChange, judgement: GateJudgement) => void,
): Promise<void> {
  const pythonErrors = pythonSyntaxErrors(changes.filter(isEdit).flatMap(({ mutation }) => mutation.changes))
  /** For each file, whether the gate trips on a version that doesn't parse. Then no other such version is run. */
  const syntaxControls = new Map<string, Promise<Observations>>()
  const refusesRules = createRefusalCheck(gate.checks)

  async function observe(change: GateChange, run: RunTrial): Promise<Observations> {
    const files = filesOf(change)
    let undecided: Outcome | undefined
    for (const check of likeliestFirst(gate.checks, change, outputs)) {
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
      if (!seen.flipped) return seen
      const { check, outcome } = seen.flipped
      const complaint = syntaxComplaint(change, outcome)
      if (complaint || !check.sample || check.expected === 'failed') return { ...seen, unparsable: complaint }
      return {
        ...seen,
        isRefusal: await refusesRules(check.sample, trialOf(gate, check, filesOf(change)), outcome, run),
      }
    }
    const probe = await syntaxControls.get(file)
    if (probe?.flipped || probe?.undecided) return { ...probe, unparsable }
    const seen = observe(change, run)
    if (!probe && mutation.operator !== 'empty-file') syntaxControls.set(file, seen)
    return { ...(await seen), unparsable }
  }

  async function attempt(change: GateChange, run: RunTrial, isAlone: boolean) {
    const { blocked, value } = await unlessBlocked(run, (watched) => judge(change, watched))
    if (!isAlone && value?.flipped && mayHaveCollided(value.flipped.outcome)) return false
    report(change, judgeGate(value ?? { blocked }))
    return true
  }
  await eachRetryingAlone(gate.workers, changes, attempt, concurrency)
}

function syntaxComplaint({ mutation, syntax }: GateChange, { output }: Outcome): string | undefined {
  const isComplaint =
    syntax === 'unknown' && /(syntax|parse|parser|parsing|decode|scanner|yaml) ?(error|exception)/i.test(output)
  return isComplaint ? 'The gate says that the result does not parse.' : compileError(mutation.changes, output)
}

const isEdit = ({ mutation }: GateChange) => mutation.operator !== 'drop-file'
const filesOf = (change: GateChange) =>
  new Map([[change.file, isEdit(change) ? mutatedText(change.mutation.changes[0]!) : null]])

/** The first flip settles it. A looser rule flips the bad sample whose rejection named that rule. */
function likeliestFirst(checks: readonly Check[], { rank, node }: GateChange, outputs: Map<Check, string>): Check[] {
  if (checks.length === 1) return [...checks]
  const loosens = rank === 'constraint' || rank === 'edge'
  const words = [...(node?.path ?? []), node?.value].filter((word) => typeof word === 'string').slice(-4)
  const scoreOf = (check: Check) =>
    check.expected === 'passed'
      ? loosens
        ? 0.5
        : 9
      : words.filter((word) => outputs.get(check)!.includes(word.toLowerCase())).length
  return checks
    .map((check) => ({ check, score: scoreOf(check) }))
    .sort((a, b) => b.score - a.score)
    .map(({ check }) => check)
}
