import { contains, isClass, isFunction, type Node } from '@redproof/syntax'
import type { LinkedFiles } from '../project/linked-files.ts'
import { mentionsByTarget } from '../project/reach.ts'
import { variableFor } from './variables.ts'

/** The nodes that hold a seed, or that mention something that does. */
export function leadingTo(files: LinkedFiles, seeds: ReadonlySet<Node>): ReadonlySet<Node> {
  return files.memo(leadingTo, seeds, () => mark(files, [...seeds], new Set(), new Set()))
}

/** Marks nothing outside `limit`, nor `limit` itself. */
function mark(
  files: LinkedFiles,
  queue: Node[],
  marked: Set<Node>,
  followed: Set<readonly Node[]>,
  limit?: Node,
): Set<Node> {
  const mentions = mentionsByTarget(files)
  const follow = (uses: readonly Node[] | undefined) => {
    if (!uses || followed.has(uses)) return
    followed.add(uses)
    for (const use of uses) if (!limit || contains(limit, use)) queue.push(use)
  }
  for (const seed of queue) {
    for (let node: Node | undefined = seed; node && node !== limit && !marked.has(node); node = files.parentOf(node)) {
      marked.add(node)
      const name = nameThatRuns(files, node)
      const binding = name ? files.bindingOf(name) : undefined
      follow(binding?.references)
      follow(binding && mentions.get(binding.identifier))
      follow(mentions.get(node))
    }
  }
  return marked
}

/** The variable whose use may run this node. Naming a class runs only what makes an instance of it. */
function nameThatRuns(files: LinkedFiles, node: Node): Node | null | undefined {
  const parent = files.parentOf(node)
  if (isClass(parent) && parent.superClass === node) return parent.id
  if (parent?.type === 'ClassBody') {
    const isMethod = isFunction(node)
      ? !('kind' in node && node.kind === 'constructor')
      : 'value' in node && isFunction((node.value ?? undefined) as Node | undefined)
    return isMethod ? undefined : (files.parentOf(parent) as { id?: Node | null }).id
  }
  if (node.type === 'AssignmentExpression') return node.left
  return 'id' in node && !isClass(node) ? node.id : undefined
}

/** The nodes of a function that lead to a change of one of its variables by a nested function. Skipping one would hide that. */
export function leadingToWrites(files: LinkedFiles): ReadonlySet<Node> {
  return files.memo(leadingToWrites, '', () => {
    const bindings = new Set(files.nodes('Identifier').map((node) => files.bindingOf(node)))
    const variables = [...bindings].flatMap((binding) =>
      binding && binding.block.type !== 'Program' ? variableFor(files, binding) : [],
    )
    const shared = variables.filter(({ home, foreignWrites }) => home && foreignWrites.length > 0)
    const [marked, followed] = [new Set<Node>(), new Set<readonly Node[]>()]
    // Outer functions first, since their marks reach further.
    for (const { home, foreignWrites } of shared.sort((a, b) => a.home!.start! - b.home!.start!)) {
      mark(files, [...foreignWrites], marked, followed, home)
    }
    return marked
  })
}
