import {
  isCall,
  isFunction,
  isMember,
  isPromiseMethod,
  type Member,
  methodOf,
  nameOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { alternativesOf, argumentsFor, linksOf } from '../patterns/chain.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { isRoute } from '../scopes/handlers.ts'
import { visitors } from './variables.ts'

const leadsToResponse = /^(res|response|reply|ctx|context|set|event|node|raw|req|request)$/
const findsResponse = /^(getResponse|useResponse|getRequestEvent|useRequestEvent|useEvent)$/

/** Whether a member has the name of a response's status. In Express, `res.status` is a method, and setting it does nothing. */
export function namesStatus(files: LinkedFiles, { object }: Member, name: string | undefined): boolean {
  const holder = files.textOf(unwrap(object))
  const isStatus = name === 'statusCode' || (name === 'status' && holder !== 'res')
  return isStatus && /(^|\.)(res|response|reply|ctx|context|set)$/.test(holder)
}

/** Whether an object was handed in by the framework, so that a status that is set on it reaches the client. */
export function isFromFramework(files: LinkedFiles, written: Node, depth = 0): boolean {
  const node = definitionOf(files, written)
  const isGiven = (source: Node) => depth < 10 && isFromFramework(files, source, depth + 1)
  if (alternativesOf(node).length > 1) return alternativesOf(node).every(isGiven)
  if (isCall(node)) return findsResponse.test(linksOf(node).at(-1)!.name)
  if (isMember(node))
    return (
      leadsToResponse.test(nameOf(node) ?? '') &&
      (unwrap(node.object).type === 'ThisExpression' || isGiven(node.object))
    )
  if (node.type !== 'Identifier') return node.type === 'ThisExpression'
  const binding = files.bindingOf(node)
  if (!binding) return true
  if (binding.writes.length > 0) return false
  const { declaration, block, kind, identifier } = binding
  const holder = files.parentOf(identifier)!
  if (
    holder.type === 'AssignmentPattern' ||
    (holder.type === 'ObjectProperty' && !leadsToResponse.test(nameOf(holder) ?? ''))
  )
    return false
  if (kind !== 'param') {
    const whole = declaration.type === 'VariableDeclarator' && declaration.init && unwrap(declaration.init)
    return Boolean(whole && (whole.type === 'ThisExpression' || isGiven(whole)))
  }
  const { parent } = files.placeOf(block)
  const method = (isCall(parent) && methodOf(parent)) || ''
  return !isPromiseMethod(method) && !visitors.test(method) && argumentsFor(files, block, declaration).every(isGiven)
}

/** Whether a name is that parameter of a function which is given to a route, as its handler or a middleware. */
function isRouteParameter(files: LinkedFiles, name: Node, index: number): boolean {
  const binding = files.bindingOf(name)
  if (binding?.kind !== 'param' || binding.writes.length > 0 || !isFunction(binding.block)) return false
  const { parent } = files.placeOf(binding.block)
  return binding.block.params[index] === binding.identifier && isCall(parent) && isRoute(files, parent)
}

export const isSecondParameter = (files: LinkedFiles, name: Node) => isRouteParameter(files, name, 1)

/** Whether a function is the one by which a framework takes a handler's error. One that the code makes itself is not. */
export function isNext(files: LinkedFiles, name: Node): boolean {
  if (name.type !== 'Identifier') return false
  return isRouteParameter(files, name, 2) || (name.name === 'next' && isFromFramework(files, name))
}
