// The code of a guard, and how it is laid out in a given file's style.
import type { Node } from '@babel/types'
import { findAll, parseCode } from '@redproof/syntax'

export class Call {
  readonly name: string
  readonly args: Code[]
  /** What it is a method of. */
  readonly on: Call | undefined

  constructor(name: string, args: Code[], on?: Call) {
    this.name = name
    this.args = args
    this.on = on
  }
}

export type Code = string | Call | Code[] | { [key: string]: Code }

export interface Style {
  quote: string
  semicolon: string
  indent: string
  lineBreak: string
  /** Inside the braces of an object or an import. */
  padding: string
  trailingComma: string
  width: number
}

const widths = [80, 100, 120]

export function styleOf(text: string, file: string): Style {
  const { program } = parseCode(text, file)
  const isMostly = (type: RegExp, test: (node: Node) => boolean) => {
    const nodes = findAll(program, (node) => type.test(node.type))
    return nodes.filter(test).length > nodes.length / 2
  }
  const lengths = text.split('\n').flatMap((line) => (/^\s*(\/\/|\*)|['"`].{60}/.test(line) ? [] : line.length))
  const longest = lengths.reduce((most, length) => Math.max(most, length), 0)
  return {
    quote: isMostly(/^StringLiteral$/, ({ start }) => text[start!] === '"') ? '"' : "'",
    semicolon: isMostly(/^(ExpressionStatement|ImportDeclaration)$/, ({ end }) => text[end! - 1] === ';') ? ';' : '',
    indent: /^(\t| +)(?=[^\s*])/m.exec(text)?.[0] ?? '  ',
    lineBreak: text.includes('\r\n') ? '\r\n' : '\n',
    padding: /\b(import|const) \{\w/.test(text) ? '' : ' ',
    trailingComma: /,\s*\n\s*[}\]]/.test(text) || !/^\s*\w+: .*[^,{[(\s]\s*\n\s*\}/m.test(text) ? ',' : '',
    width: widths.find((width) => longest <= width) ?? widths.at(-1)!,
  }
}

/** In the other quotes, if that takes fewer escapes. */
export function quoted(value: string, preferred: string): string {
  const other = preferred === '"' ? "'" : '"'
  const quote = value.split(preferred).length > value.split(other).length ? other : preferred
  const inner = JSON.stringify(value)
    .slice(1, -1)
    .replaceAll(/\\.|'/g, (sign) => (sign.at(-1) === quote ? `\\${quote}` : sign === '\\"' ? '"' : sign))
  return quote + inner + quote
}

/** The names that the code calls, which Redproof exports. */
export function namesIn(code: Code): string[] {
  if (typeof code === 'string') return []
  if (!(code instanceof Call)) return Object.values(code).flatMap(namesIn)
  return [...(code.on ? namesIn(code.on) : [code.name]), ...namesIn(code.args)]
}

/** On one line if it fits after `indent`, and otherwise broken from the outside in, as formatters do. */
export function printCode(code: Code, style: Style, indent: string, taken = indent.length + 1): string {
  if (typeof code === 'string') return quoted(code, style.quote)
  const flat = (inner: Code) => printCode(inner, { ...style, width: Infinity }, '')
  const isList = code instanceof Call || Array.isArray(code)
  const values = code instanceof Call ? code.args : Object.values(code)
  const labels = isList ? [] : Object.keys(code).map((key) => `${key}: `)
  const [open, close] =
    code instanceof Call
      ? [`${code.on ? `${flat(code.on)}.` : ''}${code.name}(`, ')']
      : isList
        ? ['[', ']']
        : ['{', '}']
  const padding = isList ? '' : style.padding
  const line = `${open}${padding}${values.map((value, at) => (labels[at] ?? '') + flat(value)).join(', ')}${padding}${close}`
  if (taken + line.length <= style.width) return line

  const last = values.at(-1)
  const head = `${open}${values
    .slice(0, -1)
    .map((value) => `${flat(value)}, `)
    .join('')}`
  const hugs = code instanceof Call && typeof last === 'object' && !(last instanceof Call)
  if (hugs && taken + head.length <= style.width) return head + printCode(last, style, indent, style.width) + close
  const inner = indent + style.indent
  const lines = values.map((value, at) => inner + (labels[at] ?? '') + printCode(value, style, inner))
  return [open, lines.join(`,${style.lineBreak}`) + style.trailingComma, indent + close].join(style.lineBreak)
}
