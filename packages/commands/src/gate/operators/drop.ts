import { type Damage, quote, type TextFile } from '../damage.ts'
import { type DataNode, showPath } from '@redproof/engine/command'
import { isRuleLevel, rankOf } from './vocabulary.ts'

export function* drop(node: DataNode, { text }: TextFile): Generator<Damage> {
  const { path, removal: splices, kind, value } = node
  if (!splices) return
  const common = { splices, node, rank: rankOf(node) }
  if (typeof path.at(-1) === 'string') {
    yield { ...common, operator: 'drop-key', name: `\`${showPath(path)}\` is dropped` }
    return
  }
  // Without its level, a rule's options would be taken for one.
  if (isRuleLevel(path) && /^(error|warn|off|[012])$/.test(String(value))) return
  const list = path.length > 1 ? `\`${showPath(path.slice(0, -1))}\`` : 'the top level'
  const label = node.children.find((child) => /^(id|name)$/.test(String(child.path.at(-1))) && child.kind === 'scalar')
  const isPlain = kind === 'scalar' && typeof value !== 'object'
  const item = label?.value ?? (isPlain ? value : text.slice(node.start, Math.min(node.end, node.start + 500)))
  yield { ...common, operator: 'drop-item', name: `${list} no longer lists ${quote(item)}` }
}
