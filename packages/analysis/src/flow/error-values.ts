import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  findAll,
  isCall,
  isFunction,
  isMember,
  literalOf,
  type Member,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { isOwnCode } from '../idioms/idioms.ts'
import { type Link, linksOf } from '../patterns/chain.ts'
import { resultsBehind } from '../patterns/results.ts'
import { definitionOf, isOwner } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import type { Machine } from './machine.ts'
import { staticValue } from './static-values.ts'
import { isError, isFailureStatus, type Value } from './values.ts'

const alwaysSet = /^(message|name|stack|issues|errors|fieldErrors)$/
const rewordsError = /^(map|join|toString|flatten|format|array|mapped)$/

const namesError = ({ name }: Link) => /^(e|err|errors?|\w+Errors?)$/.test(name)

/** Whether what is given as an error is one. An empty one means success to `next`, and to a reader of `{ error }`. */
export function isSurelyError(machine: Machine, value: Value, written: Node | undefined): boolean {
  if (value.truthy !== undefined || !written) return value.truthy ?? isError(value)
  const isCaught = isError(value)
  const isSure = isWrittenAsSet(machine, written, isCaught, 0)
  if (!isSure) machine.maybeEmptyErrors.add(written)
  return isSure
}

/** With `isCaught`, the value comes from a caught error. */
function isWrittenAsSet(machine: Machine, written: Node, isCaught: boolean, depth: number): boolean {
  const { files } = machine
  if (depth > 10) return false
  const node = definitionOf(files, written)
  if (isShownByBranch(files, unwrap(written)) || isShownByBranch(files, node)) return true
  const isSet = (part: Node) => isWrittenAsSet(machine, part, isCaught, depth + 1)
  if (literalOf(node)) return Boolean(literalOf(node)!.value)
  if (node.type === 'ConditionalExpression') return isSet(node.consequent) && isSet(node.alternate)
  if (node.type === 'LogicalExpression') return node.operator !== '&&' && isSet(node.right)
  if (node.type === 'BinaryExpression') return node.operator === '+' && (isSet(node.left) || isSet(node.right))
  if (node.type === 'TemplateLiteral') return isCaught || node.quasis.some(({ value }) => value.raw)
  if (node.type === 'NewExpression' || isOwner(node)) return true
  if (node.type === 'AwaitExpression') return isSet(node.argument)
  if (isCall(node)) return isCaught || isMaker(machine, node, isSet)
  const links = linksOf(node)
  const field = fieldOf(files, node)
  if (!field) return isCaught
  const ownerIsSet = isMember(node) && (links.slice(0, -1).some(namesError) || isShownByBranch(files, node.object))
  const isFirst = field.name === '0' && isMember(node) && isShownByBranch(files, node.object, true)
  const mayBeSkipped =
    node.type === 'OptionalMemberExpression' && !isCaught && !isShownByBranch(files, upToError(links))
  return isFirst || ((isCaught || ownerIsSet) && !mayBeSkipped && alwaysSet.test(field.name))
}

const upToError = (links: Link[]) => (links.find(namesError) ?? links[0]!).node

function isMaker({ files, idioms }: Machine, call: Call, isSet: (result: Node) => boolean): boolean {
  if (idioms.makesError.has(call)) return true
  if (isOwnCode(files, calleeOf(call)))
    return resultsBehind(files, call).every((result) => result && result !== call && isSet(result))
  const links = linksOf(call)
  return rewordsError.test(links.at(-1)!.name) && links.some(namesError)
}

/** The status that a caught error brings, where the code makes sure of one: by the error's class, or by a fallback. */
export function isStatusOfError(machine: Machine, node: Member): boolean {
  if (!/^(status|statusCode|httpStatus)$/.test(nameOf(node) ?? '') || machine.files.callOf(node)) return false
  const { outer, parent } = machine.files.placeOf(node)
  const hasFallback = parent?.type === 'LogicalExpression' && parent.operator !== '&&' && parent.left === outer
  if (hasFallback) return isFailureStatus(staticValue(machine, parent.right))
  return isShownByBranch(machine.files, node.object) || isShownByBranch(machine.files, node)
}

/** What `result.error`, or the `error` of `const { error } = result`, is a field of. */
function fieldOf(files: LinkedFiles, node: Node): { name: string; owner: unknown } | undefined {
  if (isMember(node)) return { name: nameOf(node) ?? '', owner: files.textOf(node.object) }
  const binding = files.bindingOf(node)
  const property = binding?.writes.length === 0 ? files.parentOf(binding.identifier) : undefined
  if (property?.type !== 'ObjectProperty') return undefined
  return { name: nameOf(property) ?? '', owner: files.parentOf(property) }
}

/** Whether a branch around it has found it set or filled, or has found that the result whose error it is failed. */
function isShownByBranch(files: LinkedFiles, node: Node, needsItems = false): boolean {
  if (node.type !== 'Identifier' && !isMember(node)) return false
  const root = linksOf(node)[0]!
  const field = fieldOf(files, node)
  const plain = (one: Node) => files.textOf(unwrap(one)).replace(/[\s?!]/g, '')
  const isSameRoot = (one: Node) => files.bindingOf(linksOf(one)[0]!.node) === files.bindingOf(root.node)
  const isIt = (one: Node) => plain(one) === plain(node) && isSameRoot(one)
  const isItsKeys = (one: Node) => isCall(one) && plain(calleeOf(one)) === 'Object.keys' && argumentsOf(one).some(isIt)
  const shows = (written: Node, truth: boolean): boolean => {
    const test = unwrap(written)
    if (test.type === 'UnaryExpression' && test.operator === '!') return shows(test.argument, !truth)
    if (test.type === 'LogicalExpression')
      return test.operator === (truth ? '&&' : '||') && (shows(test.left, truth) || shows(test.right, truth))
    if (test.type === 'BinaryExpression') {
      const { operator, left, right } = test
      if (operator === 'instanceof') return truth && shows(left, true)
      if (operator === 'in')
        return truth && literalOf(left)?.value === field?.name && files.textOf(right) === field?.owner
      const literal = literalOf(right)
      if (operator === '>') return truth && literal?.value === 0 && shows(left, true)
      if (!/^[!=]==?$/.test(operator) || !literal || literal.value) return false
      const isEmpty = truth === (operator[0] === '=')
      return literal.value === false ? isEmpty && shows(left, false) : shows(left, !isEmpty)
    }
    if (isMember(test) && nameOf(test) === 'length') return truth && (isIt(test.object) || isItsKeys(test.object))
    if (truth) return !needsItems && isIt(test)
    const tested = fieldOf(files, test)
    if (!tested || tested.owner !== field?.owner || (isMember(test) && !isSameRoot(test))) return false
    return /^(ok|success|valid|isValid)$/.test(tested.name) && /^(errors?|message|reason|issues)$/.test(field!.name)
  }
  const sets = (part: Node) => part.type === 'AssignmentExpression' && linksOf(part.left)[0]!.name === root.name
  for (const branch of files.ancestorsOf(node)) {
    if (isFunction(branch)) break
    if (branch.type !== 'IfStatement' && branch.type !== 'ConditionalExpression') continue
    if (!contains(branch.test, node) && shows(branch.test, contains(branch.consequent, node)))
      return findAll(branch, sets).length === 0
  }
  return false
}
