import { type Library, stepNamed } from '../library.ts'
import { inObject, inRows } from '../objects.ts'
import type { Step } from '../steps.ts'
import { inSome, stringOf } from '../values.ts'

/** Where the query begins: the verb that follows `from`. One whose result is dropped begins another. */
const verbOf = (steps: Step[]) =>
  steps.findIndex(
    ({ name, isDropped }, at) =>
      !isDropped && /^(select|insert|update|upsert|delete)$/.test(name) && stepNamed(steps.slice(0, at), /^from$/),
  )

export const supabase: Library = {
  name: 'Supabase',
  reads: (steps) => verbOf(steps) !== -1 && !stepNamed(steps, /where/i),
  filters(steps, wanted) {
    const [verb, ...rest] = steps.slice(verbOf(steps)) as [Step, ...Step[]]
    if (verb.name === 'insert') return inRows(verb.args[0], wanted)
    // An upsert changes whichever row has the same key, whatever the filters say.
    if (verb.name === 'upsert') return undefined
    // All filters must hold, `or` among them. `author.team_id` filters only the embedded rows, so names match exactly.
    const column = wanted.column.join('.')
    return inSome(rest, ({ name, args, call, isSure }) => {
      if (!isSure) return undefined
      if (name === 'match') return inObject(args[0], wanted, { skipsUndefined: true }, [column])
      const operator = name === 'filter' ? stringOf(args[1]) : name
      const isMatch = (operator === 'eq' || operator === 'in') && stringOf(args[0]) === column
      return isMatch && wanted.accepts(args.at(-1)!) ? [call] : undefined
    })
  },
  example: (column) => `.eq('${column}', ${column})`,
}
