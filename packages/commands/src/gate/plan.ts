import { countUpTo, RedproofError, relativePath } from '@redproof/base'
import { allNodes, changeKey, type DataNode } from '@redproof/engine/command'
import { type Mutation, stableId } from '@redproof/engine'
import { type Damage, type Rank, ranks, type TextFile } from './damage.ts'
import { drop } from './operators/drop.ts'
import type { Hints } from './operators/hints.ts'
import { flipBoolean, loosenBound, lowerSeverity, widenEnum, widenPattern, widenType } from './operators/loosen.ts'
import { repointer } from './operators/references.ts'
import { damageText, textOperators } from './operators/text.ts'
import { rankOf } from './operators/vocabulary.ts'

export const operatorNames = [
  ...Object.keys(textOperators),
  ...'drop-key drop-item loosen-bound flip-boolean widen-type widen-enum widen-pattern lower-severity'.split(' '),
  'repoint-ref',
]

export interface GateChange {
  mutation: Mutation
  /** An absolute path. */
  file: string
  rank: Rank
  node?: DataNode
  /** `kept` by the way that the change is made, or `unknown` because our parser refuses even the original. */
  syntax?: 'kept' | 'unknown'
}

const valueOperators = [drop, loosenBound, flipBoolean, widenType, widenEnum, widenPattern, lowerSeverity]
const mostChanges = 300_000
const rankOrder = Object.keys(ranks)

/** Every distinct change to these files, the most telling first. `root` makes the ids the same on each machine. */
export function planChanges(all: readonly TextFile[], hints: Hints, root: string, only?: string[]): GateChange[] {
  const repoint = repointer(all)
  let count = 0
  const changes = all.flatMap((rules) => {
    const nodes = [...allNodes(rules.nodes)]
    const onValues = nodes.flatMap((node) =>
      [...valueOperators, repoint].flatMap((operator) => [...operator(node, rules, hints)]),
    )
    const damages = [...onValues, ...placed([...damageText(rules)], nodes, rules)]
    if ((count += damages.length) > mostChanges) {
      throw new RedproofError('too-large', `The target has over ${mostChanges} possible changes. Name a smaller one.`)
    }
    return toChanges(only ? damages.filter(({ operator }) => only.includes(operator)) : damages, rules, root)
  })
  return changes.sort((a, b) => rankOrder.indexOf(a.rank) - rankOrder.indexOf(b.rank))
}

/** Ties each change of a line to the value there, so that a line of a description is folded like the description. */
function placed(damages: Damage[], nodes: DataNode[], { text, format }: TextFile): Damage[] {
  const starts = nodes.map(({ entryStart }) => entryStart)
  return damages.map((damage) => {
    if (damage.operator.endsWith('-file')) return damage
    let at = damage.splices[0]!.start
    while (text[at] === ' ' || text[at] === '\t') at++
    const node = nodes[countUpTo(starts, at) - 1]
    if (node && at < node.end) return { ...damage, node, rank: rankOf(node) === 'wording' ? 'wording' : 'text' }
    // In a data file, what belongs to no value is a comment or a bracket.
    const isFiller = format === 'json' || format === 'toml' || (format === 'yaml' && !text.startsWith('---', at))
    const isTitle =
      !format && /^(#{1,6}\s(?!.*\d)|["']?(title|description|summary|comment)["']?\s*[:=])/i.test(lineAt(text, at))
    return isFiller || (isTitle && /line|value/.test(damage.operator)) ? { ...damage, rank: 'wording' } : damage
  })
}

function lineAt(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - 200), offset)
  return (before.slice(before.lastIndexOf('\n') + 1) + text.slice(offset, offset + 200)).trimStart()
}

export function toChanges(damages: readonly Damage[], rules: TextFile, root: string): GateChange[] {
  const { file, text: original, format, problem } = rules
  // Code can lose a name that it uses, and YAML an anchor.
  const isSelfContained = format !== 'code' && !(format === 'yaml' && /[\s[{,]&\S/.test(original))
  const seen = new Set<string>()
  const uses = new Map<string, number>()
  const label = relativePath(file, root)
  return damages.flatMap(({ operator, name: plainName, splices, rank, node }) => {
    const change = { file, original, splices }
    const changesNothing = splices.every(({ start, end, text }) => original.slice(start, end) === text)
    const key = operator === 'drop-file' ? operator : changeKey(change)
    if (seen.has(key) || (changesNothing && key !== 'drop-file')) return []
    seen.add(key)
    const use = (uses.get(plainName) ?? 0) + 1
    uses.set(plainName, use)
    const name = use > 1 ? `${plainName} (${use})` : plainName
    const mutation: Mutation = { id: stableId(label, name), mode: 'gate', name, operator, changes: [change] }
    const isKept = isSelfContained && !(operator in textOperators)
    return [{ mutation, file, rank, node, syntax: problem ? 'unknown' : isKept ? 'kept' : undefined }]
  })
}
