import { type Library, stepNamed, type Wanted } from '../library.ts'
import { inObject, inRows } from '../objects.ts'
import { addsRows, hasLooseOr, inClauses, isColumn, type Joint, namesOfTable, rawMatches, rawOf } from '../sql.ts'
import { type Step, stepsIn } from '../steps.ts'
import { at, type Filters, functionOf, inSome, stringOf } from '../values.ts'

const clause = /^(where|andWhere|orWhere)/
const verb = /^(select|first|pluck|count|insert|update|del|delete|increment|decrement|join|leftJoin|innerJoin|orderBy)$/

/** `knex('posts')`, or `.from('posts')` and its like. */
function tableOf(steps: Step[]): string | undefined {
  const [first] = steps
  const isBare =
    first?.args.length === 1 && !clause.test(first.name) && !verb.test(first.name) && first.name !== 'require'
  return stringOf((stepNamed(steps, /^(from|table|into)$/) ?? (isBare ? first : undefined))?.args[0])
}

function flatten(steps: Step[]): Step[] {
  return steps.flatMap((step) => {
    const fn = step.name === 'modify' && step.args[0] && functionOf(step.args[0])
    return fn
      ? flatten(stepsIn(at(step.args[0]!, fn), fn)).map((inner) => ({ ...inner, isSure: step.isSure && inner.isSure }))
      : [step]
  })
}

function jointOf({ name, args, path }: Step): Joint | undefined {
  if (name === 'clearWhere' || (name === 'clear' && (stringOf(args[0]) ?? 'where') === 'where')) return 'replaces'
  if (name === 'modify' || addsRows.test(name) || (/^(and|or)?whereRaw$/i.test(name) && hasLooseOr(args[0])))
    return 'widens'
  if (!clause.test(name)) return undefined
  return name.startsWith('or') || path.includes('or') ? 'or' : 'and'
}

function inClause({ name, args, call, path }: Step, wanted: Wanted, tables: string[] | undefined): Filters {
  const [first, second, third] = args
  const kind = name.replace(clause, '')
  if (!first || path.includes('not') || !/^(In|Raw|)$/.test(kind)) return undefined
  if (kind === 'Raw') {
    const bound =
      second?.node.type === 'ArrayExpression'
        ? second.node.elements.flatMap((one) => (one ? at(second, one) : []))
        : [second ?? first]
    const matches = (column: string) => isColumn(column, wanted, tables) && bound.some(wanted.accepts)
    return rawMatches(rawOf(first)?.text ?? '', matches) ? [call] : undefined
  }
  const group = functionOf(first)
  if (group)
    return inClauses(flatten(stepsIn(at(first, group), group)), jointOf, (step) => inClause(step, wanted, tables))
  if (!second) {
    const qualified = wanted.column.length === 1 ? (tables ?? []).map((table) => [`${table}.${wanted.column[0]}`]) : []
    return inSome([[wanted.column.join('.')], ...qualified], (column) => inObject(first, wanted, {}, column))
  }
  const isEquality = !third || /^(=|in)$/i.test(stringOf(second) ?? '')
  return isEquality && isColumn(stringOf(first), wanted, tables) && wanted.accepts(third ?? second) ? [call] : undefined
}

export const knex: Library = {
  name: 'Knex',
  reads: (steps) =>
    !stepNamed(steps, /^find|(One|Many)$|^(equals|countDocuments)$/) &&
    (/^[\w.]+( as \w+)?$/i.test(tableOf(steps) ?? '-') || stepNamed(steps, clause) !== undefined),
  filters(steps, wanted) {
    const insert = stepNamed(steps, /^insert$/)
    if (insert) return stepNamed(steps, /^merge$/) ? undefined : inRows(insert.args[0], wanted)
    if (stepNamed(steps, /^truncate$/)) return undefined
    return inClauses(flatten(steps), jointOf, (step) => inClause(step, wanted, namesOfTable(tableOf(steps))))
  },
  example: (column) => `.where('${column}', ${column})`,
}
