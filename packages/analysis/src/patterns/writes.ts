// The places that set what a pattern such as `user.role = 'admin'` or `out[key]` names.
import {
  argumentsOf,
  calleeOf,
  findAll,
  isCall,
  isMember,
  literalOf,
  type Member,
  methodOf,
  nameOf,
  type Node,
  unwrap,
  unwrapAwait,
} from '@redproof/syntax'
import { constantOf } from '../project/constants.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { splitAlternatives } from './callee.ts'
import { linksOf, namesFor } from './chain.ts'
import { isStoredInto, mergedInto } from './changes.ts'
import { isUndefined, matches, matchesAsWritten } from './match.ts'
import { parsePattern } from './parse.ts'
import { resultsBehind } from './results.ts'

export interface Writes {
  /** Assignments, updates and deletions. */
  statements: ReadonlySet<Node>
  /** The values that an object gets for the property as it is made or merged, as in `{ role }`. */
  values: ReadonlySet<Node>
  /** What is merged into the object and may have the property, as in `{ ...body }`. */
  possible: ReadonlySet<Node>
}

export function writesOf(files: LinkedFiles, target: string): Writes {
  return files.memo(writesOf, target, () => {
    const found = { statements: new Set<Node>(), values: new Set<Node>(), possible: new Set<Node>() }
    for (const pattern of splitAlternatives(target)
      .map(parsePattern)
      .filter((one) => !isCall(one))) {
      const place = pattern.type === 'AssignmentExpression' ? pattern.left : pattern
      const isWanted = (value: Node | undefined) =>
        pattern.type !== 'AssignmentExpression' || matches(files, pattern.right, value)
      for (const node of files.nodes('AssignmentExpression', 'UpdateExpression', 'UnaryExpression')) {
        const isWrite =
          node.type === 'UnaryExpression'
            ? node.operator === 'delete' && matchesAsWritten(files, pattern, node)
            : node.type === 'UpdateExpression'
              ? matchesAsWritten(files, place, node.argument) && isWanted(undefined)
              : matchesAsWritten(files, place, node.left) && isWanted(node.right)
        if (isWrite) found.statements.add(node)
      }
      for (const { node, value } of settersOf(files, place)) {
        if (!value) found.possible.add(unwrap(node))
        else if (isWanted(value)) found.values.add(unwrap(node))
      }
    }
    return found
  })
}

/** An expression that puts the property in when it runs. With no `value`, it may or may not. */
interface Setter {
  node: Node
  value?: Node
}

function settersOf(files: LinkedFiles, place: Node): Setter[] {
  const setters: Setter[] = []
  const keys: string[] = []
  for (let at = place; isMember(at) && nameOf(at) !== undefined; at = at.object) {
    keys.unshift(nameOf(at)!)
    const { object } = at
    const isHolder = (node: Node) =>
      (node.type === 'Identifier' || isMember(node)) && matchesAsWritten(files, object, node)
    for (const { id, init } of files.nodes('VariableDeclarator'))
      if (init && isHolder(id)) setters.push(...settersIn(files, init, keys, false))
    for (const { left, right } of files.nodes('AssignmentExpression')) {
      if (isHolder(left)) setters.push(...settersIn(files, right, keys, false))
      const stored = findAll(left, (node) => isMember(node) && isStoredInto(files, node)) as Member[]
      const mayBeIt = (one: Member) =>
        nameOf(one) === undefined
          ? namesFor(files, { name: '?', node: one })?.includes(keys[0]!) !== false
          : one !== left && nameOf(one) === keys[0]
      if (stored.some((one) => isHolder(unwrap(one.object)) && mayBeIt(one))) setters.push({ node: right })
    }
    for (const call of files.calls) {
      const [first, ...rest] = argumentsOf(call)
      if (
        !first ||
        !rest[0] ||
        !isMember(calleeOf(call)) ||
        !/^(Object|Reflect)$/.test(linksOf(call)[0]!.name) ||
        !isHolder(unwrap(first))
      )
        continue
      if (mergedInto(files, call)) setters.push(...rest.flatMap((one) => settersIn(files, one, keys, true)))
      else if (
        /^(set|defineProperty)$/.test(methodOf(call)!) &&
        (constantOf(files, rest[0])?.value ?? keys[0]) === keys[0]
      )
        setters.push({ node: rest[0] })
    }
  }
  return setters
}

function settersIn(files: LinkedFiles, written: Node, keys: string[], isMerged: boolean, depth = 0): Setter[] {
  const node = unwrapAwait(written.type === 'SpreadElement' ? written.argument : written)
  const inner = (part: Node, merged = isMerged, rest = keys) => settersIn(files, part, rest, merged, depth + 1)
  if (literalOf(node)) return []
  if (node.type === 'ConditionalExpression') return [...inner(node.consequent), ...inner(node.alternate)]
  if (node.type === 'LogicalExpression')
    return [...(node.operator === '&&' ? [] : inner(node.left)), ...inner(node.right)]
  if (isCall(node) && mergedInto(files, node)) return argumentsOf(node).flatMap((one) => inner(one, true))
  if (node.type === 'ObjectExpression') {
    return node.properties.flatMap((property) => {
      if (property.type === 'SpreadElement') return inner(property.argument, true)
      if (property.type !== 'ObjectProperty' || isUndefined(property.value)) return []
      const { key, value } = property
      const name = nameOf(property) ?? constantOf(files, key)?.value
      if (name !== keys[0]) return name === undefined ? [{ node: value }] : []
      return keys.length > 1 ? inner(value, false, keys.slice(1)) : [{ node: value, value }]
    })
  }
  const sources = resultsBehind(files, node).flatMap((source) => source ?? [])
  if (depth > 8 || sources.includes(node)) return isMerged && !isLeftOut(files, node, keys[0]!) ? [{ node }] : []
  // A value that was made earlier counts where it is put in. A helper's own branches decide for what it makes.
  const setters = sources.flatMap((source) => inner(source))
  const runsNow = isCall(node) || setters.every((one) => files.functionAround(one.node) === files.functionAround(node))
  return runsNow ? setters : setters.map(({ value }) => ({ node, value }))
}

/** The `rest` of `const { role, ...rest } = body` has no `role`. */
function isLeftOut(files: LinkedFiles, node: Node, key: string): boolean {
  const name = files.bindingOf(node)?.identifier
  const rest = name && files.parentOf(name)
  const pattern = rest?.type === 'RestElement' ? files.parentOf(rest) : undefined
  return pattern?.type === 'ObjectPattern' && pattern.properties.some((one) => nameOf(one) === key)
}
