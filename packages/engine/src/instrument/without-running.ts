// Edits that act although their own code never runs. A probe at their place would wrongly say "not reached".
import type { Node } from '@babel/types'
import type { Range } from '@redproof/base'
import { calleeOf, isCall, isFunction, isMember } from '@redproof/syntax'

/** A range, and the nodes that hold it, innermost first. */
export interface Extent {
  nodes: Node[]
  range: Range
}

/** These declare a name, or set a mode, for more than the block that they stand in. */
const hoisted = /\bvar\s|\bfunction\b[\s*]+[\w$]|use strict/
/** These are resolved or moved before the file runs, wherever they stand. */
const compiled = /\bimport\s*[.(]|\b(?:vi|jest)\s*\.\s*(?:mock|unmock|hoisted)\b|\bconst\s+enum\b/

/** An edit that adds or removes a hoisted name matters as soon as the function around it is called. */
export function extentOf(nodes: Node[], range: Range, original: string, text: string): Extent {
  const isOfVar = nodes.some(
    (node) => node.type === 'VariableDeclaration' && node.kind === 'var' && isInPattern(nodes, node),
  )
  if (!isOfVar && !hoisted.test(original.slice(range.start, range.end)) && !hoisted.test(text)) return { nodes, range }
  const at = nodes.findIndex((node) => isFunction(node) && node.body.start! <= range.start)
  return { nodes: at === -1 ? [] : nodes.slice(at), range }
}

function isInPattern(nodes: Node[], declaration: Node): boolean {
  const [declarator, part] = [1, 2].map((depth) => nodes[nodes.indexOf(declaration) - depth])
  return declarator?.type !== 'VariableDeclarator' || part !== declarator.init
}

function rootOf(node: Node): Node {
  return isMember(node) ? rootOf(node.object) : isCall(node) ? rootOf(calleeOf(node)) : node
}

/** A call that a compiler may replace: of `import.meta`, a tagged template, or Svelte's and Vue's own names. */
export function isMacroCall(node: Node): boolean {
  if (!isCall(node)) return false
  const root = rootOf(node)
  if (node.type === 'TaggedTemplateExpression' || root.type === 'MetaProperty' || root.type === 'Import') return true
  return root.type === 'Identifier' && /^(\$[a-z]|define[A-Z]|withDefaults$)/.test(root.name)
}

/** Whether loading the file is enough for the edit to matter. */
export function isReadByCompiler(nodes: Node[], { start, end }: Range, original: string): boolean {
  // A function that is handed to a macro is still only run when it is called.
  const inner = nodes.findIndex(isFunction)
  const around = inner === -1 ? nodes : nodes.slice(0, inner)
  const isArgument = around.some(
    (node) =>
      isMacroCall(node) || (isCall(node) && compiled.test(original.slice(node.start!, calleeOf(node).end! + 1))),
  )
  return isArgument || /\b(?:vi|jest)\s*\.\s*(?:mock|hoisted)\b|import\.meta\.glob/.test(original.slice(start, end))
}
