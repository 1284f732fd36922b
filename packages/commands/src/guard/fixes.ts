// The parts of a patch to guard, each as the edit of the working tree that puts its bug back.
import type { Splice } from '@redproof/base'
import { type Mutation, stableId } from '@redproof/engine'
import { type Hunk, hunksBetween, type PatchFile, planReverts, type SourceChange } from '@redproof/engine/stock'
import { narrowSplice } from '@redproof/syntax'
import { readFile } from './read-file.ts'
import { relocator } from './relocate.ts'

export interface Fix {
  /** Relative to the root of the repository. */
  file: string
  line: number
  before: string
  after: string
  /** Absent if the code has changed too much since, or makes no program without the rest of the patch. */
  revert?: Mutation
  isGone?: boolean
  /** The revert also undoes later edits of those lines. */
  undoesMore?: boolean
}

const overlaps = (splices: Splice[]) =>
  splices.toSorted((a, b) => a.start - b.start).some((splice, at, all) => at > 0 && splice.start < all[at - 1]!.end)

function mutationOf(changes: Mutation['changes']): Mutation {
  return {
    id: stableId(changes.map(({ file, splices }) => [file, splices])),
    mode: 'automatic',
    name: 'the fix is reverted',
    changes,
  }
}

function describe({ file }: PatchFile, hunks: Hunk[]): Fix {
  const side = (name: 'before' | 'after') =>
    hunks
      .map((hunk) => hunk[name])
      .filter(Boolean)
      .join('\n…\n')
  return { file, line: hunks[0]!.line, before: side('before'), after: side('after') }
}

function fixer(file: PatchFile): (hunks: Hunk[], splices: Splice[]) => Fix {
  const original = readFile(file.path) ?? ''
  const relocate = relocator(file.after ?? '', original, file.path)
  return (hunks, splices) => {
    const relocated = splices.flatMap((splice) => relocate(splice) ?? [])
    const undoesMore = relocated.some((splice) => splice.undoesMore)
    const moved = relocated.map((splice) => (original === file.after ? splice : narrowSplice(original, splice)))
    const fix = describe(file, hunks)
    if (moved.length < splices.length || overlaps(moved)) return { ...fix, isGone: true }
    const line = original === file.after ? fix.line : original.slice(0, moved.at(-1)!.start).split('\n').length
    return { ...fix, line, undoesMore, revert: mutationOf([{ file: file.path, original, splices: moved }]) }
  }
}

/** A line that moves is taken out in one hunk and put in by another, and neither alone is the bug. */
function withMovesJoined(hunks: Hunk[]): Hunk[] {
  const bare = (code: string) => code.replaceAll(/\s/g, '')
  const linesOf = (code: string) =>
    code
      .split('\n')
      .map(bare)
      .filter((line) => /\w/.test(line))
  const isAllIn = (part: string, whole: string) =>
    linesOf(part).length > 0 && linesOf(part).every((line) => linesOf(whole).includes(line))
  // The other hunk may change more than the lines that move.
  const isMove = (out: Hunk, into: Hunk) =>
    bare(into.after) === bare(out.before) ||
    (out.group === into.group &&
      ((!into.before && isAllIn(into.after, out.before)) || (!out.after && isAllIn(out.before, into.after))))
  const left = new Set(hunks)
  for (const out of hunks.filter(({ before }) => bare(before))) {
    const into = [...left].find((hunk) => hunk !== out && left.has(out) && isMove(out, hunk))
    if (!into) continue
    const [before, after] = [out.before, into.after]
    left.delete(out)
    left.delete(into)
    left.add({ ...into, before, after, splices: [...out.splices, ...into.splices] })
  }
  return [...left].toSorted((a, b) => a.line - b.line)
}

export async function fixesOf(changes: SourceChange[]): Promise<Fix[]> {
  const fixes: Fix[] = []
  for (const change of changes.filter(({ hunks }) => hunks.length > 0)) {
    const hunks = withMovesJoined(change.hunks)
    const { reverts } = await planReverts([{ ...change, hunks }])
    const fix = fixer(change.file)
    const inseparable = hunks.filter((hunk) => !reverts.some((revert) => revert.hunks.includes(hunk)))
    // Such as a new helper that only another hunk calls: that hunk's guard is the guard of both.
    const alone = new Set(reverts.flatMap((revert) => (revert.hunks.length === 1 ? revert.hunks : [])))
    const needed = reverts.filter(
      (revert) => revert.hunks.length === 1 || !revert.hunks.some((hunk) => alone.has(hunk)),
    )
    fixes.push(...needed.map((revert) => fix(revert.hunks, revert.mutation.changes[0]!.splices)))
    if (inseparable.length > 0) fixes.push(describe(change.file, inseparable))
  }
  return fixes
}

/** These as one. Undefined if one of them is gone, or two edit the same code. */
export function together(fixes: Fix[]): Fix | undefined {
  if (!fixes[0] || fixes.some(({ revert }) => !revert)) return undefined
  const all = fixes.flatMap(({ revert }) => revert!.changes)
  const changes = [...new Map(all.map((change) => [change.file, change])).values()].map((change) => {
    const splices = all.filter(({ file }) => file === change.file).flatMap((each) => each.splices)
    return { ...change, splices: [...new Map(splices.map((splice) => [JSON.stringify(splice), splice])).values()] }
  })
  const undoesMore = fixes.some((fix) => fix.undoesMore)
  return changes.some(({ splices }) => overlaps(splices))
    ? undefined
    : { ...fixes[0], undoesMore, revert: mutationOf(changes) }
}

/** With its imports and its new functions, which are in no hunk. */
export function wholeFix(changes: SourceChange[]): Fix | undefined {
  const files = changes
    .map(({ file }) => file)
    .filter(({ before, after }) => before !== undefined && after !== undefined)
  return together(
    files.flatMap((file) => {
      const hunks = hunksBetween(file.before!, file.after!, [], [])
      return hunks.length > 0
        ? fixer(file)(
            hunks,
            hunks.flatMap(({ splices }) => splices),
          )
        : []
    }),
  )
}
