import { isCall, isFunction, type Node } from '@redproof/syntax'
import { inEveryOfList, inSomeOfList } from '../containers.ts'
import { type Library, stepNamed, type Wanted } from '../library.ts'
import { inObject, inRows } from '../objects.ts'
import { addsRows, hasLooseOr, inClauses, isColumn, type Joint, namesOfTable, rawMatches, rawOf } from '../sql.ts'
import { type Step, stepsIn, stepsOf } from '../steps.ts'
import { at, type Code, type Filters, functionOf, inEvery, resultsOf, stringOf, surely } from '../values.ts'

const start = /^(selectFrom|updateTable|deleteFrom|insertInto)$/

function inComparison(node: Node, args: Code[], wanted: Wanted, tables: string[] | undefined): Filters {
  if (args.length === 1) return inExpression(args[0], wanted, tables)
  const [column, operator, value] = args
  const isMatch = isColumn(stringOf(column), wanted, tables) && /^(==?|in)$/.test(stringOf(operator) ?? '')
  return isMatch && value && wanted.accepts(value) ? [node] : undefined
}

/** What a callback builds with its expression builder: `eb('a', '=', b)`, `eb.and([…])`, or `eb(…).or(…)`. */
function inExpression(code: Code | undefined, wanted: Wanted, tables: string[] | undefined): Filters {
  const again = (part: Code) => inExpression(part, wanted, tables)
  return surely(code, (value) => {
    const { node } = value
    if (isFunction(node))
      return inEvery(resultsOf(value, node), (result) => (isFunction(result.node) ? undefined : again(result)))
    if (node.type === 'ObjectExpression') return inObject(value, wanted, { skipsUndefined: true })
    const raw = node.type === 'TaggedTemplateExpression' ? rawOf(value) : undefined
    const accepts = (text: string) => text.startsWith('$') && wanted.accepts(raw!.values[Number(text.slice(1))]!)
    if (raw)
      return rawMatches(raw.text, (column, other) => isColumn(column, wanted, tables) && accepts(other))
        ? [node]
        : undefined
    if (!isCall(node)) return undefined
    return inEvery(
      stepsOf(value, () => true),
      (steps) =>
        inClauses(
          steps,
          ({ name }) => (name === 'or' ? 'or' : 'and'),
          (step) => {
            const { name, args, call } = step
            if (step !== steps[0] || args.length === 3) return inComparison(call, args, wanted, tables)
            if (name === 'and') return inSomeOfList(args[0], again)
            // `eb.or({ a, b })` is true for either.
            return name === 'or' && args[0]?.node.type !== 'ObjectExpression'
              ? inEveryOfList(args[0], again)
              : undefined
          },
        ),
    )
  })
}

/** A builder never changes, so only the calls whose result is kept count. */
function flatten(steps: Step[]): Step[] {
  return steps.flatMap((step) => {
    if (step.isDropped) return []
    const callback = step.name === '$if' || step.name === '$call' ? step.args.at(-1) : undefined
    const fn = callback && functionOf(callback)
    if (!fn) return [step]
    const isSure = step.isSure && step.name === '$call'
    return flatten(stepsIn(at(callback, fn), fn)).map((inner) => ({ ...inner, isSure: isSure && inner.isSure }))
  })
}

function jointOf({ name, args }: Step): Joint | undefined {
  if (name === 'clearWhere') return 'replaces'
  if (addsRows.test(name) || (name === 'where' && args.length === 1 && hasLooseOr(args[0]))) return 'widens'
  return name === 'where' ? 'and' : undefined
}

export const kysely: Library = {
  name: 'Kysely',
  reads: (steps) => stepNamed(steps, start) !== undefined,
  filters(steps, wanted) {
    const { name, args } = stepNamed(steps, start)!
    if (name === 'insertInto')
      return stepNamed(steps, addsRows) ? undefined : inRows(stepNamed(steps, /^values$/)?.args[0], wanted)
    return inClauses(flatten(steps), jointOf, (step) => {
      const found = inComparison(step.call, step.args, wanted, namesOfTable(stringOf(args[0])))
      // `dropFilter` can take an item out of a list. In any other place, the whole `where` has to go.
      const isItem = (node: Node) =>
        /^(Array|Object)Expression$/.test(step.args[0]!.reader.files.placeOf(node).parent!.type)
      return found && (found.every(isItem) ? found : [step.call])
    })
  },
  example: (column) => `.where('${column}', '=', ${column})`,
}
