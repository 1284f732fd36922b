// `--mutate.budget`: which mutants go first, and when the time is up.
import { indexLines, type Lines } from '@redproof/base'
import { isCosmetic, type Mutation } from '../mutation.ts'
import type { Run } from './context.ts'

const longestTimerMs = 2 ** 31 - 1
/** Kept back for the summary, the reports and the runner's own way out. */
const closingShare = 0.05

/** One mutant of each line before a second of any, since a line's mutants mostly share their fate. */
export function mostTellingFirst(mutants: Mutation[]): Mutation[] {
  const indexes = new Map<string, Lines>()
  const uses = new Map<string, number>()
  const ranked = mutants.map((mutant) => {
    const { file, original, splices } = mutant.changes[0]!
    if (!indexes.has(file)) indexes.set(file, indexLines(original))
    const cosmetic = isCosmetic(mutant)
    const line = `${cosmetic} ${indexes.get(file)!.positionAt(splices[0]!.start).line} ${file}`
    uses.set(line, (uses.get(line) ?? 0) + 1)
    return { mutant, rank: uses.get(line)! + (cosmetic ? 1.5 : 0) }
  })
  return ranked.sort((a, b) => a.rank - b.rank).map(({ mutant }) => mutant)
}

/** Resolves when the budget is spent, and never without one. It counts from the start of the command. */
export function outOfTime({ loaded, options }: Run): Promise<'out of time'> {
  const { budget } = loaded.settings
  const leftMs = (budget ?? 0) * 1000 * (1 - closingShare) - (options.isWatching ? 0 : performance.now())
  return new Promise((resolve) => {
    if (budget) setTimeout(resolve, Math.max(0, Math.min(leftMs, longestTimerMs)), 'out of time').unref()
  })
}
