// Whether the failure of an assertion would reach its test.
import type { NodePath } from '@babel/traverse'
import { isFunction, type Node } from '@babel/types'
import { literalOf, print } from './print.ts'

export type Waiting = 'awaited' | 'left' | 'left in a callback'

const runsLater = /(^|\.)(then|catch|finally|waitFor|waitUntil)$/

function isLeft(path: NodePath): boolean {
  const { parentPath } = path
  if (path.key === 'object' || path.key === 'callee') return isLeft(parentPath!)
  return parentPath!.isExpressionStatement() || parentPath!.isUnaryExpression({ operator: 'void' })
}

/** Anything that uses the promise counts as waiting for it. */
export function waitingOf(path: NodePath): Waiting {
  const caller = path.getFunctionParent()?.parentPath
  const isDeferred = caller?.isCallExpression() && runsLater.test(print(caller.node.callee))
  if (!isDeferred) return isLeft(path) ? 'left' : 'awaited'
  // A test that takes `done` waits in its own way.
  return isLeft(caller!) && !caller!.getFunctionParent()?.node.params.length ? 'left in a callback' : 'awaited'
}

export function whyInert(assertion: NodePath): string | undefined {
  for (let path = assertion; path.parentPath && !path.isFunction(); path = path.parentPath) {
    const { parent, key } = path
    const isSwallowed = parent.type === 'TryStatement' && key === 'block' && parent.handler?.body.body.length === 0
    if (isSwallowed) return 'An empty `catch` now swallows its failure'
    const isOff = parent.type === 'IfStatement' && key === 'consequent' && literalOf(parent.test) === false
    const siblings = parent.type === 'BlockStatement' ? parent.body : []
    const exit = siblings.findIndex(({ type }) => type === 'ReturnStatement')
    if (isOff || (exit !== -1 && exit < (key as number))) return 'It can no longer be reached'
  }
  return undefined
}

export function helperAround(assertion: NodePath): string | undefined {
  const named = assertion.findParent(
    (path) => path.isFunctionDeclaration() || (path.isVariableDeclarator() && isFunction(path.node.init)),
  )
  return named ? print((named.node as { id: Node }).id) : undefined
}
