// How a wrapper or a middleware lets a request go on.
import { argumentsOf, type Call, calleeOf, contains, isCall, type Node, unwrapAwait } from '@redproof/syntax'
import { linksOf } from '../patterns/chain.ts'
import type { LinkedFiles } from '../project/linked-files.ts'

/** The calls of a function that the check is given. */
export function handOnsIn(files: LinkedFiles, check: Node): Set<Node> {
  const isGiven = (call: Call) => {
    const [first, ...rest] = linksOf(call)
    if (argumentsOf(call).length === 0 && isFromRest(files, call)) return true
    const binding = files.bindingOf(first!.node)
    if (binding?.kind !== 'param' || files.placeOf(binding.block).parent?.type === 'NewExpression') return false
    return rest.length === 0 || (rest.length === 1 && !first!.call && rest[0]!.name === 'next')
  }
  const calls = files.calls.filter((call) => contains(check, call) && isGiven(call))
  // A callback among the options, such as `getId(req)`, comes before the one that is guarded.
  const last = calls.toSorted((a, b) => a.start! - b.start!).at(-1)
  return new Set(calls.filter((call) => files.textOf(calleeOf(call)) === files.textOf(calleeOf(last!))))
}

/** Whether the callee is one of the arguments in `...args`, as after `const next = args.at(-1)`. */
function isFromRest(files: LinkedFiles, call: Call): boolean {
  const callee = calleeOf(call)
  const declaration = files.bindingOf(callee)?.declaration
  const source = (declaration?.type === 'VariableDeclarator' && declaration.init) || callee
  const [list, ...steps] = linksOf(source)
  const binding = files.bindingOf(list!.node)
  const isItem = steps.length <= 1 && steps.every(({ name }) => /^(\?|\d+|at|pop)$/.test(name))
  return isItem && binding?.kind === 'param' && files.parentOf(binding.identifier)?.type === 'RestElement'
}

/** Whether a branch ends the check with a yes: `return true`, or `return next()`. */
export function letsIn(handOns: ReadonlySet<Node>, branch: Node | null | undefined): boolean {
  const last = branch?.type === 'BlockStatement' ? branch.body.at(-1) : branch
  const result = last?.type === 'ReturnStatement' && last.argument ? unwrapAwait(last.argument) : undefined
  if (result?.type === 'BooleanLiteral') return result.value
  return isCall(result) && handOns.has(result) && argumentsOf(result).length === 0
}
