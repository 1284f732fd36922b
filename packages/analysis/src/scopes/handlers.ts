import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  isCall,
  isClass,
  isFunction,
  isMember,
  literalOf,
  membersOf,
  methodOf,
  type Node,
  unwrap,
} from '@redproof/syntax'
import { originsOf } from '../idioms/origins.ts'
import { linksOf } from '../patterns/chain.ts'
import { definitionOf } from '../project/definitions.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { exportsOf } from '../project/modules.ts'
import { foreignTargetOf, holdsCode, lastTargetOf, type Target, targetOf } from './names.ts'
import { addsRoute, neverGoesOn, receiverOf } from './route-guards.ts'

/** A call that makes another function of a handler. A factory that defines the handler itself has no `argument`. */
export interface Wrapper {
  call: Call
  argument?: Node
}

/** Outermost first. The call that registers a handler or is given a callback is no wrapper of it. */
export function wrappersOf(files: LinkedFiles, { route, start = 0 }: Target): Wrapper[] {
  return route.flatMap((call, at) => {
    if (at < start || !isCall(call)) return []
    return [
      {
        call,
        argument: argumentsOf(call)
          .map(unwrap)
          .find((one) => one === route[at + 1]),
      },
    ]
  })
}

const isPublic = (member: Node) =>
  !/Private/.test(member.type) &&
  !/^(private|protected)$/.test(('accessibility' in member && member.accessibility) || '')

/** `z.string().refine(fn)` and `items.map(fn)` are given a function, and make no handler of it. */
const makesData = (node: Node) =>
  isCall(node) &&
  /^(refine|superRefine|transform|preprocess|map|flatMap|filter|reduce|find|sort)$/.test(methodOf(node) ?? '')

/** What a file exports, or the public members of a class or an object. */
export function publicValuesOf(files: LinkedFiles, node: Node): Map<string, Node> {
  if (!isClass(node) && node.type !== 'ObjectExpression') return exportsOf(files, files.fileOf(node))
  const members = membersOf(node).filter((member) => member.name !== 'constructor' && isPublic(member.node))
  return new Map(members.map(({ name, value }) => [name, value]))
}

/** The functions of a file, a class or an object that are there for others to call: the public ones, and those of its routes. */
export function handlersIn({ files, node, route }: Target & { files: LinkedFiles }): Target[] {
  const seen = new Set<Node>()
  const inside = (target: Target): Target[] => {
    if (isFunction(target.node)) return [target]
    if (!holdsCode(target.node) || seen.has(target.node)) return []
    seen.add(target.node)
    return [...publicValuesOf(files, target.node).values()].flatMap((value) => {
      const found = targetOf(files, value, target.route)
      return found && !found.route.some(makesData) ? inside({ ...found, start: target.route.length }) : []
    })
  }
  return [...inside({ node, route }), ...routeHandlersIn(files, node).filter((one) => isFunction(one.node))]
}

export function routeHandlersIn(files: LinkedFiles, node: Node): Target[] {
  const handlers = files.calls.filter((call) => isRoute(files, call)).flatMap((call) => handlerOf(files, call) ?? [])
  const routes = handlers.map(({ route }) => route[0] as Call)
  const others = files.calls
    .filter((call) => !isRoute(files, call) && mayBeRoute(files, call, routes))
    .flatMap((call) => handlerOf(files, call) ?? [])
    // A package's handler looks like any other value, so only its router tells.
    .filter(
      ({ node: handler, route: [call] }) =>
        isFunction(handler) || (argumentsOf(call as Call).length > 1 && isOnRouter(files, call as Call, routes)),
    )
  const mounted = files.calls.flatMap((call) => mountedHandlerOf(files, call) ?? [])
  return [...handlers, ...others, ...mounted].filter(({ route }) => contains(node, route[0]!))
}

const makesRouters = /^(express|hono|fastify|@koa\/router|koa-router)$/

function isOnRouter(files: LinkedFiles, call: Call, routes: Call[]): boolean {
  const rootOf = (one: Call) => files.bindingOf(linksOf(one)[0]!.node)
  return (
    routes.some((one) => receiverOf(one) === receiverOf(call) && rootOf(one) === rootOf(call)) ||
    originsOf(files, call).some(({ from, isTyped }) => !isTyped && makesRouters.test(from))
  )
}

/** A route whose path is no plain text is known by the path's start, or by a router that has one of the `routes` too. */
function mayBeRoute(files: LinkedFiles, call: Call, routes: Call[]): boolean {
  const method = methodOf(call)
  if (!isMember(calleeOf(call)) || (method !== undefined && !addsRoute.test(method))) return false
  const startsPath = (node: Node) => /^(\[\s*)?['"`]\//.test(files.textOf(definitionOf(files, node)))
  if (argumentsOf(call).slice(0, 2).some(startsPath)) return true
  return method !== 'on' && isOnRouter(files, call, routes)
}

const isPath = (files: LinkedFiles, node: Node | undefined) =>
  node !== undefined && /^[/*]/.test(String(literalOf(definitionOf(files, node))?.value))

/** In `use('/path', fn)`, a function that has no `next` to go on to answers the request itself. */
function mountedHandlerOf(files: LinkedFiles, call: Call): Target | undefined {
  const args = argumentsOf(call)
  if (methodOf(call) !== 'use' || !isPath(files, args[0])) return undefined
  const handler = targetOf(files, args.at(-1)!, [call])
  return handler && neverGoesOn(files, handler.node) ? { ...handler, start: 1 } : undefined
}

export function isRoute(files: LinkedFiles, call: Call): boolean {
  if (!addsRoute.test(methodOf(call) ?? '')) return false
  const [first] = argumentsOf(linksOf(call).findLast((link) => link.name === 'route')?.call ?? call)
  return isPath(files, first)
}

/** The handler of a route is its last argument, even if that is a package's and the middleware before it is not. */
export function handlerOf(files: LinkedFiles, call: Call): Target | undefined {
  const args = argumentsOf(call)
  const takesLast = /^(get|post|put|patch|delete|all|query|mutation|action|openapi)$/.test(methodOf(call) ?? '')
  const last =
    takesLast && args.length > 0
      ? (targetOf(files, args.at(-1)!, [call]) ?? foreignTargetOf(files, args.at(-1)!, [call]))
      : undefined
  const found = last && last.node.type !== 'ObjectExpression' ? last : lastTargetOf(files, args, [call])
  return found && { ...found, start: 1 }
}
