// What a call gives, as far as the code of the project and the tables show.
import {
  argumentsOf,
  type Call,
  calleeOf,
  isCall,
  isFunction,
  isPromiseMethod,
  literalOf,
  membersOf,
  methodOf,
  nameOf,
  type Node,
  type Primitive,
  unwrap,
} from '@redproof/syntax'
import { alternativesOf, linksOf, spellingsOf } from '../patterns/chain.ts'
import { holderOf } from '../patterns/changes.ts'
import { isUndefined } from '../patterns/match.ts'
import { calledCode, resultsBehind } from '../patterns/results.ts'
import { definitionOf, returnsOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { type Idioms, isHandedIn, isOwnCode, isUndeclared } from './idioms.ts'
import { type Origin, originsOf } from './origins.ts'

const deepest = 6
const plainMethods =
  /^(includes|has|test|match|startsWith|endsWith|indexOf|equals|some|every|map|filter|join|trim|slice|split|getTime|to[A-Z]\w+)$/

/** A method of a text or a list. */
export const isPlainMethod = (files: LinkedFiles, call: Call) =>
  plainMethods.test(methodOf(call) ?? '') && !isOwnCode(files, calleeOf(call))

/** Whether a call has finished when it returns. A function of the project that may hand back a promise has not. */
export function isSync(files: LinkedFiles, idioms: Idioms, site: Node, depth = 0): boolean {
  // With a callback, as in `jwt.verify(token, key, done)`, it tells that how things went, and perhaps later.
  const last = isCall(site) ? argumentsOf(site).at(-1) : undefined
  const callsBack =
    last &&
    isFunction(definitionOf(files, last)) &&
    !isUndeclared(files, linksOf(site)[0]!.node) &&
    !isOwnCode(files, calledCode(files, site))
  if (idioms.sync.has(site)) return !callsBack
  const target = calledCode(files, site)
  if (!isFunction(target)) {
    const isNodes = ({ from }: Origin) => /^(node:|(fs|fs-extra|child_process|crypto|zlib)$)/.test(from)
    const origins = originsOf(files, target)
    return origins.length > 0 && origins.every((one) => isNodes(one) && one.links.at(-1)!.name.endsWith('Sync'))
  }
  if (target.async || target.generator || depth > deepest) return false
  if (target.returnType) return !/Promise|Thenable|\bany\b|unknown/.test(files.textOf(target.returnType))
  return !returnsOf(target).some((result) => result && mayBePromise(files, idioms, result, depth + 1))
}

export function mayBePromise(files: LinkedFiles, idioms: Idioms, expression: Node, depth = 0): boolean {
  const node = unwrap(expression).type === 'Identifier' ? definitionOf(files, expression) : unwrap(expression)
  const may = (part: Node) => depth > 20 || mayBePromise(files, idioms, part, depth + 1)
  if (node.type === 'ConditionalExpression') return may(node.consequent) || may(node.alternate)
  if (node.type === 'LogicalExpression') return may(node.left) || may(node.right)
  if (node.type === 'AssignmentExpression') return may(node.right)
  if (node.type === 'NewExpression') return /Promise/.test(files.textOf(node.callee))
  if (!isCall(node)) return false
  if (isPromiseMethod(methodOf(node))) return true
  return !isPlainMethod(files, node) && !neverThrows(files, node) && !isSync(files, idioms, node, depth)
}

/** Whether the project's code shows that a call gives a promise. */
export function isSurelyAsync(files: LinkedFiles, site: Node): boolean {
  const makesPromise = (node: Node) =>
    isCall(node) && (isPromiseMethod(methodOf(node)) || linksOf(node)[0]!.name === 'Promise')
  const isAsync = (call: Node, depth: number): boolean => {
    const target = calledCode(files, call)
    if (!isFunction(target) || depth > deepest) return makesPromise(call)
    if (target.async || (target.returnType && /^:\s*Promise</.test(files.textOf(target.returnType)))) return true
    const results = returnsOf(target).flatMap((value) => (value ? alternativesOf(definitionOf(files, value)) : []))
    return results.some((value) => isCall(value) && isAsync(value, depth + 1))
  }
  return isAsync(site, 0)
}

/** Whether a check's "no" is an object, which is truthy: always, for some of its reasons, or never. */
export function refusesByObject(files: LinkedFiles, idioms: Idioms, call: Node): 'always' | 'sometimes' | undefined {
  const results = resultsBehind(files, call)
  const isObject = (node: Node | undefined) =>
    node !== undefined && (/^(Object|Array|New)Expression$/.test(node.type) || idioms.givesObject.has(node))
  const target = calledCode(files, call)
  const isTyped =
    isFunction(target) &&
    target.returnType &&
    /^:\s*(Promise<\s*)?\{[^|]*\}\s*>?$/.test(files.textOf(target.returnType))
  if (isTyped || idioms.givesObject.has(call) || (results.length > 0 && results.every(isObject))) return 'always'
  if (isTakenApartElsewhere(files, call)) return 'always'
  const saysNo = ({ name, value }: { name: string; value: Node }) => {
    const literal = literalOf(unwrap(value))
    return tellsOutcome.test(name) ? !literal?.value : /^errors?$/.test(name) && (!literal || Boolean(literal.value))
  }
  const isRefusal = (node: Node | undefined) =>
    node?.type === 'ObjectExpression'
      ? membersOf(node).some(saysNo)
      : node !== undefined && idioms.givesObject.has(node)
  // Code that asks a result how it went shows that it is there either way.
  const { parent } = files.placeOf(call)
  const uses = holderOf(files, parent?.type === 'AwaitExpression' ? parent : call)?.references ?? []
  const isAsked = uses.some((use) => tellsOutcome.test(nameOf(files.placeOf(use).parent!) ?? ''))
  return results.some(isRefusal) || isAsked ? 'sometimes' : undefined
}

/** Of a function that is handed in, only its use shows the result: `const { session } = await get()` needs an object. */
function isTakenApartElsewhere(files: LinkedFiles, call: Node): boolean {
  const isGiven = (one: Node) =>
    isCall(one) &&
    isHandedIn(files, calleeOf(one)) &&
    spellingsOf(files, one).some((links) => files.bindingOf(links[0]!.node)?.kind === 'param')
  const isTakenApart = (one: Node): boolean => {
    const { parent } = files.placeOf(one)
    if (parent?.type === 'AwaitExpression') return isTakenApart(parent)
    return parent?.type === 'VariableDeclarator' && parent.id.type === 'ObjectPattern'
  }
  const isAlike = (one: Call) =>
    one !== call && isTakenApart(one) && files.textOf(calleeOf(one)) === files.textOf(calleeOf(call as Call))
  return isGiven(call) && files.calls.some((one) => isAlike(one) && isGiven(one))
}

/** The query builders whose missing row is undefined, as a list's missing item is. */
const missesByUndefined = /^(drizzle-orm|kysely|knex)($|\/)/

/** The falsy values that a call may give. Undefined stands for one that the code doesn't show. */
export function emptyResultsOf(files: LinkedFiles, call: Node): ({ value: Primitive } | undefined)[] {
  return resultsBehind(files, call).flatMap((result) => {
    if (!result || isUndefined(result)) return [{ value: undefined }]
    if (/^(Object|Array|New)Expression$/.test(result.type)) return []
    const literal = literalOf(result)
    if (literal) return literal.value ? [] : [literal]
    if (!isCall(result)) return [undefined]
    const origins = originsOf(files, calleeOf(result))
    const searchesList = /^find(Last)?$/.test(methodOf(result) ?? '') && isFunction(argumentsOf(result)[0])
    const isMissing = searchesList || (origins.length > 0 && origins.every(({ from }) => missesByUndefined.test(from)))
    return [isMissing ? { value: undefined } : undefined]
  })
}

const tellsOutcome = /^(is)?(ok|success|valid|allowed|authori[sz]ed|authenticated|verified|granted)$/i

/** Built-ins that neither throw nor return a promise, in code that works at all. */
export function neverThrows(files: LinkedFiles, call: Node): boolean {
  return files.fileOf(call).memo(neverThrows, call, () => {
    const [first, second] = linksOf(call)
    const builtIns =
      /^(console|Date|Math|String|Number|Boolean|Error|Object|Array|Map|Set|performance|clear(Timeout|Interval))$/
    const isSafe =
      builtIns.test(first!.name) || /^(JSON\.stringify|crypto\.randomUUID)$/.test(`${first!.name}.${second?.name}`)
    return isSafe && second?.name !== 'fromAsync' && !files.bindingOf(first!.node)
  })
}
