import { type Site, textOf } from '@redproof/base'
import type { Node } from '@babel/types'
import { awaitedCall, brief, type BuiltInOperator } from '../edits.ts'

export const swapAwaits: BuiltInOperator = {
  name: 'SwapAwaits',
  visit: { ExpressionStatement: swapWithNext, VariableDeclaration: swapWithNext },
}

function swapWithNext(node: Node, site: Site) {
  const { parent, key, index, source } = site
  const first = index === undefined ? undefined : stepOf(node, site)
  const next = first && (parent!.node as unknown as Record<string, Node[]>)[key]![index! + 1]
  const second = next && stepOf(next, site)
  if (!first || !second || first.call === second.call || feeds(first, second) || feeds(second, first)) return undefined

  const gap = source.slice(node.end!, next.start!)
  const ended = (code: string, isNeeded: boolean) => (isNeeded && !code.endsWith(';') ? `${code};` : code)
  return {
    range: { start: node.start!, end: next.end! },
    text: ended(second.code, !gap.includes('\n')) + gap + ended(first.code, second.code.endsWith(';')),
    name: `${brief(second.call)} runs before ${brief(first.call)}`,
  }
}

interface Step {
  code: string
  call: string
  /** The pattern that receives the result. */
  target: string
}

/** `await call()`, `const x = await call()` or `x = await call()`. */
function stepOf(statement: Node, site: Site): Step | undefined {
  const [target, value] = sidesOf(statement)
  const call = awaitedCall(value)
  const code = textOf(statement, site)
  if (!call || !/^[\w$]/.test(code)) return undefined
  return { code, call: textOf(call, site), target: target ? textOf(target, site) : '' }
}

function sidesOf(statement: Node): [target?: Node, value?: Node | null] {
  if (statement.type === 'VariableDeclaration' && statement.declarations.length === 1) {
    return [statement.declarations[0]!.id, statement.declarations[0]!.init]
  }
  if (statement.type !== 'ExpressionStatement') return []
  const { expression } = statement
  return expression.type === 'AssignmentExpression' ? [expression.left, expression.right] : [undefined, expression]
}

const wordsOf = (code: string): string[] => code.match(/[\p{ID_Continue}$]+/gu) ?? []

/** A call that needs the other's result would only crash if it ran first. */
function feeds({ target }: Step, { code }: Step): boolean {
  const used = new Set(wordsOf(code))
  return wordsOf(target).some((word) => used.has(word))
}
