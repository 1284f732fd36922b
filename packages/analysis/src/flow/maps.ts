import type * as t from '@babel/types'
import {
  argumentsOf,
  type Binding,
  type Call,
  calleeOf,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  literalOf,
  methodOf,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { holderOf } from '../patterns/changes.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'

const repeats = (node: Node) => isFunction(node) || /^(For|While|DoWhile)/.test(node.type)

/**
 * Whether an expression makes or names a Map that keeps every value that is put in it, and so can be followed as the
 * list of those. A `set` with a key that is there already would drop the old value.
 */
export function isGrowingMap(files: LinkedFiles, expression: Node): boolean {
  const made = definitionOf(files, expression)
  if (made.type !== 'NewExpression' || made.arguments.length > 0 || files.textOf(made.callee) !== 'Map') return false
  return files.memo(isGrowingMap, made, () => {
    const map = holderOf(files, made)
    if (!map || map.writes.length > 0 || files.bindingOf(made.callee)) return false
    const members = map.references.map((use) => files.placeOf(use).parent)
    if (!members.every((one) => isMember(one) && /^(set|has|get|size|values)$/.test(nameOf(one) ?? ''))) return false
    const sets = members.filter((one) => nameOf(one!) === 'set').map((one) => files.callOf(one!))
    const isPlain = (call: Call | undefined): call is Call =>
      call !== undefined &&
      argumentsOf(call).filter(({ type }) => type !== 'SpreadElement').length === 2 &&
      /^(ExpressionStatement|ArrowFunctionExpression)$/.test(files.placeOf(call).parent!.type)
    return sets.every(isPlain) && (sets.every((set) => followsMiss(files, map, set)) || haveOwnKeys(files, map, sets))
  })
}

const keyOf = (call: Call) => unwrap(argumentsOf(call)[0]!)

function haveOwnKeys(files: LinkedFiles, map: Binding, sets: Call[]): boolean {
  const roundsOf = (set: Call) => files.ancestorsOf(set).filter((one) => repeats(one) && !contains(one, map.identifier))
  if (sets.length === 1) {
    const rounds = roundsOf(sets[0]!)
    return rounds.length === 0 || (rounds.length === 1 && differsEachRound(files, keyOf(sets[0]!), rounds[0]!, map))
  }
  const keys = sets.map((set) => roundsOf(set).length === 0 && literalOf(definitionOf(files, keyOf(set))))
  return keys.every(Boolean) && new Set(keys.map((key) => key && key.value)).size === sets.length
}

/** An index, a key of an object, or an item of a Set. */
function differsEachRound(files: LinkedFiles, key: Node, round: Node, map: Binding): boolean {
  const binding = files.bindingOf(key)
  if (binding?.block !== round) return false
  if (round.type === 'ForStatement')
    return (
      round.update?.type === 'UpdateExpression' && binding.writes.length === 1 && binding.writes[0] === round.update
    )
  if (binding.writes.length > 0) return false
  if (isFunction(round)) {
    const { parent } = files.placeOf(round)
    const isVisitor = isCall(parent) && /^(forEach|map)$/.test(methodOf(parent) ?? '')
    return isVisitor && round.params[1] === binding.identifier && contains(map.block, parent)
  }
  const { id } = binding.declaration as t.VariableDeclarator
  if (round.type !== 'ForOfStatement') return round.type === 'ForInStatement' && id === binding.identifier
  const items = unwrap(round.right)
  const source = definitionOf(files, items)
  const maker = isCall(source) ? files.textOf(calleeOf(source)) : ''
  // A list that has a name may have been added to.
  if (id === binding.identifier) return maker === 'Set' || (source === items && maker === 'Object.keys')
  return source === items && maker.endsWith('.entries') && (id as t.ArrayPattern).elements?.[0] === binding.identifier
}

/** Whether `has` has just said no to the key, with nothing between that could have added it. */
function followsMiss(files: LinkedFiles, map: Binding, set: Call): boolean {
  const key = keyOf(set)
  const mayDiffer = (node: Node) => isCall(node) || Boolean(files.bindingOf(node)?.writes.length)
  if (findAll(key, mayDiffer).length > 0) return false
  const namesIn = (node: Node) => findAll(node, ({ type }) => type === 'Identifier').map((one) => files.bindingOf(one))
  return map.references.some((use) => {
    const has = files.callOf(files.placeOf(use).parent!)
    if (!has || methodOf(has) !== 'has' || argumentsOf(has).length !== 1 || has.end! > set.start!) return false
    if (files.textOf(keyOf(has)) !== files.textOf(key)) return false
    const reach = reachOfMiss(files, has)
    if (!reach || !contains(reach, set) || namesIn(key).some((name, at) => name !== namesIn(keyOf(has))[at]))
      return false
    const interferes = (node: Node) =>
      node.start! > has.end! &&
      node.start! < set.end! &&
      node !== set &&
      (/^(Await|Yield|Assignment|Update)Expression$/.test(node.type) ||
        (repeats(node) && contains(node, set)) ||
        (isCall(node) && (methodOf(node) === 'set' || isFunction(definitionOf(files, calleeOf(node))))))
    return findAll(reach, interferes).length === 0
  })
}

/** The branch of `if (!map.has(key))`, or the block that `if (map.has(key)) continue` leaves. */
function reachOfMiss(files: LinkedFiles, has: Call): Node | undefined {
  const { parent } = files.placeOf(has)
  const isNegated = parent?.type === 'UnaryExpression' && parent.operator === '!'
  const branch = isNegated ? files.placeOf(parent).parent : parent
  if (branch?.type !== 'IfStatement') return undefined
  if (isNegated) return branch.consequent
  const { consequent } = branch
  const only = consequent.type === 'BlockStatement' && consequent.body.length === 1 ? consequent.body[0]! : consequent
  const block = files.parentOf(branch)
  return /^(Continue|Return|Throw)Statement$/.test(only.type) && block?.type === 'BlockStatement' ? block : undefined
}
