// What the place of a statement tells of whether it has run.
import { isFunction, type Node, unwrap } from '@redproof/syntax'
import type { LinkedFiles } from '../project/linked-files.ts'

/** Whether each way through a statement runs one of the expressions, or leaves the function. */
function runsOneOf(statement: Node | null | undefined, expressions: Node[]): boolean {
  switch (statement?.type) {
    case 'ExpressionStatement':
      return expressions.includes(unwrap(statement.expression))
    case 'BlockStatement':
      return statement.body.some((inner) => runsOneOf(inner, expressions))
    case 'IfStatement':
      return runsOneOf(statement.consequent, expressions) && runsOneOf(statement.alternate, expressions)
    default:
      return statement?.type === 'ReturnStatement' || statement?.type === 'ThrowStatement'
  }
}

/** Whether one of the expressions, each a statement of its own, has run on every way to `use`. */
export function haveRunBefore(files: LinkedFiles, expressions: Node[], use: Node): boolean {
  return (
    expressions.length > 0 &&
    files.ancestorsOf(use).some((block) => {
      const body = block.type === 'SwitchCase' ? block.consequent : 'body' in block ? block.body : undefined
      return Array.isArray(body) && body.some((one) => one.end! <= use.start! && runsOneOf(one, expressions))
    })
  )
}

/** Whether every call of a function runs this expression of it. */
export function alwaysRuns(files: LinkedFiles, expression: Node): boolean {
  const { parent } = files.placeOf(expression)
  const body = files.functionAround(expression)?.body
  if (isFunction(parent)) return true
  if (body?.type !== 'BlockStatement' || !/^(Expression|Return)Statement$/.test(parent!.type)) return false
  const before = body.body.slice(0, body.body.indexOf(parent as never))
  return files.parentOf(parent!) === body && !before.some((statement) => /\breturn\b/.test(files.textOf(statement)))
}

/** Whether code that is written after `use` can still run before it: in a loop, or from another function. */
export function mayRunBefore(files: LinkedFiles, node: Node, use: Node, variableBlock: Node): boolean {
  if (node.end! <= use.start! || files.functionAround(node) !== files.functionAround(use)) return true
  const around = files.ancestorsOf(use)
  const inside = around.slice(0, Math.max(around.indexOf(variableBlock), 0))
  return inside.some((loop) => /^(For|While|DoWhile)/.test(loop.type) && files.ancestorsOf(node).includes(loop))
}
