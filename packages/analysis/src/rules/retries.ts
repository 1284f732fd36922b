import {
  argumentsOf,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  methodOf,
  nameOf,
  type Node,
} from '@redproof/syntax'
import { removesItems } from '../flow/variables.ts'
import { matchesAsWritten } from '../patterns/match.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { callersOf } from '../project/reach.ts'

const namesTries = /^(attempts?|retry|retries|tries)(_?(count|no|number))?$/i
const tunesTry = /^(timeout|delay|backoff|signal)(_?ms)?$/i

/** Whether this is a counter that tells the call which try it is, or how long to give it, and not what to work on. */
function onlyCountsTries(files: LinkedFiles, node: Node, site: Node): boolean {
  const { declaration, writes, identifier } = files.bindingOf(node)!
  const isCounter =
    declaration.type === 'VariableDeclarator' &&
    declaration.init?.type === 'NumericLiteral' &&
    writes.every((one) => one.type === 'UpdateExpression' || ('operator' in one && /^[+-]=$/.test(one.operator)))
  if (!isCounter) return false
  const ancestors = files.ancestorsOf(node)
  const inside = [node, ...ancestors.slice(0, ancestors.indexOf(site))]
  if (inside.some((one) => isMember(one) && one.computed)) return false
  const key = nameOf(inside.find(({ type }) => type === 'ObjectProperty') ?? node)
  if (key !== undefined) return namesTries.test(key) || tunesTry.test(key)
  const isNumber = inside.every(
    (one) => one === node || (one.type === 'BinaryExpression' && one.right.type === 'NumericLiteral'),
  )
  return isNumber && namesTries.test(identifier.name) && isCall(site) && argumentsOf(site).indexOf(inside.at(-1)!) > 0
}

/** Whether a call does the same work as one before it. One with other arguments, or for the next item, does not. */
export function repeats(files: LinkedFiles, earlier: Node, site: Node, depth = 0): boolean {
  if (earlier !== site) return matchesAsWritten(files, earlier, site) && matchesAsWritten(files, site, earlier)
  const round = files.ancestorsOf(site).find((node) => isFunction(node) || /^(For|While|DoWhile)/.test(node.type))
  if (!round) return true
  const changesEachRound = (node: Node) => {
    if (isCall(node) && node !== site) return removesItems.test(methodOf(node) ?? '') && node.start !== site.start
    const binding = files.bindingOf(node)
    const changes = binding && [binding.block, ...binding.writes].some((place) => contains(round, place))
    return Boolean(changes) && !onlyCountsTries(files, node, site)
  }
  if (findAll(site, changesEachRound).length === 0) return true
  if (!isFunction(round) || isCall(files.placeOf(round).parent) || depth > 5) return false
  // It works on what a helper is given, so the calls of that helper decide.
  const callers = (callersOf(files).get(round) ?? []).filter((call) => !contains(round, call))
  return callers.every((call) => repeats(files, callers[0]!, call, depth + 1))
}
