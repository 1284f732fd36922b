// The syntax of tests, suites and their tables.
import type { NodePath, Scope } from '@babel/traverse'
import { isFunction, type Node, type TemplateLiteral } from '@babel/types'
import { definitionOf, keyOf, literalOf, print } from './print.ts'
import { chainOf, importOf, type Link } from './read-assertion.ts'

export interface Marker {
  /** `skip`, `todo`, `only`, `fails` or `skipIf`, however it was spelled. */
  name: string
  line: number
}

export interface Block {
  isTest: boolean
  title: string
  body: Node | undefined
  markers: Marker[]
  table: Node | undefined
}

const starter = /^([xf]?)(it|test|specify|describe|suite|context)$/
const modifier =
  /^(|skip|todo|only|fails|failing|skipIf|runIf|each|for|concurrent|sequential|shuffle|serial|prop|describe)$/
const markerNames = new Map([
  ...['skip', 'todo', 'only', 'fails', 'skipIf'].map((name) => [name, name] as const),
  ['failing', 'fails'],
  ['runIf', 'skipIf'],
  ['x', 'skip'],
  ['f', 'only'],
])

/** Follows `import { test as check }` and `const dbTest = test.extend(…)`. */
function starterOf(name: string, scope: Scope, depth = 4): RegExpExecArray | null {
  const found = starter.exec(importOf(name, scope)?.name ?? name) ?? starter.exec(name)
  const declared = scope.getBinding(name)?.path.node
  if (found || depth === 0 || declared?.type !== 'VariableDeclarator' || !declared.init) return found
  const { init } = declared
  const [first, second] = chainOf(init.type === 'ConditionalExpression' ? init.consequent : init)
  return second?.name === 'extend' ? starter.exec('test') : starterOf(first!.name, scope, depth - 1)
}

export function readBlock({ node, scope }: NodePath, [first, ...links]: Link[]): Block | undefined {
  const args = (links.at(-1) ?? first!).args
  const start = args?.[0] && links.every(({ name }) => modifier.test(name)) && starterOf(first!.name, scope)
  if (!start) return undefined
  const words = [start[1]!, ...links.map(({ name }) => name)]
  const options = args.slice(1).find((arg) => arg.type === 'ObjectExpression')
  for (const property of options?.properties ?? []) {
    if (property.type !== 'ObjectProperty' || literalOf(property.value) === false) continue
    const key = keyOf(property.key, property.computed)
    words.push(key === 'skip' && literalOf(property.value) === undefined ? 'skipIf' : key)
  }
  const body = args.slice(1).find(isFunction) ?? args.slice(1).find((arg) => arg !== options)
  const title = literalOf(args[0]!)
  if (!body && typeof title !== 'string') return undefined
  if (!body && !words.includes('skip')) words.push('todo')
  const names = new Set(words.flatMap((word) => markerNames.get(word) ?? []))
  return {
    isTest: !body || (/^(it|test|specify)$/.test(start[2]!) && !words.includes('describe')),
    title: String(title ?? titleOf(args[0]!)),
    body,
    markers: [...names].map((name) => ({ name, line: node.loc!.start.line })),
    table: links.find(({ name }) => name === 'each' || name === 'for')?.args?.[0],
  }
}

function titleOf(node: Node): string {
  return node.type === 'TemplateLiteral' ? node.quasis.map(({ value }) => value.raw).join('…') : print(node)
}

/** `context.skip()`, `this.skip()` or `skip()` as a statement of a test. */
export function runtimeSkip(path: NodePath, chain: Link[]): Marker | undefined {
  const { name, args } = chain.at(-1)!
  const isContext = chain[0]!.name === '' || path.scope.getBinding(chain[0]!.name)?.kind === 'param'
  if (!args || chain.length > 2 || !isContext || name !== 'skip') return undefined
  const isSure = path.getStatementParent()!.parentPath.parentPath!.isFunction() && args.every(literalOf)
  return { name: isSure ? 'skip' : 'skipIf', line: path.node.loc!.start.line }
}

/** What a `for…of` or a `forEach` goes through. It is a table if tests or assertions lie inside. */
export function tableOfLoop({ node }: NodePath): Node | undefined {
  if (node.type === 'ForOfStatement' || node.type === 'ForInStatement') return node.right
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') return undefined
  return /^(forEach|map)$/.test(print(node.callee.property)) ? node.callee.object : undefined
}

/** The names that a callback or a loop gives to the cells of a row, in order. */
export function cellNamesOf(node: Node | undefined): string[] {
  const callback = node?.type === 'CallExpression' ? node.arguments[0] : node
  const declared = node?.type === 'ForOfStatement' && node.left.type === 'VariableDeclaration' && node.left
  const params = declared ? [declared.declarations[0]!.id] : isFunction(callback) ? callback.params : []
  const cells = params[0]?.type === 'ArrayPattern' ? params[0].elements : callback === node && !declared ? params : []
  return cells.map((cell) => print(cell?.type === 'AssignmentPattern' ? cell.left : cell))
}

interface TableRow {
  /** The same for a row that several tests share. */
  id: string
  line: number
  start: number
  code: string
  printed: string
  cells: Map<string, string>
}

/** Undefined if they are not written out in this file. */
export function rowsOf(table: Node, scope: Scope, text: string, depth = 4): TableRow[] | undefined {
  const node = definitionOf(table, scope)
  const inner = (child: Node | undefined) => (child && depth > 0 ? rowsOf(child, scope, text, depth - 1) : undefined)
  if (node.type === 'TemplateLiteral') return templateRows(node, text)
  if (node.type === 'CallExpression')
    return print(node.callee).startsWith('Object.') ? inner(node.arguments[0]) : undefined
  const items =
    node.type === 'ArrayExpression' ? node.elements : node.type === 'ObjectExpression' ? node.properties : undefined
  return items?.flatMap((item) =>
    item?.type === 'SpreadElement' ? (inner(item.argument) ?? []) : item ? row([item], text) : [],
  )
}

function templateRows({ quasis, expressions }: TemplateLiteral, text: string): TableRow[] {
  const width = quasis[0]!.value.raw.split('|').length
  return expressions.flatMap((_, at) => (at % width === 0 ? row(expressions.slice(at, at + width), text) : []))
}

function cellsOf(cells: (Node | null)[]): Map<string, string> {
  const only = cells.length === 1 ? cells[0] : undefined
  if (only?.type === 'ArrayExpression') return cellsOf(only.elements)
  if (only?.type === 'ObjectProperty') return cellsOf([only.key, only.value])
  if (only?.type !== 'ObjectExpression') return new Map(cells.map((cell, at) => [`${at}`, print(cell)]))
  return new Map(only.properties.map((part) => ['key' in part ? keyOf(part.key, part.computed) : '0', print(part)]))
}

function row(cells: Node[], text: string): TableRow {
  return {
    id: `${cells[0]!.start}`,
    line: cells[0]!.loc!.start.line,
    start: cells[0]!.start!,
    code: text.slice(cells[0]!.start!, cells.at(-1)!.end!),
    cells: cellsOf(cells),
    printed: cells.map((cell) => print(cell)).join(','),
  }
}
