import { callersOf } from '../flow/cycles.ts'
import { matchesAsWritten } from '../patterns/match.ts'
import type { SourceFile } from '../syntax/file.ts'
import { contains, findAll, isCall, isFunction, type Node } from '../syntax/nodes.ts'

/** Whether a call does the same work as one before it. One with other arguments, or for the next item, does not. */
export function repeats(file: SourceFile, earlier: Node, site: Node, depth = 0): boolean {
  if (earlier !== site) return matchesAsWritten(file, earlier, site) && matchesAsWritten(file, site, earlier)
  const round = file.ancestorsOf(site).find((node) => isFunction(node) || /^(For|While|DoWhile)/.test(node.type))
  if (!round) return true
  const changesEachRound = (node: Node) => {
    const block = file.bindingOf(node)?.block
    return block !== undefined && contains(round, block)
  }
  if (findAll(site, changesEachRound).length === 0) return true
  if (!isFunction(round) || isCall(file.placeOf(round).parent) || depth > 5) return false
  // It works on what a helper is given, so the calls of that helper decide.
  const callers = (callersOf(file).get(round) ?? []).filter((call) => !contains(round, call))
  return callers.every((call) => repeats(file, callers[0]!, call, depth + 1))
}
