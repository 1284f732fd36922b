// Whether the tests notice what a patch does to its source.
import { isCode } from '@redproof/syntax'
import type { PatchFile, PatchFinding, PatchTree, SourceChange } from '@redproof/engine/stock'
import { hasParts, judgeParts } from './parts.ts'
import { firstChange, noFailingTest, noticingTests, wrongFailures } from './judge.ts'
import type { TestLookup } from './outcomes.ts'
import type { PatchStates } from './report.ts'
import type { Runs } from './states.ts'

interface Evidence {
  tree: PatchTree
  states: PatchStates
  /** Absent if no test is affected. */
  runs: Runs | undefined
  changes: SourceChange[]
  files: string[]
  unloaded: Set<PatchFile>
  /** Whether the patch touches a test file, or what goes with one. */
  changesTests: boolean
  lookup: TestLookup
  onStep?(step: string): void
}

interface Verdict {
  findings: PatchFinding[]
  notes: string[]
  unjudged?: string[]
}

export async function judgeFix(evidence: Evidence): Promise<Verdict> {
  const { tree, states, runs, changes, files, unloaded, lookup, onStep } = evidence
  // A file that doesn't load, or a new test that is red or flaky, may well hold the check that would notice.
  const isUnsettled = states.patched.tests.some(({ changed, status }) => changed && /^(failed|flaky)$/.test(status))
  if (isUnsettled || runs?.patched.errors.length) return { findings: [], notes: [] }

  const leavesError = runs?.reverted?.errors.some(
    ({ isUnhandled, file = '', message }) => isUnhandled && !lookup.missing({ file, error: message }),
  )
  const isNoticed = noticingTests(states).length > 0 || leavesError
  const errored = states.reverted.tests.filter(({ status }) => status === 'errored')
  const fixes = changes.filter(({ modifies }) => modifies)
  if (fixes.length > 0 && !isNoticed && errored.length === 0) {
    const isLoaded = fixes.some(({ file }) => !isCode(file.file) || !unloaded.has(file))
    return { findings: [noFailingTest(states, fixes, { isLoaded, changesTests: evidence.changesTests })], notes: [] }
  }
  if (isNoticed && !hasParts(changes)) return { findings: [], notes: [] }

  onStep?.('Reverting each hunk, and mutating the new code')
  const { findings, notes, unjudged, noticesAll, isJudged } = await judgeParts(tree, changes, files, runs)
  if (isNoticed) return { findings, notes, unjudged }
  if (fixes.length > 0 && !noticesAll) return { findings: [...wrongFailures(errored), ...findings], notes, unjudged }
  if (fixes.length === 0 && !isJudged && states.reverted.status !== 'failed') {
    const place = firstChange(changes.filter(({ additions }) => additions.length > 0))
    findings.push({ kind: 'unobserved-change', ...place, message: 'No test notices if the new code is left out.' })
  }
  return {
    findings,
    unjudged,
    notes: [...notes, "Tests of new code can't fail properly on the base, and that is no finding."],
  }
}
