import { placeProbes, type Probes } from '../instrument/probes.ts'
import { type AutomaticRun, judgeAgain, judgeAutomatic } from '../judge/automatic.ts'
import { isAllGreen, runBaseline } from '../judge/baseline.ts'
import { type Candidate, candidatesFor, type CoveringFile, coveredBy } from '../judge/candidates.ts'
import { coverageOf, measureCoverage } from '../judge/coverage.ts'
import { variantOf } from '../judge/variants.ts'
import type { Mutation } from '../mutation.ts'
import { whyInvalid } from '../plan/validity.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { Slot } from '../trial/slot.ts'
import { type Judgement, verdicts } from '../verdict.ts'
import { orProblem, type Run } from './context.ts'
import { isInShard } from './shard.ts'
import { forEachInSlots } from './slots.ts'
import type { TestChoice } from './test-choice.ts'

/** Judges mutations that any covering test of these files may catch. */
export async function runAutomatic(run: Run, mutations: Mutation[], choice: TestChoice): Promise<void> {
  const probes = placeProbes(mutations)
  const automatic: AutomaticRun = { probes, files: [], runRoot: run.record.root }
  const coverAll = (testFiles: TestFile[]) => coverEach(run, testFiles, probes)
  automatic.files = await coverAll(choice.chosen)
  const others = (await choice.others?.(automatic.files.map(({ judged }) => judged))) ?? []
  automatic.files.push(...(await coverAll(others)))
  const bystanders = run.loaded.settings.audit ? choice.bystanders?.filter((one) => !others.includes(one)) : []
  const audited = { ...automatic, files: [...automatic.files, ...(await coverAll(bystanders ?? []))] }

  await forEachInSlots(run.slots, mutations, async (mutation, slot, upcoming) => {
    const candidates = candidatesFor(mutation, probes.sites.get(mutation)!, automatic.files)
    const cached = recall(run, mutation, candidates)
    const testFile = candidates[0]?.covered.judged.testFile
    // The main process has nothing else to do while the worker runs. If this fails, the trial asks again and hears why.
    if (!cached && upcoming && testFile) setTimeout(() => testFile.context(variantOf(upcoming)).catch(() => {}))
    const invalid = mutation.operator || cached ? undefined : await whyInvalid(mutation)
    const judgement =
      cached ??
      (invalid ? { verdict: 'invalid', reason: invalid } : await judgeAutomatic(automatic, slot, mutation, candidates))
    if (!cached) remember(run, mutation, candidates, judgement)
    const result = { ...judgement, mutation, projectRoot: testFile?.root, ...(cached && { cached: true }) }
    const isExternal = candidates.some(({ covered }) => covered.judged.isExternal)
    run.add(result, isExternal ? undefined : (other) => judgeAgain(audited, other, mutation, result))
  })
}

async function coverEach(run: Run, testFiles: TestFile[], probes: Probes): Promise<CoveringFile[]> {
  const byWorker = testFiles.toSorted((a, b) => a.order - b.order || a.workerKey.localeCompare(b.workerKey))
  const covered = new Map<TestFile, CoveringFile>()
  await forEachInSlots(run.slots, byWorker, (testFile, slot, upcoming) =>
    orProblem(run, async () => {
      upcoming?.warm?.()
      covered.set(testFile, await cover(run, testFile, slot, probes))
    }),
  )
  // Whichever slot was quicker must not decide the order in which files are tried.
  return byWorker.flatMap((testFile) => covered.get(testFile) ?? [])
}

async function cover(run: Run, testFile: TestFile, slot: Slot, probes: Probes): Promise<CoveringFile> {
  const judged = run.judgedFileOf(testFile)
  const memory = run.cache?.memoryOf(judged)
  const isProbed = !judged.baseline && (await runBaseline(judged, slot, probes.variant))
  const remembered = memory?.coverage?.key === probes.variant.key ? memory.coverage.value : undefined
  const coverage = isProbed
    ? coverageOf(judged.baseline!, true)
    : (remembered ?? (await measureCoverage(judged, slot, probes)))
  if (memory) memory.coverage = { key: probes.variant.key, value: coverage }
  const targets = Object.keys(probes.variant.instrumented)
  // Another shard's file is that shard's to show, but no verdict here may rest on a red one in silence.
  if (isInShard(run, testFile) || !isAllGreen(judged.baseline!))
    await run.report({ testFile, baseline: judged.baseline!, failures: [], targets })
  return coveredBy(judged, coverage)
}

/** A catch rests on the file that caught. A survivor rests on every file that covers it. */
function recall({ cache }: Run, mutation: Mutation, candidates: Candidate[]): Judgement | undefined {
  const key = cache?.keyOf(mutation) ?? ''
  const known = candidates.map(({ covered }) => cache?.memoryOf(covered.judged).judgements.get(key))
  const caught = known.find((judgement) => judgement && verdicts[judgement.verdict].passes)
  return caught ?? (known.includes(undefined) ? undefined : (known.find(Boolean) ?? undefined))
}

function remember({ cache }: Run, mutation: Mutation, candidates: Candidate[], judgement: Judgement): void {
  const decisive = judgement.caughtBy ?? judgement.coveredBy?.[0]
  if (!cache || !decisive) return
  for (const { judged } of candidates.map(({ covered }) => covered)) {
    const isDecisive =
      judged.testFile.file === decisive.file &&
      (!judgement.caughtBy || judged.testFile.project === judgement.caughtBy.project)
    if (isDecisive || !judgement.caughtBy)
      cache.memoryOf(judged).judgements.set(cache.keyOf(mutation), isDecisive ? judgement : null)
  }
}
