import { addTo, messageOf } from '@redproof/base'
import type { FileVersions, PatchFinding } from '../finding.ts'
import { isVague, loosening } from './claim.ts'
import { type Match, matchOutlines, pathBetween } from './match.ts'
import { type Assertion, type Outline, outlineOf, type Excerpt, type Test } from './outline.ts'
import { literalsOf } from './print.ts'
import { expectsTheSame, includes, isSplit, valueTracker } from './restated.ts'

export interface TestChanges {
  /** `test` is the base's test that a finding is about. */
  findings: (PatchFinding & { test?: Test })[]
  match: Match
  /** The new and changed tests, in the patched files. */
  changedTests: Test[]
  /** Files that don't parse on one side, and so were not compared. */
  unread: { file: string; reason: string }[]
}

const nameOf = ({ titles }: Test) => `"${titles.join(' > ')}"`
const within = (test: Test) => (test.titles.length > 0 ? ` in ${nameOf(test)}` : '')

/** Compares all changed test files at once, because tests move between them. */
export function compareTests(files: FileVersions[]): TestChanges {
  const unread: TestChanges['unread'] = []
  const outlines = files.flatMap(({ file, before = '', after = '' }) => {
    try {
      return [{ before: outlineOf(before, file), after: outlineOf(after, file) }]
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof TypeError)) throw error
      unread.push({ file, reason: messageOf(error) })
      return []
    }
  })
  const all = (side: 'before' | 'after'): Outline => ({
    tests: outlines.flatMap((outline) => outline[side].tests),
    rows: outlines.flatMap((outline) => outline[side].rows),
  })
  const after = all('after')
  const match = matchOutlines(all('before'), after)
  const findings = [...weakened(match), ...disabled(match, after.tests)]
  return { findings, match, changedTests: changedTests(match, after), unread }
}

function changedTests({ tests, rows }: Match, after: Outline): Test[] {
  const same = new Set([...tests.pairs].filter(([old, now]) => old.body === now.body).map(([, now]) => now))
  const editedRows = [...rows.pairs].filter(([old, now]) => old.printed !== now.printed).map(([, now]) => now)
  for (const row of [...rows.added, ...editedRows]) for (const test of row.tests) same.delete(test)
  return after.tests.filter((test) => test.titles.length > 0 && !same.has(test))
}

export function howLooser(old: Assertion, now: Assertion): string | undefined {
  if (now.inert && !old.inert) return now.inert
  if (now.isAsync && old.waiting === 'awaited' && now.waiting !== 'awaited') return 'Nothing waits for it any more'
  if (old.form === 'count' && old.printed !== now.printed && now.printed.includes('hasAssertions')) {
    return 'An exact count became a bound'
  }
  if (old.form !== 'matcher' || now.form !== 'matcher') return undefined
  const inwards = pathBetween(old, now)
  if (inwards?.length && old.claim.kind === 'exact' && old.claim.value?.parts)
    return 'It checks only a part of the value'
  // `expect(list.has(a)).toBe(true)` is as vague as what replaces it.
  const wasYesOrNo = old.claim.kind === 'exact' && typeof old.claim.value?.literal === 'boolean'
  if (!inwards && wasYesOrNo && !isVague(now.claim)) return undefined
  if (pathBetween(now, old)?.length && includes(now, old)) return undefined
  return loosening(old.claim, now.claim)
}

function weakened(match: Match): TestChanges['findings'] {
  const { assertions, tests, rows } = match
  const rewritten = [...assertions.pairs].filter(([old, now]) => old.printed !== now.printed).map(([, now]) => now)
  const changed = new Set([...assertions.added, ...rewritten])
  const successorsOf = (old: Assertion) => tests.pairs.get(old.test)?.assertions.filter((now) => changed.has(now)) ?? []
  const moved = valueTracker(match, [...changed])
  const findings: TestChanges['findings'] = []

  for (const [old, now] of assertions.pairs) {
    const how = howLooser(old, now)
    if (!how || isSplit(old, successorsOf(old))) continue
    const message = `${how}${within(now.test)}.`
    findings.push({
      kind: 'loosened-assertion',
      ...at(now),
      message,
      before: old.code,
      after: now.code,
      test: old.test,
    })
  }

  const removed = new Set(
    [...assertions.gone].filter((old) => {
      const successors = successorsOf(old)
      if (old.inert || (old.form === 'count' && successors.length > 0)) return false
      return (
        !successors.some((now) => includes(now, old) || expectsTheSame(now, old)) &&
        !isSplit(old, successors) &&
        !moved.hasAssertion(old)
      )
    }),
  )
  const lostRows = [...rows.gone].filter((row) => !moved.hasRow(row))
  const wasTable = new Set([...rows.gone].flatMap((row) => row.tests))
  for (const row of lostRows) for (const test of row.tests) wasTable.delete(test)
  // The one assertion of a table whose rows all live on has become several.
  for (const old of removed) if (wasTable.has(old.test) && literalsOf(old.printed).length === 0) removed.delete(old)
  // A helper that is gone is judged by its calls.
  const helpers = new Set(
    [...assertions.pairs.values(), ...assertions.added].map(({ claim }) => 'name' in claim && claim.name),
  )
  for (const old of removed) if (old.helper && !helpers.has(old.helper)) removed.delete(old)

  const lostTests = [...tests.gone].filter(
    (test) => !test.markers.some(({ name }) => name === 'todo') && test.assertions.every((old) => removed.has(old)),
  )
  const isLost = new Set(lostTests)
  const nearest = nearestPlace(match)
  const gone = (old: Excerpt, test: Test, message: string) =>
    findings.push({ kind: 'removed-assertion', ...nearest(old, test), message, before: old.code, test })
  for (const test of lostTests) gone(test, test, `The test ${nameOf(test)} was removed.`)
  for (const old of removed) {
    const what = old.form === 'mustCatch' ? 'A `mustCatch`' : 'An assertion'
    if (!isLost.has(old.test)) gone(old, old.test, `${what} was removed${within(old.test)}.`)
  }
  for (const row of lostRows) {
    const test = row.tests.find((fed) => !isLost.has(fed))
    if (test) gone(row, test, `A table row was removed${within(test)}.`)
  }
  return findings
}

const at = ({ file, line }: Excerpt) => ({ file, line })

/** Where something that is gone would be in the patched file. */
function nearestPlace({ tests }: Match) {
  return (old: Excerpt, test: Test) => {
    const now = tests.pairs.get(test)
    if (!now || now.titles.length === 0 || old.line < test.line) return at(old)
    return { file: now.file, line: Math.max(1, Math.min(now.endLine, now.line + old.line - test.line)) }
  }
}

const effects: Record<string, string> = {
  skip: 'A new `skip` switches off',
  skipIf: 'A new condition can switch off',
  todo: 'A new `todo` stands in for',
  only: 'A new `only` switches off the rest of the file, and leaves',
  fails: 'A failure is now expected of',
}

function disabled({ tests }: Match, after: Test[]): PatchFinding[] {
  const earlier = new Map([...tests.pairs].map(([old, now]) => [now, old]))
  const marked = new Map<Test['markers'][number], Test[]>()
  for (const test of after) {
    for (const marker of test.markers) addTo(marked, marker, test)
  }
  return [...marked].flatMap(([{ name, line }, under]) => {
    const old = under.filter((test) => earlier.has(test))
    const wasOff = (other: string) => other === name || (name !== 'only' && /^(skip|todo)$/.test(other))
    const turned = old.filter((test) => !earlier.get(test)!.markers.some((marker) => wasOff(marker.name)))
    // A new test may well be for one platform, or record a known bug.
    const hit = old.length > 0 || /^(skipIf|fails)$/.test(name) ? turned : under
    if (!hit[0]) return []
    const message = `${effects[name]} ${nameOf(hit[0])}${hit.length > 1 ? ` and ${hit.length - 1} more` : ''}.`
    const head = (test: Test | undefined) => (line === hit[0]!.line ? test?.code.split('\n')[0] : undefined)
    const code = { before: head(earlier.get(hit[0])), after: head(hit[0]) }
    return { kind: 'disabled-test' as const, file: hit[0].file, line, message, ...code }
  })
}
