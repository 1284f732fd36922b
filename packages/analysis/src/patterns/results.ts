import { calleeOf, isCall, isFunction, type Node, unwrapAwait } from '@redproof/syntax'
import { definitionOf, returnsOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { alternativesOf } from './chain.ts'

const deepest = 6

export const calledCode = (files: LinkedFiles, site: Node) => definitionOf(files, isCall(site) ? calleeOf(site) : site)

/** The expressions whose value a call gives, once it is awaited. Undefined stands for no value. */
export function resultsBehind(files: LinkedFiles, expression: Node | undefined, depth = 0): (Node | undefined)[] {
  if (!expression) return [undefined]
  const node = definitionOf(files, unwrapAwait(expression))
  const behind = (values: (Node | undefined)[]) => values.flatMap((value) => resultsBehind(files, value, depth + 1))
  if (depth > deepest) return [node]
  if (node.type === 'AwaitExpression') return behind([node.argument])
  if (alternativesOf(node).length > 1) return behind(alternativesOf(node))
  if (node.type !== 'CallExpression') return [node]
  if (files.textOf(node.callee) === 'Promise.resolve') return behind([node.arguments[0]])
  const target = calledCode(files, node)
  if (!isFunction(target)) return [node]
  return files.project.memo(resultsBehind, target, () =>
    behind([...returnsOf(target), ...(mayRunOut(target.body) ? [undefined] : [])]),
  )
}

/** Whether a function's body may end with no `return`. */
function mayRunOut(node: Node | null | undefined): boolean {
  if (!node) return true
  if (node.type === 'BlockStatement') return mayRunOut(node.body.at(-1))
  if (node.type === 'IfStatement') return mayRunOut(node.consequent) || mayRunOut(node.alternate)
  if (node.type === 'TryStatement')
    return mayRunOut(node.block) || (Boolean(node.handler) && mayRunOut(node.handler!.body))
  return /Statement$|Declaration$/.test(node.type) && !/^(Return|Throw|Switch)/.test(node.type)
}
