import { forEachChild } from '@redproof/syntax'
import type { Site } from '@redproof/base'
import type { Node } from '@babel/types'

/** Code that never runs, or that only names another module or an export. */
const inertTypes =
  /^(?:Import(?:Declaration|Attribute)|Export\w*Specifier|ExportAllDeclaration|Declare\w+|(?:Opaque)?Type(?:Alias)?|(?:Interface|Enum)Declaration|TS(?:Interface|TypeAlias|Enum|ImportEquals)Declaration|TSDeclare\w+|TSIndexSignature)$/

const runs = (node: Node) => !inertTypes.test(node.type) && !('declare' in node && node.declare)

/** The sites directly below this one, without types and imports. */
export function childrenOf(parent: Site): Site[] {
  const { source } = parent
  const children: Site[] = []
  forEachChild(parent.node, (node, key, index) => runs(node) && children.push({ node, parent, key, index, source }))
  return children
}

/** Whether the node has an annotation, type arguments or a type declaration directly in it. */
export function holdsTypes(node: Node): boolean {
  const { typeAnnotation, returnType, typeParameters, typeArguments, body } = node as unknown as Record<
    string,
    Node | undefined
  >
  if (typeAnnotation?.type.endsWith('TypeAnnotation') || returnType || typeParameters || typeArguments) return true
  return Array.isArray(body) && !body.every(runs)
}
