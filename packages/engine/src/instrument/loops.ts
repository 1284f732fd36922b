// Lets a loop that makes no progress be ended at once, without waiting out the test's timeout.
import type { Node } from '@babel/types'
import { isFunction } from '@redproof/syntax'
import type { FileChange } from '../mutation.ts'
import { nodesAround, treeOf, walk } from './tree.ts'
import { applyWraps, around, at, runtimeIn, type Wrap } from './wraps.ts'

type Loop = Extract<Node, { type: 'ForStatement' | 'WhileStatement' | 'DoWhileStatement' | 'ForOfStatement' }>

const readsClock = /\bnow\s*\(|\bDate\b|\bhrtime\b/

/**
 * A person's edit may be slow and still finite, so with `onlyIfSure` a loop is guarded only if its condition is all
 * that can end it, and can be measured. An operator adds no waiting and no large number, so any loop may be.
 * The calls of the functions around the offset `countsAt` are counted too.
 */
export function guardLoops(text: string, file: string, onlyIfSure: boolean, countsAt?: number): string | undefined {
  const tree = treeOf(text, file)
  const wraps: Wrap[] = []
  const labels = new Map<Node, Node>()
  const source = (node: Node) => text.slice(node.start!, node.end!)

  function guard(loop: Loop) {
    const measure = loop.type === 'ForOfStatement' ? undefined : measureOf(loop.test)
    if (readsClock.test(source(loop)) || (onlyIfSure && (!measure || hasExit(loop.body)))) return
    const name = `__loop${wraps.length}`
    const step = `${name}.step(${(measure ?? []).map((side) => (side ? source(side).replace(/\s+/g, ' ') : '0')).join(', ')});`
    wraps.push(around(labels.get(loop) ?? loop, `{const ${name} = ${runtimeIn(text, file)}.loop();`, '}'))
    wraps.push(
      loop.body.type === 'BlockStatement' ? at(loop.body.start! + 1, step) : around(loop.body, `{${step}`, '}'),
    )
  }

  if (!tree) return undefined
  walk(tree.program, (node) => {
    if (node.type === 'LabeledStatement') labels.set(node.body, labels.get(node) ?? node)
    if (/^(For(Of)?|While|DoWhile)Statement$/.test(node.type)) guard(node as Loop)
  })
  const enter = `${runtimeIn(text, file)}.enter()`
  const holders = countsAt === undefined ? [] : nodesAround(tree, { start: countsAt, end: countsAt + 1 })
  for (const { body } of holders.filter(isFunction)) {
    if (body.type !== 'BlockStatement') wraps.push(around(body, `(${enter}, `, ')'))
    else wraps.unshift(at(body.body[0]?.start ?? body.end! - 1, `;${enter};`))
  }
  return wraps.length > 0 ? applyWraps(text, wraps) : undefined
}

/** Whether the edit is in a part of a loop that tends to decide when it ends. The body of a counting loop seldom does. */
export function maySteerLoop({ file, original, splices: [splice] }: FileChange): boolean {
  const tree = treeOf(original, file)
  const nodes = tree ? nodesAround(tree, splice!) : []
  return nodes.some((node, depth) => {
    if (node.type === 'ForStatement') return !node.update || nodes[depth - 1] === node.update
    return node.type === 'WhileStatement' || node.type === 'DoWhileStatement'
  })
}

/** The two sides that must meet for the loop to end. Null stands for zero, and no side for a constant. */
function measureOf(test: Node | null | undefined): (Node | null)[] | undefined {
  if (!test || test.type === 'BooleanLiteral') return []
  if (test.type === 'BinaryExpression' && /^([<>]=?|!==?)$/.test(test.operator)) {
    return isPure(test.left) && isPure(test.right) ? [test.left, test.right] : undefined
  }
  if (test.type === 'UpdateExpression') return isPure(test.argument) ? [test.argument, null] : undefined
  return test.type !== 'LogicalExpression' && test.type !== 'UnaryExpression' && isPure(test) ? [test, null] : undefined
}

function isPure(root: Node): boolean {
  let pure = true
  walk(
    root,
    ({ type }) => void (pure &&= /Identifier|Literal|Member|This|Binary|Unary|PrivateName|TSNonNull/.test(type)),
  )
  return pure
}

function hasExit(body: Node): boolean {
  let found = false
  walk(body, (node) => {
    found ||= /^(Break|Return|Throw)Statement$|^YieldExpression$/.test(node.type)
    return !isFunction(node)
  })
  return found
}
