import { type AST, parseTOML } from 'toml-eslint-parser'
import { commaSeparated, cutLines, type DataNode, entry, type Path, scalar } from './node.ts'

const rangeOf = ({ range: [start, end] }: AST.TOMLNode) => ({ start, end })

export function read(text: string): DataNode[] {
  // The parser's range for a `0` at the very end is one short.
  const [top] = parseTOML(`${text.replace(/^\uFEFF/, ' ')}\n`).body

  function convert(node: AST.TOMLContentNode, path: Path): DataNode {
    if (node.type === 'TOMLValue') return scalar(path, rangeOf(node), node.value)
    if (node.type === 'TOMLInlineTable') {
      const pairs = node.body.map((each) => pair(each, path))
      return commaSeparated(text, 'map', path, rangeOf(node), pairs)
    }
    const items = node.elements.map((item, index) => convert(item, [...path, index]))
    return commaSeparated(text, 'list', path, rangeOf(node), items)
  }

  function pair({ key, value, range }: AST.TOMLKeyValue, path: Path): DataNode {
    const names = key.keys.map((part) => (part.type === 'TOMLBare' ? part.name : part.value))
    return entry(convert(value, [...path, ...names]), range[0])
  }

  function table(path: Path, node: AST.TOMLTable | AST.TOMLTopLevelTable): DataNode {
    const pairs = node.body.flatMap((each) => (each.type === 'TOMLKeyValue' ? [pair(each, path)] : []))
    return { ...rangeOf(node), path, kind: 'map', children: pairs, entryStart: node.range[0] }
  }

  // A table holds the sub-tables that follow it.
  const open = [table([], top)]
  const lines = [...open[0]!.children]
  for (const node of top.body) {
    if (node.type !== 'TOMLTable') continue
    const next = table(node.resolvedKey, node)
    while (!open.at(-1)!.path.every((step, at) => step === next.path[at])) open.pop()
    lines.push(next, ...next.children)
    open.at(-1)!.children.push(next)
    for (const each of open) each.end = next.end
    open.push(next)
  }
  for (const node of lines) node.removal = [cutLines(text, node.entryStart, node.end)]
  return [open[0]!]
}
