import { type Range, RedproofError, type Splice } from '@redproof/base'
import type * as t from '@babel/types'
import { childrenOf, findAll, insertAt, rangeOf } from '@redproof/syntax'
import { lineBreakOf } from './lines.ts'

const lineBefore = (text: string, at: number) => text.slice(text.lastIndexOf('\n', at - 1) + 1, at)

/** Adds an item at the end of an array or object, laid out like the items that it has. */
export function appendItem(text: string, list: Range, last: Range | undefined, item: string): Splice[] {
  const padding = text[list.start] === '{' ? ' ' : ''
  if (!last) {
    const inside = text.slice(list.start + 1, list.end - 1)
    const indent = `${/^[ \t]*/.exec(lineBefore(text, list.start))![0]}${indentUnit(text)}`
    if (inside.includes('\n')) return [insertAt(list.start + 1, `${lineBreakOf(text)}${indent}${item}`)]
    return [insertAt(list.start + 1, `${padding}${item}${inside ? '' : padding}`)]
  }
  const end = last.end + /^(\s*\))*/.exec(text.slice(last.end))![0].length
  const indent = lineBefore(text, last.start)
  const restOfLine = /^[ \t]*(,?)[ \t]*(\/\/.*|\/\*.*\*\/[ \t]*)?(?=\r?\n)/.exec(text.slice(end))
  if (indent.trim() !== '' || !restOfLine) return [insertAt(end, `, ${item}`)]
  const comma = restOfLine[1]
  return [
    insertAt(end, comma ? '' : ','),
    insertAt(end + restOfLine[0].length, lineBreakOf(text) + indent + item + comma),
  ]
}

export function indentUnit(text: string): string {
  return /^(\t| +)(?=[^\s*])/m.exec(text)?.[0] ?? '  '
}

export function* nodesIn(node: t.Node, enters: (node: t.Node) => boolean = () => true): Generator<t.Node> {
  for (const child of childrenOf(node)) {
    yield child
    if (enters(child)) yield* nodesIn(child, enters)
  }
}

/** A config's text and tree. */
export interface Config {
  text: string
  program: t.Program
}

export function quoted({ text, program }: Config, value: string): string {
  const [first] = findAll(program, ({ type }) => type === 'StringLiteral')
  const quote = first ? text[first.start!]! : "'"
  return quote + value + quote
}

/** The value of `export default`, `export =` or `module.exports =`. */
export function exportedValue({ text, program }: Config): t.Node {
  if (/\bmodule\.exports(\.|\[)/.test(text))
    throw new RedproofError('needs-hand-edit', 'it sets single members of `module.exports`')
  const values = program.body.flatMap((node): t.Node[] => {
    if (node.type === 'ExportDefaultDeclaration') return [node.declaration]
    if (node.type === 'TSExportAssignment') return [node.expression]
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'AssignmentExpression') return []
    const { left, right } = node.expression
    return text.slice(left.start!, left.end!) === 'module.exports' ? [right] : []
  })
  if (values.length !== 1)
    throw new RedproofError('needs-hand-edit', 'it has no plain `export default` or `module.exports =`')
  return values[0]!
}

/** Adds `import { name } from module`, or its `require`, after the leading imports. */
export function addImport(config: Config, name: string, module: string): Splice {
  const { text, program } = config
  const nodes = [...nodesIn(program)]
  if (nodes.some((node) => node.type === 'Identifier' && node.name === name)) {
    throw new RedproofError('needs-hand-edit', `it already uses the name \`${name}\``)
  }
  const textOf = (node: t.Node) => text.slice(node.start!, node.end!)
  const isModule = program.body.some(({ type }) => /^(Export|TSExport)/.test(type))
  const semicolon = program.body.some((node) => textOf(node).endsWith(';')) ? ';' : ''
  const names = /\b(import|const) \{\w/.test(text) ? `{${name}}` : `{ ${name} }`
  const source = quoted(config, module)
  const line = (isModule ? `import ${names} from ${source}` : `const ${names} = require(${source})`) + semicolon
  const lineBreak = lineBreakOf(text)

  const isImport = (node: t.Node) =>
    node.type === 'ImportDeclaration' || /^(const|let|var) [^=]+= require\(/.test(textOf(node))
  const previous = program.body[program.body.findIndex((node) => !isImport(node)) - 1] ?? program.directives.at(-1)
  if (previous) {
    const restOfLine = /^[ \t]*(\/\/.*)?(?=\r?\n)/.exec(text.slice(previous.end!))
    return insertAt(previous.end! + (restOfLine?.[0].length ?? 0), restOfLine ? lineBreak + line : ` ${line};`)
  }
  // Comments that speak of the whole file stay first. One that gives the first statement its type stays with that.
  const header =
    /^\uFEFF?(#!.*\s+)?(\/\/\/? ?(@ts-|<reference|eslint).*\s+|\/\*((?!\*\/|@type)[^])*(@jest-config|eslint|[Cc]opyright)[^]*?\*\/\s+)*/
  return insertAt(header.exec(text)![0].length, line + lineBreak + lineBreak)
}

/** What a name stands for, if it is declared once and never assigned to, as a whole or in its member `key`. */
export function declaredValue({ text, program }: Config, name: string, key: RegExp): t.Node | undefined {
  const values: (t.Node | null | undefined)[] = []
  for (const node of nodesIn(program)) {
    const isNamed = 'id' in node && node.id?.type === 'Identifier' && node.id.name === name
    if (isNamed) values.push(node.type === 'VariableDeclarator' ? node.init : node)
    const target = node.type === 'AssignmentExpression' ? text.slice(node.left.start!, node.left.end!).split('.') : []
    if (target[0] === name && (target.length === 1 || key.test(target[1]!))) return undefined
  }
  return (values.length === 1 && values[0]) || undefined
}

export function appendProperty(config: Config, object: t.ObjectExpression, key: string, value: string): Splice[] {
  const last = object.properties.at(-1)
  const areQuoted = last && object.properties.every((member) => 'key' in member && member.key.type === 'StringLiteral')
  return appendItem(
    config.text,
    rangeOf(object),
    last && rangeOf(last),
    `${areQuoted ? quoted(config, key) : key}: ${value}`,
  )
}
