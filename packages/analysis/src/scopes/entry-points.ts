// The ways into a scope that a user can name: its exports, public methods and route handlers.
import { isRedproofError, type ScopeRef } from '@redproof/base'
import {
  argumentsOf,
  type Call,
  contains,
  isClass,
  isFunction,
  literalOf,
  membersOf,
  methodOf,
  type Node,
} from '@redproof/syntax'
import { linksOf } from '../patterns/chain.ts'
import { holdsCode, isExported, namesOf, targetOf } from './names.ts'
import { findScope, type ResolvedScope } from './resolve.ts'
import { addsRoute } from './route-guards.ts'

type Step = ScopeRef['steps'][number]

/** Undefined if the step names nothing there, or more than one thing. */
export function narrow({ files, ref }: ResolvedScope, step: Step): ResolvedScope | undefined {
  try {
    return { ...findScope(files.project, { file: ref.file, steps: [...ref.steps, step] }), files }
  } catch (error) {
    if (isRedproofError(error)) return undefined
    throw error
  }
}

const isPublic = (member: Node) =>
  !/Private/.test(member.type) &&
  !/^(private|protected)$/.test(('accessibility' in member && member.accessibility) || '')

/** `router.route('/posts').get`, without the other routes of its chain. */
function calleePattern({ files }: ResolvedScope, call: Call): string {
  const links = linksOf(call).filter(
    (link, at) => !link.call || link.call === call || link.name === 'route' || at === 0,
  )
  const withPath = (link: Call) => {
    const [first] = argumentsOf(link)
    return first && !targetOf(files, first) && first.end! - first.start! < 200 ? `(${files.textOf(first)})` : '()'
  }
  return links.map(({ name, call: own }) => name + (own ? withPath(own) : '')).join('.')
}

/** Calls that add a route, and at the top of a file, any statement that hands a function on. */
function registrations(scope: ResolvedScope): Call[] {
  const { files, node } = scope
  return files.calls.filter((call) => {
    const args = argumentsOf(call)
    if (args.length === 0 || !contains(node, call) || (!methodOf(call) && files.functionAround(call))) return false
    const isRoute = addsRoute.test(methodOf(call) ?? '')
    if (!files.functionAround(call)) return isRoute || files.placeOf(call).parent?.type === 'ExpressionStatement'
    const paths = linksOf(call).flatMap((link) => (link.call ? argumentsOf(link.call).slice(0, 1) : []))
    return isRoute && paths.some((first) => /^[/*]/.test(String(literalOf(first)?.value)))
  })
}

export function entryPointsOf(scope: ResolvedScope): { named: ResolvedScope[]; handlers: ResolvedScope[] } {
  const { files, node } = scope
  const seen = new Set<Node>()
  function functionsOf(owner: ResolvedScope | undefined, path: string[]): ResolvedScope[] {
    if (!owner || !holdsCode(owner.node)) return []
    if (isFunction(owner.node)) return [owner]
    if (seen.has(owner.node)) return []
    seen.add(owner.node)
    const names =
      isClass(owner.node) || owner.node.type === 'ObjectExpression'
        ? membersOf(owner.node).flatMap(({ name, node: member }) =>
            name !== 'constructor' && isPublic(member) ? name : [],
          )
        : [...namesOf(files)].flatMap(([name, all]) =>
            all.some(({ holder }) => contains(node, holder) && isExported(files, holder)) ? name : [],
          )
    return [...new Set(names)].flatMap((name) =>
      functionsOf(narrow(scope, { fn: [...path, name].join('.') }), [...path, name]),
    )
  }
  const handlers = registrations(scope).flatMap((call) => narrow(scope, { callback: calleePattern(scope, call) }) ?? [])
  return { named: functionsOf(scope, []), handlers: handlers.filter((handler) => isFunction(handler.node)) }
}
