import { isNode } from '@redproof/sdk/syntax/nodes.ts'
import type { Node } from '@babel/types'
import { narrowSplice } from '@redproof/sdk/edits/splices.ts'
import { parseCode } from '@redproof/sdk/syntax/parse.ts'
import { type FileChange, mutatedText } from '../mutation.ts'
import { joinSplices } from '../reports/place.ts'

const declaresNothing = /(Expression|Literal|^(Expression|Return|Throw|If)Statement)$/
const mayDeclare = /Function|Class|Method|Declaration|Pattern|CatchClause/
let last: { original: string; tree: Node } | undefined

export function partsOf(node: Node): Node[] {
  return Object.values(node).flat().filter(isNode)
}

/**
 * Whether an edit of code parses, and stays within an expression that has no new variable in it. That settles
 * most edits without the analysis of scopes, which would cost more than a quick guard's whole run.
 */
export function usesSameNames(change: FileChange): boolean {
  const { file, original } = change
  const { start, end, text } = narrowSplice(original, joinSplices(change))
  try {
    if (last?.original !== original) last = { original, tree: parseCode(original, file).program }
    const before = enclosing(last.tree, start, end)
    const after = enclosing(parseCode(mutatedText(change), file).program, start, start + text.length)
    const growth = text.length - (end - start)
    for (const [depth, old] of [...before.entries()].toReversed()) {
      const now = after[depth]
      if (now?.start !== old.start || now?.end !== old.end! + growth) continue
      if (!declaresNothing.test(old.type) || !declaresNothing.test(now.type)) continue
      const [known, used] = [variablesIn(old), variablesIn(now)]
      return known !== undefined && used !== undefined && used.every((name) => known.includes(name))
    }
  } catch {
    // The full check says what is wrong.
  }
  return false
}

/** Outermost first. */
function enclosing(node: Node, start: number, end: number): Node[] {
  const inner = partsOf(node).find((part) => part.start! <= start && end <= part.end!)
  return inner ? [node, ...enclosing(inner, start, end)] : [node]
}

/** Undefined if the code may declare a name. */
function variablesIn(root: Node): string[] | undefined {
  const names: string[] = []
  const nodes = [root]
  for (const node of nodes) {
    if (mayDeclare.test(node.type) || node.type.startsWith('JSX')) return undefined
    if (node.type === 'Identifier') names.push(node.name)
    const isPlain = 'computed' in node && !node.computed
    const label = isPlain ? ('property' in node ? node.property : node.key) : undefined
    nodes.push(...partsOf(node).filter((part) => part !== label))
  }
  return names
}
