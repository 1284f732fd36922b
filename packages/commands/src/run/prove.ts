import {
  changeKey,
  pythonSyntaxErrors,
  type RunTrial,
  unlessBlocked,
  whyUnsound,
  type Workers,
} from '@redproof/engine/command'
import { mayHaveCollided } from '@redproof/base/process'
import { type Judgement, mutatedText, type Mutation, type Result } from '@redproof/engine'
import { eachRetryingAlone } from '../retry-alone.ts'
import { type Baseline, longestBaselineMs, runBaselines } from './baseline.ts'
import { createLoadingCheck } from './loading.ts'
import type { ScriptGuard } from './plan.ts'
import { alreadyRed, judgeScript, lacksStub } from './verdicts.ts'

/** Mutations of one guard that give the same text, and so share one trial. */
interface SameEdit {
  guard: ScriptGuard
  mutations: [Mutation, ...Mutation[]]
}

const timeLimitOf = ({ outcome }: Baseline) => 3000 + 5 * outcome.durationMs

/** Tries each mutation against its guard, and hands each result to `report` as it comes. */
export async function proveGuards(
  guards: readonly ScriptGuard[],
  workers: Workers,
  { root, timeoutMs }: { root: string; timeoutMs?: number },
  report: (result: Result) => void,
): Promise<void> {
  const editsOf = new Map(guards.map((guard) => [guard, distinctEdits(guard)]))
  const pythonErrors = pythonSyntaxErrors(guards.flatMap(({ mutations }) => mutations.flatMap((each) => each.changes)))
  const willOverlap = (guard: ScriptGuard) => editsOf.get(guard)!.length > 1
  const baselines = await runBaselines(guards, workers, timeoutMs ?? longestBaselineMs, willOverlap)
  const loadingChecks = new Map(guards.map((guard) => [guard, createLoadingCheck(guard.scripts, root)]))
  const red = new Map<ScriptGuard, Judgement>()
  for (const [guard, { outcome }] of baselines) if (outcome.ending !== 'passed') red.set(guard, alreadyRed(outcome))

  /** Undefined if the trial must be repeated with nothing beside it. */
  async function judge({ guard, mutations: [mutation] }: SameEdit, run: RunTrial, isAlone: boolean) {
    const invalid = await whyUnsound(mutation, pythonErrors)
    if (invalid) return { verdict: 'invalid', reason: invalid } satisfies Judgement
    if (red.has(guard)) return red.get(guard)

    const baseline = baselines.get(guard)!
    const control = { command: guard.command, timeoutMs: timeoutMs ?? timeLimitOf(baseline) }
    const trial = { ...control, files: new Map(mutation.changes.map((change) => [change.file, mutatedText(change)])) }
    async function judgeOutcome(outcome: Awaited<ReturnType<RunTrial>>) {
      const stub = outcome.missingStubs?.[0]
      if (stub && outcome.ending !== 'passed') return lacksStub(stub)
      const unloaded = outcome.ending === 'failed' ? await loadingChecks.get(guard)!(mutation, control, run) : undefined
      return judgeScript(outcome, mutation, unloaded)
    }

    const outcome = await run(trial)
    if (!isAlone && mayHaveCollided(outcome)) return undefined
    const needsRepeat = outcome.ending === 'timed out' || (outcome.ending === 'failed' && baseline.neededRetry)
    if (!needsRepeat && !(guard.isExternal && outcome.ending !== 'passed')) return judgeOutcome(outcome)

    const after = await run(control)
    if (after.ending === 'passed') return judgeOutcome(needsRepeat ? await run(trial) : outcome)
    if (!isAlone) return undefined
    const cause = guard.isExternal ? 'It may have left bad data behind.' : 'The guard is flaky.'
    red.set(guard, alreadyRed(after, `${cause} After the trial of "${mutation.name}", with no mutation`))
    return red.get(guard)
  }

  await eachRetryingAlone(workers, [...editsOf.values()].flat(), async (change, run, isAlone) => {
    const { guard, mutations } = change
    const mustWait = !isAlone && (guard.isExternal || baselines.get(guard)!.neededRetry)
    if (mustWait) return false
    const { blocked, value } = await unlessBlocked(run, (watched) => judge(change, watched, isAlone))
    const judgement = blocked ?? value
    if (!judgement) return false
    const caughtBy = judgement.verdict === 'caught' || judgement.verdict === 'timeout' ? guard.ref : undefined
    for (const mutation of mutations) report({ ...judgement, mutation, caughtBy, owner: guard.ref })
    return true
  })
}

function distinctEdits(guard: ScriptGuard): SameEdit[] {
  const changes = new Map<string | Mutation, SameEdit>()
  for (const mutation of guard.mutations) {
    const key = mutation.invalid ? mutation : mutation.changes.map(changeKey).toSorted().join()
    const same = changes.get(key)
    if (same) same.mutations.push(mutation)
    else changes.set(key, { guard, mutations: [mutation] })
  }
  return [...changes.values()]
}
