// Which calls are there to refuse. What is found here can only make a rule stricter.
import { findAll, isCall, isFunction, type Node } from '@redproof/syntax'
import type { Idioms } from './idioms.ts'
import { linksOf } from '../patterns/chain.ts'
import { calledCode } from '../patterns/results.ts'
import type { LinkedFiles } from '../project/linked-files.ts'

const promisesRefusal = /^(require|assert|ensure|verify|check(?!out)|auth(?!ors?\b)|protect|guard|throwIf)/

export const isNamedAsCheck = (call: Node) => promisesRefusal.test(linksOf(call).at(-1)!.name)

/** Whether a call's name promises a refusal, or its own code throws one. Work that is left to run on is no check. */
export function refusesByThrowing(files: LinkedFiles, idioms: Idioms, call: Node): boolean {
  if (!isCall(call) || idioms.opaque.has(call)) return false
  if (isNamedAsCheck(call)) return true
  const code = calledCode(files, call)
  const leavesRunning = (node: Node) =>
    (node.type === 'UnaryExpression' && node.operator === 'void') || (isCall(node) && idioms.keepsAlive.has(node))
  if (!isFunction(code) || files.ancestorsOf(call).some(leavesRunning)) return false
  // `throw error`, and whatever a catch throws, only pass a failure on.
  const refuses = (node: Node) =>
    node.type === 'ThrowStatement' ? isCall(node.argument) : isCall(node) && idioms.neverReturns.has(node)
  return findAll(code.body, refuses, (node) => !isFunction(node) && node.type !== 'CatchClause').length > 0
}
