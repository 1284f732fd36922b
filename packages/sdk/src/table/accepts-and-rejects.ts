import { currentHost, isRedproofError, messageOf, RedproofError } from '@redproof/base'
import { forEachOutcome, type Outcome } from './outcome.ts'
import { cut, type FailedRow, failure, show, showOutcome } from './report.ts'

export interface Samples<Input> {
  good: readonly Input[]
  bad: readonly Input[]
}

interface Tried extends Outcome {
  list: keyof Samples<unknown>
  index: number
  input: unknown
}

const crash =
  /^Cannot (read|set) propert|^Cannot destructure|^Cannot access '|is not (a function|a constructor|iterable|defined)\b/

/** Fails unless `check` says yes to every good input and no to every bad one. A no is a falsy result, or a throw. */
export async function acceptsAndRejects<Input>(
  check: (input: Input) => unknown,
  samples: Samples<Input>,
): Promise<void> {
  currentHost()?.countAssertion()
  if (typeof check !== 'function') {
    throw new RedproofError('bad-argument', `acceptsAndRejects needs a function to call. Got ${show(check)}.`)
  }
  const lists = ['good', 'bad'] as const
  for (const list of lists) {
    if (Array.isArray(samples?.[list]) && samples[list].length > 0) continue
    throw new RedproofError(
      'bad-argument',
      `acceptsAndRejects needs a \`${list}\` list with at least one input: ` +
        `without it, a check that always says ${list === 'good' ? 'no' : 'yes'} would pass.`,
    )
  }

  const tried: Tried[] = []
  for (const list of lists) {
    await forEachOutcome(samples[list], check, (outcome, input, index) =>
      tried.push({ ...outcome, list, index, input }),
    )
  }
  const verdictOf = readerOf(tried)
  const failed = tried.flatMap((one): FailedRow[] => {
    const verdict = verdictOf(one)
    if (verdict === (one.list === 'good' ? 'accepted' : 'rejected')) return []
    const [place, input] = [`${one.list}[${one.index}]`, cut(show(one.input))]
    return [{ name: `${place} (${input}) ${verdict}`, cells: [place, input, showOutcome(one)], outcome: one }]
  })
  if (failed.length === 0) return
  const summary = `The check got ${failed.length} of ${tried.length} inputs wrong`
  throw failure(acceptsAndRejects, summary, ['sample', 'input', 'actual'], failed)
}

/** A check that says no by throwing may say yes by returning nothing, or its input, however falsy. */
function readerOf(tried: Tried[]): (one: Tried) => 'accepted' | 'rejected' | 'crashed' {
  const returned = tried.filter(({ threw }) => !threw)
  const isAssertion = returned.every(({ value }) => value === undefined)
  const isParser =
    returned.length < tried.length && returned.every(({ value, input }) => value !== true || input === true)
  return ({ threw, value, input }) => {
    if (threw) return isCrash(value) ? 'crashed' : 'rejected'
    return value || isAssertion || (isParser && Object.is(value, input)) ? 'accepted' : 'rejected'
  }
}

/** Tripping over an input is not a way of saying no. */
function isCrash(error: unknown): boolean {
  const isEngines = /^(Type|Reference)Error$/.test(String((error as Error | undefined)?.name))
  return isRedproofError(error) || (isEngines && crash.test(messageOf(error)))
}
