// A test in a guard file that no mutation turns red may be empty, however well its neighbours are proven.
import { readFileSync } from 'node:fs'
import { relativePath } from '@redproof/base'
import { judgeDeclared } from '../judge/declared.ts'
import { greenTests, refOf, type JudgedFile } from '../judge/judged-file.ts'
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
      judgement = { ...(await judgeDeclared(given, reach, false)), mutation }
      const catcher = indexById.get(judgement.caughtBy?.id ?? '')
      if (catcher === undefined) break
      proven.add(catcher)
    }
  }
  return [...proven]
}

const literalName = /\bmustCatch\s*\(\s*(['"`])((?:\\.|(?!\1)[^\\\n])*)\1/g

/** A skipped test's body never runs, so the names of its mutations can only be read from the text. */
export function listSkippedTests(run: Run, { testFile, baseline, runRoot }: JudgedFile): void {
  const { tests, survey } = baseline!
  const declaring = new Set(survey!.declarations.flatMap(({ owner }) => (owner.kind === 'test' ? owner.first : [])))
  const skipped = tests.filter(({ state, index }) => state === 'skipped' && !declaring.has(index))
  if (skipped.length === 0 || baseline!.crashes.length > 0) return
  const name = relativePath(testFile.file, runRoot)
  const declared = new Set(survey!.declarations.map(({ declaration }) => declaration.name))
  const written = [...readFileSync(testFile.file, 'utf8').matchAll(literalName)].map((match) =>
    match[2]!.replace(/\\(.)/g, '$1'),
  )
  const missing = written.filter((text) => !declared.has(text) && !text.includes('${') && run.isNamed(text))
  for (const text of new Set(missing))
    run.record.skipped.push({ what: `"${text}"`, reason: `it is in a test of ${name} that did not run` })
  if (missing.length > 0) return
  for (const { path } of skipped)
    run.record.skipped.push({ what: [name, ...path].join(' > '), reason: 'a skipped test declares nothing' })
}
