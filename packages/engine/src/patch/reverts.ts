// The mutations that each put one hunk of a patch back.
import type { Splice } from '@redproof/base'
import { applySplices, parseCode } from '@redproof/syntax'
import { type Mutation, stableId } from '../mutation.ts'
import { whyInvalid } from '../plan/validity.ts'
import { type Result, verdicts } from '../verdict.ts'
import type { SourceChange } from './source/change.ts'
import type { Hunk } from './source/hunks.ts'
import { readModule } from './source/units.ts'

export interface Revert {
  change: SourceChange
  hunks: Hunk[]
  mutation: Mutation
}

async function planRevert(change: SourceChange, hunks: Hunk[]): Promise<Revert | undefined> {
  const { path: file, after: original = '' } = change.file
  const own = hunks.flatMap(({ splices }) => splices)
  const restoring = change.restore?.({ ...hunks[0]!, splices: own })
  for (const splices of restoring ? [own, [restoring, ...own]] : [own]) {
    const name = `the change at line ${hunks[0]!.line} is reverted`
    const mutation: Mutation = {
      id: stableId(change.file.file, splices),
      mode: 'automatic',
      name,
      changes: [{ file, original, splices }],
    }
    if (!(await whyInvalid(mutation)) && keepsExports(change, splices)) return { change, hunks, mutation }
  }
  return undefined
}

/** A test that only misses an export has noticed nothing. */
function keepsExports({ file, exportsAfter }: SourceChange, splices: Splice[]): boolean {
  if (exportsAfter.size === 0) return true
  const text = applySplices(file.after!, splices)
  const { exports } = readModule(parseCode(text, file.path), text)
  return [...exportsAfter].every((name) => exports.has(name))
}

/** A hunk that makes no program by itself, such as an opening brace, is reverted with the rest of its declaration. */
export async function planReverts(changes: SourceChange[]): Promise<{ reverts: Revert[]; inseparable: number }> {
  const reverts: Revert[] = []
  let inseparable = 0
  for (const change of changes) {
    for (const group of new Set(change.hunks.map((hunk) => hunk.group))) {
      const hunks = change.hunks.filter((hunk) => hunk.group === group)
      const alone = await Promise.all(hunks.map((hunk) => planRevert(change, [hunk])))
      const stuck = hunks.filter((_, index) => !alone[index])
      const together =
        stuck.length > 0 ? ((await planRevert(change, stuck)) ?? (await planRevert(change, hunks))) : undefined
      reverts.push(...[...alone, together].filter((revert) => revert !== undefined))
      if (!together) inseparable += stuck.length
    }
  }
  return { reverts, inseparable }
}

/** By the failure of a test, which a crash is not. */
export const isNoticed = ({ verdict, isCrash }: Result) => verdicts[verdict].passes && !isCrash
