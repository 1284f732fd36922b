import type * as t from '@babel/types'
import { type Binding, literalOf, nameOf, type Node, unwrap } from '@redproof/syntax'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { changesTo } from './changes.ts'
import { mayBeLeftOut, propertyFor } from './match.ts'

/** The names of the properties that a later statement replaces or deletes, at any depth. */
export function changedNames(files: LinkedFiles, binding: Binding | undefined): Set<string | undefined> {
  return new Set(binding ? changesTo(files, binding).flatMap(({ member }) => (member && nameOf(member)) ?? []) : [])
}

/** Whether an object that matches a pattern is sure to still match it when it is used. */
export function keepsProperties(files: LinkedFiles, pattern: Node, written: Node): boolean {
  const node = definitionOf(files, written)
  if (pattern.type !== 'ObjectExpression' || node.type !== 'ObjectExpression') return true
  const changed = changedNames(files, files.bindingOf(unwrap(written)))
  const lasting = lastingProperties(files, node)
  return pattern.properties.every((wanted) => {
    const found = propertyFor(files, wanted, { ...node, properties: lasting as t.ObjectProperty[] })
    if (!found || changed.has(nameOf(found))) return false
    if (wanted.type !== 'ObjectProperty' || found.type !== 'ObjectProperty') return true
    const isAnyValue = wanted.value.type === 'Identifier' && (wanted.shorthand || wanted.value.name === '_')
    return isAnyValue ? !mayBeLeftOut(files, found.value) : keepsProperties(files, wanted.value, found.value)
  })
}

/** The properties that no later one can replace. A spread that we can't see into may replace any. */
export function lastingProperties(files: LinkedFiles, { properties }: t.ObjectExpression): Node[] {
  const later = new Set<string | undefined>()
  const lasting = []
  for (const property of properties.toReversed()) {
    if (nameOf(property) === undefined || !later.has(nameOf(property))) lasting.unshift(property)
    const names = property.type === 'SpreadElement' ? namesSpreadBy(files, property.argument) : [nameOf(property)]
    if (!names) break
    for (const name of names) later.add(name)
  }
  return lasting
}

function namesSpreadBy(files: LinkedFiles, written: Node, depth = 0): (string | undefined)[] | undefined {
  const node = definitionOf(files, written)
  const inner = (part: Node) => (depth < 5 ? namesSpreadBy(files, part, depth + 1) : undefined)
  const sides =
    node.type === 'ObjectExpression'
      ? node.properties.map((one) => (one.type === 'SpreadElement' ? inner(one.argument) : [nameOf(one)]))
      : node.type === 'ConditionalExpression'
        ? [node.consequent, node.alternate].map(inner)
        : node.type === 'LogicalExpression' && node.operator === '&&'
          ? [inner(node.right)]
          : [literalOf(node) && []]
  return sides.every((names) => names !== undefined) ? sides.flat() : undefined
}
