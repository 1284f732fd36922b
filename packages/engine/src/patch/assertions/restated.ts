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

/** Whether `now` expects the same texts of something else, as when `error.code` moves into `toThrow({ code })`. */
export function expectsTheSame(now: Assertion, old: Assertion): boolean {
  const textsOf = ({ claim }: Assertion) =>
    literalsOf(('value' in claim && claim.value?.text) || '').filter((literal) => literal.startsWith('"'))
  const [texts, kept] = [textsOf(old), textsOf(now)]
  return now.claim.kind !== old.claim.kind && texts.length > 0 && texts.every((text) => kept.includes(text))
}

const valuesOf = (printed: string) =>
  [...wordsOf(printed)].filter((word) => /^(["\d-]|(true|false|null|undefined)$)/.test(word))

/** One number alone could be anywhere by chance. */
function holds(words: Set<string>, values: string[]): boolean {
  return (values.length > 1 || values[0]?.startsWith('"') === true) && values.every((value) => words.has(value))
}

/** A table often builds its expected text from parts. */
const partsOf = (printed: string) => printed.match(/[\p{L}\d]+/gu) ?? []

/** Tells whether the values of an old assertion or row are now those of a new row, helper call or test. */
export function valueTracker({ rows, tests }: Match, changed: Assertion[]) {
  const codeOf = ({ printed, origin }: Assertion) => `${printed} ${origin}`
  const home = (own: string, checks: Assertion[]) => {
    const code = [own, ...checks.map(codeOf)].join(' ')
    return { own: wordsOf(own), words: wordsOf(code), parts: new Set(partsOf(code)), checks }
  }
  const homes = [
    ...[...rows.added].map((row) =>
      home(
        row.printed,
        row.tests.flatMap((test) => test.assertions),
      ),
    ),
    ...changed.filter(({ form }) => form === 'helper').map((call) => home(codeOf(call), [call])),
  ]
  const spelledOut = [
    ...changed.map(codeOf),
    ...[...tests.added].map(({ body }) => body),
    ...[...rows.added].map(({ printed }) => printed),
  ].map(wordsOf)
  const keptRows = [...rows.pairs.values()]

  return {
    hasAssertion(old: Assertion): boolean {
      const [values, inputs] = [valuesOf(codeOf(old)), valuesOf(old.origin)]
      if (old.form === 'helper' && spelledOut.some((words) => holds(words, values))) return true
      const parts = partsOf(values.join(' '))
      return homes.some(
        (now) =>
          values.some((value) => now.own.has(value)) &&
          (holds(now.words, values) || (holds(now.words, inputs) && parts.every((part) => now.parts.has(part)))) &&
          now.checks.some((check) => !loosening(old.claim, check.claim)),
      )
    },
    hasRow({ printed, tests: [test] }: Row): boolean {
      const now = tests.pairs.get(test!)
      const isTwin = (row: Row) => row.printed === printed && row.tests[0] === now
      if ((now?.hasUnseenTable && !test!.hasUnseenTable) || keptRows.some(isTwin)) return true
      return spelledOut.some((words) => holds(words, literalsOf(printed)))
    },
  }
}
