import { RedproofError, type ScopeRef } from '@redproof/base'
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  isCall,
  isFunction,
  isMember,
  memberNamed,
  methodOf,
  type Node,
} from '@redproof/syntax'
import { callsOf, nearCalls } from '../patterns/calls.ts'
import { endOfChain } from '../patterns/chain.ts'
import { nearest } from '../patterns/nearest.ts'
import type { LinkedFiles } from '../project/linked-files.ts'
import { describeScope } from './describe.ts'
import { foreignTargetOf, isExported, lastTargetOf, type Named, namesOf, type Target, targetOf } from './names.ts'

export interface ResolvedScope extends Target {
  files: LinkedFiles
  ref: ScopeRef
  /** How messages name it. */
  label: string
}

export function resolveScope(files: LinkedFiles, ref: ScopeRef, fileLabel: string): ResolvedScope {
  const { steps } = ref
  let scope: ResolvedScope = { files, ref, node: files.program, route: [], label: fileLabel }
  for (const [index, step] of steps.entries()) {
    const target = 'fn' in step ? findFunction(scope, step.fn) : findCallback(scope, step.callback)
    const label = describeScope(steps.slice(0, index + 1), fileLabel)
    scope = { files, ref, label, node: target.node, route: [...scope.route, ...target.route] }
  }
  return scope
}

function findFunction(scope: ResolvedScope, name: string): Target {
  const { files } = scope
  const found = targetsNamed(scope, String(name).split('.'))
  if (found.length === 1) return found[0]!
  if (found.length > 1) {
    const options = found.map(({ named }) => `\`${named.path.join('.')}\` (line ${lineOf(named.holder)})`)
    throw new RedproofError(
      'ambiguous-scope',
      `\`${name}\` names ${found.length} functions in ${scope.label}: ${options.join(', ')}. Say which.`,
    )
  }
  const functions = [...namesOf(files).values()].flat().filter(({ holder, value }) => {
    return contains(scope.node, holder) && isFunction(targetOf(files, value)?.node)
  })
  const near = nearest(
    name,
    functions.map(({ path }) => path.join('.')),
  )
  const hint =
    near.length > 0 ? `Nearest names: ${near.join(', ')}.` : 'For a function with no name, use `.callback()`.'
  throw new RedproofError('missing-scope', `There is no function \`${name}\` in ${scope.label}. ${hint}`)
}

/** Of several with one name, the outermost is meant, and of those the exported one. */
function targetsNamed(scope: ResolvedScope, wanted: string[]): (Target & { named: Named })[] {
  const { files } = scope
  const candidates = (namesOf(files).get(wanted.at(-1)!) ?? []).flatMap((named) => {
    if (named.holder === scope.node || !contains(scope.node, named.holder)) return []
    const { path } = named
    const target =
      wanted.every((part, at) => path.at(at - wanted.length) === part) &&
      (targetOf(files, named.value) ?? (isExported(files, named.holder) && foreignTargetOf(files, named.value, [])))
    if (!target) return []
    const depth = path.length - (path[0] === 'default' && path.length > 1 ? 0.75 : 0)
    const isExport = named.holder.type === 'ExportSpecifier' || /^(module\.)?exports\b/.test(files.textOf(named.holder))
    return [{ ...target, named, rank: depth - (isExport ? 0.1 : 0) }]
  })
  if (candidates.length === 0 && wanted.length > 1) {
    // The owner may be defined under another name: `export const router = { posts: postRouter }`.
    return targetsNamed(scope, wanted.slice(0, -1)).flatMap(({ node, route, named }) => {
      const member = memberNamed(files, node, wanted.at(-1)!)
      const target = member && targetOf(files, member, route)
      return target ? [{ ...target, named }] : []
    })
  }
  const best = candidates.reduce((least, { rank }) => Math.min(least, rank), Infinity)
  return [...new Map(candidates.filter(({ rank }) => rank === best).map((one) => [one.node, one])).values()]
}

function findCallback({ files, node, label }: ResolvedScope, callee: string): Target {
  const calls = callsOf(files, callee).filter((call) => contains(node, call))
  if (calls.length === 0)
    throw new RedproofError(
      'missing-scope',
      `There is no call of \`${callee}\` in ${label}. ${nearCalls(files, node, callee)}`,
    )
  const found = calls.flatMap((call) => callbackOf(files, call) ?? [])
  if (found.length === 1) return found[0]!
  const lines = (found.length > 0 ? found.map(({ route }) => route[0]!) : calls).map(lineOf).join(', ')
  throw new RedproofError(
    'missing-scope',
    found.length === 0
      ? `\`${callee}\` in ${label} (line ${lines}) is given no function of this file.`
      : `\`${callee}\` takes a function ${found.length} times in ${label} (lines ${lines}). Add its arguments to the pattern.`,
  )
}

/** The function given to the call itself, or else to a later call of its chain: `router.route('/x').get(fn)`. */
function callbackOf(files: LinkedFiles, call: Call): Target | undefined {
  const own = handlerOf(files, call, [call])
  if (own) return own
  for (let later: Node = endOfChain(files, call); isCall(later) && later !== call;) {
    const target = handlerOf(files, later, [later])
    if (target) return target
    const callee = calleeOf(later)
    later = isMember(callee) ? callee.object : call
  }
  return undefined
}

/** The handler of a route is its last argument, even if that is imported and the middleware before it is not. */
function handlerOf(files: LinkedFiles, call: Call, route: Node[]): Target | undefined {
  const args = argumentsOf(call)
  const isRoute = /^(get|post|put|patch|delete|all|query|mutation|action|openapi)$/.test(methodOf(call) ?? '')
  const last =
    isRoute && args.length > 0
      ? (targetOf(files, args.at(-1)!, route) ?? foreignTargetOf(files, args.at(-1)!, route))
      : undefined
  return last && last.node.type !== 'ObjectExpression' ? last : lastTargetOf(files, args, route)
}

const lineOf = (node: Node) => node.loc!.start.line
