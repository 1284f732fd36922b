// Where the value of a filter comes from. A variable's name says nothing of that, so it is followed to its source.
import { type Binding, calleeOf, isCall, isFunction, isMember, literalOf, nameOf, type Node } from '@redproof/syntax'
import { decoratorsOf } from '../flow/classes.ts'
import { namesCaller, readsRequest } from '../idioms/callers.ts'
import { nameMatches } from '../patterns/callee.ts'
import { endsWith } from '../patterns/calls.ts'
import { linksOf } from '../patterns/chain.ts'
import { matches } from '../patterns/match.ts'
import { changedNames } from '../patterns/properties.ts'
import { inProperty } from './containers.ts'
import {
  argumentsFor,
  argumentsIn,
  at,
  type Code,
  functionOf,
  isPlainAssignment,
  isTooDeep,
  resultsOf,
} from './values.ts'

/** The variable's place in the pattern that declares it. Undefined if a default, a rest or a list may give its value. */
function placeInPattern({ reader: { files } }: Code, binding: Binding): { whole: Node; keys: string[] } | undefined {
  const keys = []
  let whole: Node = binding.identifier
  for (
    let holder = files.parentOf(whole)!;
    holder.type !== 'VariableDeclarator' && !isFunction(holder);
    holder = files.parentOf(whole)!
  ) {
    const key = holder.type === 'ObjectProperty' ? nameOf(holder) : undefined
    if (key !== undefined) keys.unshift(key)
    else if (holder.type !== 'ObjectPattern') return undefined
    whole = holder
  }
  return { whole, keys }
}

/**
 * The first source of a value that the pattern doesn't name, if it has one. A source is a call, a parameter of the
 * scope itself, `this` or a global, with the members that are read from it.
 */
export function otherSourceOf(value: Code, patterns: Node[]): Node | undefined {
  const { files, isEntry } = value.reader
  const wanted = patterns.map((pattern) => {
    const links = linksOf(pattern)
    const afterCall = links.findLastIndex(({ call }) => call) + 1
    return { call: links.slice(0, afterCall), names: links.slice(afterCall).map(({ name }) => name) }
  })
  const endIn = (names: string[], path: string[]) =>
    names.every((name, index) => nameMatches(name, path.at(index - names.length) ?? ''))
  const isNamed = (path: string[]) => wanted.some(({ call, names }) => call.length === 0 && endIn(names, path))
  const isWantedCall = (node: Node, keys: string[]) =>
    wanted.some(
      ({ call, names }) =>
        call.length > 0 && names.length === keys.length && endIn(names, keys) && endsWith(files, call, node),
    )
  const first = (codes: Code[], keys: string[]) =>
    codes.reduce<Node | undefined>((found, one) => found ?? follow(one, keys), undefined)

  function followVariable(code: Code, binding: Binding, keys: string[]): Node | undefined {
    const { identifier, declaration, writes, block } = binding
    if (binding.kind === 'module') return isNamed([identifier.name, ...keys]) ? undefined : code.node
    const place =
      binding.kind === 'param' || declaration.type === 'VariableDeclarator' ? placeInPattern(code, binding) : undefined
    const changed = changedNames(files, binding)
    if (!place || !writes.every(isPlainAssignment) || keys.some((key) => changed.has(key))) return code.node
    const path = [...place.keys, ...keys]
    const assigned = first(
      writes.map((write) => at(code, write.right)),
      keys,
    )
    if (declaration.type === 'VariableDeclarator')
      return (
        assigned ??
        (declaration.init ? follow(at(code, declaration.init), path) : writes.length > 0 ? undefined : code.node)
      )
    if (isEntry(block)) {
      const decorators = decoratorsOf(place.whole)
      const isSent = namesCaller(identifier.name) && decorators.some((one) => readsRequest(files, one))
      const isWanted =
        decorators.some((one) => isWantedCall(one, path)) ||
        (!isSent && isNamed(place.whole === identifier ? [identifier.name, ...path] : path))
      return assigned ?? (isWanted ? undefined : identifier)
    }
    const given = argumentsFor(code, binding, place.whole)
    return assigned ?? (given ? first(given, path) : identifier)
  }

  function follow(code: Code, keys: string[]): Node | undefined {
    const { node } = code
    const among = (...parts: Node[]) =>
      first(
        parts.map((part) => at(code, part)),
        keys,
      )
    if (isTooDeep(code)) return node
    if (keys.length === 0 && patterns.some((pattern) => literalOf(pattern) && matches(files, pattern, node)))
      return undefined
    if (node.type === 'AwaitExpression') return among(node.argument)
    if (node.type === 'ConditionalExpression') return among(node.consequent, node.alternate)
    if (node.type === 'LogicalExpression') return among(node.left, node.right)
    if (isMember(node))
      return nameOf(node) === undefined ? node : follow(at(code, node.object), [nameOf(node)!, ...keys])
    if (node.type === 'ObjectExpression' && keys.length > 0) {
      let other: Node | undefined
      const isSet = inProperty(code, keys[0]!, (inner) => {
        other ??= follow(inner, keys.slice(1))
        return other ? undefined : []
      })
      return other ?? (isSet ? undefined : node)
    }
    if (node.type === 'Identifier' || node.type === 'ThisExpression') {
      const binding = files.bindingOf(node)
      return binding ? followVariable(code, binding, keys) : isNamed([files.textOf(node), ...keys]) ? undefined : node
    }
    if (!isCall(node)) return node
    if (isWantedCall(node, keys)) return undefined
    const [callee, args] = [calleeOf(node), argumentsIn(code)]
    const converts = /^(String|Number|BigInt)$/.test(files.textOf(callee)) && !files.bindingOf(callee)
    const helper = functionOf(at(code, callee))
    const results = converts ? args : helper ? resultsOf(code, helper, args) : []
    // What the user should name is this call, and not something inside the helper.
    return results.length > 0 && !first(results, keys) ? undefined : node
  }

  return follow(value, [])
}
