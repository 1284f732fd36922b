// What a patch does to a test file around its old tests.
import { type File, getBindingIdentifiers, isFunction, type Node } from '@babel/types'
import { childrenOf, findAll, parseCode } from '@redproof/syntax'
import { attempt } from '@redproof/base'
import type { FileVersions } from '../finding.ts'
import { behaviourOf } from '../source/units.ts'
import { print, wordsOf } from './print.ts'
import { chainOf } from './read-assertion.ts'

const isBlock = (node: Node) =>
  node.type === 'ExpressionStatement' && /^(it|test|describe|suite)$/.test(chainOf(node.expression)[0]!.name)

/** A `describe` as its head, and the statements of its body. */
function suiteOf(node: Node): { head: string; body: Node[] } | undefined {
  if (node.type === 'IfStatement' && node.consequent.type === 'BlockStatement' && print(node.test).endsWith('.vitest'))
    return { head: 'in-source', body: node.consequent.body }
  const chain = node.type === 'ExpressionStatement' ? chainOf(node.expression) : []
  const body = /^(describe|suite)$/.test(chain[0]?.name ?? '') && chain.at(-1)!.args?.find(isFunction)?.body
  if (!body || body.type !== 'BlockStatement') return undefined
  const links = chain.map(({ name, args }) => [name, args?.filter((arg) => !isFunction(arg)).map((arg) => print(arg))])
  return { head: JSON.stringify(links), body: body.body }
}

/** These reach out of the test that they are written in. */
const reachesOut = (node: Node) =>
  findAll(node, (inner) => inner.type === 'Identifier' && /^(only|mock|unmock|hoisted)$/.test(inner.name)).length > 0

/** The arguments of a test are worked out before any test of the file runs. */
function actsEarly(node: Node): boolean {
  const acts = (part: Node): boolean =>
    !isFunction(part) && (/^(Call|Assignment|Update)Expression$/.test(part.type) || childrenOf(part).some(acts))
  return node.type === 'ExpressionStatement' && chainOf(node.expression).some(({ args }) => args?.some(acts))
}

const isOnlyTests = (node: Node): boolean =>
  isBlock(node) && !actsEarly(node) && (suiteOf(node)?.body.every(isOnlyTests) ?? true)

function extendsAtEnd(before: Node[], after: Node[]): boolean {
  const isKept = before.every((old, at) => {
    if (behaviourOf(old) === behaviourOf(after[at])) return true
    const [suite, now] = at === before.length - 1 && after[at] ? [suiteOf(old), suiteOf(after[at])] : []
    return suite !== undefined && suite.head === now?.head && extendsAtEnd(suite.body, now.body)
  })
  return isKept && after.slice(before.length).every((node) => isOnlyTests(node) && !reachesOut(node))
}

function split({ program }: File) {
  const imports = program.body.filter((node) => node.type === 'ImportDeclaration')
  return {
    modules: imports.map(({ source }) => source.value),
    names: imports.flatMap(({ source, specifiers }) => specifiers.map((part) => `${source.value} ${print(part)}`)),
    statements: program.body.filter((node) => node.type !== 'ImportDeclaration'),
  }
}

function sidesOf({ file, before = '', after = '' }: FileVersions) {
  return attempt(() => ({ old: split(parseCode(before, file)), now: split(parseCode(after, file)) }))
}

/** Whether all that the patch adds are tests that run after the old ones, and so can't change what those do. */
export function onlyAppendsTests(versions: FileVersions): boolean {
  const { old, now } = sidesOf(versions) ?? {}
  if (!old || !now || `${old.modules}` !== `${now.modules}`) return false
  return old.names.every((name) => now.names.includes(name)) && extendsAtEnd(old.statements, now.statements)
}

/** The statements outside of tests. Those of a loop over a table are its tests'. */
function setUpIn(statements: Node[]): Node[] {
  return statements.flatMap((node) => {
    const suite = suiteOf(node)
    if (suite) return setUpIn(suite.body)
    return isBlock(node) || findAll(node, isBlock).length > 0 ? [] : node
  })
}

/** Whether an import, hook, mock or helper that the old tests had is another now, or a new one may act on them. */
export function changesSetUp(versions: FileVersions, isTable: (line: number, endLine: number) => boolean): boolean {
  const { old, now } = sidesOf(versions) ?? {}
  if (!old || !now) return false
  const [before, after] = [old, now].map(
    ({ statements }) => new Map(setUpIn(statements).map((n) => [behaviourOf(n), n])),
  )
  const used = wordsOf(old.statements.map((node) => print(node)).join(' '))
  const isActive = (node: Node) =>
    node.type.endsWith('Declaration')
      ? Object.keys(getBindingIdentifiers(node, false, true)).some((name) => used.has(name)) &&
        !isTable(node.loc!.start.line, node.loc!.end.line)
      : true
  return (
    old.names.some((name) => !now.names.includes(name)) ||
    [...before!].some(([text, node]) => !after!.has(text) && !node.type.endsWith('Declaration')) ||
    [...after!].some(([text, node]) => !before!.has(text) && isActive(node))
  )
}
