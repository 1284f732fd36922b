import { assignedName } from '../syntax/definitions.ts'
import type { SourceFile } from '../syntax/file.ts'
import { isMember, nameOf, type Node } from '../syntax/nodes.ts'
import { variableFor } from './variables.ts'

/** The nodes that hold a seed, or that mention something of this file that does. It errs towards more. */
export function leadingTo(file: SourceFile, seeds: ReadonlySet<Node>): ReadonlySet<Node> {
  return file.memo(leadingTo, seeds, () => {
    const marked = new Set<Node>()
    const followed = new Set<unknown>()
    const queue = [...seeds]
    const follow = (key: unknown, mentions: () => Node[]) => {
      if (followed.has(key)) return
      followed.add(key)
      for (const mention of mentions()) queue.push(mention)
    }
    for (const seed of queue) {
      for (let node: Node | undefined = seed; node && !marked.has(node); node = file.parentOf(node)) {
        marked.add(node)
        const id = node.type === 'AssignmentExpression' ? node.left : 'id' in node ? node.id : undefined

        const binding = id && file.bindingOf(id)
        if (binding) follow(binding, () => binding.references)
        const name =
          node.type === 'AssignmentExpression'
            ? assignedName(file, node).split('.')[1]
            : isMember(node)
              ? undefined
              : nameOf(node)
        if (name !== undefined) follow(name, () => membersByName(file).get(name) ?? [])
      }
    }
    return marked
  })
}

function membersByName(file: SourceFile): Map<string | undefined, Node[]> {
  return file.memo(membersByName, '', () => {
    const byName = new Map<string | undefined, Node[]>()
    for (const node of file.nodes('MemberExpression', 'OptionalMemberExpression')) {
      if (!byName.get(nameOf(node))?.push(node)) byName.set(nameOf(node), [node])
    }
    return byName
  })
}

/** The places where a nested function changes a variable of the function around it. Skipping one would hide that. */
export function sharedWrites(file: SourceFile): ReadonlySet<Node> {
  return file.memo(sharedWrites, '', () => {
    const bindings = new Set(file.nodes('Identifier').map((node) => file.bindingOf(node)))
    const writes = [...bindings].flatMap((binding) =>
      binding && binding.block !== file.program ? variableFor(file, binding).foreignWrites : [],
    )
    return new Set(writes)
  })
}
