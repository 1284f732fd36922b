import type { Node } from '@babel/types'
import { childrenOf, loadParser, parseCode, rangeOf } from '@redproof/syntax'
import { commaSeparated, type DataNode, entry, type Path, scalar } from './node.ts'

/** The object and array literals of a config written as code, and its constants. */
export function read(text: string, file: string): DataNode[] {
  const sourceOf = (node: Node) => text.slice(node.start!, Math.min(node.end!, node.start! + 60))

  function convert(node: Node, path: Path): DataNode {
    if (node.type === 'ArrayExpression') {
      const items = node.elements.flatMap((item, index) => (item ? [convert(item, [...path, index])] : []))
      return commaSeparated(text, 'list', path, rangeOf(node), items)
    }
    if (node.type === 'ObjectExpression') {
      const pairs = node.properties.map((each) => {
        const key = 'key' in each ? each.key : each
        const itsPath = [...path, String(literalOf(key) ?? sourceOf(key))]
        return entry(convert(each.type === 'ObjectProperty' ? each.value : each, itsPath), each.start!)
      })
      return commaSeparated(text, 'map', path, rangeOf(node), pairs)
    }
    const value = literalOf(node)
    const plain = scalar(path, rangeOf(node), value)
    return value === undefined ? { ...plain, kind: 'other', children: dataWithin(node, path) } : plain
  }

  function dataWithin(node: Node, path: Path): DataNode[] {
    if (node.type === 'VariableDeclarator' && node.id.type === 'Identifier' && node.init) {
      return [convert(node.init, [...path, node.id.name])]
    }
    const parts = childrenOf(node)
    const isData = (part: Node) => part.type === 'ObjectExpression' || part.type === 'ArrayExpression'
    // As in `defineConfig(a, b)`: each argument needs a path of its own.
    const isNumbered = node.type === 'CallExpression' && parts.filter(isData).length > 1
    return parts.flatMap((part) => {
      if (!isData(part)) return dataWithin(part, path)
      return [convert(part, isNumbered ? [...path, node.arguments.indexOf(part)] : path)]
    })
  }

  return /\.json5$/i.test(file)
    ? [convert(loadParser().parseExpression(text), [])]
    : dataWithin(parseCode(text, file).program, [])
}

function literalOf(node: Node): unknown {
  switch (node.type) {
    case 'StringLiteral':
    case 'NumericLiteral':
    case 'BooleanLiteral':
      return node.value
    case 'NullLiteral':
      return null
    case 'RegExpLiteral':
      return { pattern: node.pattern, flags: node.flags }
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined
    case 'UnaryExpression':
      return node.operator === '-' && node.argument.type === 'NumericLiteral' ? -node.argument.value : undefined
    default:
      return undefined
  }
}
