// Lets a loop that makes no progress be ended at once, without waiting out the test's timeout.
import { attempt } from '@redproof/base'
import { byPosition, contains, findAll, isCode, isMember, nameOf, type Node, SourceFile } from '@redproof/syntax'
import type { FileChange } from '../mutation.ts'
import { stateOf } from './state.ts'
import { nodesAround, treeOf, walk } from './tree.ts'
import { applyWraps, around, at, runtimeIn, type Wrap } from './wraps.ts'

type Loop = Extract<Node, { type: 'ForStatement' | 'WhileStatement' | 'DoWhileStatement' }>

/** `mocked` are the files that the tests replace. Undefined if no loop can be guarded. */
export function guardLoops(text: string, file: string, mocked: string[] = []): string | undefined {
  const source = isCode(file) ? attempt(() => new SourceFile(file, text)) : undefined
  if (!source) return undefined
  const wraps: Wrap[] = []
  for (const loop of source.nodes('ForStatement', 'WhileStatement', 'DoWhileStatement').sort(byPosition)) {
    const measure = measureOf(loop.test) ?? []
    const state = stateCode(source, loop, measure, mocked)
    if (!state) continue
    const name = `__loop${wraps.length}`
    const sides = measure.map((side) => (side ? source.textOf(side).replace(/\s+/g, ' ') : '0'))
    const step = `if (${name}.step(${sides})) try { ${name}.see(${state}) } catch {};`
    let statement: Node = loop
    while (source.parentOf(statement)!.type === 'LabeledStatement') statement = source.parentOf(statement)!
    wraps.push(around(statement, `{const ${name} = ${runtimeIn(text, file)}.loop();`, '}'))
    wraps.push(
      loop.body.type === 'BlockStatement' ? at(loop.body.start! + 1, step) : around(loop.body, `{${step}`, '}'),
    )
  }
  return wraps.length > 0 ? applyWraps(text, wraps) : undefined
}

/**
 * A counter that moves away from its limit never repeats, so the distance stands for it. If something else can end the
 * loop, that holds only for its use in the condition.
 */
function stateCode(source: SourceFile, loop: Loop, sides: (Node | null)[], mocked: string[]): string | undefined {
  const isStep = (write: Node) => 'operator' in write && /^(\+\+|--|[+-]=)$/.test(write.operator)
  const mayRunInRound = (write: Node) =>
    contains(loop, write) ? !isInit(loop, write) : source.functionAround(write) !== source.functionAround(loop)
  const counters = sides.filter((side): side is Node => {
    const writes = (side && source.bindingOf(side))?.writes.filter(mayRunInRound)
    return writes?.some((write) => contains(loop, write)) === true && writes.every(isStep)
  })
  const strict = stateOf(source, loop, { counters, mocked })
  if (!strict) return undefined
  // Whatever the body makes of the counter, it must change neither the steps nor the limit.
  const isFixed = (side: Node | null): boolean => {
    if (isMember(side ?? undefined))
      return (
        nameOf(side!) === 'length' && isFixed(Object(side).object) && !resizes.some((name) => strict.names.has(name))
      )
    const writes = side?.type === 'Identifier' ? source.bindingOf(side)?.writes.filter(mayRunInRound) : undefined
    return (
      !side || side.type === 'NumericLiteral' || writes?.every((write) => isPlainStep(source, loop, write)) === true
    )
  }
  const isOnlyWayOut = loop.test?.type !== 'LogicalExpression' && !strict.mayLeave && sides.every(isFixed)
  const uses = counters.flatMap((side) => source.bindingOf(side)!.references)
  const ignoresCounter = isOnlyWayOut && counters.some((side) => strict.values.has(source.textOf(side)))
  const { values, indices, checks, names } = ignoresCounter
    ? stateOf(source, loop, { counters: uses, mocked })!
    : strict
  const lists = `values: [${[...values]}], indices: [${[...indices]}], checks: [${[...checks]}]`
  return `{ ${lists}, names: ${JSON.stringify([...names])}, ignoresCounter: ${ignoresCounter} }`
}

const resizes = ['pop', 'shift', 'splice', 'unshift']

/** A step by a fixed amount, in every round. */
function isPlainStep(source: SourceFile, loop: Loop, write: Node): boolean {
  const isFixed = write.type === 'UpdateExpression' || Object(write).right?.type === 'NumericLiteral'
  const statements: Node[] = loop.body.type === 'BlockStatement' ? loop.body.body : [loop.body]
  const maySkip = findAll(loop.body, ({ type }) => type === 'ContinueStatement').length > 0
  return isFixed && (Object(loop).update === write || (!maySkip && statements.includes(source.parentOf(write)!)))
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
