// A test in a guard file that no mutation turns red may be empty, however well its neighbours are proven.
import { relativePath } from '@redproof/base'
import { judgeDeclared } from '../judge/declared.ts'
import { greenTests, refOf } from '../judge/judged-file.ts'
import { readUnproven } from '../unproven-file.ts'
import type { TestFailure } from '../trial/adapter.ts'
import type { Slot } from '../trial/slot.ts'
import { verdicts } from '../verdict.ts'
import type { Run } from './context.ts'
import type { Guard } from './guard.ts'

/** Lists them in the summary, or with `requireMutations` returns their failures. */
export async function reportUnproven(run: Run, guard: Guard, slot: Slot): Promise<TestFailure[]> {
  const { judged, planned } = guard
  const memory = run.cache?.memoryOf(judged)
  const proven = new Set(memory?.proven ?? (await findProven(guard, slot)))
  if (memory) memory.proven = [...proven]
  // A test with a mutation of its own has that verdict to show.
  for (const { owner } of planned) if (owner.kind === 'test') proven.add(owner.first)

  const { settings, folder } = run.loaded
  const { file } = judged.testFile
  const isExcused = readUnproven(folder)?.has(relativePath(file, folder))
  return greenTests(judged).flatMap((index) => {
    if (proven.has(index)) return []
    const { path } = judged.tests.get(index)!.outcome
    if (!settings.requireMutations || isExcused) {
      run.notes.push(`Unproven: no mutation turns ${[relativePath(file, judged.runRoot), ...path].join(' > ')} red.`)
      return []
    }
    const message =
      'unproven: no mutation turns this test red.\nNext: Add a mustCatch for the break that it guards against.'
    return {
      owner: { kind: 'test' as const, path, position: [], first: index, last: index },
      title: 'unproven',
      message,
      stack: '',
    }
  })
}

/** A trial ends at its first red test, so a mutation of a whole suite is tried again on the tests that remain. */
async function findProven({ judged, planned, reach }: Guard, slot: Slot): Promise<number[]> {
  const indexById = new Map(greenTests(judged).map((index) => [refOf(judged, index).id, index]))
  const proven = new Set(planned.flatMap(({ result }) => indexById.get(result?.caughtBy?.id ?? '') ?? []))
  for (const { mutation, owner, catchers, result } of planned) {
    let judgement = result
    while (judgement && verdicts[judgement.verdict].passes && !judged.isExternal) {
      const given = { judged, slot, mutation, owner, catchers: catchers.filter((index) => !proven.has(index)) }
      if (given.catchers.length === 0 || (await reach(given)).length === 0) break
      judgement = { ...(await judgeDeclared({ ...given, needsNoReason: true }, reach)), mutation }
      const catcher = indexById.get(judgement.caughtBy?.id ?? '')
      if (catcher === undefined) break
      proven.add(catcher)
    }
  }
  return [...proven]
}
