import { type CST, isAlias, isMap, isNode, isPair, isScalar, parseAllDocuments, type ParsedNode } from 'yaml'
import { bareLineStart, commaSeparated, cut, cutLines, type DataNode, entry, type Path, scalar } from './node.ts'

export function read(text: string): DataNode[] {
  const documents = parseAllDocuments(text, { keepSourceTokens: true, prettyErrors: false })
  const lineBreak = text.includes('\r\n') ? '\r\n' : '\n'
  const indentAt = (offset: number) => ' '.repeat(offset - text.lastIndexOf('\n', offset) - 1)
  const anchors = /&\S/.test(text)

  function convert(node: ParsedNode, path: Path): DataNode {
    const range = { start: node.range[0], end: node.range[1] }
    while (range.end > range.start && /\s/.test(text[range.end - 1]!)) range.end--
    if (isScalar(node)) return scalar(path, range, node.value)
    if (isAlias(node)) return { ...scalar(path, range, undefined), kind: 'other' }

    const items: CST.CollectionItem[] = node.srcToken?.items ?? []
    const dashes = items.flatMap((item) => item.start.filter(({ type }) => type === 'seq-item-ind'))
    const children = node.items.map((item, index) => {
      if (!isPair(item)) {
        const child = convert(item, [...path, index])
        return entry(child, dashes[index]?.offset ?? child.start)
      }
      const { key, value } = item as { key: ParsedNode; value: ParsedNode | null }
      const itsPath = [...path, isScalar(key) ? String(key.value) : text.slice(key.range[0], key.range[1])]
      const nothing = { start: key.range[1], end: key.range[1] }
      return entry(isNode(value) ? convert(value, itsPath) : scalar(itsPath, nothing, null), key.range[0])
    })
    const kind = isMap(node) ? 'map' : 'list'
    if (node.flow) return commaSeparated(text, kind, path, range, children)

    children.forEach((child, index) => {
      const { entryStart: start, end } = child
      const next = children[index + 1]
      // The last entry leaves an empty collection behind, because nothing at all would be null.
      if (children.length === 1) child.removal = [{ start, end, text: kind === 'map' ? '{}' : '  []' }]
      else if (next && bareLineStart(text, start) === undefined) child.removal = [cut(start, next.entryStart)]
      else child.removal = [cutLines(text, start, end)]
    })
    const start = children[0]?.entryStart ?? range.start
    const prepend = (literals: string[]) => ({
      ...cut(start, start),
      text: literals.map((literal) => `- ${literal}${lineBreak}${indentAt(start)}`).join(''),
    })
    return { path, kind, children, start, end: children.at(-1)?.end ?? range.end, entryStart: start, prepend }
  }

  return documents.flatMap((document, index) => {
    if (document.errors[0]) throw new SyntaxError(document.errors[0].message)
    // Only this finds an alias that has lost its anchor.
    if (anchors || /[:-] +\*\S/.test(text)) document.toJS({ maxAliasCount: -1 })
    return document.contents ? [convert(document.contents, documents.length > 1 ? [index] : [])] : []
  })
}
