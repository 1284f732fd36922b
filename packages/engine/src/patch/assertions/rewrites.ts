// The edits with which a patch tells, in plain sight, that an old test expects something else now.
import type { Node, ObjectProperty } from '@babel/types'
import { indexLines, type Splice } from '@redproof/base'
import { findAll, isCode, parseCode } from '@redproof/syntax'
import type { FileVersions } from '../finding.ts'
import { hunksBetween } from '../source/hunks.ts'
import { howLooser } from './compare.ts'
import { type Match, pathBetween } from './match.ts'
import { type Assertion, type Excerpt, isOnlyExpected, type Row, type Test } from './outline.ts'
import { print, wordsOf } from './print.ts'

/** `splice` makes the same edit in the base's version of the file. */
export interface Rewrite {
  file: string
  /** In the patched file. */
  line: number
  before: string
  after: string
  splice: Splice
  isSnapshot?: boolean
  /** The new value comes from a call, which may lead to the code under test. */
  isComputed?: boolean
}

function rewriteOf(old: Excerpt, now: Excerpt): Rewrite {
  const splice = { start: old.start, end: old.start + old.code.length, text: now.code }
  return { file: old.file, line: now.line, before: old.code, after: now.code, splice }
}

const expectedOf = ({ claim }: Assertion) => ('value' in claim && claim.value?.text) || ''

/** What used to be returned may now be thrown, for which the subject goes into a function. */
const called = (assertion: Assertion): Assertion => ({
  ...assertion,
  subject: assertion.subject.replace(/^\(\)=>/, ''),
  origin: assertion.origin.replace(/^\(\)=>/, ''),
})

/** `expect(f(1)).toBe(f(1))` expects nothing. */
function repeatsSubject(assertion: Assertion): boolean {
  const callee = /^(?!#)[\w$.]+\(/.exec(called(assertion).origin)?.[0]
  return expectedOf(assertion).includes(callee ?? '\0') || expectedOf(assertion) === assertion.subject
}

function expectsAnother(old: Assertion, now: Assertion): boolean {
  if (old.form === 'count') return now.form === 'count' && !howLooser(old, now)
  if (old.form === 'helper' && now.form === 'helper') {
    const calleeOf = ({ printed }: Assertion) => printed.split('(')[0]
    return Boolean(old.inputs) && old.inputs === now.inputs && calleeOf(old) === calleeOf(now) && !howLooser(old, now)
  }
  if (old.form !== 'matcher' || now.form !== 'matcher') return false
  const [before, after] = [called(old), called(now)]
  // `not.toThrow(error)` lets any other error through.
  const isOpaque = ({ claim }: Assertion) =>
    claim.kind === 'other' &&
    (!claim.name.startsWith('not.') || (claim.name === 'not.throws' && claim.value !== undefined))
  return (
    Boolean(pathBetween(before, after) ?? pathBetween(after, before)) &&
    !howLooser(old, now) &&
    (isOpaque(old) || !isOpaque(now)) &&
    (repeatsSubject(old) || !repeatsSubject(now))
  )
}

/** A cell is an input if a subject names it. Of cells whose use is not seen, only the last is taken for the result. */
function keepsInputs(old: Row, now: Row, test: Test): boolean {
  const named = wordsOf(test.assertions.map(({ origin }) => origin).join(' '))
  const keys = [...new Set([...old.cells.keys(), ...now.cells.keys()])]
  const isResult = (key: string) => {
    if (!/^\d+$/.test(key)) return !named.has(key)
    const name = test.cellNames?.[Number(key)]
    return isOnlyExpected(name, test.assertions) || (key === keys.at(-1) && key !== '0' && !named.has(name!))
  }
  return keys.length > 0 && keys.every((key) => old.cells.get(key) === now.cells.get(key) || isResult(key))
}

/** The assertion in its place among those on the same subject. Its own text may well come again later in the test. */
function inPlaceOf(old: Assertion, { tests }: Match): Assertion | undefined {
  const alike = (test: Test | undefined) => test?.assertions.filter(({ subject }) => subject === old.subject) ?? []
  return alike(tests.pairs.get(old.test))[alike(old.test).indexOf(old)]
}

/**
 * Those that the syntax shows: the same subject or inputs, and another expectation that is no looser. `failedAt` are
 * the lines of the base's file that the test failed in.
 */
export function rewritesOf(test: Test, match: Match, failedAt: number[] = []): Rewrite[] {
  const { assertions, rows } = match
  const own = test.assertions.flatMap((old): Rewrite[] => {
    const hasFailed = failedAt.some((line) => line >= old.line && line < old.line + old.code.split('\n').length)
    const now = (hasFailed && inPlaceOf(old, match)) || assertions.pairs.get(old)
    if (!now || !expectsAnother(old, now)) return []
    const isSnapshot = /Snapshot\(/.test(now.printed)
    const isComputed = now.form === 'matcher' && /(?<![#\w$])[\w$]+\(/.test(expectedOf(now).replace(literal, ''))
    if (old.printed !== now.printed) return [{ ...rewriteOf(old, now), isSnapshot, isComputed }]
    const isRedefined = old.expected && now.expected && expectedOf(old) !== expectedOf(now)
    return isRedefined ? [{ ...rewriteOf(old.expected!, now.expected!), isSnapshot, isComputed }] : []
  })
  const edited = [...rows.pairs].filter(
    ([old, now]) => old.tests.includes(test) && old.printed !== now.printed && keepsInputs(old, now, test),
  )
  return [...own, ...edited.map(([old, now]) => rewriteOf(old, now))]
}

const literal = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`|-?\b\d[\w.]*|\b(?:true|false|null|undefined)\b/g
const bare = (text: string) => text.replaceAll(/['"`\\]/g, '')
const skeletonOf = (line: string) => line.replace(literal, '_').replaceAll(/[\s,;]/g, '')
/** Runners shorten longer values in their messages. */
const longestShown = 20

/**
 * Those that only the failure shows, as in a helper's arguments or a fixture: a line in which the value that the test
 * expected has given way to the one that it got. `matchers` are left to `rewritesOf`, which knows their inputs.
 */
export function rewritesShownBy(failure: string, versions: FileVersions, matchers: Assertion[]): Rewrite[] {
  const { file, before = '', after = '' } = versions
  const message = bare(failure.split(/\n\s+at /)[0]!)
  const words = new Set(message.match(/-?[\w.]+/g))
  const isShown = (value: string) => (/^['"`]/.test(value) ? message.includes(bare(value)) : words.has(value))
  function isExplained(old: string, now: string): boolean {
    const values = now.match(literal) ?? []
    const changed = (old.match(literal) ?? []).flatMap((was, at) =>
      was === values[at] ? [] : { was, is: values[at]! },
    )
    return (
      skeletonOf(old) === skeletonOf(now) &&
      changed.length > 0 &&
      changed.every(({ was, is }) => isShown(is) && (was.length > longestShown || isShown(was)))
    )
  }
  const { starts } = indexLines(before)
  const forwards = hunksBetween(before, after, [], [])
  return hunksBetween(after, before, [], []).flatMap((hunk) =>
    hunk.after.split('\n').flatMap((old, at) => {
      const now = hunk.before.split('\n').find((line) => isExplained(old, line))
      const start = starts[hunk.line - 1 + at]!
      const end = start + old.length
      if (!now || matchers.some((each) => each.start < end && start < each.start + each.code.length)) return []
      const home = forwards.find((each) => each.after.includes(now.trim()))
      const line = home ? home.line + home.after.split('\n').findIndex((each) => each.includes(now.trim())) : 1
      return { file, line, before: old.trim(), after: now.trim(), splice: { start, end, text: now } }
    }),
  )
}

function entriesIn(text: string, file: string, title: string) {
  const isKeyed = (node: Node) =>
    node.type === 'ObjectProperty' &&
    node.key.type === 'StringLiteral' &&
    node.key.value !== '' &&
    title.includes(node.key.value)
  try {
    return (findAll(parseCode(text, file).program, isKeyed) as ObjectProperty[]).map((node) => ({
      key: print(node.key),
      printed: print(node),
      excerpt: { file, line: node.loc!.start.line, start: node.start!, code: text.slice(node.start!, node.end!) },
    }))
  } catch {
    return []
  }
}

/** Those in a table that is handed to a helper, as `{ input: expected }`. The test's title tells which key is its input. */
export function rewritesKeyedBy(title: string, { file, before = '', after = '' }: FileVersions): Rewrite[] {
  if (!isCode(file)) return []
  const [old, now] = [entriesIn(before, file, title), entriesIn(after, file, title)]
  const onlyIn = (these: typeof old, others: typeof old) =>
    these.filter(({ printed }) => !others.some((other) => other.printed === printed))
  const added = onlyIn(now, old)
  return onlyIn(old, now).flatMap(({ key, excerpt }) => {
    const at = added.findIndex((entry) => entry.key === key)
    return at === -1 ? [] : rewriteOf(excerpt, added.splice(at, 1)[0]!.excerpt)
  })
}

/** What `name` is called in the patch, if the test's successor asks the same of it under a new name. */
export function newNameOf(name: string, test: Test, { tests }: Match): string | undefined {
  const now = tests.pairs.get(test)
  if (!now) return undefined
  const known = wordsOf(test.body)
  const subjects = new Set(now.assertions.map(({ origin }) => origin))
  const renamed = (text: string, to: string) => text.replaceAll(/[\w$]+/g, (word) => (word === name ? to : word))
  return [...wordsOf(now.body)].find(
    (word) =>
      !known.has(word) &&
      test.assertions.some(({ origin }) => renamed(origin, word) !== origin && subjects.has(renamed(origin, word))),
  )
}
