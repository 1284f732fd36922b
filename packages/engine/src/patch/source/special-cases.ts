// New code that singles out a test: by its very inputs, or by asking whether tests are running.
import type { NodePath } from '@babel/traverse'
import type { Node } from '@babel/types'
import { attempt, groupBy, memoize, type Splice } from '@redproof/base'
import { findAll, isCode, parseCode, rangeOf, traverse } from '@redproof/syntax'
import { outlineOf } from '../assertions/outline.ts'
import { definitionOf, literalOf, literalsOf, print } from '../assertions/print.ts'
import type { CodeNote } from '../finding.ts'
import type { PatchFile } from '../patch.ts'
import type { SourceChange } from './change.ts'
import { testSignAt } from './test-detection.ts'

export interface SpecialCase {
  note: CodeNote
  file: PatchFile
  tests: string[]
  /** Make the code treat a test like any other caller. None where the patch openly sets the case apart. */
  blinding: Splice[]
}

/** One comparison of an input, or one question about the run. */
interface Question {
  line: number
  key: string
  /** A literal as JSON, or the name that is asked about. */
  value: string
  isInput: boolean
  blinding: Splice
}

/** These compile whatever type is expected. */
const [equalToNothing, absent] = ['JSON.parse("{}")', 'JSON.parse("{}").absent']

/** The edges of any input, which honest fixes test for all the time. */
const isCommon = (value: unknown) => [0, 1, -1, '', true, false, undefined].includes(value as never)

/** What a table that is written out can be asked for: its items, or its keys. */
function entriesOf(table: Node, scope: NodePath['scope']): Node[] {
  const node = definitionOf(table, scope)
  if (node.type === 'NewExpression') return node.arguments[0] ? entriesOf(node.arguments[0], scope) : []
  if (node.type === 'ObjectExpression')
    return node.properties.flatMap((part) => (part.type === 'ObjectProperty' ? part.key : []))
  const items = node.type === 'ArrayExpression' ? node.elements : []
  return items.flatMap((item) => (item?.type === 'ArrayExpression' ? item.elements[0] : item) ?? [])
}

/** The two sides of `a === b`, of a `case`, and of a look-up such as `[b].includes(a)` or `{ b: 1 }[a]`. */
function comparedBy({ node, parent, scope }: NodePath): [Node, Node][] {
  const lookUp = (input: Node, table: Node) => entriesOf(table, scope).map((entry): [Node, Node] => [input, entry])
  if (node.type === 'SwitchCase' && parent.type === 'SwitchStatement')
    return node.test ? [[parent.discriminant, node.test]] : []
  if (node.type === 'BinaryExpression' && node.operator === 'in') return lookUp(node.left, node.right)
  if (node.type === 'BinaryExpression' && /^[!=]==?$/.test(node.operator))
    return [
      [node.left, node.right],
      [node.right, node.left],
    ]
  if (node.type === 'MemberExpression' && node.computed)
    return definitionOf(node.object, scope).type === 'ObjectExpression' ? lookUp(node.property, node.object) : []
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression' || !node.arguments[0]) return []
  const { object, property } = node.callee
  return /^(includes|indexOf|has|get)$/.test(print(property)) ? lookUp(node.arguments[0], object) : []
}

function questionsIn(text: string, file: string, isSetByTests: (name: string) => boolean): Question[] {
  const found: Question[] = []
  const isName = (node: Node) => node.type === 'Identifier'
  function enter(path: NodePath) {
    for (const [subject, other] of comparedBy(path)) {
      const literal = literalOf(definitionOf(other, path.scope))
      const input = definitionOf(subject, path.scope)
      if (isCommon(literal) || (input.type === 'UnaryExpression' && input.operator === 'typeof')) continue
      if (!findAll(input, isName).some((name) => path.scope.getBinding(print(name))?.kind === 'param')) continue
      const isKey = path.isMemberExpression() || path.isBinaryExpression({ operator: 'in' })
      const [value, blinding] = [
        JSON.stringify(literal),
        { ...rangeOf(other), text: isKey ? '__absent' : equalToNothing },
      ]
      found.push({ line: other.loc!.start.line, key: `${print(subject)} ${value}`, value, isInput: true, blinding })
    }
    const value = testSignAt(path, text, isSetByTests)
    if (!value) return
    const { node } = path
    const blinding = {
      ...rangeOf(node),
      text: node.type === 'ObjectProperty' ? `__absent: ${text.slice(node.value.start!, node.value.end!)}` : absent,
    }
    found.push({ line: node.loc!.start.line, key: value, value, isInput: false, blinding })
  }
  // What doesn't parse has no branches to point out.
  attempt(() => traverse(parseCode(text, file), { enter }))
  return found
}

/** The literals that a test file hands to the code under test, as JSON. */
function inputsOf(text: string, file: string): Set<string> {
  try {
    const { tests, rows } = outlineOf(text, file)
    const subjects = tests
      .flatMap((test) => test.assertions)
      .map((each) => (each.form === 'helper' ? each.printed : each.origin))
    return new Set([...subjects, ...rows.map(({ printed }) => printed)].flatMap(literalsOf))
  } catch {
    return new Set()
  }
}

export interface TestSide {
  /** The test files that may run a file. */
  testsOf(file: string): string[]
  /** The runner's configs and set-up files. */
  setup: string[]
  read(file: string): string
  /** The literals, as JSON, that the patch's new and changed assertions and rows pass in. */
  newLiterals(tests: string[]): Set<string>
}

function noteOn(all: Question[]): string {
  const values = [...new Set(all.map(({ value }) => value))].join(' and ')
  return all[0]!.isInput
    ? `A new branch compares an input with ${values}, which a test passes in. Check that the fix holds for other inputs too.`
    : `New code looks at ${values}, which tells a run of the tests from any other. Check that they run what users run.`
}

/** An old test's input counts too, since a branch for it keeps that test green under a wrong fix. */
export function specialCases(changes: SourceChange[], { testsOf, setup, read, newLiterals }: TestSide): SpecialCase[] {
  const inputs = memoize((file: string) => inputsOf(read(file), file))
  const isPassedIn = (value: string, tests: string[]) =>
    tests.some((file) => read(file).includes(/\w+/.exec(value)?.[0] ?? '') && inputs(file).has(value))
  const setUpWords = new Set(
    setup.flatMap((file) => read(file).match(/\b[A-Z_][\w$]*(?=['"\]]*\s*(?:[:=]|\?\?=))/g) ?? []),
  )
  const isSetByTests = (name: string) => setUpWords.has(name)
  const oldSource = changes.map(({ file }) => file.before ?? '').join('\n')
  const wasKnown = (value: string) =>
    value.startsWith('"')
      ? [...'\'"`'].some((quote) => oldSource.includes(quote + value.slice(1, -1) + quote))
      : oldSource.match(/-?[\w.]+/g)?.includes(value)

  return changes.flatMap(({ file, modifies }) => {
    const { before = '', after = '' } = file
    if (!isCode(file.file)) return []
    const [old, now] = [before, after].map((text) => questionsIn(text, file.file, isSetByTests)) as [
      Question[],
      Question[],
    ]
    const tests = testsOf(file.path)
    const lineOf = (text: string, { line }: Question) => text.split(/\r?\n/)[line - 1]!.trim()
    const count = (all: Question[], { key }: Question) => all.filter((each) => each.key === key).length
    // With another subject it may be the same branch.
    const alike = (all: Question[], { value }: Question) => all.filter((each) => each.value === value).length
    const fresh = now.filter((each) =>
      each.isInput
        ? modifies && count(old, each) === 0 && alike(now, each) > alike(old, each) && isPassedIn(each.value, tests)
        : count(now, each) > count(old, each) && !old.some((was) => lineOf(before, was) === lineOf(after, each)),
    )
    const groups = groupBy(fresh, ({ line, isInput }) => `${line} ${isInput}`)
    return [...groups.values()].map((all): SpecialCase => {
      const [first] = all as [Question]
      // One value that only an old test has is enough: the others of the line just narrow it down.
      const hidden = all.filter(({ isInput, value }) => !isInput || !(newLiterals(tests).has(value) || wasKnown(value)))
      return {
        note: {
          kind: 'special-case',
          file: file.file,
          line: first.line,
          message: noteOn(all),
          after: lineOf(after, first),
        },
        file,
        tests,
        blinding: hidden.map(({ blinding }) => blinding),
      }
    })
  })
}
