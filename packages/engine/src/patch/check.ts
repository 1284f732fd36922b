// `redproof patch`, from the refs to the report.

import type { PatchFindingKind } from '@redproof/sdk/settings/patch.ts'
import { isCode } from '@redproof/sdk/syntax/languages.ts'
import { hasParts, lookCloser } from './closer.ts'
import type { Finding } from './finding.ts'
import { firstChange, noFailingTest, redFindings, witnesses, wrongFailures } from './judge.ts'
import { openLab, type Lab, type LabOptions } from './lab.ts'
import { patchedOutcome, unfixedOutcome } from './outcomes.ts'
import type { Patch } from './patch.ts'
import type { PatchReport, ReportedState } from './report.ts'
import { isLockfile, type Role, type SortOptions, sortPatch } from './roles.ts'

import { runStates } from './states.ts'

export interface PatchOptions extends LabOptions, SortOptions {
  refactor?: boolean
  retries?: number
  notes?: PatchFindingKind[]
  /** Told what is being run. */
  onStep?(step: string): void
}

export async function checkPatch(options: PatchOptions): Promise<PatchReport> {
  const lab = await openLab(options)
  try {
    const { patch } = lab
    const { states, findings, notes } = await examine(lab, options)
    const isSoft = ({ kind }: Finding) => options.notes?.includes(kind) === true
    return {
      base: patch.base,
      head: patch.head,
      states,
      findings: findings.filter((finding) => !isSoft(finding)),
      softened: findings.filter(isSoft),
      notes: [...notes, ...notesOnTrees(patch)],
      diff: async () => (await import('./output/diff.ts')).unifiedDiff(patch),
    }
  } finally {
    await lab.close()
  }
}

const notRun = (reason: string): ReportedState => ({ status: 'not run', reason, tests: [], log: '' })

async function examine(lab: Lab, options: PatchOptions): Promise<Pick<PatchReport, 'states' | 'findings' | 'notes'>> {
  const { patch } = lab
  if (patch.files.length === 0 && !options.all) {
    const state = notRun('the patch is empty')
    return {
      states: { base: state, patched: state, reverted: state },
      findings: [],
      notes: ['The patch changes no file.'],
    }
  }
  // The parsers load while the runner does.
  const [sorting, { readTestChanges }, { readChanges }, { missingNames }] = await Promise.all([
    sortPatch(patch, lab.suite().survey, options),
    import('./test-changes.ts'),
    import('./source/change.ts'),
    import('./source/missing.ts'),
  ])
  const having = (...roles: Role[]) => patch.files.filter((file) => roles.includes(sorting.roleOf.get(file)!))
  const tests = readTestChanges(patch.root, having('test', 'support'))
  const changes = readChanges(having('source'))
  const fixes = changes.filter(({ modifies }) => modifies)
  const isNew = changes.some(({ additions }) => additions.length > 0)
  const exempt = options.refactor
    ? 'the patch is marked as a refactor'
    : changes.length === 0
      ? 'the patch changes no source'
      : fixes.length === 0 && !isNew
        ? 'the patch only moves, removes, retypes or reformats source'
        : undefined
  const reading = { root: patch.root, locate: tests.locate, missing: missingNames(changes, lab.read) }
  const ran = await runStates(lab, {
    ...options,
    reading,
    files: sorting.affected,
    having,
    skipsUnfixed: Boolean(exempt),
    expectsMutants: hasParts(changes),
  })

  const idle = notRun(ran ? exempt! : 'no test is affected')
  const patched = ran ? patchedOutcome(ran.patched, reading) : idle
  const reverted = ran?.reverted ? unfixedOutcome(ran.reverted, ran.patched, reading) : idle
  const base = ran?.base ? unfixedOutcome(ran.base, ran.patched, reading) : reverted
  const states = {
    base,
    patched,
    reverted: ran?.reverted && !ran.base ? { ...reverted, sameAs: 'base' as const } : reverted,
  }
  const findings = ran ? redFindings(states, ran.patched, patch.root) : []
  const notes = [...tests.notes]
  const result = () => ({ states, findings: [...findings, ...tests.findings], notes })
  if (exempt) notes.push(`No failing test is needed: ${exempt}.`)
  // A new test that is red or flaky may well be the one that would notice.
  const isUnsettled = (test: { changed: boolean; status: string }) =>
    test.changed && /^(failed|flaky)$/.test(test.status)
  if (exempt || ran?.patched.errors.length || patched.tests.some(isUnsettled)) return result()

  const isNoticed =
    witnesses(states).length > 0 || ran?.reverted?.errors.some(({ isUnhandled }) => isUnhandled) === true
  const errored = reverted.tests.filter(({ status }) => status === 'errored')
  if (fixes.length > 0 && !isNoticed && errored.length === 0) {
    findings.push(
      noFailingTest(
        states,
        fixes,
        fixes.some(({ file }) => !isCode(file.file) || !sorting.unloaded.has(file)),
      ),
    )
    return result()
  }
  if (isNoticed && !hasParts(changes)) return result()
  options.onStep?.('Reverting each hunk, and mutating the new code')
  const closer = await lookCloser(lab, changes, sorting.affected, ran?.patched)
  findings.push(...closer.findings)
  notes.push(...closer.notes)
  if (isNoticed) return result()
  if (fixes.length === 0) notes.push("The patch only adds code, which can't fail properly on the base.")
  else if (!closer.noticesAll) findings.unshift(...wrongFailures(errored))
  else
    notes.push(
      "The tests need the patch's new code, so they can't fail properly on the base. Its hunks were judged one by one.",
    )
  if (fixes.length === 0 && !closer.isJudged && reverted.status !== 'failed') {
    const additions = changes.filter((change) => change.additions.length > 0)
    findings.push({
      kind: 'unobserved-change',
      ...firstChange(additions),
      message: 'No test notices if the new code is left out.',
    })
  }
  return result()
}

function notesOnTrees({ files, submodules, toHead }: Patch): string[] {
  const installed = 'Every state runs with the packages that are installed now.'
  const lockfiles = files
    .filter(isLockfile)
    .map(({ file }) => `The lockfile ${file} differs between the states. ${installed}`)
  const isStale = [...toHead.keys()].some((file) => isLockfile({ file }))
  return [
    ...lockfiles,
    ...(isStale && lockfiles.length === 0
      ? [`The lockfile differs between the head and the working tree. ${installed}`]
      : []),
    ...submodules.map((file) => `The submodule ${file} changed. Every state has it as it is checked out now.`),
  ]
}
