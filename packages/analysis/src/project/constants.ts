import { isMember, literalOf, nameOf, type Node, type Primitive } from '@redproof/syntax'
import { definitionOf, memberNamed } from './definitions.ts'
import type { LinkedFiles } from './linked-files.ts'
import { exportedName, importedBy } from './modules.ts'

/** The value of a literal, or of the constant or enum member that an expression names. */
export function constantOf(files: LinkedFiles, expression: Node): { value: Primitive } | undefined {
  const node = definitionOf(files, expression)
  const literal = literalOf(node)
  if (literal || !isMember(node) || !node.loc?.filename) return literal
  return memberValue(files, definitionOf(files, node.object), nameOf(node))
}

function memberValue(files: LinkedFiles, owner: Node, name: string | undefined): { value: Primitive } | undefined {
  if (name === undefined) return undefined
  if (owner.type !== 'TSEnumDeclaration') {
    // Prisma generates each enum as an object whose values are their own keys.
    const module = importedBy(files, owner)?.module
    return module && 'package' in module && module.package === '@prisma/client' ? { value: name } : undefined
  }
  let next: unknown = 0
  for (const { id, initializer } of owner.members) {
    const value = initializer ? literalOf(initializer)?.value : next
    if (exportedName(id) === name) return typeof value === 'number' ? { value } : undefined
    next = typeof value === 'number' ? value + 1 : undefined
  }
  return undefined
}

/** The same for a part of a pattern, whose names are those of the scope's file. A flag stays a name, whatever it is set to. */
export function constantOfPattern(files: LinkedFiles, pattern: Node): { value: Primitive } | undefined {
  const codeOf = (node: Node): Node | undefined => {
    const owner = isMember(node) && codeOf(node.object)
    const found = owner
      ? memberNamed(files, owner, nameOf(node) ?? '')
      : node.type === 'Identifier'
        ? files.lookUp(node.name, files.home.program)?.identifier
        : undefined
    return found && definitionOf(files, found)
  }
  return (
    literalOf(pattern) ??
    files.memo(constantOfPattern, pattern, () => {
      const code = codeOf(pattern)
      const owner = !code && isMember(pattern) && codeOf(pattern.object)
      const found = code ? constantOf(files, code) : owner ? memberValue(files, owner, nameOf(pattern)) : undefined
      return typeof found?.value === 'string' || typeof found?.value === 'number' ? found : undefined
    })
  )
}
