// Follows tests, assertions and rows from the base to the patch, through renames, moves and rewrites.
import { isVague, loosening, sharesSide } from './claim.ts'
import { type Assertion, isOnlyExpected, type Outline, type Row, type Test } from './outline.ts'
import { pairing } from './pairing.ts'
import { literalsOf, wordsOf } from './print.ts'

const key = (...parts: unknown[]) => JSON.stringify(parts)
const isReal = (test: Test) => test.titles.length > 0
const expectedOf = ({ claim }: Assertion) => ('value' in claim ? claim.value?.text : undefined)

/** The keys that lead from the subject of `whole` to that of `part`, if there are any. */
export function pathBetween(whole: Assertion, part: Assertion): string[] | undefined {
  const name = (['subject', 'origin'] as const).find((side) => `${part[side]}.`.startsWith(`${whole[side]}.`))
  return name && part[name].slice(whole[name].length).split('.').slice(1)
}

/** Two checks of one function look much alike. It takes the same values to make them one check. */
function keepsValues(before: string, after: string): boolean {
  const [old, now] = [literalsOf(before), wordsOf(after)]
  return old.filter((literal) => now.has(literal)).length >= 0.7 * old.length
}

export type Match = ReturnType<typeof matchOutlines>

export function matchOutlines(before: Outline, after: Outline) {
  const tests = matchTests(before.tests, after.tests)
  const ids = new Map(after.tests.map((test, id) => [test, id]))
  /** The same number for a test and for what it became. */
  const idOf = (test: Test) => ids.get(tests.pairs.get(test) ?? test)
  const [old, now] = [before, after].map((outline) => outline.tests.flatMap((test) => test.assertions))
  return { tests, assertions: matchAssertions(old!, now!, idOf), rows: matchRows(before.rows, after.rows, idOf) }
}

function matchTests(before: Test[], after: Test[]) {
  const tests = pairing(before, after)
  tests.byKey(({ file, titles, body }) => key(file, titles, body))
  tests.byKey(({ titles, body }) => (titles.length > 0 ? key(titles.at(-1), body) : undefined))
  const wordsOfTest = ({ titles, body }: Test) => wordsOf(`${titles.at(-1)?.replaceAll('"', '') ?? ''} ${body}`)
  tests.byLikeness(({ file, titles }) => key(file, titles), wordsOfTest, 0)
  tests.byKey(({ body }) => body || undefined)
  tests.byLikeness(({ titles }) => titles.at(-1), wordsOfTest, 0.3)
  const isRenamed = (old: Test, now: Test) => keepsValues(old.body, now.body)
  tests.byLikeness((test) => (isReal(test) ? test.file : undefined), wordsOfTest, 0.5, isRenamed)
  tests.byLikeness((test) => isReal(test) || undefined, wordsOfTest, 0.7, isRenamed)
  return tests
}

function matchAssertions(before: Assertion[], after: Assertion[], idOf: (test: Test) => number | undefined) {
  const assertions = pairing(before, after)
  const inTest = (part: (assertion: Assertion) => unknown) => (assertion: Assertion) => {
    const [id, value] = [idOf(assertion.test), part(assertion)]
    return id === undefined || value === undefined ? undefined : key(id, assertion.form, value)
  }
  const isAsTight = (old: Assertion, now: Assertion) =>
    sharesSide(old.claim, now.claim) && !loosening(old.claim, now.claim)
  const isSameKind = (old: Assertion, now: Assertion) =>
    old.claim.kind === now.claim.kind && sharesSide(old.claim, now.claim)
  const subjects = [inTest(({ subject }) => subject), inTest(({ origin }) => origin)]
  const withoutNames = (printed: string) => printed.replaceAll(/("(?:[^"\\]|\\.)*")|[a-z_$][\w$]*/gi, '$1')

  assertions.byKey(inTest(({ printed, origin }) => [printed, origin]))
  assertions.byKey(inTest(({ printed }) => printed))
  assertions.byKey((assertion) => key(assertion.origin, assertion.claim.kind, expectedOf(assertion)), isAsTight)
  for (const fits of [isSameKind, isAsTight, undefined]) for (const subject of subjects) assertions.byKey(subject, fits)
  assertions.byKey(({ printed }) => printed)
  // A subject with values in it is the same thing in any test, and `result` is not.
  assertions.byKey(({ form, origin }) => (literalsOf(origin).length > 0 ? key(form, origin) : undefined))
  assertions.byKey(
    inTest(({ printed }) => withoutNames(printed)),
    isSameKind,
  )
  assertions.byKey(inTest(expectedOf), isSameKind)
  const matcherWords = /^(expect|assert|to|be|not|resolves|rejects|to[A-Z]\w*|\w*[eE]qual|mustCatch|file|from)$/
  const wordsOfAssertion = ({ printed, origin }: Assertion) =>
    new Set([...wordsOf(`${printed} ${origin}`)].filter((word) => !matcherWords.test(word)))
  const anyInTest = ({ test, form }: Assertion) =>
    idOf(test) === undefined ? undefined : key(idOf(test), form === 'mustCatch')
  assertions.byKey(anyInTest, (old, now) => Boolean(pathBetween(old, now) ?? pathBetween(now, old)))
  assertions.byLikeness(anyInTest, wordsOfAssertion, 0.35)
  assertions.byLikeness(anyInTest, wordsOfAssertion, 0.01, (old, now) => !isVague(now.claim) && isAsTight(old, now))
  // Its test was rewritten past recognition, or split.
  assertions.byLikeness(
    ({ file, form, claim }) => key(file, form, claim.kind),
    wordsOfAssertion,
    0.6,
    (old, now) => keepsValues(old.printed + old.origin, now.printed + now.origin),
  )
  return assertions
}

function matchRows(before: Row[], after: Row[], idOf: (test: Test) => number | undefined) {
  const rows = pairing(before, after)
  const table = ({ tests }: Row) => idOf(tests[0]!)
  rows.byKey((row) => key(table(row), row.printed))
  rows.byKey(({ printed }) => printed)
  rows.byLikeness(table, ({ printed }) => wordsOf(printed), 0.5)
  // A row whose input stays and whose expected value changes.
  rows.byKey((row) => key(table(row), literalsOf(row.printed)[0]))
  rows.byKey((row) => {
    const { cellNames = [], assertions } = row.tests[0]!
    const inputs = [...row.cells].filter(([at]) => !isOnlyExpected(cellNames[Number(at)], assertions))
    return inputs.length > 0 ? key(table(row), inputs) : undefined
  })
  return rows
}
