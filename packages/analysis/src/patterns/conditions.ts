import type * as t from '@babel/types'
import {
  argumentsOf,
  calleeOf,
  findAll,
  isCall,
  isMember,
  literalOf,
  methodOf,
  nameOf,
  type Node,
  unwrap,
  unwrapAwait,
} from '@redproof/syntax'
import { constantOf, constantOfPattern } from '../project/constants.ts'
import { definitionOf, initialValueOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { alternativesOf } from './chain.ts'
import { changeOfLiteral, onlyReadsList } from './holders.ts'
import { matches, matchesAsWritten } from './match.ts'
import { parsePattern } from './parse.ts'

/** What an expression of the code says of a pattern: that it holds, or doesn't, when the expression is true or false. */
export interface Evidence {
  whenTrue?: boolean
  whenFalse?: boolean
}

interface Comparison {
  operator: string
  left: Node
  right: Node
  negated: boolean
}

const isLength = (node: Node) => node.type === 'MemberExpression' && /^(length|size)$/.test(nameOf(node) ?? '')

/** One spelling for `a !== b` and `!(b === a)`, and for `a > b` and `b < a`. */
function comparisonOf(files: LinkedFiles, node: Node): Comparison | undefined {
  if (node.type === 'SwitchCase') {
    const { discriminant } = files.parentOf(node) as t.SwitchStatement
    return node.test ? { operator: '==', left: discriminant, right: node.test, negated: false } : undefined
  }
  if (node.type !== 'BinaryExpression') return undefined
  const { operator, left, right } = node
  if (/^[!=]==?$/.test(operator)) return { operator: '==', left, right, negated: operator[0] === '!' }
  // A length is more than 0, and at least 1, just when it is not 0.
  const bound = literalOf(right)?.value
  if (isLength(left) && bound === (/^(>|<=)$/.test(operator) ? 0 : /^(<|>=)$/.test(operator) ? 1 : NaN))
    return { operator: '==', left, right: parsePattern('0'), negated: operator[0] === '>' }
  if (operator === '<' || operator === '>=') return { operator: '<', left, right, negated: operator === '>=' }
  if (operator === '>' || operator === '<=')
    return { operator: '<', left: right, right: left, negated: operator === '<=' }
  return { operator, left, right, negated: false }
}

/** Every expression of the file that tells something of a pattern with no `!`, `&&` or `||` at its top. */
export function evidenceFor(files: LinkedFiles, pattern: Node): ReadonlyMap<Node, Evidence> {
  return files.memo(evidenceFor, pattern, () => {
    const wanted = comparisonOf(files, pattern)
    const candidates: Node[] = wanted
      ? [
          ...files.nodes(
            'BinaryExpression',
            'SwitchCase',
            'Identifier',
            'MemberExpression',
            'OptionalMemberExpression',
          ),
          ...files.calls,
        ]
      : [
          ...files.nodes('Identifier', 'MemberExpression', 'OptionalMemberExpression', 'UnaryExpression'),
          ...files.calls,
        ]
    const found = new Map<Node, Evidence>()
    for (const node of candidates) {
      const evidence = wanted
        ? compare(files, wanted, node)
        : isReading(files, pattern, node)
          ? reading(files, pattern, node)
          : undefined
      if (evidence) found.set(node, evidence)
    }
    if (isLength(pattern)) {
      const isFilled = { operator: '==', left: pattern, right: parsePattern('0'), negated: true }
      for (const node of files.nodes('BinaryExpression')) {
        const evidence = compare(files, isFilled, node)
        if (evidence) found.set(node, evidence)
      }
    }
    // A constant of an outer scope was worked out before the scope ran, so its name stands for its value.
    for (const node of files.nodes('Identifier')) {
      const binding = files.bindingOf(node)
      const value = binding?.kind === 'module' ? definitionOf(files, node) : initialValueOf(binding)
      const evidence = value && found.get(unwrapAwait(value))
      if (evidence && isRead(files, node) && files.functionAround(value) !== files.functionAround(node))
        found.set(node, evidence)
    }
    return found
  })
}

/** The tests of a list, such as `['a', 'b'].includes(x)`, that show one of several comparisons to hold, but not which. */
export function evidenceForAny(files: LinkedFiles, pattern: Node): ReadonlyMap<Node, Evidence> {
  return files.memo(evidenceForAny, pattern, () => {
    const wanted = alternativesOf(pattern).flatMap((one) => comparisonOf(files, one) ?? [])
    const isWanted = (subject: Node, option: Node) =>
      wanted.some(
        ({ operator, negated, left, right }) =>
          operator === '==' &&
          !negated &&
          constantOfPattern(files, right) &&
          matches(files, left, subject) &&
          matches(files, right, option),
      )
    const shows = (call: Node) =>
      listTest(files, call).some(
        ({ left, options }) => options.length > 1 && options.every((one) => isWanted(left, one)),
      )
    return new Map(wanted.length > 1 ? files.calls.filter(shows).map((call) => [call, { whenTrue: true }]) : [])
  })
}

const same = (agrees: boolean): Evidence => ({ whenTrue: agrees, whenFalse: !agrees })

/** Elements match as a subset, but what is in a longer list need not be in the pattern's. */
function reading(files: LinkedFiles, pattern: Node, node: Node): Evidence {
  const callee = isCall(pattern) && methodOf(pattern) === 'includes' ? calleeOf(pattern) : undefined
  const wanted = isMember(callee) && callee.object.type === 'ArrayExpression' ? callee.object.elements : undefined
  if (!wanted) return same(true)
  const [test] = listTest(files, node)
  const isWanted = (option: Node) => wanted.some((one) => one && matches(files, one, option))
  return test?.options.every(isWanted) ? same(true) : { whenFalse: false }
}

function isRead(files: LinkedFiles, node: Node): boolean {
  const { outer, parent } = files.placeOf(node)
  if (isCall(parent) && calleeOf(parent) === node) return false
  if (node.type !== 'Identifier') return true
  if (isMember(parent)) return parent.object === outer || parent.computed
  const isKey = parent?.type === 'ObjectProperty' && parent.key === node
  return !isKey && files.bindingOf(node)?.identifier !== node
}

function isReading(files: LinkedFiles, pattern: Node, node: Node): boolean {
  if (!matchesAsWritten(files, pattern, node) || !isRead(files, node)) return false
  // `const { isAdmin = true } = user` is true for a user who has no such field.
  const declared = files.bindingOf(node) && files.parentOf(files.bindingOf(node)!.identifier)
  const isOwnName = pattern.type === 'Identifier'
  if (declared?.type === 'AssignmentPattern' && !isOwnName && (literalOf(declared.right) ?? { value: true }).value)
    return false
  // A variable that holds the answer already carries it.
  const value = initialValueOf(files.bindingOf(node))
  return !value || findAll(value, (part) => matchesAsWritten(files, pattern, part)).length === 0
}

function compare(files: LinkedFiles, wanted: Comparison, node: Node): Evidence | undefined {
  const found = comparisonOf(files, node)
  const sides = ({ left, right, operator }: Comparison) =>
    [[left, right], ...(operator === '==' ? [[right, left]] : [])] as [Node, Node][]
  if (found?.operator === wanted.operator) {
    const isSame = sides(found).some(
      ([left, right]) => matches(files, wanted.left, left) && matches(files, wanted.right, right),
    )
    if (isSame) return same(found.negated === wanted.negated)
  }
  const [subject, literal] = sides(wanted).find(([, right]) => constantOfPattern(files, right)) ?? []
  if (wanted.operator !== '==' || !subject) return undefined
  const { value } = constantOfPattern(files, literal!)!
  // What is truthy is not null.
  const isTested = () => /^(IfStatement|(Logical|Conditional|Unary)Expression)$/.test(files.placeOf(node).parent!.type)
  if (!found && !value && isTested() && isReading(files, subject, node))
    return value === 0 && isLength(subject) ? same(wanted.negated) : { whenTrue: wanted.negated }
  // A test against other literals, or against a list of them, can still rule the wanted one out.
  const tested =
    found?.operator === '==' ? sides(found).map(([left, right]) => ({ left, options: [right] })) : listTest(files, node)
  for (const { left, options } of tested) {
    const values = options.map((option) => constantOf(files, option))
    if (!values.every(Boolean) || !matches(files, subject, left)) continue
    const isListed = values.some((one) => one!.value === value || (one!.value ?? value) == null)
    const isOnlyOne = !found && isListed && values.every((one) => one!.value === value)
    if (isOnlyOne) return same(!wanted.negated)
    return { [isListed === Boolean(found?.negated) ? 'whenTrue' : 'whenFalse']: wanted.negated }
  }
  return undefined
}

/** `['a', 'b'].includes(key)`, or `has` of a Set made from such a list. */
function listTest(files: LinkedFiles, node: Node): { left: Node; options: Node[] }[] {
  const callee = isCall(node) && /^(includes|has)$/.test(methodOf(node) ?? '') ? calleeOf(node) : undefined
  if (!isCall(node) || !isMember(callee) || argumentsOf(node).length !== 1) return []
  let listed = definitionOf(files, callee.object)
  if (isCall(listed) && /^(Set|Object\.freeze)$/.test(files.textOf(calleeOf(listed))) && argumentsOf(listed)[0]) {
    listed = definitionOf(files, argumentsOf(listed)[0]!)
  }
  if (listed.type !== 'ArrayExpression' || listed.elements.includes(null)) return []
  const harmless = { member: onlyReadsList, call: () => false }
  if (files.memo(listTest, listed, () => changeOfLiteral(files, listed, harmless))) return []
  return [{ left: unwrap(argumentsOf(node)[0]!), options: listed.elements.flatMap((one) => one ?? []) }]
}
