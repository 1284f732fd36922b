// Which entry points of a scope can reach a call.
import type { AssertionSettings, ScopeRef } from '@redproof/base'
import { contains, findAll, isCall, isFunction, type Node } from '@redproof/syntax'
import { leadingTo } from '../flow/relevance.ts'
import { run } from '../flow/run.ts'
import { possibleSitesOf } from '../patterns/possible.ts'
import { entryPointsOf, narrow } from '../scopes/entry-points.ts'
import { namesOf, targetOf } from '../scopes/names.ts'
import { openScope, type ResolvedScope } from '../scopes/resolve.ts'
import { liveSites } from './violation.ts'

/** A way in that has no name makes the scope itself one of them, so that nothing drops out of a rule unseen. */
export function entryPointsCalling(scope: ResolvedScope, callee: string, settings: AssertionSettings): ScopeRef[] {
  const { files } = scope
  const sites = possibleSitesOf(files, callee)
  if (sites.size === 0) return []
  const { named, handlers } = entryPointsOf(scope)
  const handlerNodes = new Set(handlers.map(({ node }) => node))
  const covered = new Set<Node>()
  const leading = leadingTo(files, sites)
  const entries = new Set([...named, ...handlers].map(({ node }) => node))
  const mayRun = (node: Node) =>
    leading.has(node) &&
    (isFunction(node) || isCall(node) || node.type.startsWith('ExportS') || node.type === 'ExportAllDeclaration')
  // As in most files of routes, all that leads to the call is an entry point, so the first call of each settles it.
  const hasNoOtherWayIn = findAll(scope.node, mayRun, (node) => leading.has(node)).every((node) => entries.has(node))

  /** A function that only adds routes doesn't make the calls of their handlers. */
  function reaches(entry: ResolvedScope, isHandler = false): boolean {
    let isReached = false
    const { machine } = run(entry, settings, {
      sites: [possibleSitesOf(entry.files, callee)],
      call({ state, proceed }, running) {
        isReached ||= isHandler || !running.frames.some(({ node }) => node !== entry.node && handlerNodes.has(node))
        if (isReached && hasNoOtherWayIn) running.stop()
        return proceed(state)
      },
    })
    for (const node of [entry.node, ...machine.entered, ...machine.reached.keys()]) covered.add(node)
    return isReached
  }

  const open = ({ ref }: ResolvedScope) => openScope(files.project, ref, callee)
  const found = [
    ...handlers.filter((handler) => reaches(open(handler), true)),
    // What a route is given is judged there, behind the route's middleware.
    ...named.filter((entry) => !handlerNodes.has(entry.node) && reaches(open(entry))),
  ]
  const isOpen = (node: Node) => leading.has(node) && !covered.has(node)
  const mayHaveMore =
    [...sites].some(isOpen) || findAll(scope.node, isFunction, (node) => leading.has(node)).some(isOpen)
  if (!hasNoOtherWayIn && mayHaveMore && !isFunction(scope.node)) {
    const { machine, exits } = run(scope, settings, { sites: [sites] })
    for (const entry of new Set(exits.map((exit) => exit.entry))) {
      if (!isFunction(entry) || covered.has(entry) || !reaches({ ...scope, node: entry })) continue
      const name = [...namesOf(files).values()]
        .flat()
        .find(({ holder, value }) => contains(holder, entry) && targetOf(files, value)?.node === entry)
      const byName = name && narrow(scope, { fn: name.path.join('.') })
      found.push(byName?.node === entry ? byName : scope)
    }
    if (!liveSites(machine, sites).every((site) => covered.has(site))) found.push(scope)
  }
  return [...new Set(found)].map(({ ref }) => ref)
}
