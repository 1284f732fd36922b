import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import { commaSeparated, type DataNode, entry, type Path, scalar } from './node.ts'

export function read(text: string): DataNode[] {
  const errors: ParseError[] = []
  const tree = parseTree(text.replace(/^\uFEFF/, ' '), errors, { allowTrailingComma: true })
  if (errors[0] || !tree) throw new SyntaxError(errors[0] ? printParseErrorCode(errors[0].error) : 'it is empty')

  function convert({ type, offset, length, value, children = [] }: Node, path: Path): DataNode {
    const range = { start: offset, end: offset + length }
    if (type !== 'object' && type !== 'array') return scalar(path, range, value)
    const entries = children.map((child, index) => {
      const [key, content] = child.children ?? []
      return type === 'array'
        ? convert(child, [...path, index])
        : entry(convert(content!, [...path, key!.value as string]), child.offset)
    })
    return commaSeparated(text, type === 'array' ? 'list' : 'map', path, range, entries)
  }
  return [convert(tree, [])]
}
