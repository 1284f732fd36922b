import type { TextFile } from '../damage.ts'
import { allNodes, type DataNode, type Path } from '@redproof/engine/command'
import { groupBy } from '@redproof/base'

export type Hints = (rule: Path) => DataNode[]

const fieldOf = ({ path }: DataNode) => path.findLast((step) => typeof step === 'string')

export function typeOf({ kind, value }: DataNode): string {
  if (kind !== 'scalar') return kind === 'list' ? 'array' : 'object'
  if (typeof value === 'number') return Number.isInteger(value) ? 'integer' : 'number'
  return value === null ? 'null' : typeof value === 'boolean' ? 'boolean' : 'string'
}

/**
 * Gives the values that only bad samples have, for the field that a rule is about. An enum that is widened by
 * a value which no sample uses would survive however good the samples are.
 */
export function hintsFrom(good: readonly TextFile[], bad: readonly TextFile[]): Hints {
  const nodesOf = (samples: readonly TextFile[]) => samples.flatMap(({ nodes }) => [...allNodes(nodes)])
  const keyOf = (node: DataNode) =>
    JSON.stringify([fieldOf(node), node.path.length, node.kind, String(node.value), typeOf(node)])
  const known = new Set(nodesOf(good).map(keyOf))
  const suspects = [...new Map(nodesOf(bad).map((node) => [keyOf(node), node]))].filter(([key]) => !known.has(key))
  const all = suspects.map(([, node]) => node)
  const byField = groupBy<unknown, DataNode>(all, fieldOf)
  return (rule) => {
    const field = rule
      .slice(0, -1)
      .findLast((step) => typeof step === 'string' && step !== 'items' && step !== 'schema')
    // A shared definition doesn't tell which fields use it.
    return byField.get(field) ?? (rule.at(-3) === 'properties' || rule.length === 1 ? [] : all)
  }
}
