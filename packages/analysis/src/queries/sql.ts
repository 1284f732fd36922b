// What the SQL builders share: names of columns, raw conditions, and clauses that are joined by `and` and `or`.
import { findAll, isFunction, type Node } from '@redproof/syntax'
import type { Wanted } from './library.ts'
import type { Step } from './steps.ts'
import { at, type Code, type Filters, stringOf, valuesOf } from './values.ts'

/** The names that a table has in its query: `posts as p` gives both. */
export const namesOfTable = (table: string | undefined) =>
  table?.split(/\s+as\s+/i).map((name) => name.split('.').at(-1)!)

/** A column of a joined table says nothing of the query's own rows, unless that is the one that is asked for. */
export function isColumn(written: string | undefined, { column }: Wanted, tables: string[] | undefined): boolean {
  const [name, table] = written?.replace(/["`]/g, '').split('.').reverse() ?? []
  const [wantedName, wantedTable] = column.toReversed()
  const isOwn = (one: string | undefined) => one === undefined || tables?.includes(one) !== false
  return (
    name === wantedName &&
    ((wantedTable !== undefined && table === wantedTable) || (isOwn(table) && isOwn(wantedTable)))
  )
}

export interface Raw {
  /** Each `${}` is a `$` and its index. Quoted text is blanked, and comments are left out. */
  text: string
  values: Code[]
}

export function rawOf(code: Code): Raw | undefined {
  const template = code.node.type === 'TaggedTemplateExpression' ? code.node.quasi : code.node
  const isTemplate = template.type === 'TemplateLiteral'
  const text = isTemplate
    ? template.quasis.map(({ value }, index) => (index ? `$${index - 1}` : '') + (value.cooked ?? value.raw)).join('')
    : stringOf(code)
  const values = isTemplate ? template.expressions.map((one) => at(code, one)) : []
  const bare = text?.replace(/'[^']*'|--.*|\/\*[^]*?\*\//g, (found) => (found.startsWith("'") ? "''" : ' '))
  return bare === undefined ? undefined : { text: bare, values }
}

/** Splits at a word that stands in no brackets. */
function split(text: string, word: string): string[] {
  const parts = ['']
  let depth = 0
  for (const token of text.split(/([()]|\b(?:and|or)\b)/i)) {
    depth += token === '(' ? 1 : token === ')' ? -1 : 0
    if (depth === 0 && token.toLowerCase() === word) parts.push('')
    else parts.push(parts.pop() + token)
  }
  return parts.map((part) => part.trim())
}

const comparison = /^([\w$."`]+)\s*(?:=\s*(\?|:\w+|\$\d+|''|\d+)|in\s*\(?\s*(\?|:\.{0,3}\w+|\$\d+)\s*\)?)$/i

/** Whether a raw condition holds only where `matches` does. It gets the two sides of each `a = b` and `a in (b)`. */
export function rawMatches(text: string, matches: (column: string, value: string) => boolean): boolean {
  return split(text, 'or').every((branch) =>
    split(branch, 'and').some((part) => {
      const [, column, value, list] = comparison.exec(part) ?? []
      if (column) return matches(column, (value ?? list)!)
      const inner = /^\((.*)\)$/s.exec(part)?.[1]
      return inner !== undefined && !/^[^(]*\)/.test(inner) && rawMatches(inner, matches)
    }),
  )
}

/** No builder puts brackets around raw SQL, so its `or` also undoes the conditions beside it. */
export function hasLooseOr(code: Code | undefined): boolean {
  const isLoose = (value: Code) => split(rawOf(value)?.text ?? '', 'or').length > 1
  const seen = new Set<Node>()
  const within = (outer: Code): boolean =>
    findAll(outer.node, ({ type }) => type === 'TaggedTemplateExpression' || type === 'Identifier').some((node) => {
      if (seen.has(node) || !seen.add(node)) return false
      const part = at(outer, node)
      return node.type === 'Identifier'
        ? valuesOf(part).some((value) => !isFunction(value.node) && within(value))
        : isLoose(part)
    })
  return code !== undefined && (valuesOf(code).some(isLoose) || within(code))
}

/** How a call changes the conditions so far. After `widens`, the query may touch any row. */
export type Joint = 'and' | 'or' | 'replaces' | 'widens'

export function inClauses(
  steps: Step[],
  jointOf: (step: Step) => Joint | undefined,
  filtersOf: (step: Step) => Filters,
): Filters {
  /** Those of each side of the `or`s so far. The last is still open. */
  let sides: Filters[] = []
  let isWidened = false
  for (const step of steps) {
    const joint = jointOf(step)
    if (!joint) continue
    isWidened ||= joint === 'widens'
    const own = joint === 'widens' ? undefined : filtersOf(step)
    if (sides.length === 0) sides = [step.isSure ? own : undefined]
    else if (joint === 'replaces' && step.isSure) sides = [own]
    else if (joint !== 'and') sides.push(own)
    else if (own && step.isSure) sides.push([...(sides.pop() ?? []), ...own])
  }
  return !isWidened && sides.length > 0 && sides.every(Boolean) ? (sides.flat() as Node[]) : undefined
}

/** These add the rows of another query, or change rows that an insert finds there. */
export const addsRows = /^(union(All)?|onConflict(DoUpdate)?|onDuplicateKeyUpdate|orUpdate|orReplace)$/
