import { childrenOf, isCode, parseCode } from '@redproof/syntax'
import type { File, Node } from '@babel/types'
import { attempt, createRecent, type Range } from '@redproof/base'

const trees = createRecent<File | undefined>(12)

/** Undefined for a file that is no code, or that our parser can't read. Such a file is never instrumented. */
export function treeOf(text: string, file: string): File | undefined {
  return isCode(file) ? trees(`${file}\0${text}`, () => attempt(() => parseCode(text, file))) : undefined
}

/** Visits `root` and all below it. A visitor that returns false keeps it from going deeper. */
export function walk(root: Node, visit: (node: Node, parent?: Node) => boolean | void, parent?: Node): void {
  if (visit(root, parent) !== false) for (const child of childrenOf(root)) walk(child, visit, root)
}

/** The nodes that hold a range, innermost first. An insertion at the edge of a node is outside of it. */
export function nodesAround(tree: Pick<File, 'program'>, { start, end }: Range): Node[] {
  const holds = (node: Node) =>
    start === end ? node.start! < start && end < node.end! : node.start! <= start && end <= node.end!
  const nodes: Node[] = []
  for (let node: Node | undefined = tree.program; node; node = childrenOf(node).find(holds)) nodes.unshift(node)
  return nodes
}
