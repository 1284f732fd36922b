import { nameOf, type Node } from '@redproof/syntax'
import { inProperty, inSomeOfList, mayHave } from '../containers.ts'
import { type Library, stepNamed, type Wanted } from '../library.ts'
import { type Dialect, inObject, inRows } from '../objects.ts'
import type { Step } from '../steps.ts'
import { at, type Code, type Filters, stringOf, surely } from '../values.ts'

const dialect: Dialect = { and: '$and', or: '$or', operators: ['$eq', '$in'] }
const takesFilter =
  /^(find|findOne(And(Update|Delete|Replace|Remove))?|count(Documents)?|exists|(delete|update)(One|Many)|replaceOne|merge|where)$/
const begins = /^(findById\w*|distinct|aggregate|create|insertMany|estimatedDocumentCount)$/

/** Only a `$match` that comes first keeps other rows out of every stage. */
function inPipeline(code: Code | undefined, wanted: Wanted): Filters {
  return surely(code, (list) => {
    const [first] = list.node.type === 'ArrayExpression' ? list.node.elements : []
    if (!first || list.reader.files.textOf(list.node).includes('$unionWith')) return undefined
    return inProperty(at(list, first), '$match', (filter) => inObject(filter, wanted, dialect))
  })
}

const isInOr = ({ args }: Step, filter: Node) =>
  args[0]?.reader.files.ancestorsOf(filter).some((node) => nameOf(node) === '$or')

export const mongoose: Library = {
  name: 'Mongoose',
  reads: (steps) => steps.some(({ name }) => takesFilter.test(name) || begins.test(name)),
  filters(steps, wanted) {
    const insert = stepNamed(steps, /^(create|insertMany)$/)
    if (insert) return inRows(insert.args[0], wanted)
    const pipeline = stepNamed(steps, /^aggregate$/)
    if (pipeline) return inPipeline(pipeline.args[0], wanted)

    const column = wanted.column.join('.')
    let found: Filters
    /** The `where('name')` that the next comparison is about. */
    let subject: Step | undefined
    // Conditions are merged by their keys, so a later one for the same column takes the place of the filter.
    const set = (filters: Filters, { isSure }: Step) =>
      (found = filters && (isSure || found) ? [...(found ?? []), ...filters] : undefined)
    for (const step of steps) {
      const { name, args, call } = step
      const path = stringOf(args[0])
      const filter = args[name === 'distinct' ? 1 : 0]
      // A later `$or` adds its choices to an earlier one, or replaces it.
      const addsChoices = name === 'or' || (filter && takesFilter.test(name) && mayHave(filter, '$or'))
      if (addsChoices && found?.some((node) => isInOr(step, node))) found = undefined
      if (name === 'where' && path !== undefined) {
        subject = path === column ? step : undefined
        if (subject && args[1]) set(wanted.accepts(args[1]) ? [call] : undefined, step)
      } else if (/^(equals|in|ne|nin|gte?|lte?|regex)$/.test(name) && (args.length === 2 ? path === column : subject)) {
        set(/^(equals|in)$/.test(name) && wanted.accepts(args.at(-1)!) ? [call] : undefined, step)
      } else if (name === 'and') {
        const filters = inSomeOfList(filter, (one) => inObject(one, wanted, dialect))
        if (filters) set(filters, step)
      } else if (filter && (takesFilter.test(name) || name === 'distinct' || name === 'setQuery')) {
        const filters = inObject(filter, wanted, dialect)
        if (filters || name === 'setQuery' || mayHave(filter, column)) set(filters, step)
      }
    }
    return found
  },
  example: (column) => `.find({ ${column} })`,
}
