import { placeProbes, type Probes } from '../instrument/probes.ts'
import { type Field, judgeAgain, judgeAutomatic } from '../judge/automatic.ts'
import { runBaseline } from '../judge/baseline.ts'
import { type Candidate, candidatesFor, type Covered, coveredBy } from '../judge/candidates.ts'
import { coverageOf, measureCoverage } from '../judge/coverage.ts'
import { variantOf } from '../judge/variants.ts'
import type { Mutation } from '../mutation.ts'
import { whyInvalid } from '../plan/validity.ts'
import type { TestFile } from '../trial/adapter.ts'
import type { Lane } from '../trial/lane.ts'
import { type Judgement, verdicts } from '../verdict.ts'
import { orProblem, type Run } from './context.ts'
import { forEachOnLanes } from './lanes.ts'

/** Judges mutations that any covering test of these files may catch. */
export async function runAutomatic(run: Run, mutations: Mutation[], testFiles: TestFile[]): Promise<void> {
  const probes = placeProbes(mutations)
  const field: Field = { probes, files: [], runRoot: run.record.root }
  const byWorker = testFiles.toSorted((a, b) => a.order - b.order || a.workerKey.localeCompare(b.workerKey))
  await forEachOnLanes(run.lanes, byWorker, (testFile, lane, upcoming) =>
    orProblem(run, async () => {
      upcoming?.warm?.()
      field.files.push(await cover(run, testFile, lane, probes))
    }),
  )
  // Whichever lane was quicker must not decide the order in which files are tried.
  field.files.sort((a, b) => byWorker.indexOf(a.suite.testFile) - byWorker.indexOf(b.suite.testFile))

  await forEachOnLanes(run.lanes, mutations, async (mutation, lane, upcoming) => {
    const candidates = candidatesFor(mutation, probes.sites.get(mutation)!, field.files)
    const cached = recall(run, mutation, candidates)
    const testFile = candidates[0]?.covered.suite.testFile
    // The main process has nothing else to do while the worker runs. If this fails, the trial asks again and hears why.
    if (!cached && upcoming && testFile) setTimeout(() => testFile.context(variantOf(upcoming)).catch(() => {}))
    const invalid = mutation.operator || cached ? undefined : await whyInvalid(mutation)
    const judgement =
      cached ??
      (invalid ? { verdict: 'invalid', reason: invalid } : await judgeAutomatic(field, lane, mutation, candidates))
    if (!cached) remember(run, mutation, candidates, judgement)
    if (judgement.verdict === 'crashed') run.problems.push(`${mutation.name}: ${judgement.reason}`)
    const result = { ...judgement, mutation, projectRoot: testFile?.root, ...(cached && { cached: true }) }
    const isExternal = candidates.some(({ covered }) => covered.suite.isExternal)
    run.add(result, isExternal ? undefined : (other) => judgeAgain(field, other, mutation, result))
  })
}

async function cover(run: Run, testFile: TestFile, lane: Lane, probes: Probes): Promise<Covered> {
  const suite = run.suiteOf(testFile)
  const memory = run.cache?.memoryOf(suite)
  const isProbed = !suite.baseline && (await runBaseline(suite, lane, probes.variant))
  const remembered = memory?.coverage?.key === probes.variant.key ? memory.coverage.value : undefined
  const coverage = isProbed
    ? coverageOf(suite.baseline!, true)
    : (remembered ?? (await measureCoverage(suite, lane, probes)))
  if (memory) memory.coverage = { key: probes.variant.key, value: coverage }
  await run.report({
    testFile,
    baseline: suite.baseline!,
    failures: [],
    targets: Object.keys(probes.variant.instrumented),
  })
  return coveredBy(suite, coverage)
}

/** A catch rests on the file that caught. A survivor rests on every file that covers it. */
function recall({ cache }: Run, mutation: Mutation, candidates: Candidate[]): Judgement | undefined {
  const key = cache?.keyOf(mutation) ?? ''
  const known = candidates.map(({ covered }) => cache?.memoryOf(covered.suite).judgements.get(key))
  const caught = known.find((judgement) => judgement && verdicts[judgement.verdict].passes)
  return caught ?? (known.includes(undefined) ? undefined : (known.find(Boolean) ?? undefined))
}

function remember({ cache }: Run, mutation: Mutation, candidates: Candidate[], judgement: Judgement): void {
  const decisive = judgement.caughtBy ?? judgement.coveredBy?.[0]
  if (!cache || !decisive) return
  for (const { suite } of candidates.map(({ covered }) => covered)) {
    const isDecisive =
      suite.testFile.file === decisive.file &&
      (!judgement.caughtBy || suite.testFile.project === judgement.caughtBy.project)
    if (isDecisive || !judgement.caughtBy)
      cache.memoryOf(suite).judgements.set(cache.keyOf(mutation), isDecisive ? judgement : null)
  }
}
