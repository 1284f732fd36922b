// `redproof patch`, from the refs to the report.

import path from 'node:path'
import { relativePath } from '@redproof/base'
import type { PatchFindingKind } from '@redproof/base/settings'
import {
  isLockfile,
  isSettingsFile,
  openPatchTree,
  type Patch,
  type PatchCopy,
  type PatchFile,
  type PatchFinding,
  type PatchTree,
  type Role,
  type SortOptions,
  sortPatch,
  type SourceChange,
  type TreeOptions,
} from '@redproof/engine/stock'
import { unrunnableFiles } from './already-red.ts'
import { hasParts } from './parts.ts'
import { judgeFix } from './fix.ts'
import { redFindings } from './judge.ts'
import { patchedOutcome, type TestLookup, unfixedOutcome } from './outcomes.ts'
import { notRun, type PatchReport, type PatchStates, type ReportedState } from './report.ts'
import { type Runs, runStates } from './states.ts'

export interface PatchOptions extends TreeOptions, SortOptions {
  refactor?: boolean
  acceptsSnapshots?: boolean
  retries?: number
  notes?: PatchFindingKind[]
  /** Told what is being run. */
  onStep?(step: string): void
}

type Examined = Pick<PatchReport, 'states' | 'findings' | 'codeNotes' | 'notes' | 'unjudged'>

export async function checkPatch(copy: PatchCopy, options: PatchOptions): Promise<PatchReport> {
  const tree = openPatchTree(copy, options)
  try {
    const { patch } = tree
    const { states, findings, codeNotes, notes, unjudged } = await examine(tree, options)
    const isDemoted = ({ kind }: PatchFinding) => options.notes?.includes(kind) === true
    return {
      base: patch.base,
      head: patch.head,
      states,
      findings: findings.filter((finding) => !isDemoted(finding)),
      codeNotes: [...findings.filter(isDemoted), ...codeNotes],
      notes: [...unjudged, ...notes, ...notesOnTrees(patch)],
      unjudged,
      diff: async () => (await import('./output/diff.ts')).unifiedDiff(patch),
    }
  } finally {
    await tree.close()
  }
}

async function examine(tree: PatchTree, options: PatchOptions): Promise<Examined> {
  const { patch } = tree
  if (patch.files.length === 0 && !options.all) {
    const state = notRun('the patch is empty')
    const states = { base: state, patched: state, reverted: state, old: state }
    return { states, findings: [], codeNotes: [], notes: ['The patch changes no file.'], unjudged: [] }
  }
  const runner = tree.runner()
  const sorting = await sortPatch(patch, runner.survey, options)
  const { roleOf, affected: files, unloaded } = sorting
  const having = (...roles: Role[]) => [...roleOf.keys()].filter((file) => roles.includes(roleOf.get(file)!))
  tree.compilesWith([...sorting.toolConfigs, ...sorting.configs].map((file) => file.path))
  const startUpMs = performance.now()
  const first = runner.survey && files.length === 0 ? undefined : runner.run({ files })
  if (first) options.onStep?.('Running the tests with the patch')
  if (first && !options.refactor && having('source').length > 0) tree.prestart('tests')

  // The parsers load, and the patch is read, while its tests run.
  const read = await import('./read.ts')
  const testChanges = read.readTestChanges(patch.root, having('test', 'support'))
  const changes = read.readChanges(having('source'))
  const exempt = options.refactor ? 'the patch is marked as a refactor' : whyExempt(changes)
  const lookup = { root: patch.root, locate: testChanges.locate, missing: read.missingNames(changes, tree.read) }
  await first
  const snapshots = options.acceptsSnapshots ? [] : read.deletedSnapshots(patch.files, tree.read)
  const specialCases = read.specialCases(changes, {
    testsOf: (file) => (sorting.loadersOf(file).length > 0 ? sorting.loadersOf(file) : files),
    setup: [...sorting.setup, path.join(options.folder, 'package.json')],
    read: tree.read,
    newLiterals: testChanges.newLiterals,
  })
  const plan = { files, having, lookup, startUpMs, skipsUnfixed: Boolean(exempt), expectsMutants: hasParts(changes) }
  const runs = first && (await runStates(tree, { ...options, ...plan, first }))

  const states = statesOf(runs, lookup, notRun(runs ? exempt! : 'no test is affected'))
  const changesTests = having('test', 'support').length > 0
  const fix = exempt
    ? { findings: [], notes: [`No failing test is needed: ${exempt}.`], unjudged: [] }
    : await judgeFix({ tree, states, runs, changes, files, unloaded, changesTests, lookup, onStep: options.onStep })
  const old = await read.judgeOldTests({ ...options, tree, sorting, runs, changes, testChanges })
  const special = await read.judgeSpecialCases(specialCases, { tree, runs, changes })
  const unrunnable = runs ? await unrunnableFiles(tree, runs.patched, lookup) : new Map<string, string>()
  const excused = new Set([...unrunnable.keys()].map((file) => relativePath(file, patch.root)))
  return {
    states: { ...states, old: old.state },
    findings: [
      ...(runs ? redFindings(states, runs.patched, patch.root) : []).filter(({ file }) => !excused.has(file)),
      ...fix.findings,
      ...testChanges.findings.filter(({ test }) => !test || !old.obsolete.includes(test)),
      ...snapshots,
      ...old.findings,
      ...special.findings,
    ],
    codeNotes: [...old.codeNotes, ...special.codeNotes],
    unjudged: [...unrunnable.values(), ...(fix.unjudged ?? []), ...old.unjudged],
    notes: [...testChanges.notes, ...fix.notes, ...old.notes, ...notesOnOthers(having('elsewhere'))],
  }
}

function whyExempt(changes: SourceChange[]): string | undefined {
  if (changes.length === 0) return 'the patch changes no source'
  const hasEffect = changes.some(({ modifies, additions }) => modifies || additions.length > 0)
  return hasEffect ? undefined : 'the patch only moves, removes, retypes or reformats source'
}

function statesOf(runs: Runs | undefined, lookup: TestLookup, idle: ReportedState): PatchStates {
  const patched = runs ? patchedOutcome(runs.patched, lookup) : idle
  if (!runs?.reverted) return { base: idle, patched, reverted: idle }
  const reverted = unfixedOutcome(runs.reverted, runs.patched, lookup)
  if (runs.base) return { base: unfixedOutcome(runs.base, runs.patched, lookup), patched, reverted }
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
    ...files
      .filter(({ file }) => isSettingsFile(file))
      .map(({ file }) => `The patch changes ${file}. It is judged by the settings of the base.`),
    ...lockfiles,
    ...(isStale && lockfiles.length === 0
      ? [`The lockfile differs between the head and the working tree. ${installed}`]
      : []),
    ...submodules.map((file) => `The submodule ${file} changed. Every state has it as it is checked out now.`),
  ]
}
