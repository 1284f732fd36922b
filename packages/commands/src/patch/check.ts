// `redproof patch`, from the refs to the report.

import type { PatchFindingKind } from '@redproof/base/settings'

import { hasParts } from './closer.ts'
import { isLockfile } from './file-names.ts'
import type { Finding } from './finding.ts'
import { judgeFix } from './fix.ts'
import { redFindings } from './judge.ts'
import { type Lab, type LabOptions, openLab } from './lab.ts'
import { patchedOutcome, type Reading, unfixedOutcome } from './outcomes.ts'
import type { Patch, PatchFile } from './patch.ts'
import type { PatchReport, ReportedState } from './report.ts'
import { type Role, type SortOptions, sortPatch } from './roles.ts'

import type { SourceChange } from './source/change.ts'
import { type Runs, runStates } from './states.ts'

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
  const suite = lab.suite()
  const { roleOf, affected: files, unloaded } = await sortPatch(patch, suite.survey, options)
  const having = (...roles: Role[]) => patch.files.filter((file) => roles.includes(roleOf.get(file)!))
  const startUpMs = performance.now()
  const first = suite.survey && files.length === 0 ? undefined : suite.run({ files })
  if (first) options.onStep?.('Running the tests with the patch')
  if (first && !options.refactor && having('source').length > 0) lab.prestart('tests')

  // The parsers load, and the patch is read, while its tests run.
  const [{ readTestChanges }, { readChanges }, { missingNames }] = await Promise.all([
    import('./test-changes.ts'),
    import('./source/change.ts'),
    import('./source/missing.ts'),
  ])
  const tests = readTestChanges(patch.root, having('test', 'support'))
  const changes = readChanges(having('source'))
  const exempt = options.refactor ? 'the patch is marked as a refactor' : whyExempt(changes)
  const reading = { root: patch.root, locate: tests.locate, missing: missingNames(changes, lab.read) }
  const plan = { files, having, reading, startUpMs, skipsUnfixed: Boolean(exempt), expectsMutants: hasParts(changes) }
  const runs = first && (await runStates(lab, { ...options, ...plan, first }))

  const states = statesOf(runs, reading, notRun(runs ? exempt! : 'no test is affected'))
  const fix = exempt
    ? { findings: [], notes: [`No failing test is needed: ${exempt}.`] }
    : await judgeFix({ lab, states, runs, changes, files, unloaded, reading, onStep: options.onStep })
  return {
    states,
    findings: [...(runs ? redFindings(states, runs.patched, patch.root) : []), ...fix.findings, ...tests.findings],
    notes: [...tests.notes, ...fix.notes, ...notesOnOthers(having('elsewhere'))],
  }
}

function whyExempt(changes: SourceChange[]): string | undefined {
  if (changes.length === 0) return 'the patch changes no source'
  const hasEffect = changes.some(({ modifies, additions }) => modifies || additions.length > 0)
  return hasEffect ? undefined : 'the patch only moves, removes, retypes or reformats source'
}

function statesOf(runs: Runs | undefined, reading: Reading, idle: ReportedState): PatchReport['states'] {
  const patched = runs ? patchedOutcome(runs.patched, reading) : idle
  if (!runs?.reverted) return { base: idle, patched, reverted: idle }
  const reverted = unfixedOutcome(runs.reverted, runs.patched, reading)
  if (runs.base) return { base: unfixedOutcome(runs.base, runs.patched, reading), patched, reverted }
  return { base: reverted, patched, reverted: { ...reverted, sameAs: 'base' } }
}

function notesOnOthers([first, ...rest]: PatchFile[]): string[] {
  const more = rest.length > 0 ? ` and ${rest.length} more` : ''
  return first ? [`Not judged, because no test of this project loads it: ${first.file}${more}.`] : []
}

function notesOnTrees({ files, submodules, toHead }: Patch): string[] {
  const installed = 'Every state runs with the packages that are installed now.'
  const lockfiles = files
    .filter(({ file }) => isLockfile(file))
    .map(({ file }) => `The lockfile ${file} differs between the states. ${installed}`)
  const isStale = [...toHead.keys()].some(isLockfile)
  return [
    ...lockfiles,
    ...(isStale && lockfiles.length === 0
      ? [`The lockfile differs between the head and the working tree. ${installed}`]
      : []),
    ...submodules.map((file) => `The submodule ${file} changed. Every state has it as it is checked out now.`),
  ]
}
