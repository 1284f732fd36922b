import type { NodePath, Scope } from '@babel/traverse'
import type { CallExpression, Node } from '@babel/types'
import { unwrapAwait } from '@redproof/syntax'
import { type Claim, negated } from './claim.ts'
import { meaningOf } from './matchers.ts'
import { keyOf, print } from './print.ts'
import { valueOf } from './value.ts'

/** One step of a chain such as `expect(a).not.toBe(b)`. */
export interface Link {
  name: string
  args?: Node[]
}

export interface ParsedAssertion {
  subject: Node | undefined
  part: string
  claim: Claim
  isAsync: boolean
}

const assertModule = /^(node:)?assert(\/strict)?$/
const mirrored: Record<string, string> = { '<': '>', '>': '<', '<=': '>=', '>=': '<=' }

/** `a.b(c).d` as `a`, `b(c)` and `d`. A start that is not a name is a link without one. */
export function chainOf(input: Node): Link[] {
  const node = unwrapAwait(input)
  if (node.type === 'Identifier') return [{ name: node.name }]
  if (node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression') {
    return [...chainOf(node.object), { name: keyOf(node.property, node.computed) }]
  }
  const isCall = node.type === 'CallExpression' || node.type === 'OptionalCallExpression'
  if (!isCall && node.type !== 'TaggedTemplateExpression') return [{ name: '' }]
  const [links, args] = isCall ? [chainOf(node.callee), node.arguments] : [chainOf(node.tag), [node.quasi]]
  const last = links.at(-1)!
  return last.args ? [...links, { name: '', args }] : links.with(-1, { name: last.name, args })
}

/** The module that a name comes from, and what it is called there. */
export function importOf(name: string, scope: Scope): { module: string; name: string } | undefined {
  const path = scope.getBinding(name)?.path
  if (path?.parent.type === 'ImportDeclaration') {
    const imported = path.node.type === 'ImportSpecifier' ? keyOf(path.node.imported, false) : 'default'
    return { module: path.parent.source.value, name: imported }
  }
  if (!path?.isVariableDeclarator() || !path.node.init) return undefined
  const [call, member] = chainOf(path.node.init)
  if (call!.name !== 'require' || call!.args?.[0]?.type !== 'StringLiteral') return undefined
  const properties = path.node.id.type === 'ObjectPattern' ? path.node.id.properties : []
  const property = properties.find((part) => part.type === 'ObjectProperty' && print(part.value) === name)
  const imported = property?.type === 'ObjectProperty' ? keyOf(property.key, false) : (member?.name ?? 'default')
  return { module: call!.args[0].value, name: imported }
}

/** The claim of a whole chain of `expect`, `should` or `assert`, if it is one. */
export function readAssertion({ node, scope }: NodePath, chain: Link[]): ParsedAssertion | undefined {
  const origin = importOf(chain[0]!.name, scope)
  let links = origin && origin.name !== 'default' ? chain.with(0, { ...chain[0]!, name: origin.name }) : chain
  if (origin && assertModule.test(origin.module)) {
    const isStrict = origin.module.endsWith('strict') || links.some(({ name }) => name === 'strict')
    const isWhole = links.length === 1 && /^(default|strict)$/.test(origin.name)
    return readAssert(isWhole ? { ...links[0]!, name: 'ok' } : links.at(-1)!, scope, isStrict ? 'strict' : 'legacy')
  }
  if (links[1] && !links[0]!.args && /^(expect|assert)$/.test(links[1].name)) links = links.slice(1)
  const [first, second] = links as [Link, ...Link[]]
  if (first.name === 'assert') return readAssert(second ? links.at(-1)! : { ...first, name: 'ok' }, scope, 'chai')
  if (first.name === 'expect') {
    if (first.args) return second && readExpect(first.args[0], links.slice(1), scope)
    if (!second?.args || !/^(soft|poll|element)$/.test(second.name) || !links[2]) return undefined
    const parsed = readExpect(second.args[0], links.slice(2), scope)
    return { ...parsed, isAsync: parsed.isAsync || second.name !== 'soft' }
  }
  const should = links.findIndex(({ name, args }) => name === 'should' && !args)
  if (should < 1 || should === links.length - 1) return undefined
  return readExpect(objectBefore(node, 'should'), links.slice(should + 1), scope)
}

function objectBefore(input: Node, name: string): Node | undefined {
  const node = unwrapAwait(input)
  if ('callee' in node) return objectBefore(node.callee, name)
  if (!('property' in node) || !('object' in node)) return undefined
  return print(node.property) === name ? node.object : objectBefore(node.object, name)
}

function readExpect(subject: Node | undefined, links: Link[], scope: Scope): ParsedAssertion {
  const names = links.map(({ name }) => name)
  const values = ({ args = [] }: Link) => args.map((arg) => valueOf(arg, scope))
  const last = links.at(-1)!
  let { claim, part = '' } = meaningOf(last.name, values(last))
  // chai narrows the subject on the way, as in `to.have.property('a').that.equals(1)` and `to.have.length.above(2)`.
  for (const link of links.slice(0, -1).toReversed()) {
    if (link.name === 'property' || (/^length(Of)?$/.test(link.name) && !link.args)) {
      part = meaningOf(link.name, values(link)).part + part
    }
  }
  if (/^(members|keys?)$/.test(last.name) && !names.some((name) => /^(includes?|contains?|any)$/.test(name))) {
    claim = { kind: 'near', value: values(last)[0] }
  }
  if (names.includes('rejects') && claim.kind !== 'throws') {
    const isVague = /^(truthy|defined)$/.test(claim.kind) || print(last.args?.[0]) === 'Error'
    claim = { kind: 'throws', value: isVague ? undefined : (values(last)[0] ?? { text: last.name }) }
  }
  const isAsync = names.some((name) => /^(resolves|rejects|eventually|rejected\w*|toMatchFileSnapshot)$/.test(name))
  return seeThroughCondition({ subject, part, claim: names.includes('not') ? negated(claim) : claim, isAsync }, scope)
}

function readAssert(
  { name, args }: Link,
  scope: Scope,
  flavour: 'strict' | 'legacy' | 'chai',
): ParsedAssertion | undefined {
  if (!args) return undefined
  const [, negation, rest] = /^(not|doesNot|isNot)([A-Z].*)$/.exec(name) ?? []
  let matcher = !rest ? name : negation === 'isNot' ? `is${rest}` : rest[0]!.toLowerCase() + rest.slice(1)
  if (matcher === 'reject') matcher = 'rejects'
  if (matcher === 'equal') matcher = flavour === 'strict' ? '===' : '=='
  if (matcher === 'deepEqual' && flavour !== 'legacy') matcher = '==='
  // The last argument may be a message for the failure, which claims nothing.
  const count = /^(closeTo|approximately|\w*[pP]ropertyVal)$/.test(matcher) ? 2 : 1
  const values = args.slice(1, 1 + count).map((arg) => valueOf(arg, scope))
  const { claim, part = '' } = meaningOf(matcher, values)
  const isAsync = /^(rejects|isRejected)$/.test(matcher)
  return seeThroughCondition({ subject: args[0], part, claim: negation ? negated(claim) : claim, isAsync }, scope)
}

/** `assert(a >= 2)` and `expect(a >= 2).toBe(true)` both claim a bound on `a`. */
function seeThroughCondition(parsed: ParsedAssertion, scope: Scope): ParsedAssertion {
  const { claim } = parsed
  const literal = claim.kind === 'exact' ? claim.value?.literal : undefined
  const holds = claim.kind === 'truthy' || literal === true
  if (!parsed.subject || parsed.part !== '') return parsed
  const node = unwrapAwait(parsed.subject)
  if (node.type === 'UnaryExpression' && node.operator === 'typeof' && claim.kind === 'exact') {
    return { ...parsed, subject: node.argument, claim: { kind: 'type' } }
  }
  if (!holds && claim.kind !== 'falsy' && literal !== false) return parsed
  const restate = (subject: Node, inner: Claim, isTrue = holds) =>
    seeThroughCondition({ ...parsed, subject, claim: isTrue ? inner : negated(inner) }, scope)
  if (node.type === 'UnaryExpression' && node.operator === '!') return restate(node.argument, { kind: 'falsy' })
  if (node.type === 'BinaryExpression' && /^([<>]=?|[!=]==?|instanceof)$/.test(node.operator)) {
    const isBackwards = node.left.type.endsWith('Literal')
    const [subject, other] = isBackwards ? [node.right, node.left] : [node.left, node.right]
    const operator = ((isBackwards && mirrored[node.operator]) || node.operator).replace('!', '=')
    const inner = meaningOf(operator, [valueOf(other, scope)]).claim
    return restate(subject, inner, holds !== node.operator.startsWith('!'))
  }
  const { callee, arguments: args } = node as Partial<CallExpression>
  if (callee?.type !== 'MemberExpression' || !args?.[0]) return parsed
  const method = print(callee.property)
  if (method === 'isArray') return restate(args[0], { kind: 'type' })
  if (method === 'test') return restate(args[0], { kind: 'subset', value: valueOf(callee.object, scope) })
  if (!/^(includes|startsWith|endsWith)$/.test(method)) return parsed
  return restate(callee.object, { kind: 'subset', value: valueOf(args[0], scope) })
}
