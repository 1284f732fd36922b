// The ways into a scope that a user can name: its exports, public methods and route handlers.
import { isRedproofError, type ScopeRef } from '@redproof/base'
import { argumentsOf, type Call, contains, isFunction, literalOf, methodOf, type Node } from '@redproof/syntax'
import { linksOf } from '../patterns/chain.ts'
import { definitionOf } from '../project/definitions.ts'
import { type LinkedFiles, linkFile } from '../project/linked-files.ts'
import { publicValuesOf } from './handlers.ts'
import { holdsCode, targetOf } from './names.ts'
import { findScope, type ResolvedScope } from './resolve.ts'
import { addsRoute } from './route-guards.ts'

type Step = ScopeRef['steps'][number]

export const withStep = ({ file, steps }: ScopeRef, step: Step): ScopeRef => ({ file, steps: [...steps, step] })

/** Undefined if the step names nothing there, or more than one thing. */
export function narrow({ files, ref }: ResolvedScope, step: Step): ResolvedScope | undefined {
  try {
    return findScope(files.project, withStep(ref, step))
  } catch (error) {
    if (isRedproofError(error, 'missing-scope') || isRedproofError(error, 'ambiguous-scope')) return undefined
    throw error
  }
}

/** `router.route('/posts').get()`, without the other routes of its chain. */
function patternOf(files: LinkedFiles, call: Call): string {
  const links = linksOf(call).filter(
    (link, at) => !link.call || link.call === call || link.name === 'route' || at === 0,
  )
  const withPath = (link: Call) => {
    const [first] = argumentsOf(link)
    if (first?.type === 'ObjectExpression') {
      const literals = first.properties.filter((one) => one.type === 'ObjectProperty' && literalOf(one.value))
      return `({ ${literals.map((one) => files.textOf(one)).join(', ')} })`
    }
    return first && !targetOf(files, first) && first.end! - first.start! < 200 ? `(${files.textOf(first)})` : '()'
  }
  // `router.get(…).post(…)` is matched from its end.
  const own = links.length < linksOf(call).length && !links.at(-2)?.call ? links.slice(-1) : links
  return own.map((link) => link.name + (link.call ? withPath(link.call) : '')).join('.')
}

/** Calls that add a route, and at the top of a file, any statement that hands a function on. */
function registrationsIn(files: LinkedFiles, scope: Node): Call[] {
  return files.calls.filter((call) => {
    if (argumentsOf(call).length === 0 || !contains(scope, call) || linksOf(call)[0]!.name === '?') return false
    const isRoute = addsRoute.test(methodOf(call) ?? '')
    if (!files.functionAround(call))
      return isRoute || (files.placeOf(call).parent?.type === 'ExpressionStatement' && methodOf(call) !== 'use')
    const paths = isRoute ? linksOf(call).flatMap((link) => (link.call ? argumentsOf(link.call).slice(0, 1) : [])) : []
    return paths.some((first) => /^[/*]/.test(String(literalOf(definitionOf(files, first))?.value)))
  })
}

export interface EntryPoints {
  named: ResolvedScope[]
  handlers: ResolvedScope[]
}

export function entryPointsOf(scope: ResolvedScope): EntryPoints {
  const files = linkFile(scope.files.project, scope.files.fileOf(scope.node))
  const seen = new Set<Node>()
  function functionsOf(owner: ResolvedScope | undefined, path: string[]): ResolvedScope[] {
    if (!owner || seen.has(owner.node)) return []
    const { node } = owner
    if (isFunction(node)) return [owner]
    seen.add(node)
    const names = holdsCode(node) ? publicValuesOf(files, node).keys() : []
    return [...names].flatMap((name) => functionsOf(narrow(scope, { fn: [...path, name].join('.') }), [...path, name]))
  }
  const handlers = registrationsIn(files, scope.node).flatMap((call) => {
    const given = narrow(scope, { callback: patternOf(files, call) })
    // `route('/posts')` leads on to the handler of a later call, which has a name of its own.
    if (!given?.route.includes(call)) return []
    return given.node.type === 'ObjectExpression' ? (narrow(given, { fn: 'handler' }) ?? []) : given
  })
  const named = functionsOf(scope, [])
  // `module.exports = { save }` gives one function the second name `default.save`.
  const nameOf = ({ ref }: ResolvedScope) => Object.values(ref.steps.at(-1) ?? {}).join()
  const names = new Set(named.map(nameOf))
  return {
    named: named.filter(
      (one) => !nameOf(one).startsWith('default.') || !names.has(nameOf(one).slice('default.'.length)),
    ),
    handlers: handlers.filter((handler) => isFunction(handler.node)),
  }
}
