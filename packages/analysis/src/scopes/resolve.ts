import { RedproofError, type ScopeRef } from '@redproof/base'
import { type Call, calleeOf, contains, isCall, isFunction, isMember, type Node } from '@redproof/syntax'
import { splitAlternatives } from '../patterns/callee.ts'
import { callsOf, nearCalls } from '../patterns/calls.ts'
import { endOfChain } from '../patterns/chain.ts'
import { nearest } from '../patterns/nearest.ts'
import { memberNamed } from '../project/definitions.ts'
import { type LinkedFiles, linkFile } from '../project/linked-files.ts'
import { exportOf } from '../project/modules.ts'
import type { Project } from '../project/project.ts'
import { linkFrom } from '../project/reach.ts'
import { describeScope } from './describe.ts'
import { handlerOf, handlersIn, wrappersOf } from './handlers.ts'
import { foreignTargetOf, holdsCode, isExported, type Named, namesOf, type Target, targetOf } from './names.ts'

export interface ResolvedScope extends Target {
  files: LinkedFiles
  ref: ScopeRef
  /** How messages name it. */
  label: string
}

/** The names in some patterns, or in the options that hold them. Undefined if one matches any name. */
function wordsIn(patterns: unknown): string[] | undefined {
  if (typeof patterns === 'string') {
    const words = splitAlternatives(patterns).map((one) => one.match(/[\p{L}$][\p{L}\d_$]*/gu))
    return words.includes(null) ? undefined : (words.flat() as string[])
  }
  const all = typeof patterns === 'object' && patterns ? Object.values(patterns).map(wordsIn) : []
  return all.includes(undefined) ? undefined : (all.flat() as string[])
}

/** A scope with the code that it leads to: all of it, or what matters to a question about some patterns. */
export function openScope(project: Project, ref: ScopeRef, patterns?: unknown): ResolvedScope {
  const scope = findScope(project, ref)
  const targets = [scope, ...(holdsCode(scope.node) && !isFunction(scope.node) ? handlersIn(scope) : [])]
  const starts = targets.flatMap((one) => [one.node, ...wrappersOf(scope.files, one).map(({ call }) => call)])
  return { ...scope, files: linkFrom(scope.files, starts, patterns === undefined ? undefined : wordsIn(patterns)) }
}

/** Only the scope's place, for which little needs to be read. */
export function findScope(project: Project, ref: ScopeRef): ResolvedScope {
  const { steps } = ref
  const files = linkFile(project, project.open(ref.file))
  const fileLabel = project.labelOf(files.home.program)
  let scope: ResolvedScope = { files, ref, node: files.home.program, route: [], label: fileLabel }
  for (const [index, step] of steps.entries()) {
    // A step goes on in the file that the last one led to.
    const from = { ...scope, files: linkFile(project, files.fileOf(scope.node)) }
    const { node, route, start = 0 } = 'fn' in step ? findFunction(from, step.fn) : findCallback(from, step.callback)
    const label = describeScope(steps.slice(0, index + 1), fileLabel)
    scope = { files, ref, label, node, route: [...scope.route, ...route], start: scope.route.length + start }
  }
  return scope
}

function findFunction(scope: ResolvedScope, name: string): Target {
  const { files } = scope
  const found = targetsNamed(scope, String(name).split('.'))
  if (found.length === 1) return found[0]!
  const passedOn = found.length === 0 && scope.node.type === 'Program' && exportOf(files, files.home, name)
  const target = passedOn && targetOf(files, passedOn)
  if (target) return target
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
      return target ? [{ ...target, start: route.length, named }] : []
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
      ? `\`${callee}\` in ${label} (line ${lines}) is given no function of the project.`
      : `\`${callee}\` takes a function ${found.length} times in ${label} (lines ${lines}). Add its arguments to the pattern.`,
  )
}

/** The function given to the call itself, or else to a later call of its chain: `router.route('/x').get(fn)`. */
function callbackOf(files: LinkedFiles, call: Call): Target | undefined {
  const own = handlerOf(files, call)
  if (own) return own
  for (let later: Node = endOfChain(files, call); isCall(later) && later !== call;) {
    const target = handlerOf(files, later)
    if (target) return target
    const callee = calleeOf(later)
    later = isMember(callee) ? callee.object : call
  }
  return undefined
}

const lineOf = (node: Node) => node.loc!.start.line
