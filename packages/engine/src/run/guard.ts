// One test file's declared mutations: planned from its baseline, judged one by one, and reported together.
import { type FilePosition, relativePath } from '@redproof/base'
import type { Probes } from '../instrument/probes.ts'
import { redReason } from '../judge/baseline.ts'
import { closestTests, type Coverage, measureCoverage } from '../judge/coverage.ts'
import { judgeDeclared, type Reach } from '../judge/declared.ts'
import { greenTests, type JudgedFile, testRef } from '../judge/judged-file.ts'
import { variantOf } from '../judge/variants.ts'
import { brief } from '../judge/verdicts.ts'
import type { Mutation } from '../mutation.ts'
import { planDeclaration } from '../plan/declared.ts'
import { whyInvalid } from '../plan/validity.ts'
import type { Slot } from '../trial/slot.ts'
import type { Owner, TestOutcome } from '../trial/protocol.ts'
import type { Judgement, Result } from '../verdict.ts'
import type { Run } from './context.ts'
import { isInShard } from './shard.ts'
import { reportSkipped } from './skipped.ts'

export interface Planned {
  mutation: Mutation
  owner: Owner
  /** From the `mustCatch` call outwards. */
  stack: FilePosition[]
  /** The owner's green tests. */
  catchers: number[]
  invalid?: Promise<string | undefined>
  result?: Result
}

export interface Guard {
  judged: JudgedFile
  planned: Planned[]
  /** The files that its mutations edit, selected or not. */
  targets: Set<string>
  reach: Reach
}

export function planGuard(run: Run, judged: JudgedFile): Guard {
  const { testFile, baseline } = judged
  const context = {
    root: testFile.root,
    mode: 'declared' as const,
    assertionSettings: run.loaded.settings.assertions ?? {},
    aliases: testFile.aliases,
    texts: run.texts,
  }
  const green = greenTests(judged)
  const isAffected = run.changes?.affect(judged) ?? true
  const targets = new Set<string>()
  const seen = new Set<string>()
  const ordinals = new Map<string, number>()

  const planned = baseline!.survey!.declarations.flatMap(({ declaration, owner, stack }): Planned[] => {
    // A retry or a repeat declares it all again.
    const key = JSON.stringify([owner.position, declaration])
    if (seen.has(key)) return []
    seen.add(key)
    const identity = JSON.stringify([
      testFile.project,
      relativePath(testFile.file, judged.runRoot),
      owner.path,
      declaration.name,
    ])
    ordinals.set(identity, (ordinals.get(identity) ?? 0) + 1)
    if (!run.isNamed(String(declaration.name))) return []
    const mutations = planDeclaration(declaration, `${identity} ${ordinals.get(identity)}`, stack[0], context)
    const files = mutations.flatMap(({ changes }) => changes.map(({ file }) => file))
    for (const file of files) targets.add(file)
    // One with no file left to edit may have lost it to the change.
    if (!isAffected && files.length > 0 && !files.some(run.changes!.has)) return []
    const catchers = green.filter((index) => owner.first <= index && index <= owner.last)
    const isIdle = catchers.length === 0 && owner.first <= owner.last && !redReason(judged, owner.first, owner.last)
    return isIdle
      ? leaveOut(run, judged, owner, declaration.name)
      : mutations.map((mutation) => ({ mutation, owner, stack, catchers }))
  })
  return { judged, planned, targets, reach: createReach(judged, planned) }
}

function leaveOut(run: Run, judged: JudgedFile, owner: Owner, name: string): never[] {
  const isAsked = ({ index, state }: TestOutcome) => owner.first <= index && index <= owner.last && state !== 'filtered'
  if (isInShard(run, judged.testFile) && judged.baseline!.tests.some(isAsked))
    reportSkipped(run, judged, owner.path, name)
  return []
}

function createReach(judged: JudgedFile, planned: Planned[]): Reach {
  let measured: Promise<{ probes: Probes; coverage: Coverage }> | undefined
  async function measure(slot: Slot) {
    const { placeProbes } = await import('../instrument/probes.ts')
    const probes = placeProbes(planned.map(({ mutation }) => mutation))
    return { probes, coverage: await measureCoverage(judged, slot, probes) }
  }
  return async ({ slot, mutation, catchers }) => {
    const { probes, coverage } = await (measured ??= measure(slot))
    return closestTests(coverage, probes.sites.get(mutation)!, catchers)
  }
}

/** All that can be done for a mutation without a worker. */
export function prepare({ judged }: Guard, planned: Planned): Promise<string | undefined> {
  const { imported, survey } = judged.baseline!
  const { mutation } = planned
  // Code that is only read as text may be for any platform.
  const globals = mutation.changes.some(({ file }) => imported.includes(file)) ? survey!.globals : undefined
  return (planned.invalid ??= whyInvalid(mutation, globals && new Set(globals)).then((invalid) => {
    // If it fails, the trial asks again and hears why.
    if (!invalid) judged.testFile.context(variantOf(mutation)).catch(() => {})
    return invalid
  }))
}

export async function judgePlanned(run: Run, guard: Guard, planned: Planned, slot: Slot): Promise<Result> {
  const { judged } = guard
  const { mutation, owner } = planned
  const remembered = run.cache?.memoryOf(judged).judgements
  const key = run.cache?.keyOf(mutation, mutation.invalid) ?? ''
  const cached = remembered?.get(key)
  const judgement = cached ?? (await judge(guard, planned, slot))
  if (judgement.verdict !== 'already red') remembered?.set(key, judgement)
  const ownerRef = testRef(judged, owner.path, owner.kind === 'test' ? owner.first : owner.position.join())
  return {
    ...judgement,
    mutation,
    project: judged.testFile.project,
    projectRoot: judged.testFile.root,
    owner: ownerRef,
    ...(cached && { cached: true }),
  }
}

async function judge(guard: Guard, planned: Planned, slot: Slot): Promise<Judgement> {
  const { judged } = guard
  const { mutation, owner, catchers } = planned
  const red = redReason(judged, owner.first, owner.last)
  if (red) return { verdict: 'already red', reason: brief(red) }
  const invalid = await prepare(guard, planned)
  if (invalid) return { verdict: 'invalid', reason: invalid }
  if (catchers.length === 0)
    return { verdict: 'crashed', reason: 'There is no test where it is declared, so none ran.' }
  return judgeDeclared({ judged, slot, mutation, catchers, owner }, guard.reach)
}
