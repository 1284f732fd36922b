// Judges the parts of a patch one by one.
import { isCode } from '@redproof/syntax'
import { counted } from '@redproof/engine/reports'
import { blockedJudgement, mutatedText, type Mutation, type Result } from '@redproof/engine'
import { isSettingsFile, type PatchFinding, type PatchTree, revertOf, type SourceChange } from '@redproof/engine/stock'
import { firstLine } from './report.ts'
import { type State, totalMs } from './state.ts'
import { timeoutAfter, type Runs } from './states.ts'

const worthAnotherRunnerMs = 1000

export const newCodeOf = (changes: SourceChange[]) =>
  changes.flatMap(({ file, additions }) =>
    isCode(file.file) ? additions.map((range) => ({ file: file.path, ...range })) : [],
  )

/** For a mutation run, since the settings can skip tests and operators. */
export const baseSettingsOf = ({ patch }: PatchTree) => revertOf(patch.files.filter(({ file }) => isSettingsFile(file)))

/** The revert of a patch's only hunk is the reverted state, which has been run. */
export function hasParts(changes: SourceChange[]): boolean {
  const hunks = changes.flatMap((change) => change.hunks)
  return hunks.length > 1 || newCodeOf(changes).length > 0 || changes.some(({ isPartlyHidden }) => isPartlyHidden)
}

export async function judgeParts(tree: PatchTree, changes: SourceChange[], files: string[], runs: Runs | undefined) {
  const nothing = {
    findings: [] as PatchFinding[],
    notes: [] as string[],
    unjudged: [] as string[],
    noticesAll: false,
    isJudged: false,
  }
  if (!tree.runnerName) return { ...nothing, notes: ['With --command, single hunks and new code are not judged.'] }
  if (!runs) return nothing
  const { patched } = runs
  const { planReverts, judgeReverts, judgeAdditions } = await import('./unobserved.ts')
  const { reverts, inseparable } = await planReverts(changes)
  const [mutations, auto] = [reverts.map(({ mutation }) => mutation), newCodeOf(changes)]
  const notes =
    inseparable > 0 ? [`${counted(inseparable, 'hunk')} can't be reverted alone without breaking the program.`] : []
  if (mutations.length + auto.length === 0) return { ...nothing, notes }

  const early = auto.length > 0 ? [] : await tryOnNoticingTests(tree, mutations, runs)
  const left = mutations.filter(({ id }) => !early.some((result) => result.mutation.id === id))
  const warm =
    left.length + auto.length > 0
      ? await (
          await tree.switchTo(baseSettingsOf(tree))
        ).mutate!({ files, given: { mutations: left, auto } })
      : { problems: [] }
  const results = [...early, ...(warm.results ?? [])]
  for (const mutation of mutations) {
    if (!results.some((result) => result.mutation.id === mutation.id))
      results.push(await tryOnDisk(tree, mutation, files, patched))
  }
  const [old, fresh] = [judgeReverts(reverts, results), judgeAdditions(changes, results)]
  if (reverts.length > 0)
    notes.push(`Tests notice ${old.noticed} of ${counted(reverts.length, 'hunk')} reverted alone.`)
  // Each hunk has been judged by now, if need be on disk.
  const problem = auto.length > 0 ? warm.problems[0] : undefined
  const isWhole =
    !changes.some(({ isPartlyHidden }) => isPartlyHidden) && (inseparable === 0 || old.noticed === reverts.length)
  return {
    findings: [...old.findings, ...fresh.findings],
    notes: [...notes, ...fresh.notes],
    unjudged: problem ? [`Not all mutants of the new code could be judged: ${firstLine(problem)}`] : [],
    noticesAll: old.noticed > 0 && isWhole,
    isJudged: fresh.findings.length + fresh.notes.length > 0,
  }
}

/**
 * A hunk is nearly always noticed by a test that also fails without the whole patch. If the other tests are slow, those
 * are asked first. Returns only their catches, since another test may notice what they miss.
 */
async function tryOnNoticingTests(
  tree: PatchTree,
  mutations: Mutation[],
  { patched, reverted }: Runs,
): Promise<Result[]> {
  const failed = new Set(reverted?.tests.filter(({ status }) => status === 'failed').map(({ id }) => id))
  const noticingTests = patched.tests.filter(
    ({ id, status, isFlaky }) => failed.has(id) && status === 'passed' && !isFlaky,
  )
  if (noticingTests.length === 0 || totalMs(patched.tests) - totalMs(noticingTests) < worthAnotherRunnerMs) return []
  const runner = await tree.switchTo(baseSettingsOf(tree))
  tree.prestart('mutants')
  const files = [...new Set(noticingTests.map(({ file }) => file))]
  const titles = noticingTests.map((test) => test.titles.at(-1)!)
  const { results = [] } = await runner.mutate!({ files, titles, given: { mutations, auto: [] } })
  return results.filter((await import('./unobserved.ts')).isNoticed)
}

/** The slow way, for what the engine can't judge: in the scratch tree, with a new runner. */
async function tryOnDisk(tree: PatchTree, mutation: Mutation, files: string[], patched: State): Promise<Result> {
  const runner = await tree.switchTo()
  tree.prestart('tests')
  for (const change of mutation.changes) tree.copy.scratch.write(change.file, mutatedText(change))
  const { tests, errors, unfinished, blocked } = await runner.run({ files }, timeoutAfter(patched))
  if (blocked) return { mutation, ...blockedJudgement(blocked, tree.copy.folder) }
  const nameOf = ({ file, titles }: (typeof tests)[number]) => JSON.stringify([file, titles])
  const unreliable = new Set(patched.tests.filter(({ status, isFlaky }) => status === 'failed' || isFlaky).map(nameOf))
  const failed = tests.filter((test) => test.status === 'failed' && !unreliable.has(nameOf(test)))
  if (unfinished === 'timed out') return { mutation, verdict: 'timeout', reason: 'The run did not end.' }
  if (failed.some(({ inHook }) => !inHook)) return { mutation, verdict: 'caught', reason: 'A test went red.' }
  if (unfinished || errors.length + failed.length > 0)
    return { mutation, verdict: 'crashed', reason: 'A test never ran.' }
  return { mutation, verdict: 'survived', reason: 'Every test passed.' }
}
