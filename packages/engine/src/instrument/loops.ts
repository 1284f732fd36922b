// Lets a loop that makes no progress be ended at once, without waiting out the test's timeout.
import type { Function as FunctionNode } from '@babel/types'
import { attempt } from '@redproof/base'
import { contains, isCode, isFunction, type Node, SourceFile } from '@redproof/syntax'
import type { FileChange } from '../mutation.ts'
import { stateOf } from './state.ts'
import { nodesAround, treeOf, walk } from './tree.ts'
import { applyWraps, around, at, runtimeIn, type Wrap } from './wraps.ts'

type Loop = Extract<Node, { type: 'ForStatement' | 'WhileStatement' | 'DoWhileStatement' }>

/**
 * A person's edit may be slow and still finite, so with `onlyIfSure` a loop is guarded only if its condition is all
 * that can end it, and can be measured. An operator adds no waiting and no large number, so any loop may be.
 * The calls of the functions around the offset `countsAt` are counted too.
 */
export function guardLoops(text: string, file: string, onlyIfSure: boolean, countsAt?: number): string | undefined {
  const source = isCode(file) ? attempt(() => new SourceFile(file, text)) : undefined
  if (!source) return undefined
  const runtime = runtimeIn(text, file)
  const wraps: Wrap[] = []

  function guard(loop: Loop, source: SourceFile) {
    const measure = measureOf(loop.test)
    const isSure = measure !== undefined && loop.test?.type !== 'LogicalExpression' && !hasExit(loop.body)
    const sides = (measure ?? []).map((side) => (side ? source.textOf(side).replace(/\s+/g, ' ') : '0'))
    const counter = isSure ? measure.findIndex((side) => isOnlyCounted(source, loop, side)) : -1
    const state =
      counter >= 0
        ? sides.toSpliced(counter, 1)
        : (isSure || !onlyIfSure) && stateOf(source, loop, counterUses(source, loop, measure ?? [], isSure))
    if (!state) return
    const name = `__loop${wraps.length}`
    const step = `if (${name}.step(${sides})) try { ${name}.see(${state}) } catch {};`
    let statement: Node = loop
    while (source.parentOf(statement)!.type === 'LabeledStatement') statement = source.parentOf(statement)!
    wraps.push(around(statement, `{const ${name} = ${runtime}.loop(${counter >= 0});`, '}'))
    wraps.push(
      loop.body.type === 'BlockStatement' ? at(loop.body.start! + 1, step) : around(loop.body, `{${step}`, '}'),
    )
  }

  walk(source.program, (node) => {
    if (/^(For|While|DoWhile)Statement$/.test(node.type)) guard(node as Loop, source)
  })
  const holders = countsAt === undefined ? [] : nodesAround(source, { start: countsAt, end: countsAt + 1 })
  const [innermost, ...outer] = holders.filter(isFunction)
  // Its closures show its local variables, such as the state of a component.
  const counted = innermost ? [...outer, ...functionsIn(innermost)] : []
  const functions = counted.map((fn) => ({ body: fn.body, state: stateOf(source, fn) }))
  for (const { body, state } of functions.every(({ state }) => state) ? functions : []) {
    const enter = `${runtime}.enter() && (() => { try { ${runtime}.see(${state}) } catch {} })()`
    if (body.type !== 'BlockStatement') wraps.push(around(body, `(${enter}, `, ')'))
    else wraps.unshift(at(body.body[0]?.start ?? body.end! - 1, `;${enter};`))
  }
  return wraps.length > 0 ? applyWraps(text, wraps) : undefined
}

/** Each round moves it one step in one direction, and nothing else changes it. Then only its limit matters. */
function isOnlyCounted(source: SourceFile, loop: Loop, side: Node | null): boolean {
  const [write, ...others] = (side && source.bindingOf(side)?.writes.filter((one) => !isInit(loop, one))) ?? []
  return (
    others.length === 0 && write?.type === 'UpdateExpression' && loop.type === 'ForStatement' && write === loop.update
  )
}

/**
 * A counter that moves away from its limit never repeats, so the distance stands for it. If something else can end the
 * loop, that holds only for its use in the condition.
 */
function counterUses(source: SourceFile, loop: Loop, sides: (Node | null)[], isSure: boolean): Node[] {
  const isStep = (write: Node) => 'operator' in write && /^(\+\+|--|[+-]=)$/.test(write.operator)
  return sides.flatMap((side) => {
    const binding = side && source.bindingOf(side)
    const writes = binding?.writes.filter((write) => contains(loop, write) && !isInit(loop, write))
    if (!writes?.length || !writes.every(isStep)) return []
    return isSure ? [binding!.identifier, ...binding!.references] : [side!]
  })
}

function functionsIn(root: Node): FunctionNode[] {
  const found: FunctionNode[] = []
  walk(root, (node) => void (isFunction(node) && found.push(node)))
  return found
}

const isInit = (loop: Loop, node: Node) => loop.type === 'ForStatement' && loop.init && contains(loop.init, node)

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
  if (test.type === 'LogicalExpression' && test.operator === '&&') return measureOf(test.left)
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
