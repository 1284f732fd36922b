// Finds the blocks of code that no test runs, so that the mutants of each can be told of once.
import { countUpTo, groupBy, type Range } from '@redproof/base'
import { isFunction, type Node } from '@redproof/syntax'
import { nodesAround, treeOf } from '../instrument/tree.ts'
import { joinSplices } from '../place.ts'
import type { Result } from '../verdict.ts'
import { automaticResults } from './score.ts'

const rangeOf = ({ mutation }: Result): Range => joinSplices(mutation.changes[0]!)

/** Sets `unreached` on each automatic mutant that was not reached. */
export function markUnreachedBlocks(results: readonly Result[]): void {
  const byFile = groupBy(automaticResults(results), ({ mutation }) => mutation.changes[0]!.file)
  for (const [file, all] of byFile) {
    const missed = all.filter(({ verdict }) => verdict === 'not reached')
    const tree = missed[0] && treeOf(missed[0].mutation.changes[0]!.original, file)
    if (!tree) continue
    const starts = all
      .filter(({ verdict }) => verdict !== 'not reached' && verdict !== 'invalid')
      .map((result) => rangeOf(result).start)
      .sort((a, b) => a - b)
    const isQuiet = (start: number, end: number) => countUpTo(starts, end - 1) === countUpTo(starts, start - 1)
    const blocks = missed.map((result) => blockAround(nodesAround(tree, rangeOf(result)), rangeOf(result), isQuiet))
    const order = [...blocks.keys()].sort((a, b) => blocks[a]!.start - blocks[b]!.start)
    let last: { range: Range; list?: Node } | undefined
    for (const at of order) {
      const { list, ...range } = blocks[at]!
      // Statements that follow each other, as after an early return, are one block.
      const follows = last && list && list === last.list && isQuiet(last.range.end, range.start)
      if (last && (range.start < last.range.end || follows)) last.range.end = Math.max(last.range.end, range.end)
      else last = { range, list }
      missed[at]!.unreached = last.range
    }
  }
}

interface Block extends Range {
  /** The body of which it is a statement. */
  list?: Node
}

/** The largest piece around a mutant in which no mutant was reached. Each outermost function is one at most. */
function blockAround(nodes: Node[], range: Range, isQuiet: (start: number, end: number) => boolean): Block {
  const outermost = nodes.findLastIndex(isFunction)
  let block: Block = { start: range.start, end: range.end }
  for (const [at, node] of nodes.slice(0, outermost === -1 ? -1 : outermost + 1).entries()) {
    if (!isQuiet(node.start!, node.end!)) break
    const parent = nodes[at + 1]
    const isListed = (parent?.type === 'BlockStatement' || parent?.type === 'SwitchCase') && !isFunction(node)
    block = { start: node.start!, end: node.end!, list: isListed ? parent : undefined }
  }
  return block
}
