import { isFunction, isMember } from '@redproof/syntax'
import { linksOf } from '../../patterns/chain.ts'
import { inEveryItem, inProperty, inSomeItem } from '../containers.ts'
import { type Library, stepNamed, type Wanted } from '../library.ts'
import { exportedNameOf, inObject, inRows } from '../objects.ts'
import { addsRows, hasLooseOr, inClauses, isColumn, rawMatches, rawOf } from '../sql.ts'
import type { Step } from '../steps.ts'
import {
  argumentsIn,
  type Code,
  type Filters,
  inSome,
  resultsOf,
  inEvery,
  stringOf,
  surely,
  valuesOf,
} from '../values.ts'

const relationalQuery = (steps: Step[]) =>
  steps.find(({ name, path }) => /^find(Many|First)$/.test(name) && /^_?query$/.test(path.at(-2) ?? ''))

const dottedName = ({ node }: Code) =>
  linksOf(node)
    .map(({ name }) => name)
    .slice(-2)
    .join('.')

function inCondition(code: Code | undefined, wanted: Wanted, tables: string[] | undefined): Filters {
  const again = (part: Code) => inCondition(part, wanted, tables)
  const isWanted = (side: Code | undefined) =>
    side !== undefined &&
    (isMember(side.node) ? [side] : valuesOf(side)).every(
      (one) => isMember(one.node) && isColumn(dottedName(one), wanted, tables),
    )
  // `eq(posts.teamId, users.teamId)` only joins two tables.
  const compares = (column?: Code, value?: Code) =>
    isWanted(column) && value !== undefined && !isWanted(value) && wanted.accepts(value)
  return surely(code, (value) => {
    const { node } = value
    if (isFunction(node)) {
      // A relational query's callback gets the table under a name of its own.
      const own = node.params[0]?.type === 'Identifier' ? [node.params[0].name] : []
      return inEvery(resultsOf(value, node), (result) =>
        isFunction(result.node) ? undefined : inCondition(result, wanted, tables && [...tables, ...own]),
      )
    }
    if (node.type === 'ObjectExpression')
      return inObject(value, wanted, { and: 'AND', or: 'OR', operators: ['eq', 'in'], skipsUndefined: true })
    const raw = node.type === 'TaggedTemplateExpression' ? rawOf(value) : undefined
    const given = (text: string) => (text.startsWith('$') ? raw!.values[Number(text.slice(1))] : undefined)
    const isRawMatch = (column: string, other: string) =>
      given(column)
        ? compares(given(column), given(other))
        : isColumn(column, wanted, tables) && Boolean(given(other) && wanted.accepts(given(other)!))
    if (raw) return rawMatches(raw.text, isRawMatch) ? [node] : undefined
    const args = argumentsIn(value)
    const name = exportedNameOf(value)
    if (name === 'and') return inSomeItem(args, again)
    if (name === 'or') return inEveryItem(args, again)
    return (name === 'eq' || name === 'inArray') && compares(args[0], args[1]) ? [node] : undefined
  })
}

export const drizzle: Library = {
  name: 'Drizzle',
  reads(steps) {
    if (relationalQuery(steps)) return true
    const [table] = stepNamed(steps, /^(from|update|delete|insert)$/)?.args ?? []
    const isTable =
      table && valuesOf(table).every(({ node }) => node.type !== 'ObjectExpression') && stringOf(table) === undefined
    const isOwnWhere = ({ name, args }: Step) =>
      name === 'where' && args.length === 1 && args[0]!.node.type !== 'ObjectExpression'
    const wheres = steps.filter(({ name }) => /where/i.test(name))
    return Boolean(
      isTable && wheres.every(isOwnWhere) && stepNamed(steps, /^(from|set|where|values|returning|\$dynamic)$/),
    )
  },
  filters(steps, wanted) {
    const strictly = (tables: string[]) => (condition: Code | undefined) =>
      hasLooseOr(condition) ? undefined : inCondition(condition, wanted, tables)
    const relational = relationalQuery(steps)
    if (relational) return inProperty(relational.args[0], 'where', strictly(relational.path.slice(-1)))
    const start = stepNamed(steps, /^(from|update|delete|insert)$/)!
    if (stepNamed(steps, addsRows)) return undefined
    if (start.name === 'insert')
      return inSome(steps, ({ name, args }) => (name === 'values' ? inRows(args[0], wanted) : undefined))
    const tables = [linksOf(start.args[0]!.node).at(-1)!.name]
    return inClauses(
      steps,
      ({ name }) => (name === 'where' ? 'replaces' : undefined),
      ({ args }) => strictly(tables)(args[0]),
    )
  },
  example: (column) => `.where(eq(table.${column}, ${column}))`,
}
