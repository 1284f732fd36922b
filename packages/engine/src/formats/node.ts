import type { Range, Splice } from '@redproof/base'

export type Path = (string | number)[]

/** A value in a rule file or sample, whatever the format. Its range is the value's own text. */
export interface DataNode extends Range {
  path: Path
  /** `other` is code or an alias, which may still have data inside. */
  kind: 'map' | 'list' | 'scalar' | 'other'
  value?: unknown
  children: DataNode[]
  /** Where its entry begins: at the key, or the dash of an item. */
  entryStart: number
  /** Takes the entry out, and leaves the file valid. */
  removal?: Splice[]
  /** Of a list with items: puts a literal in front of them. */
  prepend?: (literals: string[]) => Splice
}

export const cut = (start: number, end: number): Splice => ({ start, end, text: '' })

export function scalar(path: Path, { start, end }: Range, value: unknown): DataNode {
  return { path, kind: 'scalar', value, children: [], start, end, entryStart: start }
}

/** Where the line begins, if nothing but white space stands before `offset` in it. */
export function bareLineStart(text: string, offset: number): number | undefined {
  let start = offset
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--
  return start === 0 || text[start - 1] === '\n' || text[start - 1] === '\uFEFF' ? start : undefined
}

const restOfLine = /[ \t]*(?:(?:#|\/\/).*)?(?:\r?\n|$)/y

/** Removes a range, and its lines too if it has them to itself. */
export function cutLines(text: string, start: number, end: number): Splice {
  const lineStart = bareLineStart(text, start)
  restOfLine.lastIndex = end
  return lineStart !== undefined && restOfLine.test(text) ? cut(lineStart, restOfLine.lastIndex) : cut(start, end)
}

const nextComma = /(?:\s|(?:#|\/\/)[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*,/y

/** A map or list whose entries are separated by commas. */
export function commaSeparated(text: string, kind: 'map' | 'list', path: Path, range: Range, children: DataNode[]) {
  let lastComma: number | undefined
  for (const child of children) {
    nextComma.lastIndex = child.end
    const commaEnd = nextComma.test(text) ? nextComma.lastIndex : undefined
    const own = cutLines(text, child.entryStart, commaEnd ?? child.end)
    child.removal = commaEnd === undefined && lastComma !== undefined ? [cut(lastComma - 1, lastComma), own] : [own]
    lastComma = commaEnd
  }
  const at = children[0]?.entryStart
  const prepend = (literals: string[]) => ({ start: at!, end: at!, text: `${literals.join(', ')}, ` })
  const { start, end } = range
  return { path, kind, children, start, end, entryStart: start, prepend } satisfies DataNode
}

export function entry(node: DataNode, entryStart: number): DataNode {
  return Object.assign(node, { entryStart })
}

/** Parents come before their children. */
export function* allNodes(nodes: readonly DataNode[]): Generator<DataNode> {
  for (const node of nodes) {
    yield node
    yield* allNodes(node.children)
  }
}

/** As in `properties.tags.items[0]`. */
export function showPath(path: Path): string {
  return path.map((step, at) => (typeof step === 'number' ? `[${step}]` : at > 0 ? `.${step}` : step)).join('')
}
