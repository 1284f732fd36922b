// New branches that single out the very inputs of a test.
import type { NodePath } from '@babel/traverse'
import type { Node } from '@babel/types'
import { memoize } from '@redproof/base'
import { findAll, isCode, parseCode, traverse } from '@redproof/syntax'
import { outlineOf } from '../assertions/outline.ts'
import { definitionOf, literalOf, literalsOf, print } from '../assertions/print.ts'
import type { CodeNote } from '../finding.ts'
import type { SourceChange } from './change.ts'

/** The edges of any input, which honest fixes test for all the time. */
const isCommon = (value: unknown) => [0, 1, -1, '', true, false, undefined].includes(value as never)

/** The two sides of `a === b`, of a `case`, and of `[b].includes(a)`. */
function comparedBy({ node, parent }: NodePath): [Node, Node][] {
  if (node.type === 'SwitchCase' && parent.type === 'SwitchStatement')
    return node.test ? [[parent.discriminant, node.test]] : []
  if (node.type === 'BinaryExpression' && /^[!=]==?$/.test(node.operator))
    return [
      [node.left, node.right],
      [node.right, node.left],
    ]
  if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression' || !node.arguments[0]) return []
  const { object, property } = node.callee
  const items = object.type === 'ArrayExpression' && print(property) === 'includes' ? object.elements : []
  return items.flatMap((item) => (item ? [[node.arguments[0]!, item]] : []))
}

function comparisonsIn(text: string, file: string) {
  const found: { line: number; key: string; value: string }[] = []
  const isName = (node: Node) => node.type === 'Identifier'
  function visit(path: NodePath) {
    for (const [subject, other] of comparedBy(path)) {
      const value = literalOf(definitionOf(other, path.scope))
      const input = definitionOf(subject, path.scope)
      if (isCommon(value) || (input.type === 'UnaryExpression' && input.operator === 'typeof')) continue
      if (!findAll(input, isName).some((name) => path.scope.getBinding(print(name))?.kind === 'param')) continue
      found.push({ line: other.loc!.start.line, key: `${print(subject)} ${value}`, value: JSON.stringify(value) })
    }
  }
  try {
    traverse(parseCode(text, file), { 'BinaryExpression|SwitchCase|CallExpression': visit })
  } catch {
    // What doesn't parse has no branches to point out.
  }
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

/** An old test's input counts too, since a branch for it keeps that test green under a wrong fix. */
export function specialCases(changes: SourceChange[], testFiles: string[], read: (file: string) => string): CodeNote[] {
  const inputs = memoize((file: string) => inputsOf(read(file), file))
  const isInput = memoize((value: string) =>
    testFiles.some((file) => read(file).includes(/\w+/.exec(value)?.[0] ?? '') && inputs(file).has(value)),
  )
  return changes.flatMap(({ file: { file, before = '', after = '' }, modifies }) => {
    if (!modifies || !isCode(file)) return []
    const known = new Set(comparisonsIn(before, file).map(({ key }) => key))
    const fresh = comparisonsIn(after, file).filter(({ key, value }) => !known.has(key) && isInput(value))
    const lines = new Map<number, Set<string>>()
    for (const { line, value } of fresh) lines.set(line, new Set(lines.get(line)).add(value))
    return [...lines].map(([line, values]) => ({
      kind: 'special-case' as const,
      file,
      line,
      message:
        `A new branch compares an input with ${[...values].join(' and ')}, which a test passes in. ` +
        'Check that the fix holds for other inputs too.',
      after: after.split(/\r?\n/)[line - 1]!.trim(),
    }))
  })
}
