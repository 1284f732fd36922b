// An assertion that has no one successor may live on in another form: merged, split, or turned into a table.
import { isVague, loosening } from './claim.ts'
import { type Match, pathBetween } from './match.ts'
import type { Assertion, Row } from './outline.ts'
import { literalsOf, wordsOf } from './print.ts'
import type { Value } from './value.ts'

function lists(value: Value | undefined, [key, ...rest]: string[]): boolean {
  return key === undefined || (value?.parts?.has(key) === true && lists(value.parts.get(key), rest))
}

/** Whether `now` checks a value that holds the subject of `old`, as tightly. */
export function includes(now: Assertion, old: Assertion): boolean {
  const path = now.form === 'matcher' && old.form === 'matcher' ? pathBetween(now, old) : undefined
  if (!path) return false
  const { claim } = now
  if (claim.kind === 'exact')
    return !claim.value?.matcher || (path.length > 0 && lists(claim.value.matcher.args[0], path))
  if (path.length > 0) return claim.kind === 'subset' && lists(claim.value, path)
  if (claim.kind === 'called') return claim.value !== undefined && isVague(old.claim)
  return (
    old.claim.kind === 'bound' && (claim.kind === 'near' || Boolean(claim.kind === 'bound' && claim.low && claim.high))
  )
}

/** Whether each part of the value that `old` expected has an assertion of its own. */
export function isSplit(old: Assertion, successors: Assertion[]): boolean {
  const keys = 'value' in old.claim ? [...(old.claim.value?.parts?.keys() ?? [])] : []
  const checked = successors.filter((now) => !isVague(now.claim)).map((now) => pathBetween(old, now)?.[0])
  return keys.length > 0 && keys.every((key) => checked.includes(key))
}

/** Tells whether the values of an old assertion or row are now those of a new row, helper call or test. */
export function valueTracker({ assertions, rows, tests }: Match, changed: Assertion[]) {
  const fedBy = (row: Row) => row.tests.flatMap((test) => test.assertions)
  const homes = [
    ...[...rows.added].map((row) => ({
      words: wordsOf([row.printed, ...fedBy(row).map(({ printed, origin }) => `${printed} ${origin}`)].join(' ')),
      checks: fedBy(row),
    })),
    ...changed
      .filter(({ form }) => form === 'helper')
      .map((call) => ({ words: wordsOf(`${call.printed} ${call.origin}`), checks: [call] })),
  ]
  const spelledOut = [
    ...[...assertions.added].map(({ printed, origin }) => wordsOf(`${printed} ${origin}`)),
    ...[...tests.added].map(({ body }) => wordsOf(body)),
    ...[...rows.added].map(({ printed }) => wordsOf(printed)),
  ]
  const holds = (words: Set<string>, literals: string[]) =>
    literals.length > 0 && literals.every((literal) => words.has(literal))

  return {
    hasAssertion(old: Assertion): boolean {
      const literals = literalsOf(`${old.printed} ${old.origin}`)
      if (old.form === 'helper' && spelledOut.some((words) => holds(words, literals))) return true
      const isAsTight = (now: Assertion) => !loosening(old.claim, now.claim)
      return homes.some(({ words, checks }) => holds(words, literals) && checks.some(isAsTight))
    },
    hasRow: ({ printed }: Row) => spelledOut.some((words) => holds(words, literalsOf(printed))),
  }
}
