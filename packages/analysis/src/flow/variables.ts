import {
  argumentsOf,
  type Binding,
  calleeOf,
  findAll,
  isCall,
  isFunction,
  isMember,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { isStoredInto } from '../patterns/changes.ts'
import { initialValueOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { isGrowingMap } from './maps.ts'

export interface Variable {
  id: number
  /** The block or function that it lives in. A slot that the analysis makes for itself has none. */
  block?: Node
  /** The function that declares it. */
  home?: Node
  /** The offset after which it is no longer used. */
  lastUse: number
  /** A nested function uses it. */
  captured: boolean
  /** It is assigned, or its contents are, after its declaration. */
  changes: boolean
  /** The places in nested functions that change it. */
  foreignWrites: Node[]
  /** Its contents may change in ways that we don't follow. */
  leaks: boolean
}

export const visitors = /^(map|flatMap|forEach|filter|some|every|find|findLast|reduce)$/
export const removesItems = /^(pop|shift|splice|fill|copyWithin|clear|delete)$/
export const addsItems = /^(push|unshift|add)$/
const readsItems = /^(map|flatMap|forEach|filter|some|every|find|reduce|includes|join|concat|slice|push|unshift)$/

let nextId = 0

/** With `captured`, the functions that are called while it lives can see it. */
export function newSlot(captured = false): Variable {
  return { id: nextId++, lastUse: Infinity, captured, changes: false, foreignWrites: [], leaks: false }
}

export function variableOf(files: LinkedFiles, node: Node): Variable | undefined {
  const binding = files.bindingOf(node)
  return binding && variableFor(files, binding)
}

export function variableFor(files: LinkedFiles, binding: Binding & { variable?: Variable }): Variable {
  return (binding.variable ??= describe(files, binding))
}

function describe(files: LinkedFiles, binding: Binding): Variable {
  const { block, references, writes: assignments } = binding
  const home = isFunction(block) ? block : files.functionAround(block)
  const writes = [...assignments, ...references.filter((one) => changesContents(files, one))]
  const uses = [...references, ...writes]
  const isForeign = (node: Node) => files.functionAround(node) !== home
  /** A callback is run where it is passed. Any other function may be called at any later point. */
  const endOfUse = (node: Node): number => {
    const around = files.functionAround(node)
    if (around === home || !around) return node.end!
    const { parent } = files.placeOf(around)
    return isCall(parent) ? endOfUse(parent) : Infinity
  }
  return {
    id: nextId++,
    block,
    home,
    lastUse: uses.reduce((last, node) => Math.max(last, endOfUse(node)), 0),
    captured: uses.some(isForeign),
    changes: writes.length > 0,
    foreignWrites: writes.filter(isForeign),
    leaks: !references.every((node) => keepsContents(files, node)) && !isTally(files, binding),
  }
}

function isWritten(files: LinkedFiles, node: Node): boolean {
  const { outer, parent } = files.placeOf(node)
  return isMember(parent) ? parent.object === outer && isWritten(files, parent) : isStoredInto(files, node)
}

/** An object such as `{ sent: 0, failed: 0 }` that gets no other name, so that each write to a field is seen. */
function isTally(files: LinkedFiles, binding: Binding): boolean {
  const value = initialValueOf(binding)
  const made = value && unwrap(value)
  if (made?.type !== 'ObjectExpression' || !made.properties.every((one) => one.type === 'ObjectProperty')) return false
  return binding.references.every((use) => {
    const { outer, parent } = files.placeOf(use)
    if (!isMember(parent) || parent.object !== outer) return isOnlyShown(files, use)
    const isDirect = !isWritten(files, use) || isStoredInto(files, parent)
    return nameOf(parent) !== undefined && isDirect && !files.callOf(parent)
  })
}

/** Whether a value is only logged, sent or returned. */
function isOnlyShown(files: LinkedFiles, node: Node): boolean {
  const { parent } = files.placeOf(node)
  if (parent?.type === 'ObjectProperty') return isOnlyShown(files, files.parentOf(parent)!)
  if (isCall(parent))
    return /(^|\.)((console|logger|log)\.\w+|json|stringify)$|^(res|response|reply)\b.*\.send$/.test(
      files.textOf(calleeOf(parent)),
    )
  if (parent?.type !== 'ReturnStatement') return parent?.type === 'SpreadElement'
  // What a nested function returns gets another name while the object is still in use.
  const own = findAll(node, (one) => files.bindingOf(one) !== undefined).map((one) => files.bindingOf(one)!.identifier)
  return own.every((name) => files.functionAround(name) === files.functionAround(node))
}

/** The method that is called on a reference, if one is. */
function methodCalledOn(files: LinkedFiles, reference: Node): string | undefined {
  const { outer, parent } = files.placeOf(reference)
  if (!isMember(parent) || parent.object !== outer) return undefined
  const call = files.placeOf(parent).parent
  return isCall(call) && calleeOf(call) === parent ? (nameOf(parent) ?? '') : undefined
}

function changesContents(files: LinkedFiles, reference: Node): boolean {
  const method = methodCalledOn(files, reference) ?? ''
  if (method === 'set') return isGrowingMap(files, reference)
  return addsItems.test(method) || removesItems.test(method) || isWritten(files, reference)
}

function keepsContents(files: LinkedFiles, reference: Node): boolean {
  const { outer, parent } = files.placeOf(reference)
  if (isMember(parent) && parent.object === outer) {
    const method = methodCalledOn(files, reference)
    return method === undefined ? !isWritten(files, reference) : readsItems.test(method)
  }
  if (parent?.type === 'VariableDeclarator') return parent.id.type !== 'Identifier'
  if (isCall(parent))
    return argumentsOf(parent).includes(outer) && files.textOf(calleeOf(parent)).startsWith('Promise.')
  return /^(ForOf|Return|If|Throw)Statement$|^(Unary|Binary)Expression$|^SpreadElement$/.test(parent?.type ?? '')
}
