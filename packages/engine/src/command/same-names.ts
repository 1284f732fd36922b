import { isNode } from '@redproof/sdk/syntax/nodes.ts'
import type { Node, Program } from '@babel/types'
import { narrowSplice } from '@redproof/sdk/edits/splices.ts'
import { isComponent } from '@redproof/sdk/syntax/languages.ts'
import { parseCode } from '@redproof/sdk/syntax/parse.ts'
import type { FileChange } from '../mutation.ts'
import { joinSplices } from '../reports/place.ts'

const declaresNothing = /(Expression|Literal|^(Expression|Return|Throw|If)Statement)$/
const mayDeclare = /Function|Class|Method|Declaration|Pattern|CatchClause/
let last: { file: string; original: string; tree: Program } | undefined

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
    if (last?.file !== file || last.original !== original)
      last = { file, original, tree: parseCode(original, file).program }
    const { head, from, to } = isComponent(file) ? wholeOf(original) : excerptAround(last.tree, original, start, end)
    const edited = parseCode(head + original.slice(from, start) + text + original.slice(end, to), file).program
    if (edited.sourceType !== last.tree.sourceType) return false
    const shift = head.length - from
    const before = enclosing(last.tree, start, end)
    const after = enclosing(edited, start + shift, start + shift + text.length)
    const growth = text.length - (end - start)
    for (const [depth, old] of [...before.entries()].toReversed()) {
      const now = after[depth]
      if (now?.start !== old.start! + shift || now.end !== old.end! + shift + growth) continue
      if (!declaresNothing.test(old.type) || !declaresNothing.test(now.type)) continue
      const [known, used] = [variablesIn(old), variablesIn(now)]
      return known !== undefined && used !== undefined && used.every((name) => known.includes(name))
    }
  } catch {
    // The full check says what is wrong.
  }
  return false
}

const wholeOf = (text: string) => ({ head: '', from: 0, to: text.length })

/**
 * All that must be parsed again: the edited statement, and its neighbours, with which it could run together.
 * `head` makes that as strict as the file.
 */
function excerptAround({ body, directives, sourceType }: Program, text: string, start: number, end: number) {
  const at = body.findIndex((statement) => statement.start! <= start && end <= statement.end!)
  if (at < 1) return wholeOf(text)
  const head = sourceType === 'module' ? 'export {};' : `${text.slice(0, directives.at(-1)?.end ?? 0)};`
  return { head, from: body[at - 1]!.start!, to: body[at + 1]?.end ?? text.length }
}

/** Outermost first. */
function enclosing(node: Node, start: number, end: number): Node[] {
  const parts = node.type === 'Program' ? node.body : partsOf(node)
  const inner = parts.find((part) => part.start! <= start && end <= part.end!)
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
