import { currentHost, RedproofError } from '@redproof/base'
import { firstDifference, type Matcher } from './difference.ts'
import { forEachOutcome, type Outcome } from './outcome.ts'
import { cut, type FailedRow, failure, fits, show, showOutcome } from './report.ts'
import { isThrown, matchesThrown, type Thrown } from './thrown.ts'

type AnyFunction = (...args: never[]) => unknown

/** A value in which any part may be an asymmetric matcher. */
type Expected<Value> =
  | Value
  | Matcher
  | (Value extends AnyFunction ? never : Value extends object ? { [Key in keyof Value]: Expected<Value[Key]> } : never)

export type Row<Fn extends AnyFunction> = { name?: string; args: Readonly<Parameters<Fn>> } & (
  | { returns: Expected<Awaited<ReturnType<Fn>>>; throws?: never }
  | { throws: Thrown; returns?: never }
)

interface AnyRow {
  name?: string
  args: readonly unknown[]
  returns?: unknown
  throws?: Thrown
}

/** Calls `fn` with each row's arguments, and fails with all the rows whose outcome is not the expected one. */
export async function table<Fn extends AnyFunction>(fn: Fn, rows: readonly Row<NoInfer<Fn>>[]): Promise<void> {
  currentHost()?.countAssertion()
  checkTable(fn, rows)
  const failed: FailedRow[] = []
  await forEachOutcome(
    rows as readonly AnyRow[],
    ({ args }) => fn(...(args as never[])),
    (outcome, row, index) => {
      const sides = mismatchOf(row, outcome)
      if (!sides) return
      const args = cut(row.args.map(show).join(', '))
      const label = `${index + 1}${row.name ? ` ${row.name}` : ''}`
      const name = row.name ? `"${row.name}"` : `row ${index + 1} (${args})`
      failed.push({ name, cells: [label, args, ...sides], outcome })
    },
  )
  if (failed.length === 0) return
  const summary = `${failed.length} of ${rows.length} ${rows.length === 1 ? 'row' : 'rows'} failed`
  throw failure(table, summary, ['row', 'args', 'expected', 'actual'], failed)
}

function mismatchOf(row: AnyRow, outcome: Outcome): [expected: string, actual: string] | undefined {
  if (row.throws !== undefined) {
    if (outcome.threw && matchesThrown(row.throws, outcome.value)) return undefined
    return [row.throws === true ? 'throws' : `throws ${show(row.throws)}`, showOutcome(outcome)]
  }
  const difference = outcome.threw ? undefined : firstDifference(row.returns, outcome.value)
  if (!outcome.threw && !difference) return undefined
  const [expected, actual] = [show(row.returns), show(outcome.value)]
  if (difference?.path && !(fits(expected) && fits(actual) && expected !== actual)) {
    const { path } = difference
    return [`${path} is ${show(difference.expected)}`, `${path} is ${show(difference.actual)}`]
  }
  const hint = difference && expected === actual ? ', another one that table cannot compare' : ''
  return [`returns ${expected}`, showOutcome(outcome) + hint]
}

function checkTable(fn: unknown, rows: unknown): void {
  if (typeof fn !== 'function')
    throw new RedproofError('bad-argument', `table needs a function to call. Got ${show(fn)}.`)
  if (!Array.isArray(rows))
    throw new RedproofError('bad-argument', `table needs a list of rows. Got ${cut(show(rows))}.`)
  if (rows.length === 0)
    throw new RedproofError('bad-argument', 'The table has no rows, so it checks nothing. Add a row.')
  for (const [index, row] of (rows as (AnyRow | undefined)[]).entries()) {
    const fault = faultOf(row)
    if (fault)
      throw new RedproofError('bad-argument', `Row ${index + 1}${row?.name ? ` ("${row.name}")` : ''} ${fault}.`)
  }
}

function faultOf(row: AnyRow | undefined): string | undefined {
  if (!Array.isArray(row?.args)) return 'needs `args`, a list of arguments: `{ args: [1, 2], returns: 3 }`'
  if (row.throws === undefined) return 'returns' in row ? undefined : 'expects nothing. Give it `returns` or `throws`'
  if ('returns' in row) return 'has both `returns` and `throws`. Keep one'
  if (isThrown(row.throws)) return undefined
  return `has \`throws: ${show(row.throws)}\`, which names no error. Give a class, a message, a pattern or \`true\``
}
