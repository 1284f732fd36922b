import { membersByTarget } from '../patterns/holders.ts'
import { contains, isClass, isFunction, type Node, type SourceFile } from '@redproof/syntax'
import { variableFor } from './variables.ts'

/** The nodes that hold a seed, or that mention something of this file that does. */
export function leadingTo(file: SourceFile, seeds: ReadonlySet<Node>): ReadonlySet<Node> {
  return file.memo(leadingTo, seeds, () => mark(file, [...seeds], new Set(), new Set()))
}

/** Marks nothing outside `limit`, nor `limit` itself. */
function mark(
  file: SourceFile,
  queue: Node[],
  marked: Set<Node>,
  followed: Set<readonly Node[]>,
  limit?: Node,
): Set<Node> {
  const follow = (mentions: readonly Node[] | undefined) => {
    if (!mentions || followed.has(mentions)) return
    followed.add(mentions)
    for (const mention of mentions) if (!limit || contains(limit, mention)) queue.push(mention)
  }
  for (const seed of queue) {
    for (let node: Node | undefined = seed; node && node !== limit && !marked.has(node); node = file.parentOf(node)) {
      marked.add(node)
      const name = nameThatRuns(file, node)
      follow(name ? file.bindingOf(name)?.references : undefined)
      follow(membersByTarget(file).get(node))
    }
  }
  return marked
}

/** The variable whose use may run this node. Naming a class runs only what makes an instance of it. */
function nameThatRuns(file: SourceFile, node: Node): Node | null | undefined {
  const parent = file.parentOf(node)
  if (isClass(parent) && parent.superClass === node) return parent.id
  if (parent?.type === 'ClassBody') {
    const isMethod = isFunction(node)
      ? !('kind' in node && node.kind === 'constructor')
      : 'value' in node && isFunction((node.value ?? undefined) as Node | undefined)
    return isMethod ? undefined : (file.parentOf(parent) as { id?: Node | null }).id
  }
  if (node.type === 'AssignmentExpression') return node.left
  return 'id' in node && !isClass(node) ? node.id : undefined
}

/** The nodes of a function that lead to a change of one of its variables by a nested function. Skipping one would hide that. */
export function leadingToWrites(file: SourceFile): ReadonlySet<Node> {
  return file.memo(leadingToWrites, '', () => {
    const bindings = new Set(file.nodes('Identifier').map((node) => file.bindingOf(node)))
    const variables = [...bindings].flatMap((binding) =>
      binding && binding.block !== file.program ? variableFor(file, binding) : [],
    )
    const shared = variables.filter(({ home, foreignWrites }) => home && foreignWrites.length > 0)
    const [marked, followed] = [new Set<Node>(), new Set<readonly Node[]>()]
    // Outer functions first, since their marks reach further.
    for (const { home, foreignWrites } of shared.sort((a, b) => a.home!.start! - b.home!.start!)) {
      mark(file, [...foreignWrites], marked, followed, home)
    }
    return marked
  })
}
