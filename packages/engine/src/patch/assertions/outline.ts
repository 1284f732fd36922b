// Reads a test file into what it checks: tests, assertions and table rows.
import type { NodePath } from '@babel/traverse'
import { isFunction, type Node } from '@babel/types'
import { parseCode, traverse } from '@redproof/syntax'
import { cellNamesOf, type Marker, readBlock, rowsOf, runtimeSkip, tableOfLoop } from './blocks.ts'
import type { Claim } from './claim.ts'
import { definitionOf, print, wordsOf } from './print.ts'
import { chainOf, importOf, type Link, readAssertion, type ParsedAssertion } from './read-assertion.ts'
import { helperAround, type Waiting, waitingOf, whyInert } from './surroundings.ts'

export interface Excerpt {
  file: string
  line: number
  start: number
  /** As it is written. */
  code: string
}

/** A test, or all that lies outside the tests of a file. */
export interface Test extends Excerpt {
  /** Its suites' titles and its own. Empty for what lies outside the tests. */
  titles: string[]
  endLine: number
  body: string
  /** Its own and its suites'. */
  markers: Marker[]
  assertions: Assertion[]
  /** It goes through a table that is imported or computed. */
  hasUnseenTable?: boolean
  /** What it calls the cells of its rows. */
  cellNames?: string[]
}

export interface Assertion extends Excerpt {
  test: Test
  /** `helper` is a call of a function that asserts, and `count` is `expect.assertions`. */
  form: 'matcher' | 'helper' | 'mustCatch' | 'count'
  subject: string
  /** The subject, with its variables replaced by their definitions. */
  origin: string
  printed: string
  claim: Claim
  /** Where the expected value is defined, if the matcher only names it. */
  expected?: Excerpt
  waiting: Waiting
  isAsync: boolean
  /** Why its failure would not fail the test. */
  inert?: string
  /** The named function that it lies in. */
  helper?: string
  /** Of a call of a local helper: the arguments, but for those that it only expects. */
  inputs?: string
}

export interface Row extends Excerpt {
  printed: string
  /** Printed, by key or index. */
  cells: Map<string, string>
  /** The tests that its table feeds. */
  tests: Test[]
}

export interface Outline {
  tests: Test[]
  rows: Row[]
}

/** Throws Babel's SyntaxError. */
export function outlineOf(text: string, file: string): Outline {
  const place = (node: Node): Excerpt => ({
    file,
    line: node.loc!.start.line,
    start: node.start!,
    code: text.slice(node.start!, node.end!),
  })
  const outside: Test = {
    file,
    line: 1,
    start: 0,
    endLine: 1,
    code: '',
    titles: [],
    body: '',
    markers: [],
    assertions: [],
  }
  const tests = [outside]
  const blocks = new Map<Node, Pick<Test, 'titles' | 'markers'> & { test?: Test }>()
  const tables = new Map<Node, ReturnType<typeof rowsOf>>()
  const cellNames = new Map<Node, string[]>()
  const fed = new Map<Node, Set<Test>>()
  const calls: { path: NodePath; chain: Link[] }[] = []
  const asserting = new Set<Node>()
  const blockAround = (path: NodePath) => blocks.get(path.findParent(({ node }) => blocks.has(node))?.node as Node)

  function addTable({ node, scope }: NodePath, table: Node, reader: Node | undefined) {
    tables.set(node, rowsOf(table, scope, text))
    cellNames.set(node, cellNamesOf(reader))
  }

  function feed(path: NodePath, test: Test) {
    for (const { node } of path.getAncestry()) {
      if (!tables.has(node)) continue
      fed.set(node, (fed.get(node) ?? new Set()).add(test))
      test.cellNames ??= cellNames.get(node)
    }
  }

  function addAssertion(path: NodePath, form: Assertion['form'], { subject, part, claim, isAsync }: ParsedAssertion) {
    const test = blockAround(path)?.test ?? outside
    const waiting = waitingOf(path)
    const named = chainOf(path.node).at(-1)!.args?.at(-1)
    const assertion: Assertion = {
      ...place(path.parentPath!.isAwaitExpression() ? path.parent : path.node),
      test,
      form,
      subject: print(subject) + part,
      origin: print(subject, path.scope) + part,
      printed: print(path.node),
      claim,
      expected: named?.type === 'Identifier' ? place(definitionOf(named, path.scope)) : undefined,
      waiting,
      isAsync: isAsync || waiting === 'left in a callback',
      inert: whyInert(path),
      helper: helperAround(path),
    }
    test.assertions.push(assertion)
    feed(path, test)
    for (const { node } of path.getAncestry()) if (isFunction(node)) asserting.add(node)
    return assertion
  }

  function visitChain(path: NodePath) {
    const table = tableOfLoop(path)
    if (table) addTable(path, table, path.node)
    if (path.isForOfStatement() || path.isForInStatement() || continuesChain(path)) return
    const chain = chainOf(path.node)
    const around = blockAround(path)
    const block = around?.test ? undefined : readBlock(path, chain)
    if (block) {
      const titles = [...(around?.titles ?? []), block.title]
      const markers = [...(around?.markers ?? []), ...block.markers]
      const rest = { titles, markers, endLine: path.node.loc!.end.line, assertions: [] }
      const test = block.isTest ? { ...place(path.node), ...rest, body: print(block.body) } : undefined
      blocks.set(path.node, { titles, markers, test })
      if (block.table) addTable(path, block.table, block.body)
      if (!test) return
      tests.push(test)
      return feed(path, test)
    }
    const parsed = readAssertion(path, chain)
    if (parsed) return void addAssertion(path, 'matcher', parsed)
    const skip = around?.test && runtimeSkip(path, chain)
    if (skip) around.test!.markers.push(skip)
    else if (chain.at(-1)!.args) calls.push({ path, chain })
  }

  traverse(parseCode(text, file), {
    'CallExpression|OptionalCallExpression|MemberExpression|ForXStatement': visitChain,
  })
  for (const { path, chain } of calls) {
    const helper = readHelper(path, chain, asserting)
    if (!helper) continue
    const call = addAssertion(path, helper.form, helper)
    const { local } = helper
    if (!isFunction(local)) continue
    const inside = [...outside.assertions, ...call.test.assertions].filter(
      ({ start }) => start > local.start! && start < local.end!,
    )
    const names = cellNamesOf(local)
    const args = chain[0]!.args?.filter((_, at) => !isOnlyExpected(names[at], inside))
    call.inputs = args?.map((arg) => print(arg, path.scope)).join(',')
  }

  const rows = new Map<string, Row>()
  for (const [node, feeds] of fed) {
    if (!tables.get(node)) for (const test of feeds) test.hasUnseenTable = true
    for (const { id, ...row } of tables.get(node) ?? []) {
      const known = rows.get(id)?.tests ?? []
      rows.set(id, { file, ...row, tests: [...known, ...feeds] })
    }
  }
  return { tests, rows: [...rows.values()] }
}

/** Whether these assertions use the name for what they expect, and never for what they check. */
export function isOnlyExpected(name: string | undefined, assertions: Assertion[]): boolean {
  const uses = (code = '') => wordsOf(code).has(name!)
  return (
    assertions.some(({ claim }) => 'value' in claim && uses(claim.value?.text)) &&
    !assertions.some(({ origin }) => uses(origin))
  )
}

function continuesChain({ key, parent, parentPath }: NodePath): boolean {
  if (parent.type === 'TSNonNullExpression') return continuesChain(parentPath!)
  return key === 'callee' || key === 'object' || key === 'tag'
}

/** A call that stands for assertions: one of Redproof's, a local function that asserts, or one named like it. */
function readHelper(path: NodePath, chain: Link[], asserting: Set<Node>) {
  const [first, last] = [chain[0]!, chain.at(-1)!]
  const origin = importOf(first.name, path.scope)
  const name = chain.length === 1 && origin && origin.name !== 'default' ? origin.name : last.name
  const declared = path.scope.getBinding(first.name)?.path.node
  const local = declared?.type === 'VariableDeclarator' ? declared.init : declared
  const parsed = {
    subject: last.args![0],
    part: '',
    local,
    claim: { kind: 'other', name } satisfies Claim,
    isAsync: isFunction(local) && local.async === true,
  }
  if (name === 'mustCatch') return { ...parsed, form: 'mustCatch' as const }
  if (first.name === 'expect' && /^(assertions|hasAssertions)$/.test(name)) {
    return { ...parsed, subject: undefined, form: 'count' as const }
  }
  const isStatement = (
    path.parentPath!.isAwaitExpression() ? path.parentPath : path
  ).parentPath!.isExpressionStatement()
  const isOurs = origin?.module === 'redproof' && isStatement
  const isNamedSo = first.args !== undefined && /^(expect|assert)[A-Z]/.test(first.name)
  const isLocal = chain.length === 1 && local && asserting.has(local)
  return isOurs || isNamedSo || isLocal ? { ...parsed, form: 'helper' as const } : undefined
}
