import { availableParallelism } from 'node:os'
import { isAllGreen, runBaseline } from '../judge/baseline.ts'
import { judgeDeclared } from '../judge/declared.ts'
import { prepareTrace } from '../judge/effect.ts'
import { exclusiveKey, refOf, type JudgedFile } from '../judge/judged-file.ts'
import { flaky } from '../judge/verdicts.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { Slot } from '../trial/slot.ts'
import { orProblem, type Run } from './context.ts'
import { failuresOf } from './failures.ts'
import { type Guard, judgePlanned, planGuard, type Planned, prepare } from './guard.ts'
import { isInShard } from './shard.ts'
import { reportSkippedTests } from './skipped.ts'
import { type Job, keepBusy } from './slots.ts'
import { reportUnproven } from './unproven.ts'

interface Open extends Guard {
  waiting: Planned[]
  unfinished: number
  lastSurvived?: boolean
}

/**
 * Judges the mutations that these files declare. A slot stays with its file, because that is warm; then it opens
 * another; and only then it helps with one that is open elsewhere.
 */
export async function runDeclared(
  run: Run,
  testFiles: TestFile[],
  isGuard: (file: string) => boolean,
): Promise<Guard[]> {
  const hasSpareCore = run.slots.length < availableParallelism()
  const unopened = [...testFiles]
  const guards: Guard[] = []
  const open = new Set<Open>()
  const lastOf = new Map<Slot, Open>()

  async function openFile(testFile: TestFile, slot: Slot) {
    const judged = run.judgedFileOf(testFile)
    if (!judged.baseline) await runBaseline(judged, slot)
    const planned = planGuard(run, judged)
    // Another shard judges its mutations. This one only needs to know what they protect.
    if (!isInShard(run, testFile)) return void guards.push(planned)
    const guard = { ...planned, waiting: [...planned.planned], unfinished: planned.planned.length }
    run.expect(guard.planned.map(({ mutation }) => mutation))
    guards.push(guard)
    open.add(guard)
    lastOf.set(slot, guard)
    if (guard.unfinished === 0) await close(guard, slot)
  }

  async function judgeNext(guard: Open, planned: Planned, slot: Slot) {
    lastOf.set(slot, guard)
    const judging = judgePlanned(run, guard, planned, slot)
    // The main process has nothing else to do while the worker runs.
    const [upcoming] = guard.waiting
    async function workAhead() {
      if (upcoming) await prepare(guard, upcoming)
      // Survivors come in runs, as neighbouring edits are missed for one reason.
      if (guard.lastSurvived && hasSpareCore && !planned.result) await prepareTrace(guard.judged, planned.mutation)
    }
    void planned.invalid?.then(() => setTimeout(() => workAhead().catch(() => {})))
    planned.result = await judging
    guard.lastSurvived = planned.result.verdict === 'survived'
    run.add(
      planned.result,
      guard.judged.isExternal || planned.catchers.length === 0
        ? undefined
        : (other) => judgeDeclared({ ...planned, judged: guard.judged, slot: other, forcesDisk: true }, guard.reach),
    )
    if (--guard.unfinished === 0) await close(guard, slot)
  }

  async function close(guard: Open, slot: Slot) {
    const { judged, planned, targets } = guard
    const { testFile, baseline } = judged
    open.delete(guard)
    withdrawFlakyCatches(run, judged, planned)
    const isAffected = run.changes?.affect(judged) ?? true
    const isWhole = run.loaded.settings.name === undefined && isAffected
    if (isAffected) await reportSkippedTests(run, judged)
    const unproven = isWhole && isGuard(testFile.file) ? await reportUnproven(run, guard, slot) : []
    const failures = [...failuresOf(planned, judged), ...unproven]
    if (planned.length > 0 || failures.length > 0 || !isAllGreen(baseline!)) {
      await run.report({ testFile, baseline: baseline!, failures, targets: [...targets] })
    }
  }

  function next(slot: Slot): Job | undefined {
    const own = lastOf.get(slot)
    if (!own?.waiting.length && unopened.length > 0) {
      const [testFile] = unopened.splice(
        Math.max(
          0,
          unopened.findIndex(({ workerKey }) => workerKey === slot.workerKey),
        ),
        1,
      )
      return () => orProblem(run, () => openFile(testFile!, slot))
    }
    const shareable = [...open].filter(({ judged, waiting }) => waiting.length > 0 && !exclusiveKey(judged))
    const guard = own?.waiting.length ? own : shareable.sort((a, b) => b.waiting.length - a.waiting.length)[0]
    const planned = guard?.waiting.shift()
    return planned && (() => judgeNext(guard!, planned, slot))
  }

  // Babel loads while the first worker does.
  if (!run.cache && testFiles.length > 0) setTimeout(() => void import('../plan/code-validity.ts'), 20)
  await keepBusy(run.slots, next)
  return guards
}

/** A test can turn out flaky after it has been credited with a catch. */
function withdrawFlakyCatches(run: Run, judged: JudgedFile, planned: Planned[]): void {
  for (const [index, { isFlaky, outcome }] of judged.tests) {
    if (!isFlaky && !outcome.retried) continue
    const { id, title } = refOf(judged, index)
    run.notes.push(`Flaky: "${title}" ${isFlaky ? 'fails at times' : 'passed only on a retry'}, with no mutation.`)
    for (const { result } of isFlaky ? planned : []) {
      if (result?.caughtBy?.id === id) Object.assign(result, flaky(`"${title}"`), { caughtBy: undefined })
    }
  }
}
