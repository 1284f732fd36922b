// How a guard names the function that holds a fix.
import type { Node } from '@babel/types'
import type { Range, ScopeRef } from '@redproof/base'
import { rangeOfScope, readModule } from '@redproof/engine/stock'
import { argumentsOf, calleeOf, findAll, isCall, isFunction, parseCode } from '@redproof/syntax'
import { Call, quoted } from './code.ts'

export const covers = (outer: Range | Node, { start, end }: Range) => outer.start! <= start && end <= outer.end!

/** The innermost that has a name. Failing that, the file. */
export function scopeAround(file: string, text: string, range: Range): ScopeRef & { range: Range } {
  const tree = parseCode(text, file)
  const named = readModule(tree, text).units.filter(({ node }) => covers(node, range))
  const isHandler = (node: Node) =>
    isCall(node) && argumentsOf(node).some((arg) => isFunction(arg) && covers(arg, range))
  const callbacks = findAll(tree.program, isHandler)
    .filter(isCall)
    .map((call) => {
      const [{ start, end }, [first]] = [calleeOf(call), argumentsOf(call)]
      return text.slice(start!, end!) + (first?.type === 'StringLiteral' ? `(${quoted(first.value, "'")})` : '')
    })
  const steps = [
    ...named.toReversed().map(({ name }) => ({ fn: name })),
    ...callbacks.map((callback) => ({ callback })),
  ]
  for (const step of steps) {
    const found = rangeOfScope({ file, steps: [step] }, text)
    if (found && covers(found, range)) return { file, steps: [step], range: found }
  }
  return { file, steps: [], range: { start: 0, end: text.length } }
}

export function scopeCode({ steps }: ScopeRef, label: string): Call {
  return steps.reduce(
    (on, step) => ('fn' in step ? new Call('fn', [step.fn], on) : new Call('callback', [step.callback], on)),
    new Call('source', [label]),
  )
}
