import type { Binding, SourceFile } from '../syntax/file.ts'
import { argumentsOf, calleeOf, isCall, isFunction, isMember, nameOf, type Node } from '../syntax/nodes.ts'

export interface Variable {
  id: number
  /** The block or function that it lives in. A slot that the analysis makes for itself has none. */
  block?: Node
  /** The function that declares it. */
  home?: Node
  /** The offset after which it is no longer used, or Infinity if a nested function uses it. */
  lastUse: number
  /** It is assigned, or its contents are, after its declaration. */
  changes: boolean
  /** The places in nested functions that change it. */
  foreignWrites: Node[]
  /** Its contents may change in ways that we don't follow. */
  leaks: boolean
}

export const removesItems = /^(pop|shift|splice|fill|copyWithin|clear|delete)$/
export const addsItems = /^(push|unshift|add)$/
const readsItems = /^(map|flatMap|forEach|filter|some|every|find|reduce|includes|join|concat|slice|push|unshift)$/

let nextId = 0

export function newSlot(): Variable {
  return { id: nextId++, lastUse: Infinity, changes: false, foreignWrites: [], leaks: false }
}

export function variableOf(file: SourceFile, node: Node): Variable | undefined {
  return file.memo(variableOf, node, () => {
    const binding = file.bindingOf(node)
    return binding && variableFor(file, binding)
  })
}

export function variableFor(file: SourceFile, binding: Binding): Variable {
  return file.memo(variableFor, binding, () => {
    const { block } = binding.scope
    const home = isFunction(block) ? block : file.functionAround(block)
    const reads = binding.referencePaths.map(({ node }) => node)
    const writes = [
      ...binding.constantViolations.map(({ node }) => node),
      ...reads.filter((one) => changesContents(file, one)),
    ]
    const isForeign = (node: Node) => file.functionAround(node) !== home
    const uses = [...reads, ...writes]
    return {
      id: nextId++,
      block,
      home,
      lastUse: uses.some(isForeign) ? Infinity : uses.reduce((last, { end }) => Math.max(last, end!), 0),
      changes: writes.length > 0,
      foreignWrites: writes.filter(isForeign),
      leaks: !reads.every((node) => keepsContents(file, node)),
    }
  })
}

function isWritten(file: SourceFile, node: Node): boolean {
  const { outer, parent } = file.placeOf(node)
  if (isMember(parent)) return parent.object === outer && isWritten(file, parent)
  if (parent?.type === 'AssignmentExpression') return parent.left === outer
  return parent?.type === 'UpdateExpression' || (parent?.type === 'UnaryExpression' && parent.operator === 'delete')
}

/** The method that is called on a reference, if one is. */
function methodCalledOn(file: SourceFile, reference: Node): string | undefined {
  const { outer, parent } = file.placeOf(reference)
  if (!isMember(parent) || parent.object !== outer) return undefined
  const call = file.placeOf(parent).parent
  return isCall(call) && calleeOf(call) === parent ? (nameOf(parent) ?? '') : undefined
}

function changesContents(file: SourceFile, reference: Node): boolean {
  const method = methodCalledOn(file, reference) ?? ''
  return addsItems.test(method) || removesItems.test(method) || isWritten(file, reference)
}

function keepsContents(file: SourceFile, reference: Node): boolean {
  const { outer, parent } = file.placeOf(reference)
  if (isMember(parent) && parent.object === outer) {
    const method = methodCalledOn(file, reference)
    return method === undefined ? !isWritten(file, reference) : readsItems.test(method)
  }
  if (parent?.type === 'VariableDeclarator') return parent.id.type !== 'Identifier'
  if (isCall(parent)) return argumentsOf(parent).includes(outer) && file.textOf(calleeOf(parent)).startsWith('Promise.')
  return /^(ForOf|Return|If|Throw)Statement$|^(Unary|Binary)Expression$|^SpreadElement$/.test(parent?.type ?? '')
}
