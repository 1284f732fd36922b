// Where in a test file a `mustCatch` goes.
import type { Node } from '@babel/types'
import type { Splice } from '@redproof/base'
import { chainOf, isInSourceBlock } from '@redproof/engine/stock'
import { insertAt, isFunction, literalOf } from '@redproof/syntax'
import type { Style } from './code.ts'

/** The body of a test or suite, or the program. */
export interface Place {
  body: Node
  /** Empty for the program. */
  title: string
}

const statementsOf = (body: Node): Node[] =>
  body.type === 'BlockStatement' || body.type === 'Program' ? body.body : []

/** Each row of a table would have to catch a mutation that is declared in it, so no place lies inside one. */
function placesIn(body: Node, title: string, outer: string): Place[] {
  const found = statementsOf(body).map((statement): Place[] => {
    const links = statement.type === 'ExpressionStatement' ? chainOf(statement.expression) : []
    const [name, ...rest] = links.at(-1)?.args ?? []
    const callback = rest.find(isFunction)
    if (!name || !callback || links.some((link) => /^(each|for)$/.test(link.name))) return []
    const written = literalOf(name)?.value
    const own = written === undefined ? title.split(' > ')[0]! : String(written)
    const place = { body: callback.body, title: outer + own }
    if (!title.startsWith(`${own} > `)) return written !== undefined && own === title ? [place] : []
    const inner = placesIn(callback.body, title.slice(own.length + 3), `${place.title} > `)
    // A suite whose title is computed is known only by what it holds.
    return written === undefined && inner.length === 0 ? [] : [...inner, place]
  })
  return found.reduce((deepest, places) => (places.length > deepest.length ? places : deepest), [])
}

/** The test of this title, then each suite around it, then the file. */
export function placesOf(program: Node, text: string, title: string): Place[] {
  const top = statementsOf(program).find((node) => isInSourceBlock(node, text))?.consequent ?? program
  return [...placesIn(top, title, ''), { body: top, title: '' }]
}

const indentAt = (text: string, at: number) => /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', at - 1) + 1))![0]

/** Past a comment that ends the line. */
export const endOfLine = (text: string, at: number) =>
  at + (/^[ \t]*(\/\/.*)?(?=\r?\n)/.exec(text.slice(at))?.[0].length ?? 0)

export const isImport = (node: Node) =>
  node.type === 'ImportDeclaration' ||
  (node.type === 'VariableDeclaration' &&
    node.declarations.every(({ init }) => init && chainOf(init)[0]!.name === 'require'))

/** Puts statements first in a body, after its imports and its other `mustCatch` calls. `print` gets their indentation. */
export function insertFirst(body: Node, text: string, style: Style, print: (indent: string) => string[]): Splice[] {
  const { lineBreak, semicolon } = style
  const statements = statementsOf(body)
  const outer = indentAt(text, body.start!)
  const isOwnLine =
    statements[0] && (body.type === 'Program' || text.slice(body.start!, statements[0].start!).includes('\n'))
  const indent = isOwnLine ? indentAt(text, statements[0]!.start!) : outer + style.indent
  const code = print(indent)
    .map((statement) => lineBreak + indent + statement)
    .join('')
  const gap = lineBreak + lineBreak + indent

  if (body.type !== 'BlockStatement' && body.type !== 'Program') {
    const start = text.lastIndexOf('=>', body.start!) + 2
    const end = body.end! + (body.extra?.parenthesized ? /^\s*\)/.exec(text.slice(body.end!))![0].length : 0)
    const value = text.slice(start, end).trim().replaceAll('\n', `\n${style.indent}`)
    return [{ start, end, text: ` {${code}${gap}return ${value}${semicolon}${lineBreak}${outer}}` }]
  }
  if (!isOwnLine) {
    const inside = text.slice(body.start! + 1, body.end! - 1).trim()
    return [{ start: body.start! + 1, end: body.end! - 1, text: code + (inside && gap + inside) + lineBreak + outer }]
  }
  const declares = (node: Node) =>
    node.type === 'ExpressionStatement' && chainOf(node.expression)[0]!.name === 'mustCatch'
  const isLeading = (node: Node) =>
    isImport(node) ||
    declares(node) ||
    /^const [^=]+= (import\.meta\.vitest|await import\('redproof'\))/.test(text.slice(node.start!, node.end!))
  const previous = statements[statements.findIndex((node) => !isLeading(node)) - 1]
  if (!previous && body.type === 'Program') return [insertAt(statements[0]!.start!, code.trimStart() + gap)]
  const at = endOfLine(text, previous?.end ?? body.start! + 1)
  const isSpaced = /^\r?\n[ \t]*\r?\n/.test(text.slice(at))
  return [insertAt(at, (previous && !declares(previous) ? lineBreak : '') + code + (isSpaced ? '' : lineBreak))]
}
