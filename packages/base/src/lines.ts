import type { Position } from './position.ts'

export interface Lines {
  /** The offset at which each line starts. A BOM is in front of the first. */
  starts: number[]
  positionAt(offset: number): Position
}

/** For many look-ups in one text: `positionAt` alone reads the text from its start each time. */
export function indexLines(text: string): Lines {
  const starts = [text.startsWith('\uFEFF') ? 1 : 0]
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) starts.push(at + 1)
  return {
    starts,
    positionAt(offset) {
      const line = Math.max(1, countUpTo(starts, offset))
      return { line, column: Math.max(1, offset - starts[line - 1]! + 1) }
    },
  }
}

/** How many of these ascending numbers are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let [low, high] = [0, ascending.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (ascending[middle]! <= limit) low = middle + 1
    else high = middle
  }
  return low
}
