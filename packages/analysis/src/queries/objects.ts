// Filters that are written as objects: `{ teamId, OR: [...] }`.
import { isCall, nameOf, type Node } from '@redproof/syntax'
import { spellingsOf } from '../patterns/chain.ts'
import { inEveryOfList, inProperty, inSomeOfList } from './containers.ts'
import type { Wanted } from './library.ts'
import { argumentsIn, type Code, type Filters, inSome, surely } from './values.ts'

export interface Dialect {
  and?: string
  or?: string
  /** The keys under which an object gives the value to match: `equals`. Any other object matches more. */
  operators?: string[]
  /** Its functions that wrap a value. Those that it doesn't `accept` match more. */
  wrappers?: { all: RegExp; accepted: RegExp }
  /** A filter whose value is undefined is left out. */
  skipsUndefined?: boolean
}

/** The name under which a library exports the function that is called, whatever it is imported as. */
export function exportedNameOf({ node, reader }: Code): string | undefined {
  return isCall(node) ? spellingsOf(reader.files, node).at(-1)!.at(-1)!.name : undefined
}

function isMatch(code: Code, wanted: Wanted, dialect: Dialect): boolean {
  const found = surely(code, (value) => {
    const inner = (part: Code | undefined) => (part && isMatch(part, wanted, dialect) ? [] : undefined)
    if (value.node.type === 'ObjectExpression')
      return inSome(dialect.operators ?? [], (key) => inProperty(value, key, inner))
    if (value.node.type === 'RegExpLiteral') return undefined
    const wrapper = exportedNameOf(value) ?? ''
    if (dialect.wrappers?.all.test(wrapper))
      return dialect.wrappers.accepted.test(wrapper) ? inner(argumentsIn(value)[0]) : undefined
    return (wanted.accepts(code) || wanted.accepts(value)) && (!dialect.skipsUndefined || wanted.isDefined(value))
      ? []
      : undefined
  })
  return found !== undefined
}

export function inObject(code: Code | undefined, wanted: Wanted, dialect: Dialect, column = wanted.column): Filters {
  const [key, ...rest] = column as [string, ...string[]]
  const again = (part: Code) => inObject(part, wanted, dialect, column)
  const matching = (value: Code, holder: Node) => (isMatch(value, wanted, dialect) ? [holder] : undefined)
  const related = (value: Code) =>
    inObject(value, wanted, dialect, rest) ??
    inSome(['is', 'some'], (word) => inProperty(value, word, (inner) => inObject(inner, wanted, dialect, rest)))
  return surely(code, (object) =>
    inSome(
      [
        inProperty(object, column.join('.'), matching),
        rest.length > 0 ? inProperty(object, key, related) : undefined,
        dialect.and ? inProperty(object, dialect.and, (list) => inSomeOfList(list, again)) : undefined,
        dialect.or ? inProperty(object, dialect.or, (list) => inEveryOfList(list, again)) : undefined,
      ],
      (filters) => filters,
    ),
  )
}

/** The rows that an insert adds must each set the column. */
export function inRows(code: Code | undefined, wanted: Wanted): Filters {
  const inRow = (row: Code) => inObject(row, wanted, { skipsUndefined: true }, wanted.column.slice(-1))
  return inEveryOfList(code, inRow)
}

export function keysOf({ node }: Code): string[] {
  return node.type === 'ObjectExpression' ? node.properties.flatMap((property) => nameOf(property) ?? []) : []
}
